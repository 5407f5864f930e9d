"""What `estimate` charges for each thing in a position. scripts/tune_solver.py finds the values."""

from typing import NamedTuple


class Weights(NamedTuple):
    """A card is *stacked* if it goes on the card that it lies on, and *loose* if not."""

    move: int  # each move made so far
    card: int  # each card not yet home
    colour_gap: int  # each card by which one colour leads the other at home
    last_home: int  # each card that the lowest home lacks
    over_next: int  # each card on top of one that a home needs next
    over_second: int  # the same, for the cards after those
    stacked_over_lower: int  # an unmoved stacked card with a lower rank somewhere beneath
    built_over_lower: int  # the same, put there by the search
    built: int  # each card put on another by the search
    built_on_base: int  # instead of that, if its run begins the column
    loose: int  # each loose card, and on top of that:
    loose_rank: int  # each of its ranks
    loose_king: int  # if it is a King, which goes on nothing
    loose_over_landing: int  # each card beneath it that it goes on
    loose_over_lower: int  # if a lower rank is beneath it
    loose_over_own_suit: int  # if one of those is of its suit
    loose_blocking: int  # if one is of its suit or of the other colour
    loose_rank_gap: int  # each rank between it and the lowest of them
    low_base: int  # each rank short of a King, of a card moved into an empty column
    low_unmoved_base: int  # the same, of a card that began as the first of its column
    cell_rank: int  # each rank of a card in a cell
    cell_king: int  # a King in a cell
    can_land: int  # any card that isn't stacked and goes on an exposed card, and on top of that:
    cell_can_land: int  # if it is in a cell
    loose_can_land: int  # if it is exposed in a column
    can_go_home: int  # an exposed card that could go home, but not by autoplay
    full_cell: int  # each cell that isn't free
    full_column: int  # each column that isn't empty
    no_empty_column: int  # if none is
    no_space: int  # if there is neither a free cell nor an empty column
    one_space: int  # if there is at most one
    two_spaces: int  # if there are at most two


#: Finds a fairly short line in a few dozen positions, on most deals.
EAGER = Weights(
    move=300,
    card=85,
    colour_gap=-17,
    last_home=31,
    over_next=69,
    over_second=8,
    stacked_over_lower=92,
    built_over_lower=33,
    built=-12,
    built_on_base=-9,
    loose=278,
    loose_rank=17,
    loose_king=5,
    loose_over_landing=75,
    loose_over_lower=64,
    loose_over_own_suit=-5,
    loose_blocking=-8,
    loose_rank_gap=5,
    low_base=17,
    low_unmoved_base=23,
    cell_rank=19,
    cell_king=-16,
    can_land=-41,
    cell_can_land=-8,
    loose_can_land=-153,
    can_go_home=26,
    full_cell=298,
    full_column=407,
    no_empty_column=75,
    no_space=164,
    one_space=149,
    two_spaces=33,
)
#: Finds some line on a hard deal.
STUBBORN = Weights(
    move=66,
    card=57,
    colour_gap=5,
    last_home=0,
    over_next=31,
    over_second=7,
    stacked_over_lower=26,
    built_over_lower=26,
    built=0,
    built_on_base=0,
    loose=53,
    loose_rank=3,
    loose_king=14,
    loose_over_landing=20,
    loose_over_lower=59,
    loose_over_own_suit=16,
    loose_blocking=0,
    loose_rank_gap=-3,
    low_base=21,
    low_unmoved_base=4,
    cell_rank=10,
    cell_king=0,
    can_land=0,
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
    card=39,
    colour_gap=-5,
    last_home=6,
    over_next=41,
    over_second=-8,
    stacked_over_lower=48,
    built_over_lower=61,
    built=1,
    built_on_base=-6,
    loose=112,
    loose_rank=-1,
    loose_king=80,
    loose_over_landing=34,
    loose_over_lower=22,
    loose_over_own_suit=2,
    loose_blocking=-26,
    loose_rank_gap=25,
    low_base=-1,
    low_unmoved_base=-18,
    cell_rank=26,
    cell_king=-3,
    can_land=-7,
    cell_can_land=10,
    loose_can_land=-62,
    can_go_home=27,
    full_cell=225,
    full_column=363,
    no_empty_column=167,
    no_space=53,
    one_space=78,
    two_spaces=54,
)
#: For the beam near the end, where room matters less, and cards that have to move matter more.
CLOSING = Weights(
    move=0,
    card=44,
    colour_gap=-2,
    last_home=5,
    over_next=24,
    over_second=19,
    stacked_over_lower=44,
    built_over_lower=24,
    built=2,
    built_on_base=-28,
    loose=79,
    loose_rank=7,
    loose_king=13,
    loose_over_landing=76,
    loose_over_lower=124,
    loose_over_own_suit=47,
    loose_blocking=164,
    loose_rank_gap=13,
    low_base=16,
    low_unmoved_base=20,
    cell_rank=-1,
    cell_king=-1,
    can_land=-31,
    cell_can_land=6,
    loose_can_land=-20,
    can_go_home=-13,
    full_cell=118,
    full_column=102,
    no_empty_column=51,
    no_space=22,
    one_space=54,
    two_spaces=1,
)
