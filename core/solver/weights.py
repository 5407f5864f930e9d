"""What `estimate` charges for each thing in a position. scripts/tune_solver.py finds the values."""

from typing import NamedTuple


class Weights(NamedTuple):
    """A card is *stacked* if it goes on the card that it lies on, and *loose* if not."""

    move: int  # each move made so far
    card: int  # each card not yet home
    colour_gap: int  # each card by which one colour leads the other at home
    over_next: int  # each card on top of one that a home needs next
    over_second: int  # the same, for the cards after those
    stacked_over_lower: int  # an unmoved stacked card with a lower rank somewhere beneath
    built_over_lower: int  # the same, put there by the search
    loose: int  # each loose card, and on top of that:
    loose_rank: int  # each of its ranks
    loose_king: int  # if it is a King, which goes on nothing
    loose_over_landing: int  # each card beneath it that it goes on
    loose_over_lower: int  # if a lower rank is beneath it
    loose_over_own_suit: int  # if one of those is of its suit
    loose_rank_gap: int  # each rank between it and the lowest of them
    low_base: int  # each rank short of a King, of a card moved into an empty column
    low_unmoved_base: int  # the same, of a card that began as the first of its column
    cell_rank: int  # each rank of a card in a cell
    cell_can_land: int  # a card in a cell that goes on an exposed card
    loose_can_land: int  # an exposed loose card that does
    can_go_home: int  # an exposed card that could go home, but not by autoplay
    full_cell: int  # each cell that isn't free
    full_column: int  # each column that isn't empty
    no_empty_column: int  # if none is
    no_space: int  # if there is neither a free cell nor an empty column
    one_space: int  # if there is at most one
    two_spaces: int  # if there are at most two


#: Finds a fairly short line in a few dozen positions, on most deals.
EAGER = Weights(
    move=223,
    card=97,
    colour_gap=-21,
    over_next=59,
    over_second=8,
    stacked_over_lower=48,
    built_over_lower=29,
    loose=164,
    loose_rank=19,
    loose_king=11,
    loose_over_landing=35,
    loose_over_lower=74,
    loose_over_own_suit=2,
    loose_rank_gap=-2,
    low_base=17,
    low_unmoved_base=16,
    cell_rank=20,
    cell_can_land=-12,
    loose_can_land=-57,
    can_go_home=7,
    full_cell=185,
    full_column=226,
    no_empty_column=71,
    no_space=165,
    one_space=101,
    two_spaces=28,
)
#: Finds some line on a hard deal.
STUBBORN = Weights(
    move=66,
    card=57,
    colour_gap=5,
    over_next=31,
    over_second=7,
    stacked_over_lower=26,
    built_over_lower=26,
    loose=53,
    loose_rank=3,
    loose_king=14,
    loose_over_landing=20,
    loose_over_lower=59,
    loose_over_own_suit=16,
    loose_rank_gap=-3,
    low_base=21,
    low_unmoved_base=4,
    cell_rank=10,
    cell_can_land=-15,
    loose_can_land=-10,
    can_go_home=0,
    full_cell=144,
    full_column=141,
    no_empty_column=21,
    no_space=83,
    one_space=28,
    two_spaces=0,
)
#: For the beam. The positions that it compares are equally deep, so `move` plays no part.
THRIFTY = Weights(
    move=0,
    card=53,
    colour_gap=5,
    over_next=34,
    over_second=4,
    stacked_over_lower=31,
    built_over_lower=31,
    loose=61,
    loose_rank=7,
    loose_king=23,
    loose_over_landing=20,
    loose_over_lower=123,
    loose_over_own_suit=-6,
    loose_rank_gap=10,
    low_base=12,
    low_unmoved_base=5,
    cell_rank=16,
    cell_can_land=-15,
    loose_can_land=-10,
    can_go_home=0,
    full_cell=97,
    full_column=152,
    no_empty_column=88,
    no_space=81,
    one_space=41,
    two_spaces=19,
)
