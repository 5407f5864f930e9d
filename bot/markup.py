"""Styled text that belongs to no platform.

Styles are fenced by control characters, which `clean` strips from everything a user sends. So
text can be built by joining strings, and nothing that a user typed can turn into a style. An
adapter calls `spans`, escapes each span's text for its platform and then applies the styles.
"""

import re
import unicodedata
from collections.abc import Iterator
from datetime import datetime
from enum import Enum
from typing import NamedTuple


class Style(Enum):
    BOLD = "\x10"
    #: Something to type.
    CODE = "\x11"
    #: Monospace lines.
    BLOCK = "\x12"
    SPOILER = "\x13"
    #: A user's own words: no mention, link or command may come of them.
    QUOTED = "\x14"
    #: A pointer to a channel or topic of this group. The text is its `Room.channel`.
    CHANNEL = "\x15"
    #: Made by `deadline`.
    DEADLINE = "\x16"
    #: Made by `message_link`.
    MESSAGE = "\x17"


class Span(NamedTuple):
    text: str
    styles: frozenset[Style]

    def unpacked(self) -> tuple[list[str], str]:
        """For one from `spans_with_facts`: what lets a platform do better, and its words."""
        *facts, words = self.text.split(_END_OF_FACT)
        return facts, words


_FENCE = re.compile("([\x10-\x17])")
_END_OF_FACT = "\x18"
_WRITTEN = {Style.BOLD: re.compile(r"\*\*(.+?)\*\*"), Style.CODE: re.compile(r"`(.+?)`")}
_CONTROLS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
# Control, format (direction marks among them), surrogate and private-use characters.
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Co"}
# Emoji and Persian need these, and a flag such as Wales's its tags, but only inside a word.
_JOINERS = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
_IDLE_JOINERS = re.compile(
    "(?<![^\x00-\x7f])[\u200c\u200d\U000e0020-\U000e007f]+|[\u200c\u200d]+(?![^\x00-\x7f])"
)
# Letters and symbols that are drawn as nothing: the Hangul fillers and the blank Braille cell.
_BLANKS = re.compile("[\u115f\u1160\u3164\uffa0\u2800]")
_RIGHT_TO_LEFT = {"R", "AL"}
_LEFT_TO_RIGHT_MARK = "\u200e"
NAME_LENGTH = 32


def styled(style: Style, text: str) -> str:
    return f"{style.value}{text}{style.value}"


def deadline(at: datetime, lead: str, words: str) -> str:
    """Where the reader's app can count down, `lead` and its count take the place of `words`."""
    return styled(Style.DEADLINE, _END_OF_FACT.join([str(int(at.timestamp())), lead, words]))


def message_link(chat: str, channel: str, message: str, words: str) -> str:
    return styled(Style.MESSAGE, _END_OF_FACT.join([chat, channel, message, words]))


def spans(text: str) -> Iterator[Span]:
    return (Span(span.unpacked()[1], span.styles) for span in spans_with_facts(text))


def spans_with_facts(text: str) -> Iterator[Span]:
    styles: frozenset[Style] = frozenset()
    for index, part in enumerate(_FENCE.split(text)):
        if index % 2:
            styles ^= {Style(part)}
        elif part:
            yield Span(part, styles)


def plain(text: str) -> str:
    return "".join(part.rpartition(_END_OF_FACT)[2] for part in _FENCE.split(text)[::2])


def utf16_length(text: str) -> int:
    """As the platforms count what is seen of it: an emoji takes two."""
    return len(plain(text).encode("utf-16-le")) // 2


def from_source(source: str) -> str:
    """Turn the **bold** and `code` of a locale file into styles."""
    for style, pattern in _WRITTEN.items():
        source = pattern.sub(styled(style, r"\1"), source)
    return source


def clean(text: str) -> str:
    """A user's text without control characters, tabs and line breaks apart."""
    return _CONTROLS.sub(" ", text)


def shorten(text: str) -> str:
    """A user's name or words on one short line, with nothing invisible that it doesn't need."""
    words = " ".join(_BLANKS.sub(" ", text[: NAME_LENGTH * 8]).split())
    kept = (c for c in words if c in _JOINERS or unicodedata.category(c) not in _UNPRINTABLE)
    line = _IDLE_JOINERS.sub("", "".join(kept)).strip()
    return line if len(line) <= NAME_LENGTH else line[: NAME_LENGTH - 1] + "…"


def quoted(text: str) -> str:
    """A user's name or words, fit to stand inside a reply."""
    line = shorten(text)
    if any(unicodedata.bidirectional(c) in _RIGHT_TO_LEFT for c in line):
        # Keeps a right-to-left name from reordering the numbers on either side of it.
        line = f"{_LEFT_TO_RIGHT_MARK}{line}{_LEFT_TO_RIGHT_MARK}"
    return styled(Style.QUOTED, line)
