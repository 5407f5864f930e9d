"""Tells text that may hold moves, though it doesn't read as moves, from a title or a remark."""

import re

from core.notation.tokens import Meter, Token, TokenKind, all_tokens, unmetered
from core.notation.vocabulary import Numeral, Vocabulary, Word

#: Counts, dates, times and addresses, whose digits are no columns. `Att.:` is FreeCell Pro's.
_FIGURE = (
    r"\b(?:\d+[ -](?:@UNIT|@CELLS|@CARDS)|"
    r"(?:@MEASURE|@SCORE|@DEAL|@NUMBER_SIGN):? \d+(?:[:./]\d+)*"
    r"|att\.: ?\d+|(?:numfcs|@CELLS) ?= ?\d+|\d\d? (?:@OF )?@MONTH(?: \d\d)?|@MONTH\.? \d\d?"
    r"|\d{4}-\d\d-\d\d|\d\d?[-./]\d\d?[-./]\d{4}|\d\d?([./])\d\d?\1\d\d|\d\d?(?::[0-5]\d)+"
    r"|\d{1,3}[.,]\d{3}|v\d[\d.]*|\d\.\d+\.\d+|https?://\S+)\b|#\d+|\b\d+%|\b\d\d-[^\W\d]{3,}"
    r"|\b@OF \d\d\b|(?<=[^\W\d]{3})(?:: \d| \d\.\d+)$"
)
_COMMAND = r"(?<!\S)/[a-z]\w*+(?!/)|(?:^|[,;.!(] ?)(?:(?:@THEN|@FILLER) ){0,3}@UNDO\b"
_VERB = r"(?:@VERB|@PARK)\b"
_LOOSE = r"\b(?:@VERB|@PARK|@LOOSE|@RED|@BLACK|@ORDINAL)\b"
_COMPACT = re.compile(
    r"\b(?:[1-8][1-8a-dfhrвн]|[a-dв][1-8]|[b-d]h)(?:[xv]\w\d?)?\b|[0-8][a-z][0-8]|[1-8]{8}"
)
# A text's outline has a letter for each token: `s` is a card or a column, `n` a column's number,
# `l` a cell's letter, `r` a rank, `c` a cell or home, `f` the game's name, `t` a link, and `?`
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
    text = _without_figures(text, vocabulary, "zzz")
    if _COMPACT.search(text):
        return True
    outline = _outline(text, vocabulary, meter)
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
    text = _without_figures(text, vocabulary, "zzz zzz")
    rest, own = vocabulary.compiled(_LOOSE).subn(",", text)
    outline = _outline(rest, vocabulary, meter)
    own += len(_END.findall(outline))
    others = outline.count("?") + outline.count("f")
    may_have_others = not is_title or vocabulary.compiled(_VERB).match(text)
    is_mostly = own > max(others, 1) and (may_have_others or not others)
    return bool(is_mostly or vocabulary.compiled(_COMMAND).search(text))


def _without_figures(text: str, vocabulary: Vocabulary, unknown_words: str) -> str:
    return vocabulary.compiled(_FIGURE).sub(unknown_words, " ".join(text.split()))


def _outline(text: str, vocabulary: Vocabulary, meter: Meter) -> str:
    return "".join(_letter(each, text, vocabulary) for each in all_tokens(text, vocabulary, meter))


def _letter(token: Token, text: str, vocabulary: Vocabulary) -> str:
    if token.kind in (TokenKind.UNKNOWN, TokenKind.DASH) and not token.text.isdigit():
        return "?" if token.text[0].isalnum() else ""
    around = text[token.start - 1 : token.start] + text[token.end : token.end + 1]
    if any(map(str.isalnum, around)) and token.kind not in (TokenKind.ARROW, TokenKind.CARD):
        return ""
    if len(token.text) == 1 and token.text in "012345678abcdh":
        return "n" if token.text.isdigit() else "l"
    if token.described and not (token.described.cards[1:] and token.text[2:]):
        return "r" if token.text in vocabulary.spellings(Numeral.NUMBER) else "?"
    # In a sentence, `as` is hardly the Ace of Spades.
    if token.text in vocabulary.spellings(Numeral.RANK) and text.find(" ") != text.rfind(" "):
        return "r"
    is_the_game = token.kind is TokenKind.CELL and token.text in vocabulary.spellings(Word.DEAL)
    return "f" if is_the_game else _LETTERS.get(token.kind, "?")
