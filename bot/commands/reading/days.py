"""Reads a date as people write it."""

import re
from contextlib import suppress
from datetime import date, timedelta

from bot.locales.words import months, read_words, weekdays
from bot.markup import quoted
from bot.views.invitations import which_day
from bot.views.refusals import Refusal
from bot.views.viewer import Viewer
from core.daily import FIRST_DAY

_PARTS = re.compile(r"[0-9]+|[^\W\d_]+(?:['’][a-z])?")
_COMPACT = re.compile(r"([0-9]{4})([0-9]{2})([0-9]{2})")
_DAYS_AGO = {"today": 0, "yesterday": 1, "two-days-ago": 2}
_UNITS = {"days-ago": timedelta(days=1), "weeks-ago": timedelta(weeks=1)}
_CENTURY = 2000


def read_day(viewer: Viewer, text: str, command: str = "daily") -> date:
    today = viewer.today
    readings = read_days(text, today, viewer.tr.language)
    days = [day for day in readings if FIRST_DAY <= day <= today] or readings[:1]
    if len(days) > 1:
        raise which_day(viewer, days, command)
    if not days:
        example = (today - timedelta(days=1)).isoformat()
        raise Refusal(
            viewer.tr("date-unreadable", text=quoted(text), example=example, command=command)
        )
    return days[0]


def read_month(words: list[str], today: date, language: str) -> date | None:
    """Its first day. Without a year, it is the latest of that name."""
    month, year = [*words, ""][:2] if len(words) in (1, 2) else ("", "")
    if month in months(language) and (year.isdecimal() or not year):
        return _date(year or None, month, "1", today, language)
    return None


def read_days(text: str, today: date, language: str) -> list[date]:
    """Each day that `text` may mean: 03/04 is two different days to two different readers."""
    spaced = " ".join(_PARTS.findall(text))
    if text.lstrip().startswith(("-", "+")):
        return []
    words = read_words(
        spaced,
        ["today", "yesterday", "two-days-ago", "days-ago", "weeks-ago", "last", "date", "deal"],
        language,
        kept=[*months(language), *weekdays(language)],
    )
    match [word for word in words if word not in ("date", "deal")]:
        case []:
            return [today]
        case [word] if word in _DAYS_AGO:
            return [today - timedelta(days=_DAYS_AGO[word])]
        case [unit] if unit in _UNITS:
            return [today - _UNITS[unit]]
        case [count, unit] if unit in _UNITS and count.isdecimal() and len(count) <= 4:
            return [today - int(count) * _UNITS[unit]]
        case [word] if word in weekdays(language):
            return [_latest(weekdays(language)[word], today)]
        case ["last", word] | [word, "last" | "yesterday"] if word in weekdays(language):
            return [_latest(weekdays(language)[word], today - timedelta(days=1))]
        case [word] if compact := _COMPACT.fullmatch(word):
            return _dates(list(compact.groups()), today, language)
        case [word] if word.isdecimal() and len(word) <= 2 and spaced != word:  # `the 3rd`
            days = (today - timedelta(days=ago) for ago in range(62))
            return [day for day in days if day.day == int(word)][:1]
        case [word, *parts] if word in weekdays(language) and word not in months(language):
            return [
                day
                for day in _dates(parts, today, language)
                if day.weekday() == weekdays(language)[word]
            ]
        case parts:
            return _dates([part for part in parts if part != "last"], today, language)


def _latest(weekday: int, until: date) -> date:
    return until - timedelta(days=(until.weekday() - weekday) % 7)


def _dates(parts: list[str], today: date, language: str) -> list[date]:
    """A day and a month in either order, with the year first, last or left out."""
    year = None
    if len(parts) == 3:
        year_first = len(parts[0]) == 4 and parts[0].isdecimal()
        year = parts[0] if year_first else parts[2]
        orders = [(parts[1], parts[2])] if year_first else [(parts[1], parts[0]), tuple(parts[:2])]
    elif len(parts) == 2:
        orders = [(parts[1], parts[0]), (parts[0], parts[1])]
    else:
        return []
    days = (_date(year, month, day, today, language) for month, day in orders)
    return list(dict.fromkeys(filter(None, days)))


def _date(year: str | None, month: str, day: str, today: date, language: str) -> date | None:
    with suppress(ValueError, OverflowError):
        number = months(language).get(month) or int(month)
        if year is None:
            is_past = (number, int(day)) <= (today.month, today.day)
            return date(today.year if is_past else today.year - 1, number, int(day))
        if len(year) in (2, 4):
            return date(int(year) + _CENTURY * (len(year) == 2), number, int(day))
    return None
