"""The rankings."""

from datetime import timedelta

from bot.commands.context import Context, View
from bot.games.scores import rankings
from bot.messages import Placement
from bot.migrations import months
from bot.records.challenges import daily_id
from bot.views import top as views

_SHOWN = 10


async def top(ctx: Context, wanted: tuple[str, bool], placement: Placement = Placement.NEW) -> View:
    period, everyone = wanted
    group = ctx.group.id if ctx.group and not everyone else None
    day = ctx.actor.now.date() - timedelta(days={"yesterday": 1, "last-week": 7}.get(period, 0))
    week, month = rankings.week_period(day), rankings.month_period(day)
    totals = {"week": week, "last-week": week, "month": month, "all": rankings.ALL_TIME}
    if period == "month":
        await months.catch_up(ctx.actor.services.store, day, group or rankings.EVERYONE)
    ranking = await rankings.leaderboard(
        ctx.actor, totals.get(period, daily_id(day)), group, _SHOWN
    )
    return ctx.view(views.top, ranking, period, day, everyone=group is None, placement=placement)


async def turn_page(ctx: Context, wanted: tuple[str, bool]) -> View:
    return await top(ctx, wanted, Placement.REPLACE)
