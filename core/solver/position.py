"""A position in 64 bytes, and how a move changes it.

No move can lay a card on one that it doesn't go on. So a position records only the cards that lie
in sequence: any other is the first of its pile, or still lies where the `StartLayout` has it.
"""

from typing import Annotated

from core.solver.cards import CARDS, GOES_ON, NO_CARD, is_major, landing_of, only, safe_for
from core.solver.compiling import Array, Struct, kernel

# The piles are numbered as `core.moves.Place` lists them: columns, cells, home.
COLUMNS = 8
CELLS = 4
PILES = 12
HOME = 12


class StartLayout(Struct):
    """Where each card was when the search began."""

    under: Annotated[Array, f"{CARDS}u1"]
    column: Annotated[Array, f"{CARDS}u1"]
    #: Past the end of any column, for a card that was in a cell or at home.
    row: Annotated[Array, f"{CARDS}u1"]


class Position(Struct):
    #: The set of cards at home.
    home: Annotated[int, "i8"]
    #: The set of cards that lie on a card that they go on. Each has a choice of two, so…
    stacked: Annotated[int, "i8"]
    #: …these are the ones that lie on a heart or a spade.
    on_major: Annotated[int, "i8"]
    #: Each pile's exposed card.
    top: Annotated[Array, f"{PILES}u1"]
    height: Annotated[Array, f"{COLUMNS}u1"]
    #: How many cards of each column haven't moved since the search began. The rest are a run.
    unmoved: Annotated[Array, f"{COLUMNS}u1"]
    #: How the search got here: after `depth` moves, the last of them `move` from `parent`.
    parent: Annotated[int, "i4"]
    move: Annotated[int, "i2"]
    depth: Annotated[int, "i2"]
    free_cells: Annotated[int, "u1"]
    empty_columns: Annotated[int, "u1"]


@kernel
def set_up(position: Position, layout: StartLayout, cards: Array, piles: Array, cells: int) -> None:
    """Start from an empty board, and lay each of `cards` on its pile."""
    position.home = position.stacked = position.on_major = position.depth = 0
    position.top[:] = NO_CARD
    position.height[:] = 0
    position.free_cells = cells
    position.empty_columns = COLUMNS
    for index in range(CARDS):
        card, pile = cards[index], piles[index]
        if pile < COLUMNS:
            layout.under[card] = position.top[pile]
            layout.column[card], layout.row[card] = pile, position.height[pile]
        else:
            layout.column[card], layout.row[card] = 0, CARDS
        _put(position, card, card, 1, pile)
    for column in range(COLUMNS):
        position.unmoved[column] = position.height[column]


@kernel
def tops(position: Position, first_pile: int, end_pile: int) -> int:
    """The set of the cards exposed in a range of piles."""
    cards = 0
    for pile in range(first_pile, end_pile):
        cards |= only(position.top[pile])
    return cards


@kernel
def stacked_on(position: Position, card: int) -> int:
    """What one of the `stacked` cards lies on."""
    return landing_of(card, position.on_major >> card & 1)


@kernel
def move_code(source: int, target: int, count: int) -> int:
    """A move in twelve bits."""
    return source | target << 4 | count << 8


@kernel
def move_parts(move: int) -> tuple[int, int, int]:
    return move & 15, move >> 4 & 15, move >> 8


@kernel
def exact(position: Position, move: int) -> int:
    """The move as `core` writes it, with a count only into an empty column."""
    source, target, count = move_parts(move)
    into_empty_column = target < COLUMNS and position.height[target] == 0
    return move_code(source, target, count * into_empty_column)


@kernel
def first_moved(position: Position, source: int, count: int) -> int:
    """The card that carries the others, when `count` leave a pile together."""
    card: int = position.top[source]
    for _ in range(count - 1):
        card = stacked_on(position, card)
    return card


@kernel
def play(position: Position, layout: StartLayout, move: int) -> None:
    """Make a legal move, then autoplay."""
    source, target, count = move_parts(move)
    _shift(position, layout, source, target, count)
    while tops(position, 0, PILES) & safe_for(position.home):
        safe = safe_for(position.home)
        for pile in range(PILES):
            if only(position.top[pile]) & safe:
                _shift(position, layout, pile, HOME, 1)
    position.move = move
    position.depth += 1


@kernel
def _shift(position: Position, layout: StartLayout, source: int, target: int, count: int) -> None:
    first, last = first_moved(position, source, count), position.top[source]
    _take(position, layout, first, count, source)
    _put(position, first, last, count, target)


@kernel
def _take(position: Position, layout: StartLayout, first: int, count: int, pile: int) -> None:
    """Lift `first` off a pile, as one of `count` cards."""
    if pile >= COLUMNS:
        position.top[pile] = NO_CARD
        position.free_cells += 1
        return
    height = position.height[pile] - count
    under = stacked_on(position, first) if only(first) & position.stacked else layout.under[first]
    position.top[pile] = under if height else NO_CARD
    position.height[pile] = height
    position.unmoved[pile] = min(position.unmoved[pile], height)
    position.empty_columns += height == 0
    position.stacked &= ~only(first)
    position.on_major &= ~only(first)


@kernel
def _put(position: Position, first: int, last: int, count: int, pile: int) -> None:
    """Lay the `count` cards from `first` to `last` on a pile."""
    if pile == HOME:
        position.home |= only(first)
        return
    if pile >= COLUMNS:
        position.free_cells -= 1
    else:
        under = position.top[pile]
        in_sequence = GOES_ON[first] >> under & 1
        position.stacked |= in_sequence << first
        position.on_major |= (in_sequence & is_major(under)) << first
        position.empty_columns -= under == NO_CARD
        position.height[pile] += count
    position.top[pile] = last


@kernel
def identity(position: Position) -> tuple[int, int, int, int, int]:
    """Five sets that fix what every card lies on, but not the order of the columns or the cells.

    A card that isn't exposed, at home or under a stacked one has its card of the layout on it.
    """
    in_columns, in_cells = tops(position, 0, COLUMNS), tops(position, COLUMNS, PILES)
    return position.home, position.stacked, position.on_major, in_columns, in_cells


@kernel
def hash_position(position: Position) -> int:
    """31 bits."""
    mixed = 0
    for cards in identity(position):
        mixed = (mixed ^ mixed >> 29 ^ cards) * 0x2545F4914F6CDD1D
    # Only the high bits of a product depend on all of its input.
    return mixed >> 33 & 0x7FFFFFFF
