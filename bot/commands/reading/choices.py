"""Reads the commands whose words choose from a list: a setting, a ranking, a game."""

from datetime import date
from typing import Literal

from bot.commands.reading.days import read_day, read_month
from bot.locales.words import meaning, read_words
from bot.markup import quoted
from bot.views.refusals import Refusal
from bot.views.settings import CHOICES
from bot.views.standings import PERIODS
from bot.views.viewer import Viewer
from core.daily import FIRST_DAY


def read_setting(viewer: Viewer, arguments: str) -> tuple[str, str] | None:
    """A setting's name and its new value, which for the zone is still to be read."""
    if not arguments:
        return None
    words = read_words(arguments, ["zone"])
    if words[:1] == ["zone"]:
        return "zone", " ".join(words[1:])
    typed_name, _, typed_value = " ".join(arguments.replace("=", " ").split()).partition(" ")
    tr, name = viewer.tr, meaning(typed_name.rstrip(":"), CHOICES)
    if name is None:
        names = ", ".join(map(tr.word, [*CHOICES, "zone"]))
        raise Refusal(tr("setting-unknown", text=quoted(typed_name), names=names))
    if (value := meaning(typed_value, CHOICES[name])) is None:
        ways = (tr("setting-way", name=tr.word(name), value=tr.word(v)) for v in CHOICES[name])
        raise Refusal(tr("setting-needs-value", ways="\n".join(ways)))
    return name, value


def read_ranking(viewer: Viewer, arguments: str) -> tuple[str | date, bool]:
    """Its period's name or its month, and whether it is everyone's."""
    words = read_words(arguments, [*PERIODS, "everyone", "daily", "last"])
    period = [word for word in words if word not in ("everyone", "daily")] or [PERIODS[0]]
    if len(period) == 1 and period[0] in PERIODS:
        return period[0], "everyone" in words
    month = read_month([word for word in period if word not in ("month", "last")], viewer.today)
    if month is None or not FIRST_DAY <= month <= viewer.today:
        raise Refusal(viewer.tr("top-unreadable", text=quoted(arguments)))
    return month, "everyone" in words


def read_hint(viewer: Viewer, arguments: str) -> bool:
    """Whether only a nudge is wanted."""
    if (words := read_words(arguments, ["nudge"])) and set(words) != {"nudge"}:
        raise Refusal(viewer.tr("takes-no-arguments", text=quoted(arguments), command="hint"))
    return bool(words)


def read_game_to_review(viewer: Viewer, arguments: str) -> date | Literal["last"] | None:
    words = read_words(arguments, ["last", "deal", "daily", "one"])
    if (rest := [word for word in words if word not in ("deal", "daily", "one")]) == ["last"]:
        return "last"
    if rest or "daily" in words:
        return read_day(viewer, " ".join(rest), "review")
    return None


def read_whose_statistics(viewer: Viewer, arguments: str) -> None:
    if read_words(arguments, []):
        raise Refusal(viewer.tr("stats-only-your-own"))
