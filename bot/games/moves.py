"""Moving through a game, forward and back, with all that follows from a move."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from bot.compute import Busy
from bot.games import (
    assistance,
    company,
    errors,
    lessons,
    progress,
    puzzles,
    races,
    sessions,
    statistics,
    together,
    wins,
)
from bot.games.actor import Actor
from bot.records.games import Help, SavedGame, game_key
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


async def play(actor: Actor, saved: SavedGame, orders: Sequence[Order]) -> Turn:
    """Play up to the first order that is refused. If that is the very first, raise the reason."""
    before, refused = saved.game, None
    for number, order in enumerate(orders, 1):
        try:
            company.check_turn(actor, saved)
            puzzles.check_unspoiled(saved)
            move = order.resolve(board := saved.game.board)
            lessons.check(saved, move)
            saved.play(move)
            company.note_move(actor, saved, board)
        except (IllegalMove, errors.GameError) as reason:
            if number == 1:
                raise errors.FirstMoveRefused(order, reason) if orders[1:] else reason from None
            refused = order, reason
            break
        await puzzles.judge_move(actor, saved)
        if number % _STRIDE == 0:
            await asyncio.sleep(0)
    await _settle(actor, saved)
    sent_home = saved.game.board.cards_home - before.board.cards_home
    return Turn(saved.game.cursor - before.cursor, sent_home, refused, await _warn(actor, saved))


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


async def seek(actor: Actor, saved: SavedGame, cursor: int) -> None:
    """Undo or redo until `cursor` moves stand."""
    await company.note_seek(actor, saved, cursor)
    try:
        before = await replayed(saved.game, max(cursor - 1, 0))
        carried = before.board.carried(before.moves[cursor - 1]) if cursor else ()
        saved.stand_at(before.seek(cursor), carried)
    except IllegalMove:
        actor.tx.set_aside(game_key(saved.owner, saved.slot), "its moves don't replay")
        raise errors.NoGame from None
    await _settle(actor, saved)


async def replayed(game: Game, cursor: int) -> Game:
    """`game.seek(cursor)`, without holding up the event loop."""
    game = game.seek(0) if cursor < game.cursor else game
    while cursor - game.cursor > _STRIDE:
        game = game.seek(game.cursor + _STRIDE)
        await asyncio.sleep(0)
    return game.seek(cursor)


async def _settle(actor: Actor, saved: SavedGame) -> None:
    actor.deselect(saved)
    owner = await actor.owner_of(saved)
    if saved.company:
        company.note_change(actor, saved)
        await together.note_played(actor, saved)
        await assistance.mark_company(actor, saved)
    await statistics.note_move(owner, saved)
    if saved.first_win is None:
        progress.note_progress(owner, saved)
    if saved.game.board.is_won:
        await wins.record(owner, saved)
        if actor.on_page and not saved.company:
            await sessions.show_in_chat(actor.tx, owner.id, [saved.slot], actor.now)
    races.report_progress(owner, saved)


async def _warn(actor: Actor, saved: SavedGame) -> bool:
    """For a player who asked to be warned: has the game just become unwinnable?"""
    game = saved.game
    known = game.board.is_won or saved.is_lost or saved.planned
    if (
        actor.player.preferences.warn == "off"
        or known
        or saved.entry
        or saved.company
        or saved.puzzle
    ):
        return False
    if await assistance.contest_at_stake(actor, saved):
        return False
    try:
        verdict = await actor.services.solver.verdict(game.board, autoplay=game.start.autoplay)
    except Busy:
        return False
    if verdict is Verdict.UNWINNABLE:
        saved.lost_at = game.cursor
        await assistance.record(actor, saved, Help.WARNING)
    return saved.is_lost
