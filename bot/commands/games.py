"""Starting a game, showing it, and going back and forth in it."""

from bot.commands.context import Context, View
from bot.commands.reading.arguments import PuzzleRequest, reads_as_moves
from bot.games.modes import free, lesson, puzzle
from bot.games.play import choosing, moves
from bot.games.play.choosing import Choice, DealRequest
from bot.views import invitations
from bot.views import play as views
from bot.views.board import show
from bot.views.refusals import Refusal
from bot.views.tables import anew


async def new(ctx: Context, wanted: DealRequest) -> View:
    if ctx.is_tap and wanted == DealRequest():
        wanted = await choosing.to_suit(ctx.actor)
    return await _deal(ctx, wanted)


async def play(ctx: Context, wanted: DealRequest) -> View:
    """The player's unfinished game, or else a new one."""
    if reads_as_moves(ctx.request.text, ctx.tr.language):
        raise Refusal(ctx.tr("deal-or-move", number=str(wanted.deal)))
    if wanted != DealRequest():
        return await _deal(ctx, wanted)
    saved = await free.resume(ctx.actor)
    if saved is None or saved.game.board.is_won:
        return await _deal(ctx, await choosing.to_suit(ctx.actor))
    return await ctx.board(show, saved)


async def _deal(ctx: Context, wanted: DealRequest) -> View:
    start, is_sure = await choosing.choose(ctx.actor, wanted)
    saved = await free.new_game(ctx.actor, start)
    note = "dealt-expert" if wanted.deal is Choice.EXPERT else "" if is_sure else "deal-unproven"
    return await ctx.board(views.dealt, saved, note, beside=ctx.is_beside(saved))


async def resume(ctx: Context, _: None) -> View:
    saved = await free.resume(ctx.actor)
    return await ctx.board(show, saved) if saved else ctx.view(views.no_game)


async def pose(ctx: Context, request: PuzzleRequest) -> View:
    saved = await puzzle.pose(ctx.actor, request.wanted, another=request.another)
    return await ctx.board(views.opened, saved, beside=ctx.is_beside(saved))


async def tutorial(ctx: Context, _: None) -> View:
    """A button of the tutorial's own starts it again."""
    if not ctx.request.discreet:
        return ctx.view(invitations.to_the_tutorial)
    return await ctx.board(show, await lesson.open_tutorial(ctx.actor, afresh=bool(ctx.tapped)))


async def play_on(ctx: Context, _: None) -> View:
    return await ctx.board(views.playing_on, await ctx.game_to_play())


async def board(ctx: Context, _: None) -> View:
    saved = await ctx.game()
    return await ctx.board(show if saved.seating.IS_PERSONAL or ctx.is_tap else anew, saved)


async def more(ctx: Context, _: None) -> View:
    return await ctx.board(views.more, await ctx.game())


async def undo(ctx: Context, count: int) -> View:
    saved = await ctx.game()
    return await ctx.board(views.undone, saved, await moves.undo(ctx.actor, saved, count))


async def redo(ctx: Context, count: int) -> View:
    saved = await ctx.game()
    return await ctx.board(views.redone, saved, await moves.redo(ctx.actor, saved, count))


async def restart(ctx: Context, _: None) -> View:
    saved = await ctx.game()
    return await ctx.board(views.restarted, saved, await moves.restart(ctx.actor, saved))
