"""A streak of dailies won.

Someone who plays each day, at different hours, skips a deal now and then if their dates end in
their afternoon, or their zone changes. So one skipped deal is forgiven when the wins on either
side are close enough.
"""

from datetime import date, datetime, timedelta

from bot.games.actor import Actor
from bot.games.saved import SavedGame
from bot.records.challenges import daily_id

FORGIVEN_WITHIN = timedelta(hours=48)
_DAY = timedelta(days=1)


async def note_win(owner: Actor, day: date) -> int:
    """The calendar has this day's win. Returns the streak that it is part of."""
    statistics = await owner.statistics()
    if await _can_reach(owner, day - 2 * _DAY, across=day - _DAY):
        statistics.calendar = statistics.calendar.forgiving(day - _DAY)
    return statistics.calendar.streak_through(day)


async def current(actor: Actor) -> int:
    """The streak that a win now would carry on, or has."""
    calendar, today = (await actor.statistics()).calendar, actor.today
    if calendar.is_won(today):  # A group to the east may have given them the next already.
        return calendar.streak_through(today)
    if streak := calendar.streak(today):
        return streak
    is_alive = await _can_reach(actor, today - 2 * _DAY, across=today - _DAY)
    return calendar.streak_on(today - 2 * _DAY) if is_alive else 0


async def _can_reach(actor: Actor, day: date, *, across: date) -> bool:
    calendar = (await actor.statistics()).calendar
    if calendar.is_won(across) or not calendar.is_won(day):
        return False
    won = _won_at(await actor.game(daily_id(day)))
    return won is not None and actor.now - won <= FORGIVEN_WITHIN


def _won_at(saved: SavedGame | None) -> datetime | None:
    if saved is None or saved.first_win is None:
        return None
    return saved.dealt + timedelta(milliseconds=saved.first_win.milliseconds)
