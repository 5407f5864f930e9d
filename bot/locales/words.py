"""What players may type, gathered from every language at once."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from babel import Locale
from babel.dates import get_day_names, get_month_names

from bot.locales import LANGUAGES, Translator
from core.cards import KING
from core.typed import fold
from core.vocabulary import BASIC, Meaning, Vocabulary, Word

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
    """Which of `choices` a typed word is."""
    typed = fold(typed).strip(" .,!")
    return next((word for word in choices if typed in _spellings(word)), None)


def read_words(text: str, choices: Iterable[str]) -> list[str]:
    """The words of `text`, with each phrase that is one of `choices` as that choice.

    Numbers come as digits, and words that add nothing (`please`, `the`) are left out.
    """
    known = fillers() | _numbers() | {phrase: c for c in choices for phrase in _spellings(c)}
    words = [word.strip(".,!?") for word in _RUN_TOGETHER.sub(" ", fold(text)).split()]
    read, start = [], 0
    while start < len(words):
        phrase = longest_phrase(words[start : start + LONGEST_PHRASE], known)
        read.append(known[" ".join(phrase)] if phrase else words[start])
        start += len(phrase) or 1
    return list(filter(None, read))


def longest_phrase(words: Sequence[str], known: Mapping[str, object]) -> Sequence[str]:
    """The most of these words, from the first on, that make a known phrase."""
    starts = (words[:count] for count in range(min(len(words), LONGEST_PHRASE), 0, -1))
    return next((start for start in starts if " ".join(start) in known), ())


@cache
def fillers() -> dict[str, str]:
    return dict.fromkeys([*listed("polite-words"), *listed("filler-words")], "")


@cache
def months() -> dict[str, int]:
    return {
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
    lists = (Translator(language)(message, **values) for language in LANGUAGES)
    return [phrase for phrases in lists for phrase in phrases.split(", ") if phrase]


@cache
def _numbers() -> dict[str, str]:
    return {word: str(n) for n in range(1, 11) for word in listed("number-words", number=n)}


@cache
def _spellings(word: str) -> frozenset[str]:
    if word in LANGUAGES:
        names = (Locale.parse(word).get_display_name(language) for language in LANGUAGES)
        return frozenset({word, *(name.lower() for name in names if name)})
    return frozenset({word, *listed(f"word-{word}")})
