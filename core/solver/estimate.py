"""How far a position looks from a win: a weighted sum of what stands in the way.

During a search a column is always some cards that haven't moved, with a run built on them. So
`take_survey` prices every shape that a column can take, once, and `estimate` looks the eight up.
A move that sends nothing home changes only two piles, so `estimate_after` prices it unplayed.
"""

from typing import Annotated

from core.solver.cards import (
    BLACK,
    CARDS,
    CLUBS,
    GOES_ON,
    KING,
    NO_CARD,
    RANK,
    RED,
    fitting_on,
    lower_than,
    next_for,
    only,
    rank_of,
    safe_for,
    suit_of,
)
from core.solver.compiling import Array, Struct, count_bits, kernel, lowest_bit
from core.solver.position import (
    CELLS,
    COLUMNS,
    HOME,
    PILES,
    Position,
    StartLayout,
    first_moved,
    lying_under,
    move_parts,
    tops,
)
from core.solver.weights import Weights

#: More than the longest run, and a round number for the processor.
_RUNS = 16


class Survey(Struct):
    """The prices that can be worked out before a search begins."""

    #: The cards, by [column, row].
    dealt: Annotated[Array, f"({COLUMNS},{CARDS})u1"]
    #: By [column, cards unmoved, cards built on those].
    column: Annotated[Array, f"({COLUMNS},{CARDS + 1},{_RUNS})i4"]
    #: By the card in a cell.
    cell: Annotated[Array, f"{NO_CARD + 1}i4"]
    #: By [free cells, empty columns].
    room: Annotated[Array, f"({CELLS + 1},{COLUMNS + 1})i4"]


class Appraisal(Struct):
    """The parts of a position's estimate that those of its children are worked out from."""

    #: All of the price but that of room and of mobility.
    price: Annotated[int, "i8"]
    #: What one more card on each column would add, for the cards there that homes soon need.
    burden: Annotated[Array, f"{COLUMNS}i8"]
    #: Sets of cards: those exposed, the two that each home needs next, and those autoplay takes.
    in_columns: Annotated[int, "i8"]
    in_cells: Annotated[int, "i8"]
    needed: Annotated[int, "i8"]
    second: Annotated[int, "i8"]
    safe: Annotated[int, "i8"]


@kernel
def estimate(
    position: Position, layout: StartLayout, survey: Survey, weights: Weights, parts: Appraisal
) -> int:
    """The price of a position. It also fills in `parts`."""
    price = _home_price(position, layout, weights, parts)
    for column in range(COLUMNS):
        unmoved, height = position.unmoved[column], position.height[column]
        price += survey.column[column, unmoved, height - unmoved]
        short_of_king = KING + 1 - rank_of(position.top[column]) - height
        price += weights.low_base * short_of_king * ((unmoved == 0) & (height != 0))
    for cell in range(COLUMNS, PILES):
        price += survey.cell[position.top[cell]]
    in_columns, in_cells = tops(position, 0, COLUMNS), tops(position, COLUMNS, PILES)
    parts.price, parts.in_columns, parts.in_cells = price, in_columns, in_cells
    parts.needed, parts.safe = next_for(position.home), safe_for(position.home)
    parts.second = parts.needed << RANK
    room: int = survey.room[position.free_cells, position.empty_columns]
    loose = ~(position.stacked | position.home)
    return price + room + _mobility_price(in_columns, in_cells, loose, parts.needed, weights)


@kernel
def sends_home(position: Position, layout: StartLayout, parts: Appraisal, move: int) -> bool:
    """Whether a move may take a card home, itself or by autoplay."""
    source, target, _ = move_parts(move)
    uncovered = only(lying_under(position, layout, first_moved(move))) * (source < COLUMNS)
    return (target == HOME) | ((uncovered | parts.in_columns | parts.in_cells) & parts.safe != 0)


