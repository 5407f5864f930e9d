"""What the estimate charges for each thing that stands in the way of a win."""

from typing import NamedTuple


class Weights(NamedTuple):
    move: int = 60
    card: int = 40
    over_lower: int = 20
    each_lower: int = 5
    over_own_suit: int = 30
    loose: int = 40
    loose_rank: int = 0
    loose_king: int = 10
    loose_over_landing: int = 10
    loose_over_lower: int = 50
    loose_over_own_suit: int = 20
    loose_rank_gap: int = 3
    low_base: int = 5
    low_dealt_base: int = 5
    cell_rank: int = 2
    over_next: int = 15
    over_second: int = 5
    full_cell: int = 80
    full_column: int = 60
    no_empty_column: int = 20
    no_space: int = 50
    one_space: int = 30
    two_spaces: int = 10


EAGER = Weights(
    move=153,
    card=67,
    over_lower=30,
    each_lower=-7,
    over_own_suit=1,
    loose=99,
    loose_rank=11,
    loose_king=5,
    loose_over_landing=17,
    loose_over_lower=55,
    loose_over_own_suit=17,
    loose_rank_gap=2,
    low_base=15,
    low_dealt_base=7,
    cell_rank=12,
    over_next=43,
    over_second=4,
    full_cell=132,
    full_column=122,
    no_empty_column=51,
    no_space=111,
    one_space=54,
    two_spaces=10,
)
STUBBORN = Weights(
    move=66,
    card=57,
    over_lower=26,
    each_lower=3,
    over_own_suit=4,
    loose=53,
    loose_rank=3,
    loose_king=14,
    loose_over_landing=20,
    loose_over_lower=33,
    loose_over_own_suit=16,
    loose_rank_gap=-3,
    low_base=21,
    low_dealt_base=4,
    cell_rank=10,
    over_next=31,
    over_second=7,
    full_cell=144,
    full_column=141,
    no_empty_column=21,
    no_space=83,
    one_space=28,
    two_spaces=0,
)
THRIFTY = Weights(move=0)
