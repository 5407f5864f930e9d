"""When each date begins and ends for a group or a player."""

import re
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from itertools import count
from zoneinfo import ZoneInfo

DAY = timedelta(days=1)
_OFFSET = re.compile("UTC([+-])([0-9]{2}):([0-9]{2})")
#: A move far to the east would leave the next dates little time, or none. They get the second.
_SHORTEST, _SHORTENED = timedelta(hours=8), timedelta(hours=20)
_CHANGES_KEPT = 10


@cache
def clocks_of(zone: str) -> tzinfo:
    """For a name from the zone files, or an offset such as `UTC+07:00`."""
    if offset := _OFFSET.fullmatch(zone):
        distance = timedelta(hours=int(offset[2]), minutes=int(offset[3]))
        return timezone(distance if offset[1] == "+" else -distance)
    return UTC if zone == "UTC" else ZoneInfo(zone)


def moment_in(zone: str, day: date, at: time) -> datetime:
    """An hour that the clocks skip comes an hour later, and one that they repeat comes once."""
    return datetime.combine(day, at, clocks_of(zone)).astimezone(UTC)


def end_in(zone: str, day: date) -> datetime:
    return moment_in(zone, day + DAY, time())


@dataclass(frozen=True, slots=True)
class Days:
    """Dates follow one another with no gap and no overlap, whatever the changes of zone."""

    zone: str = "UTC"
    #: The zones before it, by their last dates, the oldest first.
    earlier: dict[date, str] = field(default_factory=dict)
    #: The dates around a change that don't end at midnight.
    ends: dict[date, datetime] = field(default_factory=dict)

    def zone_on(self, day: date) -> str:
        return next((zone for last, zone in self.earlier.items() if day <= last), self.zone)

    def closes(self, day: date) -> datetime:
        return self.ends.get(day) or end_in(self.zone_on(day), day)

    def opens(self, day: date) -> datetime:
        return self.closes(day - DAY)

    def is_open(self, day: date, now: datetime) -> bool:
        return self.opens(day) <= now < self.closes(day)

    def date_at(self, now: datetime) -> date:
        days = (now.date() + ahead * DAY for ahead in count(-1))
        return next(day for day in days if now < self.closes(day))

    def moved_to(self, zone: str, now: datetime, *, may_cut_short: bool = False) -> "Days":
        """The new zone holds from the next date, and today lasts until that begins there.

        Today keeps at least its old length, unless `may_cut_short`: nobody is counting on it.
        """
        if zone == self.zone:
            return self
        today = self.date_at(now)
        earlier = {last: old for last, old in self.earlier.items() if last < today}
        earlier = dict([*earlier.items(), (today, self.zone_on(today))][-_CHANGES_KEPT:])
        ends = {day: end for day, end in self.ends.items() if min(earlier) <= day < today}
        promised, unchanged = self.closes(today), end_in(earlier[today], today)
        if today in self.earlier and unchanged > now:
            promised = unchanged  # A second change today takes back what the first added.
        day, ends[today] = today, max(now if may_cut_short else promised, end_in(zone, today))
        while end_in(zone, day + DAY) - ends[day] < _SHORTEST:
            day, ends[day] = day + DAY, ends[day] + _SHORTENED
        return Days(zone, earlier, ends)

    def next_time(self, at: time, zone: str, after: datetime, done: date | None = None) -> datetime:
        """When it is next that time in `zone`, once for each date that is later than `done`.

        A date that opens after its hour, as the first after a move to the east can, has it then.
        """
        days = (self.date_at(after) + ahead * DAY for ahead in count())
        times = (max(moment_in(zone, d, at), self.opens(d)) for d in days if not done or d > done)
        return next(moment for moment in times if moment > after)
