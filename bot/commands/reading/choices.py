"""Reads the commands whose words choose from a list: a setting, a ranking, a page of the rules."""

from bot.locales.words import meaning, read_words
from bot.markup import quoted
from bot.views.refusals import Refusal
from bot.views.settings import CHOICES
from bot.views.standings import PERIODS
from bot.views.viewer import Viewer


def read_setting(viewer: Viewer, arguments: str) -> tuple[str, str] | None:
    """A setting's name and its new value."""
    if not arguments:
        return None
    typed_name, _, typed_value = " ".join(arguments.replace("=", " ").split()).partition(" ")
    tr, name = viewer.tr, meaning(typed_name.rstrip(":"), CHOICES)
    if name is None:
        names = ", ".join(map(tr.word, CHOICES))
        raise Refusal(tr("setting-unknown", text=quoted(typed_name), names=names))
    if (value := meaning(typed_value, CHOICES[name])) is None:
        ways = (tr("setting-way", name=tr.word(name), value=tr.word(v)) for v in CHOICES[name])
        raise Refusal(tr("setting-needs-value", ways="\n".join(ways)))
    return name, value


def read_ranking(viewer: Viewer, arguments: str) -> tuple[str, bool]:
    """Its period, and whether it is everyone's."""
    words = read_words(arguments, [*PERIODS, "everyone", "daily"])
    periods = [word for word in words if word in PERIODS]
    if set(words) - {*PERIODS, "everyone", "daily"} or len(periods) > 1:
        raise Refusal(viewer.tr("top-unreadable", text=quoted(arguments)))
    return next(iter(periods), PERIODS[0]), "everyone" in words


def read_rules_page(viewer: Viewer, arguments: str) -> bool:
    """Whether it is the questions."""
    if (words := read_words(arguments, ["questions"])) not in ([], ["questions"]):
        raise Refusal(viewer.tr("help-unreadable", text=quoted(arguments)))
    return bool(words)


def read_whose_statistics(viewer: Viewer, arguments: str) -> None:
    if read_words(arguments, []):
        raise Refusal(viewer.tr("stats-only-your-own"))
