"""How far a position looks from a win: a weighted sum of what stands in the way.

During a search a column is always some cards that haven't moved, with a run built on them. So
`take_survey` prices every shape that a column can take, once, and `estimate` looks the eight up.
"""

from typing import Annotated

from core.solver.cards import (
    BLACK,
    CARDS,
    GOES_ON,
    KING,
    NO_CARD,
    RED,
    fitting_on,
    lower_than,
    next_for,
    only,
    rank_of,
    suit_of,
)
from core.solver.compiling import Array, Struct, count_bits, kernel, lowest_bit
from core.solver.position import CELLS, COLUMNS, PILES, Position, StartLayout, tops
from core.solver.weights import Weights


class Survey(Struct):
    """The prices that can be worked out before a search begins."""

    #: By [column, cards unmoved, cards built on those].
    column: Annotated[Array, f"({COLUMNS},{CARDS + 1},16)i4"]
    #: By [free cells, empty columns].
    room: Annotated[Array, f"({CELLS + 1},{COLUMNS + 1})i4"]


@kernel
def estimate(position: Position, layout: StartLayout, survey: Survey, weights: Weights) -> int:
    total: int = survey.room[position.free_cells, position.empty_columns]
    for column in range(COLUMNS):
        unmoved, height = position.unmoved[column], position.height[column]
        total += survey.column[column, unmoved, height - unmoved]
        if unmoved == 0 and height:
            base_rank = rank_of(position.top[column]) + height - 1
            total += weights.low_base * (KING - base_rank)
    for cell in range(COLUMNS, PILES):
        card = position.top[cell]
        total += weights.cell_rank * rank_of(card) * (card != NO_CARD)
    return total + _home_price(position, layout, weights) + _mobility_price(position, weights)


@kernel
def _home_price(position: Position, layout: StartLayout, weights: Weights) -> int:
    home = position.home
    needed = next_for(home)
    return (
        weights.card * (CARDS - count_bits(home))
        + weights.colour_gap * abs(count_bits(home & RED) - count_bits(home & BLACK))
        + weights.over_next * _cards_over(needed, position, layout)
        + weights.over_second * _cards_over(next_for(home | needed), position, layout)
    )


@kernel
def _cards_over(cards: int, position: Position, layout: StartLayout) -> int:
    """How many cards lie on those of a set that haven't moved."""
    total = 0
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        column, row = layout.column[card], layout.row[card]
        total += (position.height[column] - 1 - row) * (row < position.unmoved[column])
    return total


@kernel
def _mobility_price(position: Position, weights: Weights) -> int:
    in_columns, in_cells = tops(position, 0, COLUMNS), tops(position, COLUMNS, PILES)
    have_landing = fitting_on(in_columns)
    return (
        weights.cell_can_land * count_bits(in_cells & have_landing)
        + weights.loose_can_land * count_bits(in_columns & ~position.stacked & have_landing)
        + weights.can_go_home * count_bits((in_columns | in_cells) & next_for(position.home))
    )


@kernel
def take_survey(start: Position, layout: StartLayout, survey: Survey, weights: Weights) -> None:
    for column in range(COLUMNS):
        survey.column[column, 0, :] = 0
        _price_column(start.top[column], layout, survey.column[column], weights)
    for cells in range(CELLS + 1):
        for columns in range(COLUMNS + 1):
            survey.room[cells, columns] = _room_price(cells, columns, weights)


@kernel
def _price_column(top: int, layout: StartLayout, prices: Array, weights: Weights) -> None:
    """Fill `prices[unmoved, built]` for the column that starts with `top` exposed."""
    cards, card = 0, top
    while card != NO_CARD:
        cards |= only(card)
        card = layout.under[card]
    card = top
    for unmoved in range(count_bits(cards), 0, -1):
        price = _unmoved_price(card, cards, layout, weights)
        # A run built on `card` descends, and does harm until it reaches the lowest rank beneath.
        harmful = max(rank_of(card) - 1 - rank_of(lowest_bit(cards)), 0)
        for built in range(KING + 1):
            prices[unmoved, built] = price + weights.built_over_lower * min(built, harmful)
        cards ^= only(card)
        card = layout.under[card]


@kernel
def _unmoved_price(card: int, cards: int, layout: StartLayout, weights: Weights) -> int:
    """The price of a set of cards that lie as in the layout, from `card` down."""
    price = 0
    while layout.under[card] != NO_CARD:
        cards ^= only(card)
        price += _card_price(card, layout.under[card], cards, weights)
        card = layout.under[card]
    return price + weights.low_unmoved_base * (KING - rank_of(card))


@kernel
def _card_price(card: int, under: int, beneath: int, weights: Weights) -> int:
    lower = beneath & lower_than(card)
    if GOES_ON[card] & only(under):
        return weights.stacked_over_lower if lower else 0
    price = weights.loose + weights.loose_rank * rank_of(card)
    price += weights.loose_king * (rank_of(card) == KING)
    price += weights.loose_over_landing * count_bits(GOES_ON[card] & beneath)
    if lower:
        price += weights.loose_over_lower
        price += weights.loose_over_own_suit * (lower & suit_of(card) != 0)
        price += weights.loose_rank_gap * (rank_of(card) - rank_of(lowest_bit(lower)))
    return price


@kernel
def _room_price(free_cells: int, empty_columns: int, weights: Weights) -> int:
    spaces = free_cells + empty_columns
    return (
        weights.full_cell * (CELLS - free_cells)
        + weights.full_column * (COLUMNS - empty_columns)
        + weights.no_empty_column * (empty_columns == 0)
        + weights.no_space * (spaces == 0)
        + weights.one_space * (spaces <= 1)
        + weights.two_spaces * (spaces <= 2)
    )
