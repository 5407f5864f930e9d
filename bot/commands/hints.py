"""Asking the solver: the next move, the whole line, or the way back from a lost position."""

from bot.commands.context import Context, View
from bot.games.play import advice, moves
from bot.messages.actions import PlayMove
from bot.records.games import Help
from bot.views import advice as views
from bot.views.board import show
from core.orders import Order


async def hint(ctx: Context, is_a_nudge: bool) -> View:
    advice.begin(ctx.actor, saved := await ctx.game_to_play())
    if advice.is_needless(saved):
        return await ctx.board(show, saved)
    view, kind = (views.nudge, Help.NUDGE) if is_a_nudge else (views.hint, Help.HINT)
    return await ctx.board(view, saved, await advice.make_plan(ctx.actor, saved, kind))


async def nudge(ctx: Context, _: None) -> View:
    return await hint(ctx, True)


async def follow(ctx: Context, action: PlayMove) -> View:
    """Play the hint, and show the next."""
    saved = await ctx.game()
    turn = await moves.play(ctx.actor, saved, [Order(*action.move)])
    return await ctx.board(views.followed, saved, turn, await advice.go_on(ctx.actor, saved))


async def solve(ctx: Context, _: None) -> View:
    advice.begin(ctx.actor, saved := await ctx.game_to_play())
    if advice.is_needless(saved):
        return await ctx.board(show, saved)
    verdict = await advice.make_plan(ctx.actor, saved, Help.SOLVE)
    return await ctx.board(views.solution, saved, verdict)


async def rescue(ctx: Context, _: None) -> View:
    advice.begin(ctx.actor, saved := await ctx.game())
    stood = saved.game.cursor
    return await ctx.board(views.rescue, saved, await advice.rescue(ctx.actor, saved), stood)
