"""Undoes what keyboards do to text, so that each reader sees one spelling."""

import unicodedata
from functools import lru_cache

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
    "a": "а",
    "c": "с",
}
_SUBSTITUTES = {ord(odd): plain for plain, odds in _LOOK_ALIKES.items() for odd in odds}
# Zero-width and direction marks, emoji variation selectors, and the frame of a keycap.
_INVISIBLE = {"Cf", "Mn", "Me"}
# `⑽` is `(10)`. What stands for more is a word or a phrase, and no part of a move: U+FDFA alone
# would become 18 characters.
_LONGEST_SPELLING = 4


def fold(text: str) -> str:
    """`text` in lower case, with plain digits, suits, dashes and arrows. Line breaks stay."""
    if text.isascii():
        return text.lower()
    return text.translate(_Folded())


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
    plain = unicodedata.normalize("NFKC", character)
    return plain.lower().translate(_SUBSTITUTES) if len(plain) <= _LONGEST_SPELLING else character
