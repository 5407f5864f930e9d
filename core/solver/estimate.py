"""How far a position looks from a win: a weighted sum of what stands in the way.

During a search a column is always some cards that haven't moved, with a run built on them. So
`survey` prices every shape that a column can take, once, and `estimate` only looks the eight up.
"""

from typing import Annotated

from core.solver.cards import (
    CARDS,
    GOES_ON,
    KING,
    NO_CARD,
    RANK,
    lower_than,
    next_for,
    only,
    rank_of,
    suit_of,
    twin_of,
)
from core.solver.compiling import Array, Record, count_bits, kernel, lowest_bit
from core.solver.position import COLUMNS, PILES, Position
from core.solver.weights import Weights


class Survey(Record):
    """What is worked out once from the position that a search starts at."""

    #: A column's price, by [column, cards unmoved, cards built on those].
    price: Annotated[Array, f"({COLUMNS},{CARDS + 1},16)i4"]
    #: The price of the room to move, by [free cells, empty columns].
    room: Annotated[Array, f"(5,{COLUMNS + 1})i4"]
    #: Where each card started. One that wasn't in a column has a row that no column reaches.
    column: Annotated[Array, f"{CARDS}i1"]
    row: Annotated[Array, f"{CARDS}i1"]


@kernel
def estimate(position: Position, survey: Survey, weights: Weights) -> int:
    total: int = survey.room[position.free_cells, position.empty_columns]
    total += weights.card * (CARDS - count_bits(position.home))
    for column in range(COLUMNS):
        unmoved, height = position.unmoved[column], position.height[column]
        total += survey.price[column, unmoved, height - unmoved]
        if unmoved == 0 and height:
            first_rank = rank_of(position.top[column]) + height - 1
            total += weights.low_base * (KING - first_rank)
    for cell in range(COLUMNS, PILES):
        card = position.top[cell]
        total += weights.cell_rank * rank_of(card) * (card != NO_CARD)
    needed = next_for(position.home)
    total += weights.over_next * _cards_over(position, survey, needed)
    return total + weights.over_second * _cards_over(
        position, survey, next_for(position.home | needed)
    )


@kernel
def _cards_over(position: Position, survey: Survey, cards: int) -> int:
    """How many cards lie on those of the set that are still where they started."""
    total = 0
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        column, row = survey.column[card], survey.row[card]
        total += (position.height[column] - 1 - row) * (row < position.unmoved[column])
    return total


@kernel
def take_survey(start: Position, survey: Survey, weights: Weights) -> None:
    survey.column[:] = 0
    survey.row[:] = CARDS
    for column in range(COLUMNS):
        _survey_column(start, column, survey, weights)
    for cells in range(5):
        for columns in range(COLUMNS + 1):
            survey.room[cells, columns] = _room_price(cells, columns, weights)


@kernel
def _survey_column(start: Position, column: int, survey: Survey, weights: Weights) -> None:
    price = survey.price[column]
    price[0, :] = 0
    beneath = 0
    card = start.top[column]
    for row in range(start.height[column] - 1, -1, -1):
        survey.column[card], survey.row[card] = column, row
        beneath |= only(card)
        card = start.under[card]

    # Uncover the column card by card. Prices are first each card's own, then summed upward.
    card = start.top[column]
    for unmoved in range(start.height[column], 0, -1):
        _price_runs(card, beneath, price[unmoved], weights)
        beneath ^= only(card)
        price[unmoved, 0] = _card_price(card, start.under[card], beneath, weights)
        card = start.under[card]
    for unmoved in range(1, start.height[column] + 1):
        price[unmoved, 0] += price[unmoved - 1, 0]
        for built in range(1, KING + 1):
            price[unmoved, built] += price[unmoved, built - 1]


@kernel
def _price_runs(base: int, beneath: int, price: Array, weights: Weights) -> None:
    """Price each card of a run on `base`. Its suit isn't known, so take the mean of the two."""
    price[:] = 0
    card = base + 0
    for built in range(1, rank_of(base) + 1):
        card = (card - RANK) ^ 1  # A rank lower, in the other colour.
        both = _cover_price(card, beneath, weights) + _cover_price(twin_of(card), beneath, weights)
        price[built] = both >> 1


@kernel
def _cover_price(card: int, beneath: int, weights: Weights) -> int:
    """The price of lying over cards that should go home first."""
    lower = beneath & lower_than(card)
    return (
        weights.over_lower * (lower != 0)
        + weights.each_lower * count_bits(lower)
        + weights.over_own_suit * (lower & suit_of(card) != 0)
    )


@kernel
def _card_price(card: int, under: int, beneath: int, weights: Weights) -> int:
    if under == NO_CARD:
        return weights.low_dealt_base * (KING - rank_of(card))
    price = _cover_price(card, beneath, weights)
    if GOES_ON[card] & only(under):
        return price
    # Out of sequence, so it takes a move of its own to shift.
    price += weights.loose + weights.loose_rank * rank_of(card)
    price += weights.loose_king * (rank_of(card) == KING)
    price += weights.loose_over_landing * count_bits(GOES_ON[card] & beneath)
    lower = beneath & lower_than(card)
    if lower:
        price += weights.loose_over_lower
        price += weights.loose_over_own_suit * (lower & suit_of(card) != 0)
        price += weights.loose_rank_gap * (rank_of(card) - rank_of(lowest_bit(lower)))
    return price


@kernel
def _room_price(free_cells: int, empty_columns: int, weights: Weights) -> int:
    spaces = free_cells + empty_columns
    return (
        weights.full_cell * (4 - free_cells)
        + weights.full_column * (COLUMNS - empty_columns)
        + weights.no_empty_column * (empty_columns == 0)
        + weights.no_space * (spaces == 0)
        + weights.one_space * (spaces <= 1)
        + weights.two_spaces * (spaces <= 2)
    )
