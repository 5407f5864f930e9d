"""Finds the deal number and the table's options, and parts a title from the moves after it."""

import re
from dataclasses import dataclass
from itertools import takewhile

from core.deals import HARD_CELLS, NORMAL_CELLS
from core.errors import FreeCellError
from core.importing import errors
from core.importing.lines import Line
from core.importing.words import UNITS, is_move, is_prose
from core.moves import CELLS
from core.notation import read_orders
from core.orders import ANY_CELL

_NUMBER = r"(?P<number>\d{1,3}(?:[.,']\d{3}){1,5}|\d{1,18})(?!\w|[-/.]\d|,\d{3})"
HEADING = re.compile(rf"[\s>#]{{0,40}}# ?{_NUMBER}")
_DEAL = "deal|game|meja|permainan|freecell|solution (?:for|to|of)|solusi untuk"
_MENTION = re.compile(rf"(?:\b(?:{_DEAL})(?: no\.?| number| nomor)?:? ?#?|#) ?{_NUMBER}")
_STRAY = re.compile(rf"(?<!\S){_NUMBER}")
_BARE = re.compile(rf"\s*(?!1[.):] ){_NUMBER}[.:]?")
_OPTION = re.compile(
    r"[\s,;]*(?:(?P<hard>hard|(?:meja )?sulit)|cells=(?P<cells>\d\d?)"
    r"|(?:autoplay|otomatis)\s+(?P<autoplay>on|off|aktif|mati))\b"
)
# `#6 729` is deal 6729 to some, and deal 6 with a title to others.
_SPACED_NUMBER = re.compile(r"\d{1,3} \d{3}(?![^\s,;])(?! ?[^\W\d]{3})")
_BOTCHED_MOVE = re.compile(r"\d\w|\w\d|\w\w[xv]\d+")


@dataclass
class Heading:
    """What the lines above the moves say. None is for what they leave open."""

    number: int | None = None
    #: Whether the number opened its line with a `#`, and so is more than a passing mention.
    is_firm: bool = False
    #: The number, as a line of its own, if it could as well be the first move.
    as_move: Line | None = None
    #: A number in a title that may be the deal's, as in `617 by Sari`.
    stray: int | None = None
    cells: int | None = None
    autoplay: bool | None = None

    @property
    def table_cells(self) -> int:
        return NORMAL_CELLS if self.cells is None else self.cells


def take_heading(lines: list[Line], *, more_follows: bool) -> tuple[Heading, list[Line]]:
    """The heading, and the lines that should be moves. `more_follows` if a layout does."""
    lines = [line for line in lines if line.words]
    heading = Heading(stray=_stray_number(lines))
    if found := _find_number(lines):
        index, match = found
        line, below = lines[index], lines[index + 1 :]
        if any(any(map(is_move, above.words)) and not is_prose(above) for above in lines[:index]):
            raise errors.SeveralGames(line.number)
        heading.number, heading.is_firm = _number(match), match.re is HEADING
        options, rest = _split_options(line.saying(line.text[match.end() :]))
        if match.re is _BARE:
            title = []
            one_to_a_line = bool(below) and len(below[0].words) == 1
            if is_move(match["number"]) and (rest.words or one_to_a_line) and not options:
                heading.as_move = line.saying(match["number"])
        elif _SPACED_NUMBER.match(line.text, match.start("number")):
            raise line.unknown(rest.words[0])
        else:
            title = _title(rest, more_follows or not all(map(is_prose, below)))
        if not title:
            _apply(heading, _split_options(line.saying(line.text[: match.start()]))[0] + options)
        lines = [line.saying(" ".join(rest.words[len(title) :])), *below]
    return heading, _below_titles(lines, heading, more_follows)


