"""Tells text that may hold moves, though it doesn't read as moves, from a title or a remark."""

import re
from functools import lru_cache

from core.notation.tokens import Meter, Token, TokenKind, all_tokens, unmetered
from core.notation.vocabulary import Vocabulary, Word

MONTH = (
    r"(?:jan|feb|mar|apr|ma[yi]|mei|ju[nl]|aug|agu|sep|o[ck]t|nov|de[cs])"
    r"(?:r?uar[yi]|ch|et|il|[eiyt]|ust|stus|t?ember|ober)?"
)
_UNIT = r"moves|steps|cards|bit|(?:free ?)?cells|min\w*|sec\w*|tries|langkah|kartu|menit|detik|kali"
_COUNTED = (
    r"in|dalam|score|skor|level|rating|difficulty|time|part|version|windows|attempt|day"
    r"|game|deal|no"
)
#: Counts, dates, times and addresses, whose digits are no columns.
_FIGURE = re.compile(
    rf"\b(?:\d+[ -](?:{_UNIT})|(?:{_COUNTED}):? \d+(?:[:./]\d+)*"
    r"|att\.: ?\d+|(?:numfcs|cells) ?= ?\d+"
    rf"|\d\d? {MONTH}(?: \d\d)?|{MONTH}\.? \d\d?"
    r"|\d{4}-\d\d-\d\d|\d\d?[-./]\d\d?[-./]\d{4}|\d\d?([./])\d\d?\1\d\d|\d\d?(?::[0-5]\d)+"
    r"|\d{1,3}[.,]\d{3}|v\d[\d.]*|\d\.\d+\.\d+|https?://\S+)\b|#\d+|\b\d+%"
    r"|(?<=[a-z]{3})(?:: \d| \d\.\d+)$"
)
_COMPACT = re.compile(
    r"\b(?:[1-8][1-8a-dfhr]|[a-d][1-8]|[b-d]h)(?:[xv]\w\d?)?\b|[1-8][a-z][1-8]|[1-8]{8}"
)
# A text's outline has a letter for each token: `s` is a card or a column, `n` a column's number,
# `l` a cell's letter, `r` a rank, `c` a cell or home, `f` the word FreeCell, `t` a link, and `?`
# any other word.
_LETTERS = {
    **dict.fromkeys((TokenKind.CARD, TokenKind.LETTERS, TokenKind.COLUMN), "s"),
    **dict.fromkeys((TokenKind.CELL, TokenKind.HOME, TokenKind.EMPTY_COLUMN), "c"),
    **dict.fromkeys((TokenKind.TO, TokenKind.ARROW), "t"),
    TokenKind.RANK: "r",
}
_TWO_ENDS = re.compile(
    r"[snr]\?{0,3}t\?{0,2}(?:[snrcf]|l(?!\?))|[lcf]t[snc]|[sn](?:[sn]|l(?!\?))|s\?{0,2}[cf]"
    r"|n(?:t|\?\??n|\?\??l$)"
)
_ONE_END = re.compile(r"st|tc|^[sn]|^rt|[rl]c")
# An `a` before another word is only an article.
_END = re.compile(r"[snrc]|l$|l(?=t)")
#: A line with more words of its own than this is about the card that it names.
_FEW_WORDS = 2


def may_hold_moves(
    text: str, vocabulary: Vocabulary, *, is_title: bool = False, meter: Meter = unmetered
) -> bool:
    """`text` is folded. Where a title is expected, it takes both ends of a move to show one."""
    text = _FIGURE.sub("figure", " ".join(text.split()))
    if _COMPACT.search(text):
        return True
    outline = "".join(_letter(token, text) for token in all_tokens(text, vocabulary, meter))
    is_terse = outline.count("?") <= _FEW_WORDS and ("s" in outline or "n" in outline)
    return bool(
        _TWO_ENDS.search(outline) or (not is_title and (is_terse or _ONE_END.search(outline)))
    )


def is_an_order(
    text: str, vocabulary: Vocabulary, *, is_title: bool = False, meter: Meter = unmetered
) -> bool:
    """Whether folded `text` is a command, or is mostly in the words of a move.

    Where a title is expected, it must be wholly in them, unless it opens with a verb.
    """
    command, verb, loose = _loose_words(vocabulary)
    text = _FIGURE.sub("figure", " ".join(text.split()))
    rest, own = loose.subn(",", text)
    outline = "".join(_letter(token, rest) for token in all_tokens(rest, vocabulary, meter))
    own += len(_END.findall(outline))
    others = outline.count("?") + outline.count("f")
    may_have_others = not is_title or verb.match(text)
    is_mostly = own > max(others, 1) and (may_have_others or not others)
    return bool(is_mostly or command.search(text))


@lru_cache(maxsize=16)
def _loose_words(vocabulary: Vocabulary) -> tuple[re.Pattern[str], ...]:
    said = vocabulary.pattern
    opening = rf"(?:^|[,;.!(] ?)(?:{said(Word.THEN, Word.FILLER)} ){{0,3}}"
    return (
        re.compile(rf"(?<!\S)/[a-z]\w*+(?!/)|{opening}{said(Word.UNDO)}\b"),
        re.compile(rf"{said(Word.VERB, Word.PARK)}\b"),
        re.compile(rf"\b{said(Word.VERB, Word.PARK, Word.LOOSE)}\b"),
    )


def _letter(token: Token, text: str) -> str:
    if token.kind in (TokenKind.UNKNOWN, TokenKind.DASH) and not token.text.isdigit():
        return "?" if token.text[0].isalnum() else ""
    around = text[token.start - 1 : token.start] + text[token.end : token.end + 1]
    if any(map(str.isalnum, around)) and token.kind not in (TokenKind.ARROW, TokenKind.CARD):
        return ""
    if len(token.text) == 1 and token.text in "012345678abcdh":
        return "n" if token.text.isdigit() else "l"
    if token.text == "as" and text.find(" ") != text.rfind(" "):
        return "r"
    return "f" if token.text == "freecell" else _LETTERS.get(token.kind, "?")
