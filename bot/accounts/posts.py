"""A group's zone, and when its daily post is due, pauses and resumes."""

from datetime import date, datetime, time, timedelta

from bot.games import zones
from bot.games.actor import Actor
from bot.games.scores import progress, rankings
from bot.records.challenges import DailyMessage, daily_id, daily_message_key
from bot.records.groups import DailyPost, Group, find_group, peek_groups
from bot.records.jobs import JobId, Kind, schedule, schedule_afresh
from bot.store.transaction import Transaction
from core.days import DAY

#: With nobody playing for so long, the post pauses.
IDLE = timedelta(weeks=2)


def job(platform: str, group_id: str) -> JobId:
    return JobId(Kind.DAILY_POST, platform, group_id)


def next_due(group: Group, at: time, zone: str, after: datetime) -> datetime:
    return group.days.next_time(at, zone, after, group.posted)


async def plan(tx: Transaction, platform: str, group: Group) -> None:
    post = group.post
    await schedule_afresh(
        tx, job(platform, group.id), post.due if post and not post.is_paused else None
    )


async def set_zone(tx: Transaction, platform: str, group: Group, zone: str, now: datetime) -> None:
    if zone == group.days.zone:
        return
    has_begun = group.posted or group.month_recapped or await _has_played(tx, group, now)
    group.days = await zones.moved(tx, group.days, zone, now, is_new=not has_begun)
    schedule(tx, progress.update_job(platform, group.id), now)


def turn_on(group: Group, at: time, channel: str, language: str, now: datetime) -> None:
    zone, today = group.days.zone, group.days.date_at(now)
    due = next_due(group, at, zone, now)
    group.post = DailyPost(
        at=at, zone=zone, channel=channel, language=language, due=due, played=today
    )


async def set_pins(actor: Actor, group: Group, *, on: bool) -> None:
    [live] = await actor.tx.peek(DailyMessage, daily_message_key(group.id))
    group.pins, group.to_pin = on, live.posted if on and live else None
    schedule(actor.tx, progress.update_job(actor.platform, group.id), actor.now)


async def note_played(tx: Transaction, platform: str, group: Group, now: datetime) -> None:
    """Someone plays in the group, or asks for the daily there."""
    if post := group.post:
        post.played = group.days.date_at(now)
        if post.is_paused:
            post.is_paused, post.due = False, next_due(group, post.at, post.zone, now)
            await plan(tx, platform, group)


async def resume_for(actor: Actor) -> None:
    """They have opened a daily, perhaps outside the groups that will see it."""
    for group in (await peek_groups(actor.tx, *actor.player.groups)).values():
        if group.post and group.post.is_paused and (found := await find_group(actor.tx, group.id)):
            await note_played(actor.tx, actor.platform, found[0], actor.now)


async def look_for_players(tx: Transaction, group: Group, post: DailyPost, today: date) -> None:
    """Members may have played the daily in their direct chats."""
    post.played = post.played or today
    for day in (today, today - DAY):
        if post.played < day and await _has_players(tx, group, day):
            post.played = day


def is_idle(post: DailyPost, today: date) -> bool:
    return today - (post.played or today) > IDLE


async def _has_played(tx: Transaction, group: Group, now: datetime) -> bool:
    has_won = await tx.size(rankings.ranking(rankings.ALL_TIME, group.id))
    return bool(has_won) or await _has_players(tx, group, group.days.date_at(now))


async def _has_players(tx: Transaction, group: Group, day: date) -> bool:
    names = (rankings.ranking(of(day), group.id) for of in (daily_id, rankings.playing_period))
    return any([await tx.size(name) for name in names])
