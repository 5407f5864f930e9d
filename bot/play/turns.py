"""Dealing a game and moving through it, with all that follows from a move."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

from bot.context import Context
from bot.play import assistance, challenges, lessons
from bot.records.games import ID_PREFIXES, ORDINARY, REPLACED, Help, SavedGame, game_key
from bot.refusals import Refusal, explain
from bot.searches import Busy
from core import advice
from core.errors import IllegalMove
from core.game import Game
from core.orders import Order
from core.scoring import Win
from core.solver import Verdict

T = TypeVar("T")

# Fewer moves than this take less time to play than a thread takes to wake.
_QUICK = 10


class Turn(NamedTuple):
    played: int
    #: Why the next move wasn't played, if there was one.
    refusal: str | None
    #: This turn was found to have lost the game.
    lost: bool


async def deal(ctx: Context, slot: str, game: Game) -> SavedGame:
    """Put a new game in the ordinary or the tutorial's slot, and switch to it."""
    saved = SavedGame(id=ID_PREFIXES[slot] + ctx.services.random_id(), game=game, dealt=ctx.now)
    old = await ctx.load_game(slot)
    if old and slot == ORDINARY:
        await ctx.load_game(REPLACED)
        saved.replaced = ctx.put_game(REPLACED, old).id
    ctx.player.active = slot
    return ctx.put_game(slot, saved)


async def play(ctx: Context, saved: SavedGame, orders: Sequence[Order]) -> Turn:
    """Play up to the first order that is refused. If that is the very first, raise `Refusal`."""
    before = saved.game
    game, illegal = await _replaying(len(orders), lambda: before.follow(orders))
    refusal = explain(illegal, ctx.tr) if illegal else None
    if (kept := lessons.first_departure(saved, game.line)) is not None:
        game = Game(game.start, game.line[:kept], kept, game.seek(kept).board)
        card = game.board.carried(lessons.LINE[kept])[0]
        refusal = ctx.tr("lesson-nudge", card=card, move=lessons.LINE[kept])
    played = game.cursor - before.cursor
    if not played:
        raise Refusal(refusal or "")
    await _replaying(played, lambda: saved.continue_as(game))
    await _settle(ctx, saved)
    return Turn(played, refusal, await _warn(ctx, saved))


async def seek(ctx: Context, saved: SavedGame, cursor: int) -> None:
    """Undo or redo until `cursor` moves stand."""
    try:
        await _replaying(cursor, lambda: saved.seek(cursor))
    except IllegalMove:
        await ctx.tx.move_aside(game_key(ctx.request.player, saved.slot), "its moves don't replay")
        raise Refusal(ctx.tr("no-game"), [[ctx.play_button()]]) from None
    await _settle(ctx, saved)


async def _replaying(moves: int, work: Callable[[], T]) -> T:
    return work() if moves < _QUICK else await asyncio.to_thread(work)


async def _settle(ctx: Context, saved: SavedGame) -> None:
    if not saved.counted and not saved.imported:
        saved.counted = True
        (await ctx.history()).tally(hard=saved.game.start.is_hard).played += 1
    if saved.game.board.is_won:
        await _win(ctx, saved)
    challenges.report_progress(ctx, saved)


async def _win(ctx: Context, saved: SavedGame) -> None:
    await assistance.note_help_elsewhere(ctx, saved)
    entry = saved.entry if saved.entry and not saved.entry.practice else None
    saved.win = win = Win(
        moves=saved.game.cursor,
        milliseconds=max((ctx.now - saved.dealt) // challenges.MILLISECOND, 0),
        par=await _par(ctx, saved),
        assisted=bool(saved.helps),
        late=entry is not None and not entry.challenge.is_open(ctx.now),
    )
    if saved.first_win or saved.imported:
        return
    saved.first_win = win
    (await ctx.history()).add(win, hard=saved.game.start.is_hard)
    if entry:
        await challenges.record_win(ctx, saved, entry, win)
        # The win message reads its rank back from the store.
        await ctx.tx.commit()


async def _par(ctx: Context, saved: SavedGame) -> int | None:
    if saved.entry:
        return saved.entry.challenge.par
    # A win without its par is better than a winning move refused.
    with suppress(Busy):
        return len(await ctx.services.searches.par_line(saved.game.start)) or None
    return None


async def _warn(ctx: Context, saved: SavedGame) -> bool:
    """For a player who asked to be warned: has the game just become unwinnable?"""
    game = saved.game
    known = game.board.is_won or saved.is_lost or saved.planned
    if ctx.player.preferences.warn == "off" or known or saved.entry:
        return False
    if await assistance.contest_at_stake(ctx, saved):
        return False
    try:
        search = ctx.services.searches.run
        verdict = await search(advice.verdict, game.board, autoplay=game.start.autoplay)
    except Busy:
        return False
    if verdict is Verdict.UNWINNABLE:
        saved.lost_at = game.cursor
        await assistance.record(ctx, saved, Help.WARNING)
    return saved.is_lost
