"""How a player's daily reaches each of their groups."""

from datetime import datetime, timedelta

from bot.games.actor import Actor
from bot.games.zones import dates_somewhere
from bot.records.challenges import DailyMessage, daily_id, daily_message_key
from bot.records.jobs import JobId, Kind, schedule

REPORT_GAP = timedelta(seconds=20)
#: For a move to be committed, so that the job sees every move that counted on it.
_MARGIN = timedelta(seconds=3)


def progress_job(player: str) -> JobId:
    return JobId(Kind.PROGRESS, "", player)


def update_job(platform: str, group_id: str) -> JobId:
    return JobId(Kind.DAILY_UPDATE, platform, group_id)


async def report(actor: Actor, groups: list[str]) -> datetime | None:
    """Rank the player's progress in these groups, and have their live messages edited.

    Returns when to do it again, for the moves that count on that.
    """
    slots = [daily_id(day) for day in dates_somewhere(actor.now)]
    await actor.fetch_games(*slots)
    games = [saved for slot in slots if (saved := await actor.game(slot))]
    awaited = [saved.goal.publish(actor, saved, groups) for saved in games]
    if games:
        await refresh_messages(actor, groups)
    return max(
        (end + _MARGIN for end in awaited if end and end + _MARGIN > actor.now), default=None
    )


async def refresh_messages(actor: Actor, groups: list[str]) -> None:
    messages = await actor.tx.peek(DailyMessage, *map(daily_message_key, groups))
    for group_id, message in zip(groups, messages, strict=True):
        if message and message.day in dates_somewhere(actor.now):
            schedule(actor.tx, update_job(message.platform, group_id), actor.now)
