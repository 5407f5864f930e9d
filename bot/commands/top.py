"""The rankings."""

from datetime import timedelta

from bot.commands.context import Context, View
from bot.games import months, rankings
from bot.locales.words import read_words
from bot.markup import quoted
from bot.messages import Placement
from bot.records.challenges import daily_id
from bot.views import top as views
from bot.views.refusals import Refusal
from bot.views.top import PERIODS

_SHOWN = 10


async def top(ctx: Context, arguments: str, placement: Placement = Placement.NEW) -> View:
    period, everyone = _read(ctx, arguments)
    group = ctx.group.id if ctx.group and not everyone else None
    day = ctx.actor.now.date() - timedelta(days={"yesterday": 1, "last-week": 7}.get(period, 0))
    week, month = rankings.week_period(day), rankings.month_period(day)
    totals = {"week": week, "last-week": week, "month": month, "all": rankings.ALL_TIME}
    if period == "month":
        await months.catch_up(ctx.actor.services.store, day, group or rankings.EVERYONE)
    table = await rankings.leaderboard(ctx.actor, totals.get(period, daily_id(day)), group, _SHOWN)
    return ctx.view(views.top, table, period, day, everyone=group is None, placement=placement)


async def turn_page(ctx: Context, arguments: str) -> View:
    return await top(ctx, arguments, Placement.REPLACE)


def _read(ctx: Context, arguments: str) -> tuple[str, bool]:
    words = read_words(arguments, [*PERIODS, "everyone", "daily"])
    periods = [word for word in words if word in PERIODS]
    if set(words) - {*PERIODS, "everyone", "daily"} or len(periods) > 1:
        raise Refusal(ctx.tr("top-unreadable", text=quoted(arguments)))
    return next(iter(periods), PERIODS[0]), "everyone" in words
