"""Reads an hour of the day, and a time zone."""

import asyncio
import re
from contextlib import suppress
from datetime import time
from functools import cache
from zoneinfo import available_timezones

from bot.locales import LANGUAGES, Translator
from bot.locales.words import LONGEST_PHRASE, read_words
from bot.markup import quoted
from bot.views.refusals import Refusal
from bot.views.zones import zone_code
from core.notation.typed import fold

_CLOCK = re.compile("([0-9]{1,2})(?:[:.]?([0-5][0-9]))?")
_H_FOR_A_COLON = re.compile("(?<=[0-9])h(?=[0-5][0-9])")
_HALF_PAST = re.compile("(?<=[0-9]) and-a-half")
_OFFSET = re.compile("(?:utc|gmt)?([pm])(1[0-4]|0?[0-9])([0-5][0-9])?")
#: The first hour of each part of the day. A number means the next such hour from there.
_PARTS_OF_THE_DAY = {"am": 0, "midday": 10, "pm": 12, "night": 18}
_NAMED_HOURS = {"noon": "12", "midnight": "0"}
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


async def read_time(tr: Translator, text: str) -> tuple[time, str | None]:
    """Such as `8`, `at 8.30 pm` or `6 in the evening`, with any zone before or after it."""
    for before, zone in await _zones_that_end(text):
        with suppress(Refusal):
            at, rest = _read_clock(tr, before)
            if not _bare(tr, rest):
                return at, zone
    at, rest = _read_clock(tr, text)
    return at, await read_zone(tr, rest, "admin daily 08:00") if rest else None


def _read_clock(tr: Translator, text: str) -> tuple[time, str]:
    """And the words that are left."""
    read = read_words(
        _H_FOR_A_COLON.sub(":", fold(text)),
        ["am", "midday", "pm", "night", "noon", "midnight", "at", "and-a-half"],
        tr.language,
    )
    words = _HALF_PAST.sub(":30", " ".join(read)).split()
    parts = [_PARTS_OF_THE_DAY[word] for word in words if word in _PARTS_OF_THE_DAY]
    clocks = [clock for word in words if (clock := _CLOCK.fullmatch(_NAMED_HOURS.get(word, word)))]
    if len(clocks) != 1 or len(parts) > 1 or "and-a-half" in words or int(clocks[0][1]) > 23:
        raise Refusal(tr("admin-hour-unreadable"))
    hour, minute = int(clocks[0][1]), int(clocks[0][2] or 0)
    if parts:
        said, hour = hour, (parts[0] + (hour - parts[0]) % 12) % 24
        if said != hour and not 1 <= said <= 12:
            raise Refusal(tr("admin-hour-unreadable"))
    known = {*_PARTS_OF_THE_DAY, *_NAMED_HOURS, "at", clocks[0][0]}
    return time(hour, minute), " ".join(word for word in words if word not in known)


async def read_zone(tr: Translator, text: str, command: str = "admin day") -> str:
    """Such as `Asia/Jakarta`, `new york`, `EST` or `UTC+7`, or what `zone_code` made of one."""
    for before, named in await _zones_that_end(text):
        if not _bare(tr, before):
            return named
    for code in map(zone_code, (text, _bare(tr, text))):
        if (offset := _OFFSET.fullmatch(code)) and (offset[1] == "p" or int(offset[2]) <= 12):
            sign = "+" if offset[1] == "p" else "-"
            return f"UTC{sign}{int(offset[2]):02}:{offset[3] or '00'}"
        if zone := (await asyncio.to_thread(_zones)).get(code):
            return zone
    raise Refusal(tr("zone-unreadable", text=quoted(text), command=command))


def _bare(tr: Translator, text: str) -> str:
    words = read_words(text, ["zone", "at"], tr.language)
    return " ".join(word for word in words if word not in ("zone", "at"))


async def _zones_that_end(text: str) -> list[tuple[str, str]]:
    """Each with what is before it. They are taken as typed: `La Paz` has no article in it."""
    words, zones = text.split(), await asyncio.to_thread(_zones)
    starts = range(max(len(words) - LONGEST_PHRASE, 0), len(words))
    codes = {" ".join(words[:start]): zone_code(" ".join(words[start:])) for start in starts}
    return [(before, zones[code]) for before, code in codes.items() if code in zones]


@cache
def _zones() -> dict[str, str]:
    """By their codes. It reads files."""
    # Of two zones for one city, the longer name is the current one, and comes last.
    zones = sorted(available_timezones() - {"Factory", "localtime"}, key=lambda z: (len(z), z))
    cities = [(Translator(each).city(zone), zone) for each in LANGUAGES for zone in zones]
    cities += re.findall(
        r"(\w[^,:]*): ([\w/]+)", ", ".join(Translator(each)("zone-words") for each in LANGUAGES)
    )
    names = [*cities, *((z.rpartition("/")[2], z) for z in zones), *((z, z) for z in zones)]
    return {zone_code(name): zone for name, zone in names} | _ABBREVIATIONS
