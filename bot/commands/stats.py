"""A player's own statistics."""

from datetime import date

from bot.commands.context import Context, View
from bot.games.modes.puzzle import PuzzleRecord
from bot.games.scores import streaks
from bot.messages.actions import ShowMonth
from bot.views.statistics import Figures


async def stats(ctx: Context, month: ShowMonth | None) -> View:
    actor = ctx.actor
    day = date.fromordinal(month.day) if month else actor.now.date()
    statistics, puzzles = await actor.statistics(), await actor.look_at(PuzzleRecord)
    figures = Figures(statistics, await streaks.current(actor), puzzles)
    return lambda: ctx.viewer.statistics(figures, day)
