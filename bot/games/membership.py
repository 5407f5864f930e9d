"""The groups that a player belongs to, and how their daily reaches each of them.

A move writes nothing for any group, however many there are. Now and then it schedules one job,
which takes the news to them all.
"""

from datetime import date, datetime, timedelta

from bot.games import rankings
from bot.games.actor import Actor
from bot.records.challenges import DailyMessage, daily_id, daily_message_key
from bot.records.games import Entry, SavedGame
from bot.records.groups import Group, peek_groups
from bot.records.jobs import JobId, Kind, schedule
from bot.records.together import table_owner

_ROOMS_KEPT = 100
_REPORT_GAP = timedelta(seconds=20)
#: For a move to be committed, so that the job sees every move that counted on it.
_MARGIN = timedelta(seconds=3)


def progress_job(player: str) -> JobId:
    return JobId(Kind.PROGRESS, "", player)


def update_job(platform: str, group_id: str) -> JobId:
    return JobId(Kind.DAILY_UPDATE, platform, group_id)


async def visit(actor: Actor, group_id: str, channel: str) -> None:
    """A player who uses the bot in a group appears in its rankings, with what they have won."""
    player = actor.player
    player.channels.pop(group_id, None)
    player.channels[group_id] = channel
    if group_id not in player.groups:
        player.groups.append(group_id)
        days = _latest_days(actor)
        [shown] = await actor.tx.peek(DailyMessage, daily_message_key(group_id))
        # Today's message has announced yesterday's podium, which a newcomer must not change.
        is_announced = shown is not None and shown.day == days[-1]
        await rankings.publish(actor, days[-1:] if is_announced else days, [group_id])
        await report(actor, [group_id])


async def group_for_daily(owner: Actor, entry: Entry) -> Group | None:
    """Whose ranking it is shown in: the group where they pressed Play, or else their latest."""
    ids = [entry.origin.group] if entry.origin else list(owner.player.channels)[-1:]
    return next(iter((await peek_groups(owner.tx, *ids)).values()), None)


def note_room(actor: Actor, owner: str) -> None:
    """Only a command or a tap in a channel proves that they are in it. A link can be forwarded."""
    if owner not in actor.player.rooms:
        actor.player.rooms = [*actor.player.rooms, owner][-_ROOMS_KEPT:]


async def known_channel(actor: Actor, group_id: str, claimed: str) -> str:
    """A page can name any channel, so without this it could have a result posted anywhere."""
    [daily] = await actor.tx.peek(DailyMessage, daily_message_key(group_id))
    if table_owner(group_id, claimed) in actor.player.rooms or (daily and daily.channel == claimed):
        return claimed
    return actor.player.channels.get(group_id, daily.channel if daily else "")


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
    slots = [daily_id(day) for day in _latest_days(actor)]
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
        if message and message.day in _latest_days(actor):
            schedule(actor.tx, update_job(message.platform, group_id), actor.now)


def _latest_days(actor: Actor) -> tuple[date, date]:
    return actor.now.date() - timedelta(days=1), actor.now.date()
