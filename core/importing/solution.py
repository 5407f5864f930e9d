"""Reads lines of moves. Each line is played, is refused, or plainly holds no move."""

import re
from itertools import islice

from core.errors import GameTooLong
from core.game import MAX_MOVES
from core.importing import errors
from core.importing.heading import HEADING, names_options
from core.importing.lines import Line
from core.importing.words import CELL_COUNT, COMMENT, is_an_order, is_card, is_move, is_remark
from core.notation.vocabulary import Numeral
from core.orders import Order

_LABEL = r"^\s*@MOVES ?:"
_COUNT = r"\s*(?=@UNIT ?:)@MOVES ?: *(\d+)\s*"
# It takes in the next word, so that the `83.` of `1. 83. 2. 53.` stays a move.
_STEP = r"(?:^\s*|(?<=[\s,;])(?!\d+\.\s*$))(?:@MOVES )?"
_ORDINAL = rf"{_STEP}\(?(\d{{1,4}})(?:[.):](?!\S)|[):](?=\w\w))\s*([^\s,;]*)"
_F = re.compile(r"(?<![e-z])f(?![e-z])")
_TARGET = r"[1-8](?:\W{0,4}| @TO )([a-dhr])(?![^\W\d])"


def read_moves(lines: list[Line]) -> list[Order]:
    lines = [line for line in lines if line.words and not line.fullmatch(CELL_COUNT)]
    # `Moves: 52` above more moves may be their number, or the first of them.
    if lines[1:] and (count := lines[0].fullmatch(_COUNT)):
        found = _read_lines(_without_numbering(lines[1:]))
        if is_move(count[1]) and int(count[1]) != len(found):
            raise lines[0].unknown(count[1])
        return found
    return _read_lines(_without_numbering(lines))


def remarks(lines: list[Line]) -> list[Line]:
    """Those that `read_moves` passes over."""
    listed = _without_numbering([line for line in lines if not line.fullmatch(_COUNT)])
    return [line for line in listed if not line.orders or line.fullmatch(CELL_COUNT)]


def _read_lines(lines: list[Line]) -> list[Order]:
    # `f` is a free cell to some, and is home only where the cells have letters and `h` isn't used.
    letters = {x for ln in lines if ln.orders for x in ln.source.pattern(_TARGET).findall(ln.text)}
    orders: list[Order] = []
    remark: Line | None = None
    for line in lines:
        if any(HEADING.match(word) for word in line.words) or HEADING.match(line.text):
            raise errors.SeveralGames(line.number)
        if line.orders:
            if remark:
                raise _refusal(remark)
            if _F.search(line.text) and ("h" in letters or not letters):
                raise line.unknown(next(filter(_F.search, line.words)))
            orders += line.orders
        elif _is_unread(line) or (orders and _names_a_card(line)):
            # One odd line is a slip. Two among the first few are another notation.
            opening = islice((ln for ln in lines if ln.orders or _is_unread(ln)), 5)
            refusal, is_foreign = _refusal(line), sum(not ln.orders for ln in opening) > 1
            has_no_cause = type(refusal) is errors.UnknownText
            raise errors.UnknownForm(line.number) if is_foreign and has_no_cause else refusal
        # A remark may stand above or below the moves. Among them, it may change their sense.
        elif orders and line.reading and any(map(str.isalnum, line.text)):
            remark = remark or (None if COMMENT.match(line.text) else line)
        if len(orders) > MAX_MOVES:
            raise errors.BadMove(MAX_MOVES + 1, str(orders[MAX_MOVES]), GameTooLong(MAX_MOVES))
    return orders


def _without_numbering(lines: list[Line]) -> list[Line]:
    """The lines without `Moves:`, `1.`, `Step 2:` and their like."""
    lines = [line.sub(_LABEL, "") for line in lines]
    first = next((line for line in lines if line.orders or _is_unread(line)), None)
    is_numbered = first and (ordinal := first.match(_ORDINAL)) and ordinal[1] == "1"
    return [line.sub(_ORDINAL, r"\2") for line in lines] if is_numbered else lines


def _names_a_card(line: Line) -> bool:
    """`as` is more often a word."""
    words = line.source.vocabulary.spellings(Numeral.RANK)
    return any(is_card(word) and word not in words for word in line.words)


def _is_unread(line: Line) -> bool:
    return bool(line.reading) and (not is_remark(line) or names_options(line))


def _refusal(line: Line) -> errors.UnknownText:
    if is_an_order(line, is_title=False) and not any(map(is_move, line.words)):
        return line.unknown(line.text.strip())
    word = getattr(line.reading, "word", "")
    odd = next((word for word in line.words if not is_move(word)), line.text.strip())
    return line.unknown(word if word in line.words else odd)
