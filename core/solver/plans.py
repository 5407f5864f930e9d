"""Which searches run, in what order, and with what weights.

A search that goes astray can take very long to recover, while another with other weights often wins
at once. So a plan starts afresh several times, with more room each time, until it has a verdict.
"""

from typing import NamedTuple

from core.solver.weights import EAGER, STUBBORN, THRIFTY, Weights

#: The most positions that one search stores. Proving deal 13584 lost with 3 cells takes 1,625,520.
MAX_BUDGET = 1_700_000
#: A proof's budget, for each megabyte: about six times what its table holds.
POSITIONS_PER_MEGABYTE = 400_000
UNLIMITED = 1 << 62
#: The least memory that holds a search.
MIN_MEGABYTES = 4


class Stage(NamedTuple):
    weights: Weights
    #: How many positions it may store.
    limit: int
    #: A beam's width, or 0 for a best-first search.
    width: int = 0
    #: Whether it also runs when a win is known, to look for a shorter one.
    shortens: bool = False

    def within(self, budget: int) -> "Stage":
        """The same stage on less memory. A beam narrows, so that it still reaches as deep."""
        limit = min(self.limit, budget)
        width = self.width and max(self.width * limit // self.limit, 1)
        return self._replace(limit=limit, width=width)


Plan = tuple[Stage, ...]

#: Hardly minds how long the line gets.
_GREEDY = STUBBORN._replace(move=STUBBORN.move // 4)

QUICK: Plan = (
    Stage(EAGER, limit=600),
    Stage(STUBBORN, limit=3_000),
    Stage(THRIFTY, limit=12_000, width=200),
    Stage(_GREEDY, limit=40_000),
    Stage(THRIFTY, limit=120_000, width=2_000),
    Stage(_GREEDY, limit=MAX_BUDGET),
    # Too many positions for a proof, but a win may still hide among them.
    Stage(THRIFTY, limit=MAX_BUDGET, width=25_000),
)


def _shortened(width: int) -> Plan:
    return (*QUICK, Stage(THRIFTY, limit=60 * width, width=width, shortens=True))


SHORT = _shortened(600)

#: For the fewest moves: a plan that finds a line, and the most positions to spend on proving it.
#: Each move too many in the line multiplies the work, so a larger proof earns a wider beam.
ROUNDS: tuple[tuple[Plan, int], ...] = (
    (QUICK, 20_000),
    (SHORT, 1_000_000),
    (_shortened(5_000), 10_000_000),
    (_shortened(28_000), UNLIMITED),
)
