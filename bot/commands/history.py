"""`/history`, and taking a game up from it."""

from dataclasses import replace

from bot.commands.context import Context, View
from bot.games.play import history, moves
from bot.games.saved import SavedGame
from bot.messages import Placement
from bot.messages.actions import HistoryPage, TakeUp
from bot.views import history as views
from bot.views.play import brought_back


async def show(ctx: Context, _: None) -> View:
    return await _page(ctx, HistoryPage())


async def turn_page(ctx: Context, at: HistoryPage) -> View:
    view = await _page(ctx, at)
    return lambda: replace(view(), placement=Placement.REPLACE)


async def _page(ctx: Context, at: HistoryPage) -> View:
    tx, table = ctx.actor.tx, ctx.table
    if table and at.tables:
        await ctx.check_reach(table)
    owner = table if table and at.tables else ctx.actor.id
    rest = (await history.ids(tx, owner))[at.page * ctx.viewer.LISTED :]
    games = await history.games(tx, owner, rest[: ctx.viewer.LISTED])
    # A table's win is final, so there is nothing to take up.
    games = [saved for saved in games if saved.game.moves and not saved.seating.is_final(saved)]
    has_tables = bool(table and await history.ids(tx, table))
    has_more = len(rest) > ctx.viewer.LISTED
    return lambda: ctx.viewer.history(games, at, has_more=has_more, has_tables=has_tables)


async def take_up(ctx: Context, action: TakeUp) -> View:
    return await ctx.board(views.taken_up, await _taken_up(ctx, action))


async def bring_back(ctx: Context, action: TakeUp) -> View:
    return await ctx.board(brought_back, await _taken_up(ctx, action))


async def _taken_up(ctx: Context, action: TakeUp) -> SavedGame:
    saved = await ctx.game_with_id(action.game, even_put_aside=True)
    moves.check_unfinished(saved)
    await history.take_up(ctx.actor, saved)
    return saved
