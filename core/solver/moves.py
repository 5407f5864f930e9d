"""The moves from a position.

The list is complete, which is what lets a search prove that there is no win. It leaves out only
moves that differ in the order of columns or cells: to a second empty cell or column, from cell to
cell, and of a whole column into an empty one.
"""

from core.solver.cards import (
    MAJOR,
    NO_CARD,
    fitting_on,
    is_major,
    landing_of,
    landings_of,
    next_for,
    only,
)
from core.solver.compiling import Array, find_byte, kernel, lowest_bit
from core.solver.position import (
    COLUMNS,
    HOME,
    PILES,
    Position,
    move_code,
    pile_of,
    stacked_on,
    tops,
)

#: No position has as many: 4 home, 8 to a cell, 16 onto a card and 52 into an empty column.
MAX_MOVES = 81

_COLUMN_PILES = (1 << COLUMNS) - 1


@kernel
def list_moves(position: Position, moves: Array, movers: int, homeward: int) -> int:
    """Fill `moves` with those of `movers`, and those of `homeward` to home, and return how many.

    A move that may not be legal is written anyway and counted only if it is, which saves a branch
    that the processor couldn't predict.
    """
    in_columns = tops(position, 0, COLUMNS)
    exposed = in_columns | tops(position, COLUMNS, PILES)
    capacity = (position.free_cells + 1) << position.empty_columns
    empty = find_byte(position.top, NO_CARD)

    found = 0
    cards = exposed & homeward & next_for(position.home)
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        moves[found] = move_code(pile_of(position, card), HOME, 1, card)
        found += 1
    if position.free_cells:
        cell = lowest_bit(empty & ~_COLUMN_PILES)
        for source in range(COLUMNS):
            moves[found] = move_code(source, cell, 1, position.top[source])
            found += movers >> position.top[source] & 1
    if position.empty_columns:
        # The column that a run goes into can't also serve as a resting place.
        found = _into_column(position, lowest_bit(empty), movers, capacity >> 1, moves, found)
    return _onto_cards(position, exposed, movers & fitting_on(in_columns), capacity, moves, found)


@kernel
def _into_column(
    position: Position, target: int, movers: int, capacity: int, moves: Array, found: int
) -> int:
    for source in range(COLUMNS):
        card, count = position.top[source] + 0, 1
        while count < position.height[source]:
            moves[found] = move_code(source, target, count, card)
            found += movers >> card & 1
            if count == capacity or not only(card) & position.stacked:
                break
            card, count = stacked_on(position, card), count + 1
    for source in range(COLUMNS, PILES):
        moves[found] = move_code(source, target, 1, position.top[source])
        found += movers >> position.top[source] & 1
    return found


@kernel
def _onto_cards(
    position: Position, firsts: int, have_landing: int, capacity: int, moves: Array, found: int
) -> int:
    # Go down all the runs at once: each of `firsts` is the first of `count` cards.
    count = 1
    while firsts and count <= capacity:
        cards = firsts & have_landing
        while cards:
            card = lowest_bit(cards)
            cards &= cards - 1
            source = pile_of(position, _last_moved(position, card, count))
            for major in range(2):
                targets = find_byte(position.top, landing_of(card, major)) & _COLUMN_PILES
                moves[found] = move_code(source, lowest_bit(targets), count, card)
                found += targets != 0
        on_major = firsts & position.on_major
        on_minor = firsts & position.stacked & ~on_major
        firsts = landings_of(on_major) & MAJOR | landings_of(on_minor) & ~MAJOR
        count += 1
    return found


@kernel
def _last_moved(position: Position, card: int, count: int) -> int:
    """The exposed card of a run, from its first."""
    for _ in range(count - 1):
        on_its_suit = position.on_major if is_major(card) else position.stacked ^ position.on_major
        card = lowest_bit(fitting_on(only(card)) & on_its_suit)
    return card
