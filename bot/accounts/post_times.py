"""The hour and time zone of a group's daily post: reading them, and finding the next one."""

import re
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

_HOUR = re.compile(r"([0-9]{1,2})(?:[:.h]?([0-5][0-9]))? ?(?:([ap])\.?m\.?)?(?: |,|$)")
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(1[0-4]|0?[0-9])(?::?([0-5][0-9]))?")
#: People write EST all year, so each of these means its region, with its changes of the clocks.
#: CST, IST and AST are left out: each names several regions.
_ABBREVIATIONS = {
    name: zone
    for zone, names in {
        "America/New_York": "et est edt eastern",
        "America/Chicago": "ct cdt central",
        "America/Denver": "mt mst mdt mountain",
        "America/Los_Angeles": "pt pst pdt pacific",
        "America/Anchorage": "akst akdt",
        "Europe/London": "bst uk",
        "Europe/Berlin": "cet cest",
        "Europe/Athens": "eet eest",
        "Asia/Jakarta": "wib",
        "Asia/Makassar": "wita",
        "Asia/Jayapura": "wit",
        "Australia/Adelaide": "acst acdt",
        "Australia/Sydney": "aet aest aedt",
        "Pacific/Auckland": "nzt nzst nzdt",
    }.items()
    for name in names.split()
}
_TIME = re.compile(r"(?: standard| daylight)? time$")


def read_hour(text: str) -> tuple[time, str] | None:
    """The time that folded `text` starts with (`8`, `08:30`, `8.30`, `8pm`), and the rest."""
    match = _HOUR.match(text)
    if match is None:
        return None
    hour, half = int(match[1]), match[3]
    if hour not in (range(1, 13) if half else range(24)):
        return None
    if half:
        hour = hour % 12 + (12 if half == "p" else 0)
    return time(hour, int(match[2] or 0)), text[match.end() :].strip()


def read_zone(text: str) -> str | None:
    """The zone in folded `text`: `asia/jakarta`, `new york`, `est`, `utc+7`. It reads files."""
    if offset := _OFFSET.fullmatch(text):
        return f"UTC{offset[1]}{int(offset[2]):02}:{offset[3] or '00'}"
    return _zone_names().get(_TIME.sub("", text).replace(" ", "_"))


def next_occurrence(at: time, zone: str, after: datetime, posted: date | None = None) -> datetime:
    """An hour that the clocks skip comes an hour later, and one that they repeat comes once.

    It passes over the one on `posted`, the UTC day whose post has gone out. When a change of the
    clocks carries the hour back across midnight, that day has a second: the next local day's.
    """
    local = _zone(zone)
    today = after.astimezone(local).date()
    days = (today + timedelta(days=ahead) for ahead in range(-1, 4))
    times = [datetime.combine(day, at, local).astimezone(UTC) for day in days]
    taken = next((moment for moment in times if moment.date() == posted), None)
    return next(moment for moment in times if moment > after and moment != taken)


def _zone(name: str) -> tzinfo:
    if offset := _OFFSET.fullmatch(name.lower()):
        distance = timedelta(hours=int(offset[2]), minutes=int(offset[3]))
        return timezone(distance if offset[1] == "+" else -distance)
    # A group may have stored `EST`, which the zone files take as a fixed offset.
    return ZoneInfo(_ABBREVIATIONS.get(name.lower(), name))


@cache
def _zone_names() -> dict[str, str]:
    # Of two zones for one city, the longer name is the current one, and comes last.
    zones = sorted(available_timezones() - {"Factory", "localtime"}, key=lambda z: (len(z), z))
    cities = {zone.rpartition("/")[2].lower(): zone for zone in zones}
    return cities | {zone.lower(): zone for zone in zones} | _ABBREVIATIONS
