"""Undoes what keyboards do to text, so that each reader sees one spelling."""

import unicodedata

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


def fold(text: str) -> str:
    """`text` in lower case, with plain digits, suits, dashes and arrows. Line breaks stay."""
    if text.isascii():
        return text.lower()
    return "".join(map(_fold_character, text))


def _fold_character(character: str) -> str:
    # One at a time: normalising a whole string sorts its accents in quadratic time.
    if unicodedata.category(character) in _INVISIBLE:
        return ""
    if character.isdecimal():
        return str(int(character))
    return unicodedata.normalize("NFKC", character).lower().translate(_SUBSTITUTES)
