"""What players may type, gathered from every language at once."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from babel import Locale
from babel.dates import get_day_names, get_month_names

from bot.locales import LANGUAGES, Translator
from core.cards import KING
from core.notation.typed import fold
from core.notation.vocabulary import BASIC, Meaning, Vocabulary, Word

#: In words.
LONGEST_PHRASE = 5
_RUN_TOGETHER = re.compile(r"(?<=[0-9])-?(?=[a-z])|=")


@cache
def vocabulary() -> Vocabulary:
    """For `core.notation` and `core.importing`."""
    words: dict[Meaning, list[str]] = {
        word: listed(f"notation-{word.name.lower().replace('_', '-')}") for word in Word
    }
    words[Word.FILLER] += listed("polite-words")
    words |= {number: listed("number-words", number=number) for number in range(1, KING + 1)}
    return BASIC.adding(words)


def meaning(typed: str, choices: Iterable[str]) -> str | None:
    """Which of `choices` was typed, with nothing after it but words like `please`."""
    known = {phrase.replace("-", " "): word for word in choices for phrase in _spellings(word)}
    words = [word.strip(".,!") for word in fold(typed).replace("-", " ").split()]
    phrase = longest_phrase(words, known)
    is_whole = phrase and not read_words(" ".join(words[len(phrase) :]), [])
    return known[" ".join(phrase)] if is_whole else None


def read_words(text: str, choices: Iterable[str]) -> list[str]:
    """The words of `text`, with each phrase that is one of `choices` as that choice.

    Numbers come as digits, and words that add nothing (`please`, `the`) are left out.
    """
    known = fillers() | _numbers() | {phrase: c for c in choices for phrase in _spellings(c)}
    words = [word.strip(".,!?") for word in _RUN_TOGETHER.sub(" ", fold(text)).split()]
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
def fillers() -> dict[str, str]:
    return phrases("polite-words") | phrases("filler-words")


@cache
def phrases(message: str) -> dict[str, str]:
    """A list to give to `longest_phrase`."""
    return dict.fromkeys(listed(message), "")


@cache
def months() -> dict[str, int]:
    informal = {name: n for n in range(1, 13) for name in listed("month-words", number=n)}
    return informal | {
        fold(name).rstrip("."): number
        for language in LANGUAGES
        for names in (get_month_names(width, locale=language) for width in ("wide", "abbreviated"))
        for number, name in names.items()
    }


@cache
def weekdays() -> dict[str, int]:
    """Monday is 0."""
    return {
        fold(name).rstrip("."): number
        for language in LANGUAGES
        for names in (get_day_names(width, locale=language) for width in ("wide", "abbreviated"))
        for number, name in names.items()
    }


def listed(message: str, **values: object) -> list[str]:
    """The phrases that a message lists, in every language."""
    return [phrase for language in LANGUAGES for phrase in _listed_in(language, message, **values)]


def _listed_in(language: str, message: str, **values: object) -> list[str]:
    return list(filter(None, Translator(language)(message, **values).split(", ")))


@cache
def _numbers() -> dict[str, str]:
    """From 1 to 99."""
    numbers = {word: n for n in range(1, 11) for word in listed("number-words", number=n)}
    units = {word: n for word, n in numbers.items() if n < 10}
    for language in LANGUAGES:
        numbers |= {word: n for n, word in enumerate(_listed_in(language, "teen-words"), 11)}
        for tens, word in enumerate(_listed_in(language, "ten-words"), 2):
            numbers[word] = 10 * tens
            numbers |= {
                word + gap + unit: 10 * tens + n for unit, n in units.items() for gap in " -"
            }
    return {word: str(number) for word, number in numbers.items()}


@cache
def _spellings(word: str) -> frozenset[str]:
    if word in LANGUAGES:
        names = (Locale.parse(word).get_display_name(language) for language in LANGUAGES)
        return frozenset({word, *(name.lower() for name in names if name)})
    return frozenset({word, *listed(f"word-{word}")})
