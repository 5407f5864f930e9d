"""Which searches run, in what order, and with what weights.

A search that goes astray can take very long to recover, while another with other weights often wins
at once. So a plan starts afresh several times, with more room each time, until it has a verdict.
"""

from typing import NamedTuple

from core.solver.weights import CLOSING, EAGER, STUBBORN, THRIFTY, Weights

#: The most positions that one search stores. Proving deal 13584 lost with 3 cells takes 1,625,520.
MAX_BUDGET = 1_700_000
#: A proof's budget, for each megabyte: several times what its table holds.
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
    #: Whether it leaves out unpromising moves. That finds wins sooner, but can't prove a loss.
    focused: bool = False
    #: A beam narrows once fewer cards than this are neither stacked nor at home.
    taper: int = 0
    #: The weights that a beam's shade into, as the number of those cards falls.
    closing: Weights | None = None

    def phases(self) -> list[Weights]:
        """The weights for 0 to 3 such cards, for 4 to 7, and so on."""
        pairs = list(zip(self.closing or self.weights, self.weights, strict=True))
        # All `closing` up to 11 cards, and all `weights` from 44.
        shares = (min(max(phase - 2, 0) / 9, 1) for phase in range(14))
        return [
            Weights(*(round(late + (early - late) * share) for late, early in pairs))
            for share in shares
        ]

    def within(self, budget: int) -> "Stage":
        """The same stage on less memory. A beam narrows, so that it still reaches as deep."""
        limit = min(self.limit, budget)
        width = self.width and max(self.width * limit // self.limit, 1)
        return self._replace(limit=limit, width=width)


Plan = tuple[Stage, ...]

#: These hardly mind how long the line gets.
_RASH = EAGER._replace(move=EAGER.move * 2 // 5)
_GREEDY = STUBBORN._replace(move=STUBBORN.move // 4)

QUICK: Plan = (
    Stage(EAGER, limit=1_200, focused=True),
    Stage(STUBBORN, limit=3_000),
    Stage(_RASH, limit=2_000, focused=True),
    Stage(THRIFTY, limit=9_000, width=150, focused=True, closing=CLOSING),
    Stage(_GREEDY, limit=40_000),
    Stage(THRIFTY, limit=120_000, width=2_000, closing=CLOSING),
    Stage(_GREEDY, limit=MAX_BUDGET),
    # Too many positions for a proof, but a win may still hide among them.
    Stage(THRIFTY, limit=MAX_BUDGET, width=25_000, closing=CLOSING),
)


def _beam(width: int) -> Stage:
    return Stage(THRIFTY, 60 * width, width, shortens=True, focused=True, taper=22, closing=CLOSING)


def _shortened(width: int) -> Plan:
    return (*QUICK, _beam(width))


SHORT = _shortened(1_400)

#: For the fewest moves: a plan that finds a line, and the most positions to spend on proving it.
#: Each move too many in the line multiplies the work, so a larger proof earns a wider beam.
ROUNDS: tuple[tuple[Plan, int], ...] = (
    (QUICK, 20_000),
    (SHORT, 1_000_000),
    (_shortened(5_000), 10_000_000),
    (_shortened(28_000), UNLIMITED),
)
