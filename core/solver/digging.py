"""Moves that can wait until they are needed. docs/solver.md has the argument.

A move *digs* if it takes a card to a cell, sends nothing home and leaves a card in its column. It
can always wait until that column is needed, so some shortest line digs only for its very next move.
"""

from core.solver.cards import GOES_ON, NO_CARD, fitting_on, next_for, only, safe_for
from core.solver.compiling import Array, kernel, lowest_bit
from core.solver.position import (
    COLUMNS,
    HOME,
    NO_PILE,
    PILES,
    Position,
    StartLayout,
    first_moved,
    lying_under,
    move_parts,
)

_CELL_PILES = (1 << PILES) - (1 << COLUMNS)
_ANY_PILE = (1 << HOME + 1) - 1


@kernel
def follow_up(position: Position, layout: StartLayout, moves: Array, listed: int) -> int:
    """Keep those of the moves that use what was just dug out, or dig on. Return how many."""
    dug, before = position.dug, position.dug_before
    if dug == NO_PILE:
        return listed
    # Sets of piles: where a move from `dug` may go, where any may, and what else may be dug.
    if before == NO_PILE:
        from_dug, from_any, to_dig = _ANY_PILE, 1 << dug, _suppliers(position, layout, dug)
    else:
        from_dug, from_any = 1 << before, 0
        to_dig = _suppliers(position, layout, before) & 1 << dug
    _, cell, _ = move_parts(position.move)
    if GOES_ON[position.top[cell]] & only(position.top[dug]):
        # The card could as well have gone along with its run, and to the cell from there.
        from_dug &= _CELL_PILES | 1 << HOME

    kept = 0
    for index in range(listed):
        move = moves[index]
        source, target, _ = move_parts(move)
        targets = from_any | from_dug * (source == dug) | _CELL_PILES * (to_dig >> source & 1)
        moves[kept] = move
        kept += targets >> target & 1
    return kept


@kernel
def is_dead_end(
    position: Position,
    layout: StartLayout,
    move: int,
    in_columns: int,
    in_cells: int,
    movers: int,
    homeward: int,
) -> bool:
    """Whether a move from a column leaves no space, sends nothing home and makes no new move legal.

    Only the moves of `movers` count, and those of `homeward` to home. The other two sets are the
    cards exposed before the move.
    """
    source, target, _ = move_parts(move)
    if source >= COLUMNS or target == HOME or position.depth == 0:
        return False
    covered = only(position.top[target])
    spaces: int = position.free_cells + position.empty_columns - (position.top[target] == NO_CARD)
    moved = only(first_moved(move))
    uncovered = only(lying_under(position, layout, first_moved(move)))
    fresh = uncovered | moved * (target < COLUMNS)
    as_before = in_columns & ~moved & ~covered
    can_leave = movers & fitting_on(as_before | fresh) | homeward & next_for(position.home)
    sequels = uncovered & (can_leave | safe_for(position.home))
    sequels |= (as_before | in_cells) & movers & fitting_on(fresh)
    keeps_a_card: bool = position.height[source] > 1
    return keeps_a_card & (spaces | sequels == 0)


@kernel
def _suppliers(position: Position, layout: StartLayout, target: int) -> int:
    """The set of the columns where digging might free a card that goes on this column."""
    reach = position.free_cells << position.empty_columns
    cards = fitting_on(only(position.top[target]))
    columns = 0
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        column, covered = layout.column[card], layout.row[card] + 1
        near = (covered < position.unmoved[column]) & (position.height[column] <= covered + reach)
        columns |= near << column
    return columns
