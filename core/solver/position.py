"""A position as the kernels hold it, and how a move changes it."""

from typing import Annotated

import numpy as np

from core.solver.cards import CARDS, NO_CARD, only, safe_for
from core.solver.compiling import Array, Record, kernel

# The piles are numbered as `core.moves.Place` lists them: columns, cells, home.
COLUMNS = 8
PILES = 12
HOME = 12

# What a card lies on, when that is neither a card nor a column's floor (`NO_CARD`).
IN_A_CELL = 62
AT_HOME = 61

#: `Position.under` is padded to this many 8-byte words, which are hashed and compared.
WORDS = 7


class Position(Record):
    #: What each card lies on. This alone identifies a position, in any order of columns or cells.
    under: Annotated[Array, f"{WORDS * 8}i1"]
    #: The set of cards at home.
    home: Annotated[int, "i8"]
    #: The set of cards in `top`. The bit of `NO_CARD` means nothing.
    exposed: Annotated[int, "i8"]
    #: Each pile's exposed card.
    top: Annotated[Array, f"{PILES}i1"]
    height: Annotated[Array, f"{COLUMNS}i1"]
    #: How many cards of each column haven't moved since the search began. The rest are a run.
    unmoved: Annotated[Array, f"{COLUMNS}i1"]
    free_cells: Annotated[int, "i1"]
    empty_columns: Annotated[int, "i1"]
    #: How the search got here: after `depth` moves, the last of them `move` from `parent`.
    depth: Annotated[int, "i2"]
    parent: Annotated[int, "i4"]
    move: Annotated[int, "i2"]


@kernel
def set_up(position: Position, cards: Array, piles: Array, cells: int) -> None:
    """Start from an empty table, and lay each of `cards` on its pile."""
    position.under[:] = AT_HOME
    position.top[:] = NO_CARD
    position.height[:] = 0
    position.home = position.exposed = position.depth = 0
    position.free_cells = cells
    position.empty_columns = COLUMNS
    for index in range(CARDS):
        _put(position, cards[index], cards[index], 1, piles[index])
    for column in range(COLUMNS):
        position.unmoved[column] = position.height[column]


@kernel
def move_code(source: int, target: int, count: int) -> int:
    """A move in twelve bits."""
    return source | target << 4 | count << 8


@kernel
def move_parts(move: int) -> tuple[int, int, int]:
    return move & 15, move >> 4 & 15, move >> 8


@kernel
def play(position: Position, move: int) -> None:
    """Make a legal move, then autoplay."""
    source, target, count = move_parts(move)
    _shift(position, source, target, count)
    while position.exposed & safe_for(position.home):
        safe = safe_for(position.home)
        for pile in range(PILES):
            if only(position.top[pile]) & safe:
                _shift(position, pile, HOME, 1)
    position.move = move
    position.depth += 1


@kernel
def _shift(position: Position, source: int, target: int, count: int) -> None:
    first = last = position.top[source]
    for _ in range(count - 1):
        first = position.under[first]
    _take(position, first, last, count, source)
    _put(position, first, last, count, target)


@kernel
def _take(position: Position, first: int, last: int, count: int, pile: int) -> None:
    """Lift the `count` cards from `first` to the exposed `last` off a pile."""
    if pile < COLUMNS:
        position.top[pile] = position.under[first]
        position.height[pile] -= count
        position.unmoved[pile] = min(position.unmoved[pile], position.height[pile])
        position.empty_columns += position.height[pile] == 0
    else:
        position.top[pile] = NO_CARD
        position.free_cells += 1
    position.exposed ^= only(last) | only(position.top[pile])


@kernel
def _put(position: Position, first: int, last: int, count: int, pile: int) -> None:
    """Lay them on another. Only the first of a run gets something new to lie on."""
    if pile == HOME:
        position.under[first] = AT_HOME
        position.home |= only(first)
        return
    if pile < COLUMNS:
        position.under[first] = position.top[pile]
        position.empty_columns -= position.height[pile] == 0
        position.height[pile] += count
    else:
        position.under[first] = IN_A_CELL
        position.free_cells -= 1
    position.exposed ^= only(last) | only(position.top[pile])
    position.top[pile] = last


@kernel
def hash_position(position: Position) -> int:
    words = position.under.view(np.int64)
    mixed = 0
    for index in range(WORDS):
        mixed = (mixed ^ mixed >> 29 ^ words[index]) * 0x2545F4914F6CDD1D
    # Only the high bits of a product depend on all of its input.
    return mixed >> 40


@kernel
def same_position(first: Position, second: Position) -> bool:
    ours, theirs = first.under.view(np.int64), second.under.view(np.int64)
    difference = 0
    for index in range(WORDS):
        difference |= ours[index] ^ theirs[index]
    return difference == 0
