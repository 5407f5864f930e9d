"""Brings rankings and live messages into line with whether a player is shown there.

A group's rankings hold only those who are shown to it. Each entry follows from the player's own
results, so it can be taken out and put back.
"""

from collections.abc import Sequence
from datetime import date, timedelta

from bot.games import tables
from bot.games.actor import Actor
from bot.games.scores import progress, rankings
from bot.games.scores.rankings import EVERYONE
from bot.records.jobs import JobId, Kind, schedule
from bot.records.statistics import Entered

#: So many of their latest dailies and races go in the request's commit. `/top` shows no others.
_RECENT = 10


def restate_job(player: str, scope: str) -> JobId:
    return JobId(Kind.RESTATE, "", f"{scope}:{player}")


async def restate(actor: Actor, scopes: Sequence[str]) -> None:
    """Call it when they have come into or gone out of these groups, or `EVERYONE`."""
    for scope in scopes:
        days = await days_in(actor, scope)
        await restate_days(actor, scope, days[-_RECENT:])
        if days[:-_RECENT]:
            schedule(actor.tx, restate_job(actor.id, scope), actor.now)
    groups = [scope for scope in scopes if scope != EVERYONE]
    await progress.report(actor, [group for group in groups if actor.player.is_shown_in(group)])
    await progress.refresh_messages(actor, [g for g in groups if not actor.player.is_shown_in(g)])
    await tables.show_again(actor, groups)
    slots = (await actor.look_at(Entered)).names
    await actor.fetch_games(*(entered := {*slots[-_RECENT:], *actor.player.challenges}))
    for slot in entered:
        if saved := await actor.game(slot):
            saved.goal.publish(actor, saved, groups)


async def days_in(actor: Actor, scope: str) -> list[date]:
    """The days whose rankings and totals are to be written, or else cleared."""
    days = [day for day, _ in (await actor.statistics()).calendar.days()]
    membership = actor.player.memberships.get(scope)
    if not (days and membership and membership.first_day and _is_shown(actor, scope)):
        return days
    # The totals of the week and the month in which they joined count what they won before.
    first = membership.first_day
    joined = {first, first + timedelta(days=1)}
    return sorted(joined | {day for day in days if day >= first})


async def restate_days(actor: Actor, scope: str, days: Sequence[date]) -> None:
    if _is_shown(actor, scope):
        await rankings.publish(actor, days, [scope])
    else:
        for period in rankings.periods(days):
            actor.tx.rank(rankings.ranking(period, scope), actor.id, None)


def _is_shown(actor: Actor, scope: str) -> bool:
    return actor.player.is_shown_in(None if scope == EVERYONE else scope)
