"""Every word that a player reads. A language is one Fluent file in this folder."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from importlib.resources import files

from babel import Locale
from babel.dates import format_date
from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource

from bot import markup
from core.cards import Card
from core.moves import Place
from core.orders import ANY_CELL, Order
from core.typed import fold

DEFAULT_LANGUAGE = "en"
_SOURCES = {
    path.name.removesuffix(".ftl"): path.read_text(encoding="utf-8")
    for path in files(__name__).iterdir()
    if path.name.endswith(".ftl")
}
LANGUAGES = tuple(sorted(_SOURCES))


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    # The first wording of a message stands, so English only fills gaps.
    for source in dict.fromkeys((language, DEFAULT_LANGUAGE)):
        bundle.add_resource(FluentResource(markup.from_source(_SOURCES[source])))
    return bundle


@dataclass(frozen=True, slots=True)
class Translator:
    """Call it with a message's id and values to get styled text."""

    language: str
    #: Write suits as letters.
    letters: bool = False

    def __call__(self, message: str, /, **values: object) -> str:
        bundle = _bundle(self.language)
        pattern = bundle.get_message(message).value
        assert pattern is not None
        arguments = {name: self._argument(value) for name, value in values.items()}
        text, errors = bundle.format_pattern(pattern, arguments)
        if errors:
            raise errors[0]
        return str(text)

    def _argument(self, value: object) -> object:
        match value:
            case Card():
                return self.card(value)
            case Place():
                kind = "column" if value.is_column else "cell" if value.is_cell else "home"
                return self("place", kind=kind, name=value.value)
            case Order():
                return str(value).replace(ANY_CELL.value, self("any-cell"))
            case date():
                return format_date(value, self("date-pattern"), self.language)
            case timedelta():
                return self._duration(value)
            case bool():
                return "yes" if value else "no"
            case int() | float():
                return value
        return str(value)

    def _duration(self, duration: timedelta) -> str:
        minutes, seconds = divmod(max(int(duration.total_seconds()), 0), 60)
        hours, minutes = divmod(minutes, 60)
        days, hours = divmod(hours, 24)
        if days:
            return self("duration-days", days=days, hours=hours)
        if hours:
            return self("duration-hours", hours=hours, minutes=minutes)
        return self("duration-minutes", minutes=minutes, seconds=seconds)

    def card(self, card: Card) -> str:
        return card.code if self.letters else str(card)

    def listing(self, items: Iterable[str]) -> str:
        return format_list(list(items), locale=self.language)

    def word(self, word: str) -> str:
        """How an argument such as `hard` is typed in this language."""
        if word in LANGUAGES:
            return Locale.parse(word).display_name or word
        return _spellings(word, self.language)[0]


def translator(locale: str | None) -> Translator:
    """For an app's language, such as `id` or `en-US`; English if there is no file for it."""
    language = (locale or "").replace("_", "-").partition("-")[0].lower()
    return Translator(language if language in LANGUAGES else DEFAULT_LANGUAGE)


def meaning(typed: str, choices: Iterable[str]) -> str | None:
    """Which of `choices` a typed word is, in any language."""
    typed = fold(typed).strip(" .,!")
    return next((word for word in choices if typed in _every_spelling(word)), None)


@cache
def _every_spelling(word: str) -> frozenset[str]:
    if word in LANGUAGES:
        names = (Locale.parse(word).get_display_name(language) for language in LANGUAGES)
        return frozenset({word, *(name.lower() for name in names if name)})
    spellings = (_spellings(word, language) for language in LANGUAGES)
    return frozenset({word}.union(*spellings))


def _spellings(word: str, language: str) -> list[str]:
    return Translator(language)(f"word-{word}").split(", ")
