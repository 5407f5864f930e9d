"""Finds the reading under which written moves play: published solutions don't agree on one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from core.board import Board
from core.errors import IllegalMove
from core.game import Game, Start
from core.importing import errors
from core.moves import Move, Place
from core.orders import Order


class Convention(Enum):
    """How many cards go into an empty column when the move has no count."""

    LONGEST_RUN = auto()
    #: At most one more than there are empty cells, as in Michael Keller's catalog.
    CELLS_PLUS_ONE = auto()
    #: As Freecell Solver writes.
    ONE_CARD = auto()


#: Whether autoplay is on, and the convention.
Reading = tuple[bool, Convention]


@dataclass(frozen=True, slots=True)
class _Attempt:
    game: Game
    convention: Convention
    refusal: IllegalMove | None
    #: Whether any move depended on the convention.
    had_choice: bool


def fit(
    start: Start, orders: Sequence[Order], readings: Iterable[Reading]
) -> tuple[Game, Convention]:
    """The first reading that wins, or else the first that is legal. Raises `BadMove`."""
    attempts: list[_Attempt] = []
    for autoplay, convention in readings:
        if any(done.game.start.autoplay == autoplay and not done.had_choice for done in attempts):
            continue
        attempt = _play(replace(start, autoplay=autoplay), orders, convention)
        if attempt.refusal is None and attempt.game.board.is_won:
            return attempt.game, convention
        attempts.append(attempt)
    best = max(attempts, key=lambda attempt: attempt.game.cursor)
    if best.refusal:
        raise errors.BadMove(best.game.cursor + 1, str(orders[best.game.cursor]), best.refusal)
    return best.game, best.convention


def _play(start: Start, orders: Sequence[Order], convention: Convention) -> _Attempt:
    # Not through `Game.play`, which copies the whole line for every move.
    board, refusal, had_choice = start.board, None, False
    moves: list[Move] = []
    for order in orders:
        try:
            move = order.resolve(board)
        except IllegalMove as reason:
            refusal = reason
            break
        if isinstance(order.source, Place) and order.cards is None and (move.cards or 1) > 1:
            move, had_choice = _counted(move, board, convention), True
        moves.append(move)
        board = board.play(move, autoplay=start.autoplay)
    return _Attempt(Game(start, tuple(moves), len(moves), board), convention, refusal, had_choice)


def _counted(longest: Move, board: Board, convention: Convention) -> Move:
    match convention:
        case Convention.LONGEST_RUN:
            return longest
        case Convention.CELLS_PLUS_ONE:
            return longest._replace(cards=min(longest.cards or 1, board.cells.count(None) + 1))
        case Convention.ONE_CARD:
            return longest._replace(cards=1)
