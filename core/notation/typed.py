"""Undoes what keyboards do to text, so that each reader sees one spelling."""

import re
import unicodedata
from functools import lru_cache

#: With the Cyrillic letters that look like `b` and `h`. `fold` leaves those, as words need them.
PLACE_LETTERS = "abcdhвьн"
AS_LATIN = str.maketrans("вьн", "bbh")

_LOOK_ALIKES = {
    "♣": "♧",
    "♦": "♢◆◇",
    "♥": "♡❤",
    "♠": "♤",
    "-": "‐‑‒–—―−➖",
    ">": "→⇒⟶⇨➔➜➝➞➡⮕▶►»›",
    "x": "×✕✖х",
    "'": "‘’",
    '"': "“”",
    ",": "、،",
    ".": "。",
    "10": "🔟",
    "a": "а🅰",
    "b": "🅱",
    "c": "с",
    "е": "ё",
}
_SUBSTITUTES = {ord(odd): plain for plain, odds in _LOOK_ALIKES.items() for odd in odds}
# Zero-width and direction marks, emoji variation selectors, and the frame of a keycap.
_INVISIBLE = {"Cf", "Mn", "Me"}
# `⑽` is `(10)`. What stands for more is a word or a phrase, and no part of a move: U+FDFA alone
# would become 18 characters.
_LONGEST_SPELLING = 4
# The blocks that hold emoji, a server's own emoji on Discord, and faces such as `:)`.
_PICTURE = re.compile(
    "[©®\u2300-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]|<a?:\\w{1,32}:\\d{1,20}>"
    r"|(?<!\S)(?::[a-z_]{3,32}:|[:;]-?[()dp])(?!\S)"
)
_TELLING_PICTURE = re.compile("SUIT$|ARROW|LEFT|PLAYING CARD .* OF")


def fold(text: str) -> str:
    """`text` in lower case, with no accents, and plain digits, suits, dashes and arrows."""
    if text.isascii():
        return text.lower()
    return text.translate(_Folded())


def undecorated(text: str) -> str:
    """`text` folded, with a space for each emoji that isn't a suit, a card or an arrow."""
    return _PICTURE.sub(lambda found: found[0] if _tells(found[0][0]) else " ", fold(text))


@lru_cache(maxsize=1024)
def _tells(character: str) -> bool:
    return bool(_TELLING_PICTURE.search(unicodedata.name(character, "")))


class _Folded:
    """A table for `str.translate`."""

    def __getitem__(self, code: int) -> str:
        return _fold_character(chr(code))


@lru_cache(maxsize=1024)
def _fold_character(character: str) -> str:
    # One at a time: normalising a whole string sorts its accents in quadratic time.
    if unicodedata.category(character) in _INVISIBLE:
        return ""
    if character.isdecimal():
        return str(int(character))
    plain, parts = (unicodedata.normalize(form, character) for form in ("NFKC", "NFKD"))
    if parts[0].isascii():
        plain = "".join(part for part in parts if not unicodedata.combining(part))
    return plain.lower().translate(_SUBSTITUTES) if len(plain) <= _LONGEST_SPELLING else character
