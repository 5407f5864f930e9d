"""Reads lines of moves. Each line is played, is refused, or plainly holds no move."""

import re
from itertools import islice

from core.errors import GameTooLong
from core.game import MAX_MOVES
from core.importing import errors
from core.importing.heading import HEADING, names_options
from core.importing.lines import UNDECODED, Line
from core.importing.words import CELL_COUNT, COMMENT, is_an_order, is_card, is_move, is_remark
from core.orders import Order

_LABEL = re.compile(r"^\s*(?:moves?|solution|langkah|solusi) ?:")
_COUNT = re.compile(r"\s*(?:moves|langkah) ?: *(\d+)\s*")
# It takes in the next word, so that the `83.` of `1. 83. 2. 53.` stays a move.
_STEP = r"(?:^\s*|(?<=[\s,;])(?!\d+\.\s*$))(?:step |move |langkah )?"
_ORDINAL = re.compile(rf"{_STEP}\(?(\d{{1,4}})(?:[.):](?!\S)|[):](?=\w\w))\s*([^\s,;]*)")
_F = re.compile(r"(?<![e-z])f(?![e-z])")
_TARGET = re.compile(r"[1-8](?:\W{0,4}| to | ke )([a-dhr])(?![a-z])")


def read_moves(lines: list[Line]) -> list[Order]:
    lines = [line for line in lines if line.words and not CELL_COUNT.fullmatch(line.text)]
    # `Moves: 52` above more moves may be their number, or the first of them.
    if lines[1:] and (count := _COUNT.fullmatch(lines[0].text)):
        found = _read_lines(_without_numbering(lines[1:]))
        if is_move(count[1]) and int(count[1]) != len(found):
            raise lines[0].unknown(count[1])
        return found
    return _read_lines(_without_numbering(lines))


def remarks(lines: list[Line]) -> list[Line]:
    """Those that `read_moves` passes over."""
    listed = _without_numbering([line for line in lines if not _COUNT.fullmatch(line.text)])
    return [line for line in listed if not line.orders or CELL_COUNT.fullmatch(line.text)]


def _read_lines(lines: list[Line]) -> list[Order]:
    # `f` is a free cell to some, and is home only where the cells have letters and `h` isn't used.
    letters = {letter for line in lines if line.orders for letter in _TARGET.findall(line.text)}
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
        elif _is_unread(line) or (orders and any(map(is_card, set(line.words) - {"as"}))):
            # One odd line is a slip. Two among the first few are another notation.
            opening = islice((ln for ln in lines if ln.orders or _is_unread(ln)), 5)
            is_foreign = sum(not ln.orders for ln in opening) > 1 and UNDECODED not in line.text
            raise errors.UnknownForm(line.number) if is_foreign else _refusal(line)
        # A remark may stand above or below the moves. Among them, it may change their sense.
        elif orders and line.reading and any(map(str.isalnum, line.text)):
            remark = remark or (None if COMMENT.match(line.text) else line)
        if len(orders) > MAX_MOVES:
            raise errors.BadMove(MAX_MOVES + 1, str(orders[MAX_MOVES]), GameTooLong(MAX_MOVES))
    return orders


def _without_numbering(lines: list[Line]) -> list[Line]:
    """The lines without `Moves:`, `1.`, `Step 2:` and their like."""
    lines = [line.saying(_LABEL.sub("", line.text)) for line in lines]
    first = next((line.text for line in lines if line.orders or _is_unread(line)), "")
    is_numbered = (ordinal := _ORDINAL.match(first)) and ordinal[1] == "1"
    return [ln.saying(_ORDINAL.sub(r"\2", ln.text)) for ln in lines] if is_numbered else lines


def _is_unread(line: Line) -> bool:
    return bool(line.reading) and (not is_remark(line) or names_options(line))


def _refusal(line: Line) -> errors.UnknownText:
    if is_an_order(line, is_title=False) and not any(map(is_move, line.words)):
        return line.unknown(line.text.strip())
    word = getattr(line.reading, "word", "")
    odd = next((word for word in line.words if not is_move(word)), line.text.strip())
    return line.unknown(word if word in line.words else odd)
