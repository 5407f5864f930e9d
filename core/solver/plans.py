"""Which searches run, in what order, and with what weights."""

from typing import NamedTuple

from core.solver.weights import EAGER, STUBBORN, THRIFTY, Weights

#: The most positions that one search stores.
MAX_BUDGET = 900_000


class Stage(NamedTuple):
    limit: int
    width: int
    weights: Weights

    def within(self, budget: int) -> "Stage":
        """The same stage on less memory. A beam narrows, so that it still reaches as deep."""
        limit = min(self.limit, budget)
        width = self.width and max(self.width * limit // self.limit, 1)
        return Stage(limit, width, self.weights)


Plan = tuple[Stage, ...]

QUICK: Plan = (
    Stage(1000, 0, EAGER),
    Stage(MAX_BUDGET, 0, STUBBORN),
)
SHORT: Plan = (*QUICK, Stage(60_000, 1000, THRIFTY))
