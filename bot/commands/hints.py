"""Asking the solver: the next move, the whole line, or the way back from a lost position."""

from bot.commands.context import Context, View
from bot.commands.moves import exact_move
from bot.games import advice, assistance, dealing, lessons, moves, puzzles, together
from bot.games.state import state_of
from bot.records.games import Help, SavedGame
from bot.views import advice as views
from bot.views.board import show
from core.orders import Order


async def hint(ctx: Context, arguments: str) -> View:
    saved = await dealing.play_on(ctx.actor, await _unfinished_game(ctx))
    if question := await ask_first(ctx, saved, "hint", arguments):
        return question
    if lessons.lesson(saved):
        return await ctx.board(show, saved)
    return await ctx.board(views.hint, saved, await advice.make_plan(ctx.actor, saved, Help.HINT))


async def follow(ctx: Context, compact: str) -> View:
    """Play the hint, and show the next."""
    saved = await ctx.game()
    turn = await moves.play(ctx.actor, saved, [Order(*exact_move(compact))])
    return await ctx.board(views.followed, saved, turn, await advice.go_on(ctx.actor, saved))


async def solve(ctx: Context, arguments: str) -> View:
    saved = await _unfinished_game(ctx)
    if question := await ask_first(ctx, saved, "solve", arguments):
        return question
    verdict = await advice.make_plan(ctx.actor, saved, Help.SOLVE)
    return await ctx.board(views.solution, saved, verdict)


async def rescue(ctx: Context, arguments: str) -> View:
    saved = await _unfinished_game(ctx)
    if question := await ask_first(ctx, saved, "rescue", arguments):
        return question
    stood = saved.game.cursor
    return await ctx.board(views.rescue, saved, await advice.rescue(ctx.actor, saved), stood)


async def ask_first(ctx: Context, saved: SavedGame, verb: str, arguments: str) -> View | None:
    """A button never costs a player their unassisted rank without asking.

    A command that may have been meant for the table in play beside it costs neither that nor a
    puzzle's first try.
    """
    if arguments == views.CONFIRMED:
        return None
    # A rescue tells a puzzle's player nothing that they haven't been told.
    ends_first_try = puzzles.is_first_try(saved) and verb != "rescue"
    is_unclear = (
        not ctx.is_tap
        and (saved.entry or ends_first_try)
        and await together.is_lively(ctx.actor, ctx.table, saved.dealt)
    )
    if not (ctx.is_tap or is_unclear):
        return None
    contest = await assistance.contest_at_stake(ctx.actor, saved)
    if contest and contest is not saved:
        raise views.ask_in_private(ctx.viewer, await state_of(ctx.actor, saved), verb)
    if contest or (is_unclear and ends_first_try):
        return await ctx.board(views.ask_first, saved, verb)
    return None


async def _unfinished_game(ctx: Context) -> SavedGame:
    saved = await ctx.game()
    advice.begin(ctx.actor, saved)
    return saved
