"""When to remind a player of the daily, if they have asked for that."""

from datetime import UTC, date, datetime, time, timedelta

from bot.games.actor import Actor
from bot.records.challenges import daily_id
from bot.records.jobs import JobId, Kind, schedule

#: After so many in a row, no more are sent.
MOST_IGNORED = 3
#: The deal changes at midnight UTC, and a reminder must leave time to play.
_LATEST = time(23)
#: One that downtime has delayed for longer might come in the night, and is dropped.
_STALE = timedelta(hours=3)
_DAY = timedelta(days=1)


def job(player: str) -> JobId:
    platform, _, user = player.partition(":")
    return JobId(Kind.REMINDER, platform, user)


def switch(actor: Actor, *, on: bool) -> None:
    player = actor.player
    player.preferences.reminder, player.reminders_ignored = "on" if on else "off", 0
    if on:
        player.last_daily = player.last_daily or actor.now
    schedule(actor.tx, job(actor.id), next_time(actor) if on else None)


def note_played(actor: Actor) -> None:
    """Call it when they have opened a daily. If they have just begun it, its hour is theirs."""
    if actor.player.last_daily == actor.now and actor.player.preferences.reminder == "on":
        switch(actor, on=True)


async def take_turn(actor: Actor) -> tuple[bool, datetime | None]:
    """Whether to send one now, and when to look again. `note_sent` counts it."""
    player, today = actor.player, actor.now.date()
    if player.reminders_ignored >= MOST_IGNORED:
        player.preferences.reminder = "off"
    if player.preferences.reminder == "off":
        return False, None
    is_time = timedelta() <= actor.now - _on(actor, today) <= _STALE
    return is_time and await actor.game(daily_id(today)) is None, next_time(actor)


def note_sent(actor: Actor) -> datetime | None:
    """Returns when to look again. They may have played, or switched it off, as it was sent."""
    player = actor.player
    if player.last_daily is None or player.last_daily <= actor.now:
        player.reminders_ignored += 1
    return next_time(actor) if player.preferences.reminder == "on" else None


def next_time(actor: Actor) -> datetime:
    today = _on(actor, actor.now.date())
    return today if today > actor.now else today + _DAY


def _on(actor: Actor, day: date) -> datetime:
    hour = (actor.player.last_daily or actor.now).astimezone(UTC).time()
    return datetime.combine(day, min(hour, _LATEST), UTC)
