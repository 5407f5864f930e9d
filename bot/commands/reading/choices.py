"""Reads the commands whose words choose from a list: a setting, a ranking, a game."""

from datetime import date
from typing import Literal, NamedTuple

from bot.commands.reading.days import read_day, read_month
from bot.locales.words import fillers, meaning, months, read_words
from bot.markup import quoted
from bot.views.refusals import Refusal
from bot.views.settings import CHOICES
from bot.views.standings import PERIODS
from bot.views.viewer import Viewer
from core.daily import FIRST_DAY
from core.notation.typed import fold


class FoundSetting(NamedTuple):
    name: str
    #: Empty if none was given.
    value: str
    #: False if only its value was.
    is_named: bool = True


def find_setting(text: str, language: str) -> FoundSetting | None:
    """Its name and value in any order, with nothing else but words such as `turn` and `to`."""
    found = []
    last = fold(text).split()[-1:]
    for name, values in CHOICES.items():
        # A word may spell both, as `bahasa` does.
        for choices in ([*values, name], [name, *values]):
            read = read_words(text.replace(":", " "), ["set", *choices], language)
            words = [word for word in read if word != "set"]
            # Two values may be a value and its negation. But Indonesian `ya` is also `please`.
            chosen = [word for word in words if word != name]
            if len(chosen) == 2 and last[0] in fillers(language):
                chosen.pop()
            if words and set(words) <= set(choices) and len(chosen) <= 1:
                found.append(FoundSetting(name, "".join(chosen), name in words))
    named = sorted((each for each in found if each.is_named), key=lambda each: not each.value)
    return next(iter(named or found * (len(set(found)) == 1)), None)


def read_setting(viewer: Viewer, arguments: str) -> tuple[str, str] | None:
    """A setting's name and its new value, which for the zone is still to be read."""
    if not arguments:
        return None
    tr = viewer.tr
    if (words := read_words(arguments, ["zone"], tr.language))[:1] == ["zone"]:
        return "zone", arguments.replace("=", " ").split(maxsplit=1)[-1] if words[1:] else ""
    found = find_setting(arguments, tr.language)
    if found and (found.value or found.name == "language"):
        return found.name, found.value
    typed = arguments.replace("=", " ").replace(":", " ").split()[:1]
    if (name := found.name if found else meaning("".join(typed), CHOICES, tr.language)) is None:
        names = ", ".join(map(tr.word, [*CHOICES, "zone"]))
        raise Refusal(tr("setting-unknown", text=quoted(arguments), names=names))
    ways = (tr("setting-way", name=tr.word(name), value=tr.word(v)) for v in CHOICES[name])
    raise Refusal(tr("setting-needs-value", ways="\n".join(ways)))


def read_ranking(viewer: Viewer, arguments: str) -> tuple[str | date, bool]:
    """Its period's name or its month, and whether it is everyone's."""
    language = viewer.tr.language
    words = read_words(
        arguments, [*PERIODS, "everyone", "daily", "last"], language, months(language)
    )
    period = [word for word in words if word not in ("everyone", "daily")] or [PERIODS[0]]
    if len(period) == 1 and period[0] in PERIODS:
        return period[0], "everyone" in words
    month = read_month(
        [word for word in period if word not in ("month", "last")], viewer.today, viewer.tr.language
    )
    if month is None or not FIRST_DAY <= month <= viewer.today:
        raise Refusal(viewer.tr("top-unreadable", text=quoted(arguments)))
    return month, "everyone" in words


def read_hint(viewer: Viewer, arguments: str) -> bool:
    """Whether only a nudge is wanted."""
    if (words := read_words(arguments, ["nudge"], viewer.tr.language)) and set(words) != {"nudge"}:
        raise Refusal(viewer.tr("takes-no-arguments", text=quoted(arguments), command="hint"))
    return bool(words)


def read_game_to_review(viewer: Viewer, arguments: str) -> date | Literal["last"] | None:
    words = read_words(arguments, ["last", "deal", "daily", "one"], viewer.tr.language)
    if (rest := [word for word in words if word not in ("deal", "daily", "one")]) == ["last"]:
        return "last"
    if rest or "daily" in words:
        return read_day(viewer, " ".join(rest), "review")
    return None


def read_whose_statistics(viewer: Viewer, arguments: str) -> None:
    if read_words(arguments, [], viewer.tr.language):
        raise Refusal(viewer.tr("stats-only-your-own"))