@kernel
def estimate_after(
    position: Position,
    layout: StartLayout,
    survey: Survey,
    weights: Weights,
    parts: Appraisal,
    move: int,
) -> int:
    """The price of where a move leads, if it sends nothing home. `parts` are the position's."""
    source, target, count = move_parts(move)
    first, last = first_moved(move), only(position.top[source])
    price = parts.price
    in_columns, in_cells = parts.in_columns & ~last, parts.in_cells & ~last
    cells, columns = position.free_cells + 0, position.empty_columns + 0
    loose = ~(position.stacked | position.home) | only(first)
    as_base = weights.low_base * (KING - rank_of(first))

    if source < COLUMNS:
        unmoved, height = position.unmoved[source] + 0, position.height[source] + 0
        left = height - count
        still = min(unmoved, left)
        price += survey.column[source, still, left - still] - parts.burden[source] * count
        price -= survey.column[source, unmoved, height - unmoved]
        price -= as_base * ((unmoved | left) == 0)
        # `burden` took off for the card itself too, which didn't lie on itself.
        own = weights.over_next * (parts.needed >> first & 1)
        own += weights.over_second * (parts.second >> first & 1)
        price += own * (left < unmoved)
        in_columns |= only(lying_under(position, layout, first)) * (left != 0)
        columns += left == 0
    else:
        price -= survey.cell[first]
        cells += 1

    if target < COLUMNS:
        unmoved, height = position.unmoved[target] + 0, position.height[target] + 0
        price += survey.column[target, unmoved, height - unmoved + count]
        price -= survey.column[target, unmoved, height - unmoved]
        price += parts.burden[target] * count + as_base * (height == 0)
        in_columns = in_columns & ~only(position.top[target]) | last
        loose ^= only(first) * (height != 0)
        columns -= height == 0
    else:
        price += survey.cell[first]
        in_cells |= last
        cells -= 1

    total: int = price + survey.room[cells, columns]
    return total + _mobility_price(in_columns, in_cells, loose, parts.needed, weights)


@kernel
def _home_price(position: Position, layout: StartLayout, weights: Weights, parts: Appraisal) -> int:
    home = position.home
    price = weights.card * (CARDS - count_bits(home))
    price += weights.colour_gap * abs(count_bits(home & RED) - count_bits(home & BLACK))
    price += weights.last_home * (
        KING + 1 - count_bits(home & home >> 1 & home >> 2 & home >> 3 & CLUBS)
    )
    for column in range(COLUMNS):
        parts.burden[column] = 0
    for suit in range(4):
        needed = count_bits(home & CLUBS << suit) * RANK + suit
        price += _cover_price(needed, weights.over_next, position, layout, parts)
        price += _cover_price(needed + RANK, weights.over_second, position, layout, parts)
    return price


@kernel
def _cover_price(
    card: int, each: int, position: Position, layout: StartLayout, parts: Appraisal
) -> int:
    """The price of the cards that lie on one, if it hasn't moved."""
    column, row = layout.column[card], layout.row[card]
    each *= row < position.unmoved[column]
    parts.burden[column] += each
    price: int = each * (position.height[column] - 1 - row)
    return price


@kernel
def _mobility_price(
    in_columns: int, in_cells: int, loose: int, needed: int, weights: Weights
) -> int:
    have_landing = fitting_on(in_columns) & loose
    return (
        weights.can_land * count_bits(have_landing)
        + weights.cell_can_land * count_bits(in_cells & have_landing)
        + weights.loose_can_land * count_bits(in_columns & have_landing)
        + weights.can_go_home * count_bits((in_columns | in_cells) & needed)
    )


@kernel
def take_survey(start: Position, layout: StartLayout, survey: Survey, weights: Weights) -> None:
    for card in range(CARDS):
        if layout.row[card] != CARDS:
            survey.dealt[layout.column[card], layout.row[card]] = card
    for column in range(COLUMNS):
        _price_column(survey, column, start.height[column], weights)
    for card in range(CARDS):
        survey.cell[card] = weights.cell_rank * rank_of(card)
        survey.cell[card] += weights.cell_king * (rank_of(card) == KING)
    survey.cell[NO_CARD] = 0
    for cells in range(CELLS + 1):
        for columns in range(COLUMNS + 1):
            survey.room[cells, columns] = _room_price(cells, columns, weights)


@kernel
def _price_column(survey: Survey, column: int, height: int, weights: Weights) -> None:
    for built in range(_RUNS):
        survey.column[column, 0, built] = weights.built_on_base * max(built - 1, 0)
    price = cards = 0
    for row in range(height):
        card = survey.dealt[column, row]
        if row:
            price += _card_price(card, survey.dealt[column, row - 1], cards, weights)
        else:
            price = weights.low_unmoved_base * (KING - rank_of(card))
        cards |= only(card)
        # A run built on `card` descends, and does harm until it reaches the lowest rank beneath.
        harmful = max(rank_of(card) - 1 - rank_of(lowest_bit(cards)), 0)
        each = weights.built if row else weights.built_on_base
        for built in range(_RUNS):
            harm = weights.built_over_lower * min(built, harmful)
            survey.column[column, row + 1, built] = price + each * built + harm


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
        other_colour = BLACK if only(card) & RED else RED
        price += weights.loose_blocking * (lower & (suit_of(card) | other_colour) != 0)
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
