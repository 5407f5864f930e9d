"""A position in 64 bytes, and how a move changes it.

No move can lay a card on one that it doesn't go on. So a position records only the cards that lie
in sequence: any other is the first of its pile, or still lies where the `StartLayout` has it.
"""

from typing import Annotated

from core.solver.cards import CARDS, GOES_ON, NO_CARD, is_major, landing_of, only, safe_for
from core.solver.compiling import Array, Struct, find_byte, kernel, lowest_bit

# The piles are numbered as `core.moves.Place` lists them: columns, cells, home.
COLUMNS = 8
CELLS = 4
PILES = 12
HOME = 12
NO_PILE = 15


class StartLayout(Struct):
    """Where each card was when the search began."""

    under: Annotated[Array, f"{CARDS}u1"]
    column: Annotated[Array, f"{NO_CARD + 1}u1"]
    #: Past the end of any column, for a card that was in a cell or at home, or is past a King.
    row: Annotated[Array, f"{NO_CARD + 1}u1"]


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
    #: The column that the last move dug in, and another dug just before it. See digging.py.
    dug: Annotated[int, "u1"]
    dug_before: Annotated[int, "u1"]


@kernel
def set_up(position: Position, layout: StartLayout, cards: Array, piles: Array, cells: int) -> None:
    """Start from an empty board, and lay each of `cards` on its pile."""
    position.home = position.stacked = position.on_major = position.depth = 0
    position.top[:] = NO_CARD
    position.height[:] = 0
    position.free_cells = cells
    position.empty_columns = COLUMNS
    position.dug = position.dug_before = NO_PILE
    layout.column[:] = 0
    layout.row[:] = CARDS
    for index in range(CARDS):
        card, pile = cards[index], piles[index]
        if pile < COLUMNS:
            layout.under[card] = position.top[pile]
            layout.column[card], layout.row[card] = pile, position.height[pile]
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
def pile_of(position: Position, card: int) -> int:
    """Where an exposed card is."""
    return lowest_bit(find_byte(position.top, card))


@kernel
def lying_under(position: Position, layout: StartLayout, card: int) -> int:
    """What a card lies on, if it is in a column and not the first."""
    in_sequence, as_dealt = stacked_on(position, card), layout.under[card]
    return in_sequence if only(card) & position.stacked else as_dealt


@kernel
def move_code(source: int, target: int, count: int, first: int) -> int:
    """A move in twelve bits, and above them the card that carries the others."""
    return source | target << 4 | count << 8 | first << 12


@kernel
def move_parts(move: int) -> tuple[int, int, int]:
    return move & 15, move >> 4 & 15, move >> 8 & 15


@kernel
def first_moved(move: int) -> int:
    return move >> 12 & 63


@kernel
def exact(position: Position, move: int) -> int:
    """The move as `core` writes it, with a count only into an empty column."""
    source, target, count = move_parts(move)
    into_empty_column = target < COLUMNS and position.height[target] == 0
    return source | target << 4 | count * into_empty_column << 8


@kernel
def play(position: Position, layout: StartLayout, move: int) -> None:
    """Make a legal move, then autoplay."""
    source, target, count = move_parts(move)
    first, last, home = first_moved(move), position.top[source], position.home
    _take(position, layout, first, count, source)
    _put(position, first, last, count, target)
    uncovered = position.top[source]
    # Only the start can have a safe card that was exposed already.
    if (only(uncovered) & safe_for(home) != 0) | (target == HOME) | (position.depth == 0):
        _autoplay(position, layout)
    digs = (target >= COLUMNS) & (position.home == home) & (uncovered != NO_CARD)
    before = position.dug_before if position.dug == source else position.dug
    position.dug_before = before if digs else NO_PILE
    position.dug = source if digs else NO_PILE
    position.move = move & 0xFFF
    position.depth += 1


@kernel
def _autoplay(position: Position, layout: StartLayout) -> None:
    exposed = tops(position, 0, PILES)
    while exposed & safe_for(position.home):
        card = lowest_bit(exposed & safe_for(position.home))
        pile = pile_of(position, card)
        _take(position, layout, card, 1, pile)
        position.home |= only(card)
        exposed |= only(position.top[pile])


@kernel
def _take(position: Position, layout: StartLayout, first: int, count: int, pile: int) -> None:
    """Lift `first` off a pile, as one of `count` cards."""
    if pile >= COLUMNS:
        position.top[pile] = NO_CARD
        position.free_cells += 1
        return
    height = position.height[pile] - count
    under = lying_under(position, layout, first)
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
