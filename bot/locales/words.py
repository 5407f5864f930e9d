"""What a player may type: the words of their own language, and of those that everyone may use."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import product

from babel import Locale, UnknownLocaleError
from babel.dates import get_day_names, get_month_names

from bot.locales import DEFAULT_LANGUAGE, LANGUAGES, Translator
from core.cards import KING
from core.moves import COLUMNS
from core.notation.typed import fold, undecorated
from core.notation.vocabulary import NO_WORDS, Numeral, Vocabulary, Word

#: Adding to these would change what the words of every player mean.
UNDERSTOOD_FROM_EVERYONE = ("en", "id")
#: In words.
LONGEST_PHRASE = 5
_RUN_TOGETHER = re.compile(r"(?<=[0-9])-?(?=[^\W\d_])|=")
_PUNCTUATION = ".,!¡"
_NUMERALS = (
    (Numeral.NUMBER, "number-words", 10),
    (Numeral.RANK, "rank-words", KING),
    (Numeral.ORDINAL, "ordinal-words", len(COLUMNS)),
)


def understood(language: str) -> list[str]:
    """The languages in which a player of this one may type. Their own is last, and so wins."""
    return [*(other for other in UNDERSTOOD_FROM_EVERYONE if other != language), language]


@cache
def vocabulary(language: str = DEFAULT_LANGUAGE) -> Vocabulary:
    """For `core.notation` and `core.importing`."""
    known = NO_WORDS.adding(
        {word: listed(f"notation-{word.name.lower().replace('_', '-')}", language) for word in Word}
    ).adding({Word.FILLER: listed("polite-words", language)})
    for numeral, message, highest in _NUMERALS:
        for number in range(1, highest + 1):
            known = known.adding({numeral: listed(message, language, number=number)}, number)
    return known.adding({Numeral.MONTH: months(language)})


def meaning(typed: str, choices: Iterable[str], language: str) -> str | None:
    """Which of `choices` was typed, with nothing after it but words like `please`."""
    known = {p.replace("-", " "): word for word in choices for p in _spellings(word, language)}
    words = [word.strip(_PUNCTUATION) for word in undecorated(typed).replace("-", " ").split()]
    phrase = longest_phrase(words, known)
    is_whole = phrase and not read_words(" ".join(words[len(phrase) :]), [], language)
    return known[" ".join(phrase)] if is_whole else None


def read_words(
    text: str, choices: Iterable[str], language: str, kept: Iterable[str] = ()
) -> list[str]:
    """The words of `text`, with each phrase that is one of `choices` as that choice.

    Numbers come as digits, and what adds nothing (`please`, `the`, an emoji) is left out, but
    for what is `kept`: in a date, Portuguese `dez` is December and not ten.
    """
    chosen = {phrase: choice for choice in choices for phrase in _spellings(choice, language)}
    as_they_are = {name.replace("-", " "): name for name in kept}
    known = fillers(language) | _numbers(language) | as_they_are | chosen
    spaced = _RUN_TOGETHER.sub(" ", undecorated(text))
    words = [word.strip(_PUNCTUATION + "?¿") for word in spaced.split()]
    read, start = [], 0
    while start < len(words):
        phrase = longest_phrase(words[start : start + LONGEST_PHRASE], known)
        word = known[" ".join(phrase)] if phrase else words[start]
        # In `3a` the letter is a cell, and no article.
        is_place = len(words[start]) == 1 and start > 0 and words[start - 1].isdecimal()
        read.append(word or words[start] * is_place)
        start += len(phrase) or 1
    return list(filter(None, read))


def longest_phrase(words: Sequence[str], known: Mapping[str, object]) -> Sequence[str]:
    """The most of these words, from the first on, that make a known phrase."""
    starts = (words[:count] for count in range(min(len(words), LONGEST_PHRASE), 0, -1))
    return next((start for start in starts if " ".join(start) in known), ())


@cache
def fillers(language: str) -> dict[str, str]:
    return phrases("polite-words", language) | phrases("filler-words", language)


@cache
def phrases(message: str, language: str) -> dict[str, str]:
    """A list to give to `longest_phrase`."""
    return dict.fromkeys(listed(message, language), "")


@cache
def months(language: str) -> dict[str, int]:
    informal = {name: n for n in range(1, 13) for name in listed("month-words", language, number=n)}
    return informal | _calendar_names(get_month_names, language)


@cache
def weekdays(language: str) -> dict[str, int]:
    """Monday is 0."""
    informal = {name: n for n in range(7) for name in listed("weekday-words", language, number=n)}
    return informal | _calendar_names(get_day_names, language)


def listed(message: str, language: str = DEFAULT_LANGUAGE, **values: object) -> list[str]:
    """The phrases that a message lists, folded, in each language that this player may type."""
    return [p for each in understood(language) for p in _listed_in(each, message, **values)]


def _listed_in(language: str, message: str, **values: object) -> list[str]:
    return list(filter(None, fold(Translator(language)(message, **values)).split(", ")))


def _locales(languages: Iterable[str]) -> Iterator[Locale]:
    """Those that CLDR knows. A language that it doesn't has only the words in its file."""
    for language in languages:
        with suppress(UnknownLocaleError, ValueError):
            yield Locale.parse(language, sep="-")


def _calendar_names(names: Callable[..., Mapping[int, str]], language: str) -> dict[str, int]:
    # Russian has one form for a month in a date, and another for the month alone.
    forms = product(("wide", "abbreviated"), ("format", "stand-alone"))
    return {
        fold(name).rstrip("."): number
        for locale, form in product(_locales(understood(language)), forms)
        for number, name in names(*form, locale).items()
    }


@cache
def _numbers(language: str) -> dict[str, str]:
    """From 1 to 99."""
    numbers = {word: n for n in range(1, 11) for word in listed("number-words", language, number=n)}
    units = {word: n for word, n in numbers.items() if n < 10}
    for each in understood(language):
        numbers |= {word: n for n, word in enumerate(_listed_in(each, "teen-words"), 11)}
        for tens, word in enumerate(_listed_in(each, "ten-words"), 2):
            numbers[word] = 10 * tens
            numbers |= {
                word + gap + unit: 10 * tens + n for unit, n in units.items() for gap in " -"
            }
    return {word: str(number) for word, number in numbers.items()}


@cache
def _spellings(word: str, language: str) -> frozenset[str]:
    if word not in LANGUAGES:
        return frozenset({word, *listed(f"word-{word}", language)})
    # A language is also known by its own name, so that a player can find the way to it.
    names = (
        name
        for named, reader in product(_locales([word]), _locales([*understood(language), word]))
        for name in (
            named.language,
            named.get_language_name(reader),
            named.get_display_name(reader),
        )
    )
    own = (*_listed_in(word, "language-name"), *_listed_in(word, "language-words"))
    return frozenset(fold(name) for name in (word, *names, *own) if name)
