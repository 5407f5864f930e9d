"""Deals for experts: those that take all four cells."""

from random import Random

from core.deals import HARD_CELLS, NORMAL_CELLS
from core.unwinnable import UNWINNABLE

#: The list for four cells covers every deal that the list for three does, so these can be won.
EXPERT_DEALS = tuple(sorted(UNWINNABLE[HARD_CELLS] - UNWINNABLE[NORMAL_CELLS]))


def expert_deal(rng: Random) -> int:
    """A deal that can be won with four cells, and is proven lost with three."""
    return rng.choice(EXPERT_DEALS)
