"""Tells cards, moves and prose apart. Some words, such as `5d` and `ah`, are both card and move."""

import re
from collections.abc import Callable
from functools import lru_cache

from core.cards import RANK_LETTERS, SUIT_LETTERS, SUIT_SYMBOLS, Card, Suit
from core.importing.budget import REMARK_TOKEN
from core.importing.lines import Line, remembered
from core.notation import traces
from core.notation.typed import PLACE_LETTERS

RANK = "(?:10|[1-9atjqk])"
SUIT = f"[cdhs{SUIT_SYMBOLS}]"
CARD = rf"(?:{RANK}{SUIT}|[{SUIT_SYMBOLS}]{RANK}|{RANK} [{SUIT_SYMBOLS}](?!{RANK}))"
#: It says what the board has, though `/move` would play it.
CELL_COUNT = r"\s*[1-4] @CELLS\.?\s*"
COMMENT = re.compile(r"\s*(?:#|//)")

_CARD = re.compile(rf"[\[(']?{CARD}[\])'.]?")
_MOVE = re.compile(
    rf"(?![hн])[1-8{PLACE_LETTERS}](?:->|[->])?[1-8{PLACE_LETTERS}](?:x\d\d?|v[0-9a-d]|{{\d\d?}})?\.?"
)
_SPELLED_OUT = re.compile(r"[^\W\d]{3}|[^\W\x00-\x7f]")
_SUITS = {name: Suit(i % 4) for i, name in enumerate(SUIT_LETTERS.lower() + SUIT_SYMBOLS)}
_RANKS = {name: rank for rank, name in enumerate("0" + RANK_LETTERS.lower())} | {"1": 1, "10": 10}


def is_card(word: str) -> bool:
    return _CARD.fullmatch(word) is not None


def is_move(word: str) -> bool:
    return _MOVE.fullmatch(word) is not None


def is_only_a_card(word: str) -> bool:
    return is_card(word) and not is_move(word)


@remembered
def is_prose(line: Line) -> bool:
    """Whether a line is mostly words, as against moves or cards with a slip in them."""
    line.source.budget.spend(len(line.words))
    words = [word for word in line.words if any(map(str.isalnum, word))]
    spelled_out = sum(bool(_SPELLED_OUT.search(word)) or len(word) > 5 for word in words)
    played = sum(is_card(word) or is_move(word) for word in words)
    return not words or (spelled_out > 0 and played <= spelled_out)


@remembered
def may_hold_moves(line: Line, *, is_title: bool) -> bool:
    return _trace(traces.may_hold_moves, line, is_title)


@remembered
def is_an_order(line: Line, *, is_title: bool) -> bool:
    return _trace(traces.is_an_order, line, is_title)


def _trace(look: Callable[..., bool], line: Line, is_title: bool) -> bool:
    vocabulary, budget = line.source.vocabulary, line.source.budget
    budget.spend(len(line.text) // 2)
    return look(line.text, vocabulary, is_title=is_title, meter=budget.meter(REMARK_TOKEN))


@remembered
def is_remark(line: Line) -> bool:
    """Whether nothing is lost by passing over this line."""
    is_comment = bool(COMMENT.match(line.text))
    if not is_prose(line) or may_hold_moves(line, is_title=is_comment):
        return False
    return is_comment or not is_an_order(line, is_title=False)


@lru_cache(maxsize=512)
def card_from(text: str) -> Card:
    """The card with the rank and suit in `text`, in either order. An empty home has rank 0."""
    suit = next(_SUITS[character] for character in text if character in _SUITS)
    return Card(_RANKS[re.sub(r"[^0-9atjqk]", "", text) or "0"], suit)
