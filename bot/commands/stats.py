"""A player's own statistics."""

from bot.commands.context import Context, View
from bot.games.modes.puzzle import PuzzleRecord
from bot.games.scores import streaks
from bot.views import stats as views


async def stats(ctx: Context, _: None) -> View:
    actor, puzzles = ctx.actor, await ctx.actor.look_at(PuzzleRecord)
    return ctx.view(views.stats, await actor.statistics(), await streaks.current(actor), puzzles)