def _find_number(lines: list[Line]) -> tuple[int, re.Match[str]] | None:
    found = [(i, match) for i, line in enumerate(lines) if (match := HEADING.match(line.text))]
    if found:
        return found[0]
    for index, line in enumerate(lines):
        if (bare := _BARE.match(line.text)) and _opens_moves(line.saying(line.text[bare.end() :])):
            if not found or not is_move(bare["number"]):
                found.append((index, bare))
            break
        if mention := _MENTION.search(line.text):
            found.append((index, mention))
        if not is_prose(line):
            break
    for index, match in found:
        if _number(match) != _number(found[0][1]):
            raise errors.SeveralGames(lines[index].number)
    return found[-1] if found else None


def _stray_number(lines: list[Line]) -> int | None:
    """The one number in the titles that is too large to be a move, a day or a count of cells."""
    found = (match for title in takewhile(is_prose, lines) for match in _STRAY.finditer(title.text))
    numbers = {number for number in map(_number, found) if number >= 100}
    return numbers.pop() if len(numbers) == 1 else None


def _opens_moves(rest: Line) -> bool:
    """Whether what follows a number without a `#` shows it to be a deal's."""
    after = _split_options(rest)[1]
    return not after.words or (len(after.words[0]) > 1 and not is_prose(after)) or _is_loose(after)


def _number(match: re.Match[str]) -> int:
    return int(re.sub(r"\D", "", match["number"]))


def _title(rest: Line, more_follows: bool) -> list[str]:
    """The words after the number that are a title. Moves follow it if line breaks were lost."""
    words = rest.words
    moves = list(map(is_move, words))
    if all(moves) or (moves[0] and not is_prose(rest)) or (_is_loose(rest) and not more_follows):
        return []
    # A title may well hold a word like `53`, but hardly several in a row.
    run = [True] * (3 if more_follows else 2)
    end = next((i for i in range(len(words)) if moves[i : i + len(run)] == run), len(words))
    if end < len(words) or (moves[0] and not more_follows):
        # Nothing marks this title's end, so a slip in the first moves could pass for part of it.
        last, after_a_move = words[end - 1], end > 1 and moves[end - 2]
        if _BOTCHED_MOVE.fullmatch(last) or (after_a_move and last not in UNITS):
            raise rest.unknown(last)
    return words[:end]


def _is_loose(line: Line) -> bool:
    """Whether this is moves as typed in play, such as `5 to 2`, and not `1 cell` or `Chad`."""
    try:
        first = read_orders(line.text)[0]
    except FreeCellError:
        return False
    words = line.words
    is_name = len(words[0]) > 2 and words[0].isalpha()
    return len(words) > 1 and not is_name and first.target not in (None, ANY_CELL)


def _below_titles(lines: list[Line], heading: Heading, more_follows: bool) -> list[Line]:
    for index, line in enumerate(lines):
        options, after = _split_options(line)
        if again := HEADING.match(line.text):
            if _number(again) != heading.number or line.text[again.end() :].strip():
                raise errors.SeveralGames(line.number)
        elif not after.words:
            _apply(heading, options)
        elif line.text.strip().isalpha() and not is_move(line.words[0]):
            continue  # A name, however short.
        elif not is_prose(line) or _is_loose(line) or (_opens_with_move(line) and not more_follows):
            return lines[index:]
    return []


def _opens_with_move(line: Line) -> bool:
    first, *others = line.words
    return is_move(first) and not UNITS.intersection(others[:1])


def names_options(line: Line) -> bool:
    options, rest = _split_options(line)
    return bool(options) and not rest.words


def _split_options(line: Line) -> tuple[list[re.Match[str]], Line]:
    options: list[re.Match[str]] = []
    position = 0
    while option := _OPTION.match(line.text, position):
        options.append(option)
        position = option.end()
    return options, line.saying(line.text[position:])


def _apply(heading: Heading, options: list[re.Match[str]]) -> None:
    for option in options:
        if option["autoplay"]:
            heading.autoplay = option["autoplay"] in ("on", "aktif")
        else:
            heading.cells = HARD_CELLS if option["hard"] else int(option["cells"])
            if heading.cells > len(CELLS):
                raise errors.TooManyCells(heading.cells, len(CELLS))
