"""Which rankings there are, and what goes into each."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta

from bot.context import Context
from bot.records.challenges import daily_id
from bot.records.players import History
from core.scoring import points_score, week_of

#: The scope of the global rankings. Every other scope is a group's id.
EVERYONE = "everyone"
ALL_TIME = "all"


def ranking(period: str, scope: str = EVERYONE) -> str:
    """`period` is a challenge's id, a `week_period` or `ALL_TIME`."""
    return f"{period}:{scope}"


def week_period(day: date) -> str:
    return f"w{week_of(day):%Y%m%d}"


def periods(days: Iterable[date]) -> set[str]:
    """Every period in which wins on `days` are ranked."""
    return {ALL_TIME}.union(*((daily_id(day), week_period(day)) for day in days))


def publish(ctx: Context, history: History, days: Iterable[date], scopes: Iterable[str]) -> None:
    """Write the player's results for `days`, and their totals. Doing it twice changes nothing."""
    scores = dict(_scores(history, days))
    for scope in scopes:
        for period, score in scores.items():
            ctx.tx.rank(ranking(period, scope), ctx.request.player, score)


def _scores(history: History, days: Iterable[date]) -> Iterator[tuple[str, int]]:
    if points := history.points():
        yield ALL_TIME, points_score(points)
    for day in days:
        if win := history.dailies.get(day):
            yield daily_id(day), win.result.score
        if points := history.points(week_of(day)):
            yield week_period(day), points_score(points)


async def join_group(ctx: Context, group_id: str) -> None:
    """A player who uses the bot in a group appears in its rankings, with what they have won."""
    if group_id not in ctx.player.groups:
        ctx.player.groups.append(group_id)
        today = ctx.now.date()
        publish(ctx, await ctx.history(), (today - timedelta(days=1), today), [group_id])
