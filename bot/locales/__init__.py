"""Every word that a player reads. A language is one Fluent file in this folder."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cache, lru_cache
from importlib.resources import files

from babel import Locale, UnknownLocaleError
from babel.dates import format_date, get_timezone_location
from babel.lists import format_list
from babel.numbers import format_decimal
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser
from fluent.syntax.ast import Resource

from bot import markup
from core.cards import Card
from core.days import clocks_of
from core.moves import Place
from core.orders import FirstEmpty, Order

DEFAULT_LANGUAGE = "en"
_SOURCES = {
    path.name.removesuffix(".ftl"): path.read_text(encoding="utf-8")
    for path in files(__name__).iterdir()
    if path.name.endswith(".ftl")
}
LANGUAGES = tuple(sorted(_SOURCES))
_NEAREST = {each.partition("-")[0]: each for each in LANGUAGES}
_NEAREST |= {each.lower(): each for each in LANGUAGES}
#: The page has nowhere to type a command, so this wording leaves out each sentence that names one.
ON_PAGE = "-on-page"
#: A board asks for some 70 messages with only such values, or letters, and they are worth keeping.
_FEW = (int, bool, Card, Place)
_WITH_A_COMMAND = re.compile(
    r"(?:^|(?<=[.!?]) )(?:[^.!?\n]|\.\w)*?(?<![\w/])/[a-z].*?(?:[.!?](?= )|$)", re.M
)


@cache
def _resource(language: str) -> Resource:
    # Spans would double its memory.
    return FluentParser(with_spans=False).parse(markup.from_source(_SOURCES[language]))


@cache
def _cldr(language: str) -> Locale:
    """For plurals, dates and numbers. A language that CLDR doesn't know has English ones."""
    try:
        return Locale.parse(language, sep="-")
    except (UnknownLocaleError, ValueError):
        return Locale(DEFAULT_LANGUAGE)


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([str(_cldr(language))], use_isolating=False)
    # The first wording of a message stands, so English only fills gaps.
    for source in dict.fromkeys((language, DEFAULT_LANGUAGE)):
        bundle.add_resource(_resource(source))
    return bundle


@dataclass(frozen=True, slots=True)
class Translator:
    """Call it with a message's id and values to get styled text."""

    language: str
    #: Write suits as letters.
    letters: bool = False
    #: Prefer the messages whose ids end so: `-on-page`, or `-at-table`.
    wording: str = ""

    def __call__(self, message: str, /, **values: object) -> str:
        recurs = all(type(v) in _FEW or (type(v) is str and len(v) < 2) for v in values.values())
        return (_remembered if recurs else Translator._format)(self, message, **values)

    def _format(self, message: str, /, **values: object) -> str:
        bundle = _bundle(self.language)
        if self.wording and bundle.has_message(message + self.wording):
            message += self.wording
        pattern = bundle.get_message(message).value
        assert pattern is not None
        arguments = {name: self._argument(value) for name, value in values.items()}
        if self.wording == ON_PAGE:  # A slash in a name is no command.
            arguments |= {n: v.replace("/", "\0") for n, v in arguments.items() if type(v) is str}
        text, errors = bundle.format_pattern(pattern, arguments)
        if errors:
            raise errors[0]
        if self.wording == ON_PAGE and "/" in str(text):
            text = _WITH_A_COMMAND.sub("", str(text)).strip()
        return str(text).replace("\0", "/")

    @property
    def cldr(self) -> Locale:
        return _cldr(self.language)

    def _argument(self, value: object) -> object:
        match value:
            case Card():
                return self.card(value)
            case Place():
                return self.name(value)
            case Order():
                text = str(value).replace(FirstEmpty.CELL.value, self("any-cell"))
                return text.replace(FirstEmpty.COLUMN.value, self("any-column"))
            case date():
                return self.day(value)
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

    def day(self, day: date) -> str:
        return format_date(day, self("date-pattern"), self.cldr)

    def month(self, day: date) -> str:
        return format_date(day, self("month-pattern"), self.cldr)

    def city(self, zone: str) -> str:
        """A zone that has none, such as `UTC+07:00`, goes by its own name."""
        if "/" not in zone or zone.startswith("Etc/"):
            return zone
        return get_timezone_location(clocks_of(zone), self.cldr, return_city=True)

    def zone(self, zone: str) -> str:
        """As it follows an hour: `New York time`."""
        return zone if self.city(zone) == zone else self("zone-time", city=self.city(zone))

    def deadline(self, at: datetime, words: str) -> str:
        return markup.deadline(at, self("closes"), words)

    def number(self, number: float) -> str:
        return format_decimal(number, locale=self.cldr)

    def card(self, card: Card) -> str:
        return card.code if self.letters else str(card)

    def name(self, place: Place) -> str:
        kind = "column" if place.is_column else "cell" if place.is_cell else "home"
        return self("place", kind=kind, name=place.value)

    def listing(self, items: Iterable[str], *, either: bool = False) -> str:
        return format_list(list(items), "or" if either else "standard", self.cldr)

    def word(self, word: str) -> str:
        """How an argument such as `hard` is typed in this language."""
        if word in LANGUAGES:
            return Translator(word)("language-name")
        return self(f"word-{word}").partition(", ")[0]


_remembered = lru_cache(maxsize=2048, typed=True)(Translator._format)


def translator(locale: str | None) -> Translator:
    """For an app's language, such as `es-419` or `pt-PT`: the nearest file's, or else English."""
    wanted = (locale or "").replace("_", "-").lower()
    return Translator(
        _NEAREST.get(wanted) or _NEAREST.get(wanted.partition("-")[0], DEFAULT_LANGUAGE)
    )


def templates(language: str, prefix: str) -> dict[str, str]:
    """The messages whose ids start so, as plain text with each placeholder left as `{name}`."""
    source, tr = _SOURCES[DEFAULT_LANGUAGE], Translator(language)
    blanks = {name: f"{{{name}}}" for name in re.findall(r"\$(\w+)", source)}
    names = re.findall(rf"^{prefix}([\w-]+) =", source, re.MULTILINE)
    return {name: markup.plain(tr(prefix + name, **blanks)) for name in names}
