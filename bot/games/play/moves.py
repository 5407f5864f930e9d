"""Moving through a game, forward and back, with all that follows from a move."""

import asyncio
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.compute import Busy
from bot.games import errors
from bot.games.actor import Actor
from bot.games.facts import ShownMove
from bot.games.play import assistance, history, wins
from bot.games.saved import SavedGame
from bot.games.scores import statistics
from bot.records.games import Help, History
from bot.records.statistics import Statistics
from core.errors import FreeCellError, IllegalMove
from core.game import Game
from core.orders import Order
from core.solver import Verdict

#: A long line is played so many moves at a time, with a turn for everyone else between.
_STRIDE = 10


class Turn(NamedTuple):
    played: int
    #: Cards that went home, by the moves or by autoplay.
    sent_home: int
    #: The order after those, if there was one, and why it wasn't played.
    refused: tuple[Order, FreeCellError] | None
    #: This turn was found to have lost the game.
    lost: bool


def check_unfinished(saved: SavedGame) -> None:
    if saved.seating.is_final(saved):
        raise errors.TableWon


async def play(actor: Actor, saved: SavedGame, orders: Sequence[Order]) -> Turn:
    """Play up to the first order that is refused. If that is the very first, raise the reason."""
    before, refused = saved.model_copy(), None
    for number, order in enumerate(orders, 1):
        last = saved.game
        try:
            check_unfinished(saved)
            saved.seating.check_move(actor, saved)
            saved.play(saved.goal.resolve(saved, order))
        except (IllegalMove, errors.GameError) as reason:
            if number == 1:
                raise errors.FirstMoveRefused(order, reason) if orders[1:] else reason from None
            refused = order, reason
            break
        await saved.seating.after_move(actor, saved, last)
        await saved.goal.after_move(actor, saved)
        if number % _STRIDE == 0:
            await asyncio.sleep(0)
    if not before.game.moves:
        await actor.tx.fetch(History.key(saved.owner), Statistics.key(actor.id))
        await history.note_played(actor.tx, saved)
    await _settle(actor, saved, before)
    if saved.game.board.is_won and saved.win is None:
        await wins.record(await actor.owner_of(saved), saved)
    sent_home = saved.game.board.cards_home - before.game.board.cards_home
    return Turn(
        saved.game.cursor - before.game.cursor, sent_home, refused, await _warn(actor, saved)
    )


async def undo(actor: Actor, saved: SavedGame, most: int) -> int:
    """Returns how many moves were taken back."""
    if not (count := min(most, saved.game.cursor)):
        raise errors.NothingToUndo
    await seek(actor, saved, saved.game.cursor - count)
    return count


async def redo(actor: Actor, saved: SavedGame, most: int) -> int:
    if not (count := min(most, saved.game.undone)):
        raise errors.NothingToRedo
    await seek(actor, saved, saved.game.cursor + count)
    return count


async def restart(actor: Actor, saved: SavedGame) -> int:
    """Returns how many moves were taken back."""
    if stood := saved.game.cursor:
        saved.seating.before_restart(saved)
        await seek(actor, saved, 0)
    return stood


async def seek(actor: Actor, saved: SavedGame, cursor: int) -> None:
    """Undo or redo until `cursor` moves stand."""
    check_unfinished(saved)
    await saved.seating.check_seek(actor, saved, cursor)
    stood = saved.model_copy()
    try:
        before = await replayed(saved.game, max(cursor - 1, 0))
        carried = before.board.carried(before.moves[cursor - 1]) if cursor else ()
        saved.stand_at(before.seek(cursor), carried)
    except IllegalMove:
        actor.tx.set_aside(saved.key, "its moves don't replay")
        raise errors.NoGameYet from None
    await _settle(actor, saved, stood)


async def replayed(game: Game, cursor: int) -> Game:
    """`game.seek(cursor)`, without holding up the event loop."""
    game = game.seek(0) if cursor < game.cursor else game
    while cursor - game.cursor > _STRIDE:
        game = game.seek(game.cursor + _STRIDE)
        await asyncio.sleep(0)
    return game.seek(cursor)


async def steps(game: Game) -> list[ShownMove]:
    found = list[ShownMove]()
    for (before, after), move in zip(pairwise(game.boards()), game.line, strict=True):
        found.append(ShownMove(before.carried(move)[0], move.target, after.homes))
        if len(found) % _STRIDE == 0:
            await asyncio.sleep(0)
    return found


async def _settle(actor: Actor, saved: SavedGame, before: SavedGame) -> None:
    actor.deselect(saved)
    actor.changed[saved.id], owner = saved, await actor.owner_of(saved)
    await saved.seating.after_change(actor, saved, before)
    await statistics.note_move(owner, saved)
    await saved.goal.after_change(owner, saved)


async def _warn(actor: Actor, saved: SavedGame) -> bool:
    """For a player who asked to be warned: has the game just become unwinnable?"""
    game, is_wanted = saved.game, actor.player.preferences.warn == "on"
    if not (is_wanted and saved.mode.MAY_WARN):
        return False
    if game.board.is_won or saved.is_lost or saved.planned:
        return False
    if await assistance.at_stake(actor, saved):
        return False
    try:
        verdict = await actor.services.solver.verdict(game.board, autoplay=game.start.autoplay)
    except Busy:
        return False
    if verdict is Verdict.UNWINNABLE:
        saved.lost_at = game.cursor
        await assistance.record(actor, saved, Help.WARNING)
    return saved.is_lost
