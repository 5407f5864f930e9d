"""Starting a game, showing it, and going back and forth in it."""

from bot.commands.arguments import read_count, read_table, reads_as_moves
from bot.commands.context import Context, View
from bot.games import dealing, moves, tables
from bot.records.games import TUTORIAL
from bot.views import invitations
from bot.views import play as views
from bot.views.board import show
from bot.views.keyboards import AFRESH
from bot.views.refusals import Refusal
from bot.views.together import anew
from core.deals import read_deal_number


async def new(ctx: Context, arguments: str) -> View:
    if ctx.is_tap and not arguments:
        return await _deal(ctx, await tables.to_suit(ctx.actor))
    return await _deal(ctx, read_table(ctx.tr, arguments, "new"))


async def play(ctx: Context, arguments: str) -> View:
    """The player's unfinished game, or else a new one. Alone, it never costs them a game."""
    if reads_as_moves(ctx.request.text):
        number = str(read_deal_number(arguments))
        raise Refusal(ctx.tr("deal-or-move", number=number))
    if (wanted := read_table(ctx.tr, arguments, "new")) != tables.Table():
        return await _deal(ctx, wanted)
    saved = await dealing.resume(ctx.actor)
    if saved is None or saved.game.board.is_won:
        return await _deal(ctx, await tables.to_suit(ctx.actor))
    return await ctx.board(show, saved)


async def _deal(ctx: Context, wanted: tables.Table) -> View:
    start, is_sure = await tables.choose(ctx.actor, wanted)
    saved, old = await dealing.new_game(ctx.actor, start), ctx.tapped
    beside = old is not None and (old.game.board.is_won or old.slot == TUTORIAL)
    return await ctx.board(views.dealt, saved, is_sure=is_sure, in_a_new_message=beside)


async def resume(ctx: Context, _: str) -> View:
    saved = await dealing.resume(ctx.actor)
    return await ctx.board(show, saved) if saved else ctx.view(views.no_game)


async def bring_back(ctx: Context, game_id: str) -> View:
    return await ctx.board(views.brought_back, await dealing.bring_back(ctx.actor, game_id))


async def tutorial(ctx: Context, arguments: str) -> View:
    if not ctx.request.discreet:
        return ctx.view(invitations.to_the_tutorial)
    afresh = arguments == AFRESH and ctx.tapped is not None
    return await ctx.board(show, await dealing.open_tutorial(ctx.actor, afresh=afresh))


async def play_on(ctx: Context, _: str) -> View:
    return await ctx.board(views.playing_on, await dealing.play_on(ctx.actor, await ctx.game()))


async def board(ctx: Context, _: str) -> View:
    saved = await ctx.game()
    return await ctx.board(anew if saved.company and not ctx.is_tap else show, saved)


async def more(ctx: Context, _: str) -> View:
    return await ctx.board(views.more, await ctx.game())


async def undo(ctx: Context, arguments: str) -> View:
    asked, saved = read_count(ctx.tr, arguments, "undo"), await ctx.game()
    return await ctx.board(views.undone, saved, await moves.undo(ctx.actor, saved, asked))


async def redo(ctx: Context, arguments: str) -> View:
    asked, saved = read_count(ctx.tr, arguments, "redo"), await ctx.game()
    return await ctx.board(views.redone, saved, await moves.redo(ctx.actor, saved, asked))


async def restart(ctx: Context, _: str) -> View:
    saved = await ctx.game()
    if stood := saved.game.cursor:
        await moves.undo(ctx.actor, saved, stood)
    return await ctx.board(views.restarted, saved, stood)
