"""Reads lines of moves."""

import re
from itertools import pairwise

from core.errors import AmbiguousMove, GameTooLong, NoMoves, UnreadableMove
from core.game import MAX_MOVES
from core.importing import errors
from core.importing.heading import HEADING, names_options
from core.importing.lines import MAX_BYTES, Line
from core.importing.words import UNITS, is_card, is_move, is_prose
from core.notation import read_orders
from core.orders import Order

_LABEL = re.compile(r"\s*(?:moves?|solution|langkah|solusi) ?:")
_ORDINAL = re.compile(r"(?<![^\s,;])\d{1,4}[.):](?!\S)")
_FIRST_ORDINAL = re.compile(r"\s*1[.):]\s")
_COMMENT = re.compile(r"\s*(?:#|//)")


def read_moves(lines: list[Line]) -> list[Order]:
    lines = [line.saying(_without_label(line.text)) for line in lines if line.words]
    if lines and _FIRST_ORDINAL.match(lines[0].text):
        lines = [line.saying(_ORDINAL.sub("", line.text)) for line in lines]
    orders: list[Order] = []
    remark: errors.UnknownText | None = None
    for line in lines:
        if any(HEADING.match(word) for word in line.words) or HEADING.match(line.text):
            raise errors.SeveralGames(line.number)
        try:
            found = _read_line(line)
        except errors.UnknownText as unknown:
            if not _is_remark(line):
                raise
            # A remark may stand above or below the moves. Among them, it may change their sense.
            if orders and any(map(str.isalnum, line.text)) and not _COMMENT.match(line.text):
                remark = remark or unknown
            continue
        if found and remark:
            raise remark
        orders += found
        if len(orders) > MAX_MOVES:
            raise errors.BadMove(MAX_MOVES + 1, str(orders[MAX_MOVES]), GameTooLong(MAX_MOVES))
    return orders


def _is_remark(line: Line) -> bool:
    """Whether nothing is lost by passing over this line."""
    words = (word for word, unit in pairwise([*line.words, ""]) if unit.rstrip(".!") not in UNITS)
    is_played = any(is_move(word) or is_card(word) for word in words)
    return is_prose(line) and not is_played and not names_options(line)


def _without_label(text: str) -> str:
    label = _LABEL.match(text)
    return text[label.end() :] if label else text


def _read_line(line: Line) -> list[Order]:
    try:
        orders = read_orders(line.text, limit=MAX_BYTES)
    except NoMoves:
        return []
    except (UnreadableMove, AmbiguousMove) as error:
        odd = next((word for word in line.words if not is_move(word)), line.text.strip())
        raise line.unknown(getattr(error, "word", odd)) from None
    # Where a tap goes is this program's own rule, so no written solution can mean one.
    if orders[0].target is None:
        raise line.unknown(line.text.strip())
    return orders
