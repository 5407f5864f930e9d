"""Figures, held against the most that each may be."""

from collections.abc import Sequence
from typing import NamedTuple


class Target(NamedTuple):
    name: str
    measured: float
    most: float

    @property
    def met(self) -> bool:
        return self.measured <= self.most


def ratio(name: str, seconds: float, control: float, most: float) -> Target:
    times = f"{seconds * 1e3:,.1f} ms against {control * 1e3:,.1f} ms"
    return Target(f"{name} ({times})", seconds / control, most)


def report(targets: Sequence[Target]) -> bool:
    """Print them, and return whether all are met."""
    for target in targets:
        verdict = "met" if target.met else "MISSED"
        print(
            f"{verdict:6} {target.name}: {target.measured:.4g} (at most {target.most})", flush=True
        )
    return all(target.met for target in targets)
