"""Finds what a question is about."""

import re

from bot.locales.words import LONGEST_PHRASE, longest_phrase, phrases
from bot.views.guide import TOPICS
from core.notation.typed import fold

_LONGEST_QUESTION = 200
_WORD = re.compile(r"[^\s?¿!¡.,]+")


def is_a_question(text: str, language: str) -> bool:
    words = _words(text)
    asks = any(
        longest_phrase(words[at:], phrases("question-words", language)) for at in range(len(words))
    )
    return (asks or text.rstrip().endswith("?")) and topic_of(text, language) is not None


def topic_of(text: str, language: str) -> tuple[str, str] | None:
    """The first of `TOPICS` that it mentions, and the words after the mention."""
    words = _words(text)
    for topic in (*TOPICS, "rules"):
        for at in range(len(words)):
            if said := longest_phrase(
                words[at : at + LONGEST_PHRASE], phrases(f"topic-{topic}", language)
            ):
                return topic, " ".join(words[at + len(said) :])
    return None


def _words(text: str) -> list[str]:
    return _WORD.findall(fold(text)) if len(text) <= _LONGEST_QUESTION else []
