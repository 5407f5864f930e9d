"""A lower bound on the moves that a win takes. docs/solver.md has the argument.

A *loose* card lies on one that it doesn't go on. No move makes a card loose, and none but its own
carries it. So what lies beneath it is known before the search begins.
"""

from typing import Annotated

from core.solver.cards import (
    ACES,
    BLACK,
    CARDS,
    NO_CARD,
    RANK,
    RED,
    TWOS,
    lower_than,
    only,
    suit_of,
)
from core.solver.compiling import Array, Struct, kernel, lowest_bit
from core.solver.position import COLUMNS, Position, StartLayout


class Obstacles(Struct):
    """The cards that were loose when the search began, by what they lie above."""

    #: Above a card that autoplay must take first.
    blocking: Annotated[int, "i8"]
    #: Those of them that are above a lower card of their suit, and so can't go straight home.
    over_own_suit: Annotated[int, "i8"]
    #: The others that are above a lower card of their colour. Autoplay takes such a card only if…
    delaying: Annotated[int, "i8"]
    #: …all these, of the other colour and of the ranks between the two, are moved home.
    between: Annotated[Array, f"{CARDS}i8"]


@kernel
def find_obstacles(start: Position, layout: StartLayout, obstacles: Obstacles) -> int:
    """Fill in `obstacles`, and return the set of loose cards."""
    loose = obstacles.blocking = obstacles.over_own_suit = obstacles.delaying = 0
    for column in range(COLUMNS):
        card = start.top[column]
        while card != NO_CARD:
            if layout.under[card] != NO_CARD and not only(card) & start.stacked:
                loose |= only(card)
                _classify(card, _beneath(card, layout) & lower_than(card), obstacles)
            card = layout.under[card]
    return loose


@kernel
def _beneath(card: int, layout: StartLayout) -> int:
    cards = 0
    while layout.under[card] != NO_CARD:
        card = layout.under[card]
        cards |= only(card)
    return cards


@kernel
def _classify(card: int, lower_beneath: int, obstacles: Obstacles) -> None:
    other_colour = BLACK if only(card) & RED else RED
    if lower_beneath & suit_of(card):
        obstacles.blocking |= only(card)
        obstacles.over_own_suit |= only(card)
    elif lower_beneath & other_colour and not only(card) & TWOS:
        obstacles.blocking |= only(card)
    elif lower_beneath:
        higher = ~(lower_than(lowest_bit(lower_beneath)) << RANK | ACES | TWOS)
        obstacles.between[card] = other_colour & lower_than(card) & higher
        if obstacles.between[card]:
            obstacles.delaying |= only(card)


@kernel
def lower_bound(loose: int, home: int, obstacles: Obstacles) -> tuple[int, int]:
    """Two sets of cards. A win takes at least as many moves as the first has cards.

    Each card of the first set must move, or else its stand-in, in the second, must be moved home.
    """
    movers = loose & obstacles.blocking
    # A move may be counted only once, and these cards' one move could be the move home.
    taken = home | movers & ~obstacles.over_own_suit
    stand_ins = 0
    delaying = loose & obstacles.delaying
    while delaying:
        card = lowest_bit(delaying)
        delaying &= delaying - 1
        choice = obstacles.between[card] & ~taken
        if choice:
            stand_in = choice & -choice
            movers |= only(card)
            stand_ins |= stand_in
            taken |= only(card) | stand_in
    return movers, stand_ins
