"""Tells cards, moves and prose apart. Some words, such as `5d` and `ah`, are both card and move."""

import re

from core.cards import RANK_LETTERS, SUIT_LETTERS, SUIT_SYMBOLS, Card, Suit
from core.importing.lines import Line
from core.move_traces import is_an_order, may_hold_moves

RANK = "(?:10|[1-9atjqk])"
SUIT = f"[cdhs{SUIT_SYMBOLS}]"
CARD = rf"(?:{RANK}{SUIT}|[{SUIT_SYMBOLS}]{RANK}|{RANK} [{SUIT_SYMBOLS}](?!{RANK}))"
#: It says what the table has, though `/move` would play it.
CELL_COUNT = re.compile(r"\s*[1-4] (?:free ?)?cells\.?\s*")
COMMENT = re.compile(r"\s*(?:#|//)")

_CARD = re.compile(rf"[\[(']?{CARD}[\])'.]?")
_MOVE = re.compile(r"[1-8a-d](?:->|[->])?[1-8a-dh](?:x[0-9]{1,2}|v[0-9a-d])?\.?")
_SPELLED_OUT = re.compile(r"[^\W\d]{3}|[^\W\x00-\x7f]")
_SUITS = {name: Suit(i % 4) for i, name in enumerate(SUIT_LETTERS.lower() + SUIT_SYMBOLS)}
_RANKS = {name: rank for rank, name in enumerate("0" + RANK_LETTERS.lower())} | {"1": 1, "10": 10}


def is_card(word: str) -> bool:
    return _CARD.fullmatch(word) is not None


def is_move(word: str) -> bool:
    return _MOVE.fullmatch(word) is not None


def is_only_a_card(word: str) -> bool:
    return is_card(word) and not is_move(word)


def is_prose(line: Line) -> bool:
    """Whether a line is mostly words, as against moves or cards with a slip in them."""
    words = [word for word in line.words if any(map(str.isalnum, word))]
    spelled_out = sum(bool(_SPELLED_OUT.search(word)) or len(word) > 5 for word in words)
    played = sum(is_card(word) or is_move(word) for word in words)
    return not words or (spelled_out > 0 and played <= spelled_out)


def is_remark(line: Line) -> bool:
    """Whether nothing is lost by passing over this line."""
    is_comment = bool(COMMENT.match(line.text))
    if not is_prose(line) or may_hold_moves(line.text, line.vocabulary, is_title=is_comment):
        return False
    return is_comment or not is_an_order(line.text, line.vocabulary)


def card_from(text: str) -> Card:
    """The card with the rank and suit in `text`, in either order. An empty home has rank 0."""
    suit = next(_SUITS[character] for character in text if character in _SUITS)
    return Card(_RANKS[re.sub(r"[^0-9atjqk]", "", text) or "0"], suit)
