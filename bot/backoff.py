"""How long to wait before trying again, for everything that tries again."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Backoff:
    #: Seconds after the first failure in a row, the second, and so on. The last one repeats.
    steps: Sequence[float]

    @classmethod
    def doubling(cls, first: float, longest: float) -> "Backoff":
        steps = [first]
        while steps[-1] < longest:
            steps.append(min(2 * steps[-1], longest))
        return cls(tuple(steps))

    def after(self, failures: int) -> float:
        """Seconds to wait after so many failures in a row."""
        return self.steps[min(failures, len(self.steps)) - 1] if failures else 0
