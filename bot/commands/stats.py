"""A player's own statistics."""

from datetime import date

from bot.commands.context import Context, View
from bot.games import duels, zones
from bot.games.modes.puzzle import PuzzleRecord
from bot.games.scores import streaks
from bot.messages.actions import ShowMonth
from bot.records.reviews import Reviews
from bot.views.statistics import Figures


async def stats(ctx: Context, month: ShowMonth | None) -> View:
    actor = ctx.actor
    day = date.fromordinal(month.day) if month else actor.today
    statistics, puzzles = await actor.statistics(), await actor.look_at(PuzzleRecord)
    last_revealed, _ = await zones.last_closed(actor.tx, actor.now)
    # A group isn't told who their friends are.
    friends = [] if ctx.group else await duels.rivalries(actor)
    streak, reviews = await streaks.current(actor), await actor.look_at(Reviews)
    figures = Figures(statistics, streak, puzzles, friends, last_revealed, reviews)
    return lambda: ctx.viewer.statistics(figures, day)
