"""Reads what follows `/race`: how long, how many deals, and which."""

import re
from datetime import timedelta
from functools import partial

from bot.commands.reading.arguments import read_deal
from bot.games import races
from bot.games.races import RaceTerms
from bot.locales import Translator
from bot.locales.words import read_words
from bot.views.refusals import Refusal
from bot.views.viewer import Viewer

_LENGTH = re.compile(
    r"(?<!\S)(?:half (?:one )?|(?:(?P<count>one|[0-9]{1,6}(?:[.,][0-9]{1,2})?) )?(?:and-a-half )?)"
    r"(?P<unit>minutes|hours|days)(?: and-a-half)?(?: and)?(?!\S)"
)
#: They have their own count, so a number before them is the deal's.
_WHOLE_UNITS = {
    "an-hour": "one hours",
    "a-day": "one days",
    "half-an-hour": "half hours",
    "ninety-minutes": "90 minutes",
}
_DEAL_BEFORE_A_HALF = re.compile(r"\bdeal (?=[0-9]+ and-a-half)")
_BETWEEN_DIGITS = re.compile(r"(?<=[0-9])[A-Za-z]{1,8}(?=[0-9])")
_MINUTES_OR_DEAL = re.compile(r"(?<!\S)hours (?:and )?([0-5]?[0-9])(?!\S| minutes| cells)")
_HOURS_AND_MINUTES = re.compile(r"(?<=[0-9][^\W\d_])[0-5][0-9](?!\w| [^\W\d_]{1,3}\b)")
_CLOCK = re.compile(
    r"(?<!\S)([0-9]{1,2}):([0-5][0-9])(?::([0-5][0-9]))?(?!\S)(?: (minutes|hours))?"
)
_DEALS = re.compile(
    r"(?<!\S)(?:best-of ([0-9]{1,6})(?: deals?)?"
    r"|([0-9]{1,6}) deals|([1-9]|10) deal(?! [0-9#]))(?!\S)"
)
#: A bare number up to this may have been meant as minutes.
_LIKELY_MINUTES = range(2, 181)


def read_race(viewer: Viewer, arguments: str) -> RaceTerms:
    tr = viewer.tr
    length, rest = _read_length(tr, arguments)
    words, deals = (
        " ".join(read_words(rest, ["deal", "deals", "best-of", "one"], viewer.tr.language)),
        1,
    )
    if series := _DEALS.search(words):
        deals, rest = int(series[series.lastindex or 0]), words.replace(series[0], "", 1)
    if not 1 <= deals <= races.MOST_DEALS:
        raise Refusal(tr("series-length", most=races.MOST_DEALS))
    # A friend may not see an invitation for hours.
    usual = deals * races.USUAL_LENGTH if viewer.group else races.LONGEST
    terms = RaceTerms(read_deal(viewer, rest, "race"), length or usual, deals)
    if deals > 1 and not terms.is_hidden:
        raise Refusal(tr("series-hidden"))
    is_bare = length is None and str(terms.wanted.deal) in words.split() and "deal" not in words
    return terms._replace(may_mean_minutes=is_bare and terms.wanted.deal in _LIKELY_MINUTES)


def _read_length(tr: Translator, arguments: str) -> tuple[timedelta | None, str]:
    """How long a race is to last, as in `10 min`, `1h30m` or `half an hour`, and the rest."""
    spaced = _BETWEEN_DIGITS.sub(r" \g<0> ", _HOURS_AND_MINUTES.sub(r"\g<0> minutes", arguments))
    read = read_words(
        spaced,
        [
            *("minutes", "hours", "days", "an-hour", "a-day", "half", "and-a-half", "and"),
            *("half-an-hour", "ninety-minutes"),
            *("cells", "deal", "one"),
        ],
        tr.language,
    )
    words = _DEAL_BEFORE_A_HALF.sub("#", " ".join(_WHOLE_UNITS.get(word, word) for word in read))
    words = _CLOCK.sub(partial(_clock_in_words, tr), words)
    if unclear := _MINUTES_OR_DEAL.search(words):
        raise Refusal(tr("race-minutes-or-deal", number=unclear[1]))
    if not (amounts := [_amount(part) for part in _LENGTH.finditer(words)]):
        return None, arguments
    length = timedelta(minutes=round(sum(amounts, timedelta()) / timedelta(minutes=1)))
    if not races.SHORTEST <= length <= races.LONGEST:
        raise Refusal(tr("race-length", shortest=races.SHORTEST, longest=races.LONGEST))
    return length, _LENGTH.sub("", words)


def _amount(part: re.Match[str]) -> timedelta:
    """`an hour and a half` is one and a half hours, and `half an hour` has no whole one."""
    unwritten = "1" if part[0].startswith(part["unit"]) else "0"
    whole = float((part["count"] or unwritten).replace(",", ".").replace("one", "1"))
    return timedelta(**{part["unit"]: whole + part[0].count("half") / 2})


def _clock_in_words(tr: Translator, clock: re.Match[str]) -> str:
    """`1:30` is an hour and a half, since no race is as short as its other reading."""
    first, second, third = (int(part or 0) for part in clock.groups()[:3])
    readings = {"hours": 60 * first + second + third / 60, "minutes": first + second / 60}
    if unit := "hours" if clock[3] else clock[4]:
        return f"{readings[unit]:.2f} minutes"
    fit = [m for m in readings.values() if races.SHORTEST <= timedelta(minutes=m) <= races.LONGEST]
    if len(fit) > 1:
        raise Refusal(tr("race-minutes-or-hours", number=first))
    return f"{next(iter(fit), 0):.2f} minutes"
