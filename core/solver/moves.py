"""The moves from a position.

The list is complete, which is what lets a search prove that there is no win. It leaves out only
moves that differ in the order of columns or cells: to a second empty cell or column, from cell to
cell, and of a whole column into an empty one.
"""

from core.solver.cards import GOES_ON, NO_CARD, next_for, only
from core.solver.compiling import Array, kernel
from core.solver.position import COLUMNS, HOME, PILES, Position, move_code, stacked_on, tops

#: No position has more: 4 home, 8 to a cell, 16 onto a card and 52 into an empty column.
MAX_MOVES = 80


@kernel
def list_moves(position: Position, moves: Array) -> int:
    """Fill `moves`, and return how many there are."""
    needed = next_for(position.home)
    landings = tops(position, 0, COLUMNS)
    capacity = (position.free_cells + 1) << position.empty_columns
    empty_cell = _first_empty(position, COLUMNS) if position.free_cells else HOME
    empty_column = _first_empty(position, 0) if position.empty_columns else HOME

    found = 0
    for source in range(PILES):
        card = position.top[source]
        if card == NO_CARD:
            continue
        if only(card) & needed:
            found = _add(moves, found, source, HOME, 1)
        if position.free_cells and source < COLUMNS:
            found = _add(moves, found, source, empty_cell, 1)
        # Go down the run: `card` is the first of `count` cards that move together.
        for count in range(1, capacity + 1):
            if GOES_ON[card] & landings:
                for target in range(COLUMNS):
                    if GOES_ON[card] & only(position.top[target]):
                        found = _add(moves, found, source, target, count)
            whole_column = source < COLUMNS and count == position.height[source]
            # The column that a run goes into can't also serve as a resting place.
            if position.empty_columns and count <= capacity // 2 and not whole_column:
                found = _add(moves, found, source, empty_column, count)
            if not only(card) & position.stacked:
                break
            card = stacked_on(position, card)
    return found


@kernel
def _first_empty(position: Position, pile: int) -> int:
    while position.top[pile] != NO_CARD:
        pile += 1
    return pile


@kernel
def _add(moves: Array, found: int, source: int, target: int, count: int) -> int:
    moves[found] = move_code(source, target, count)
    return found + 1
