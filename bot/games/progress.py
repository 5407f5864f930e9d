"""How a player's daily reaches each of their groups.

A move writes nothing for any group, however many there are. Now and then it schedules one job,
which takes the news to them all.
"""

from datetime import date, datetime, timedelta

from bot.games import rankings
from bot.games.actor import Actor
from bot.records.challenges import DailyMessage, daily_id, daily_message_key
from bot.records.games import SavedGame
from bot.records.jobs import JobId, Kind, schedule

_REPORT_GAP = timedelta(seconds=20)
#: For a move to be committed, so that the job sees every move that counted on it.
_MARGIN = timedelta(seconds=3)


def progress_job(player: str) -> JobId:
    return JobId(Kind.PROGRESS, "", player)


def update_job(platform: str, group_id: str) -> JobId:
    return JobId(Kind.DAILY_UPDATE, platform, group_id)


def note_progress(owner: Actor, saved: SavedGame) -> None:
    entry = saved.entry
    if not (entry and entry.challenge.day and entry.challenge.is_open(owner.now)):
        return
    is_awaited = entry.reported_until is not None and owner.now < entry.reported_until
    if owner.player.groups and not is_awaited:
        entry.reported_until = owner.now + _REPORT_GAP
        schedule(owner.tx, progress_job(owner.id), owner.now)


async def report(actor: Actor, groups: list[str]) -> datetime | None:
    """Rank the player's progress in these groups, and have their live messages edited.

    Returns when to do it again, for the moves that count on that.
    """
    slots = [daily_id(day) for day in latest_days(actor)]
    await actor.fetch_games(*slots)
    games = [saved for slot in slots if (saved := await actor.game(slot))]
    for saved in games:
        rankings.publish_progress(actor, saved, groups)
    if games:
        await refresh_messages(actor, groups)
    ends = (g.entry.reported_until + _MARGIN for g in games if g.entry and g.entry.reported_until)
    return max((end for end in ends if end > actor.now), default=None)


async def refresh_messages(actor: Actor, groups: list[str]) -> None:
    messages = await actor.tx.peek(DailyMessage, *map(daily_message_key, groups))
    for group_id, message in zip(groups, messages, strict=True):
        if message and message.day in latest_days(actor):
            schedule(actor.tx, update_job(message.platform, group_id), actor.now)


def latest_days(actor: Actor) -> tuple[date, date]:
    return actor.now.date() - timedelta(days=1), actor.now.date()
