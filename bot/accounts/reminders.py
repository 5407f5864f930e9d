"""When to remind a player of the daily, if they have asked for that."""

from datetime import date, datetime, timedelta
from itertools import count

from bot.games.actor import Actor
from bot.records.challenges import daily_id
from bot.records.jobs import JobId, Kind, schedule
from core.days import DAY, clocks_of, moment_in

#: After so many in a row, no more are sent.
MOST_IGNORED = 3
#: A reminder must leave time to play.
_LEAST_TIME = timedelta(hours=1)
#: One that downtime has delayed for longer might come in the night, and is dropped.
_STALE = timedelta(hours=3)


def job(player: str) -> JobId:
    platform, _, user = player.partition(":")
    return JobId(Kind.REMINDER, platform, user)


def switch(actor: Actor, *, on: bool) -> None:
    player = actor.player
    player.preferences.reminder, player.reminders_ignored = "on" if on else "off", 0
    if on:
        player.last_daily = player.last_daily or actor.now
    schedule(actor.tx, job(actor.id), next_time(actor) if on else None)


def plan(actor: Actor) -> None:
    """Call it when their zone has changed."""
    if actor.player.preferences.reminder == "on":
        schedule(actor.tx, job(actor.id), next_time(actor))


def note_played(actor: Actor) -> None:
    """Call it when they have opened a daily. If they have just begun it, its hour is theirs."""
    if actor.player.last_daily == actor.now and actor.player.preferences.reminder == "on":
        switch(actor, on=True)


async def take_turn(actor: Actor) -> tuple[bool, datetime | None]:
    """Whether to send one now, and when to look again. `note_sent` counts it."""
    player, today = actor.player, actor.today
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
    times = (_on(actor, actor.today + ahead * DAY) for ahead in count())
    return next(moment for moment in times if moment > actor.now)


def _on(actor: Actor, day: date) -> datetime:
    days = actor.player.days
    hour = (actor.player.last_daily or actor.now).astimezone(clocks_of(days.zone)).time()
    usual = max(moment_in(days.zone, day, hour), days.opens(day))
    return min(usual, days.closes(day) - _LEAST_TIME)
