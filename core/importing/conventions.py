"""Finds the reading under which written moves play: published solutions don't agree on one."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import Enum, auto

from core.board import Board
from core.cards import Card
from core.errors import IllegalMove
from core.game import Game, Start
from core.importing import errors
from core.importing.budget import LONG_RUN, MOVE, SEARCH, Budget
from core.moves import Move, Place
from core.orders import Description, Order


class Convention(Enum):
    """How many cards go into an empty column when the move has no count."""

    LONGEST_RUN = auto()
    #: At most one more than there are empty cells, as in Michael Keller's catalog.
    CELLS_PLUS_ONE = auto()
    #: As Freecell Solver writes.
    ONE_CARD = auto()


#: Whether autoplay is on, and the convention.
Reading = tuple[bool, Convention]


def fit(
    start: Start, orders: Sequence[Order], readings: Iterable[Reading], budget: Budget
) -> tuple[Game, Convention, int]:
    """The reading that wins, or else gets furthest, and the moves left over. Raises `BadMove`."""
    attempts = []
    for autoplay, convention in readings:
        game, refusal = _play(replace(start, autoplay=autoplay), orders, convention, budget)
        attempts.append((game, convention, refusal))
        if refusal is None and game.board.is_won:
            break
    game, convention, refusal = max(attempts, key=lambda a: (a[0].board.is_won, a[0].cursor))
    if refusal and not game.board.is_won:
        raise errors.BadMove(game.cursor + 1, str(orders[game.cursor]), refusal)
    return game, convention, len(orders) - game.cursor


def _play(
    start: Start, orders: Sequence[Order], way: Convention, budget: Budget
) -> tuple[Game, IllegalMove | None]:
    # Not through `Game.play`, which copies the whole line for every move.
    board, refusal, moves = start.board, None, []
    for order in orders:
        try:
            move = order.resolve(board)
        except IllegalMove as reason:
            refusal = reason
            break
        budget.spend(_price(order, board, move))
        is_uncounted = isinstance(order.source, Place) and order.cards is None
        if is_uncounted and move.cards and way is not Convention.LONGEST_RUN:
            most = 1 if way is Convention.ONE_CARD else board.cells.count(None) + 1
            move = move._replace(cards=min(move.cards, most))
        moves.append(move)
        board = board.play(move, autoplay=start.autoplay)
    return Game(start, tuple(moves), len(moves), board), refusal


def _price(order: Order, board: Board, move: Move) -> int:
    """The rules look for each card that is named, and go through the run at the source."""
    searches = isinstance(order.source, Card) + isinstance(order.target, Card)
    if isinstance(order.source, Description) or isinstance(order.target, Description):
        searches = 3 * len(order.readings())
    pile = board.pile(move.source)
    # The ranks are a good enough sign, and `Board.run` would add a third to the cost.
    has_long_run = len(pile) > 4 and pile[-5].rank == pile[-1].rank + 4
    return MOVE + SEARCH * searches + LONG_RUN * has_long_run
