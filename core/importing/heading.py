"""Finds the deal number and the game's options, and parts a title from the moves after it."""

import re
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from core.deals import HARD_CELLS
from core.importing import errors
from core.importing.lines import UNDECODED, Line, remembered
from core.importing.words import (
    CELL_COUNT,
    COMMENT,
    card_from,
    is_an_order,
    is_move,
    is_only_a_card,
    is_prose,
    is_remark,
    may_hold_moves,
)
from core.moves import CELLS
from core.notation.vocabulary import Numeral

_NUMBER = r"(?P<number>\d{1,3}(?:[.,']\d{3}){1,5}|\d{1,18})(?!\w|[-/.]\d|,\d{3})"
HEADING = re.compile(rf"[\s>#]{{0,40}}# ?{_NUMBER}")
_NAMED = r"\b@DEAL(?: @NUMBER_SIGN)?:? ?#?"
_MENTION = rf"(?:{_NAMED}|#(?!\d\d? \w+ {_NAMED} ?\d)) ?{_NUMBER}"
_STRAY = re.compile(rf"(?<!\S){_NUMBER}")
_YEAR_OR_SCORE = r"\b(?:@MONTH\.?(?: \d\d?\w{0,2}| @OF)?,? \d{4}|@SCORE:? \d+|\d+ @UNIT)\b"
_BARE = re.compile(rf"\s*(?!1[.):] |1\))(?:ms[- ]?)?{_NUMBER}[.:]?")
_COUNT = r"(?:@WITH )?(?P<count>\d\d?|@NUMBER)"
# FreeCell Pro writes `NumFcs=3`, and Freecell Solver takes `--freecells-num 3`.
_CELLS_SET = r"(?:(?:numfcs|@CELLS|(?!@DEAL)@CELL) ?[=:] ?|--freecells-num[ =])(?P<cells>\d\d?)"
_CELLS_COUNTED = rf"{_COUNT}(?:[ -]?@CELLS|(?<!\d) @CELL)"
# After another word, as in `solved with 2 cells`, a count is part of a remark.
_CELLS_IN_TITLE = rf"(?:(?<!\w){_CELLS_SET}|(?<!\w)(?<!\w ){_CELLS_COUNTED})\b"
# `1 cell` spells a move too, so it is a count only as the whole title beside the deal's number.
_CELLS_AS_TITLE = rf"\(?{_COUNT}[ -]@CELL(?: @DEAL)?\)?"
_OPTION = (
    rf"(?:(?P<hard>@HARD)|{_CELLS_SET}|(?:[-·] ?|[(\[])?{_CELLS_COUNTED}[)\].]?"
    r"|@AUTOPLAY[\s:=]+(?:(?P<on>@ENABLED)|@DISABLED)|@WITHOUT @AUTOPLAY)(?!\w)"
)
_OPTIONS = rf"(?:[\s,;]*+{_OPTION})*+"
# `#6 729` is deal 6729 to some, and deal 6 with a title to others.
_SPACED_NUMBER = re.compile(rf"\d{{1,3}}[ {UNDECODED}]\d{{3}}(?![^\s,;])(?! ?[^\W\d]{{3}})")
_BOTCHED_MOVE = re.compile(r"\d\w|\w\d|\w\w[xv]\d+")
# `Chad` and `3 cells` spell moves, but hardly mean them above the first move.
_NAME = rf"\s*(?![a-d][a-d]\b|(?:[a-d]h)+\b)[^\W\d]+\s*|{CELL_COUNT}"
_TITLE = rf"{_NAME}|\s*{_CELLS_AS_TITLE}\s*"
# Beside the deal's number, words in brackets are a note, and a number among words is no move.
_NOTE = r"[(\[](?=[^()\[\]]*[^\W\d]{3})[^()\[\]]*[)\]]|\b\d\d\b"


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
    #: The words that gave `cells`, if they may mean only how many a solution uses: `2 cells`.
    cells_counted: Line | None = None
    autoplay: bool | None = None
    titles: list[Line] = field(default_factory=list)

    def apply(self, options: Line) -> None:
        for option in options.source.pattern(_OPTION).finditer(options.text):
            if option["hard"]:
                self.cells, self.cells_counted = HARD_CELLS, None
            elif option["count"] or option["cells"]:
                self.set_cells(option, options)
            else:
                self.autoplay = bool(option["on"])

    def add_title(self, title: Line) -> None:
        """Take from it the number of cells, if it gives one, and pass over the rest."""
        if found := title.search(_CELLS_IN_TITLE):
            self.set_cells(found, title)
            title = title.saying(title.text.replace(found[0], "", 1).replace("()", ""))
        # It may have been a no-break space, among words that say which game this is.
        if UNDECODED in title.text:
            spaced = title.saying(title.text.replace(UNDECODED, " "))
            if names_options(spaced) or (self.number is None and spaced.search(_MENTION)):
                raise title.unknown(title.text.strip())
        self.titles.append(title)

    def set_cells(self, found: re.Match[str], line: Line) -> None:
        count = found["count"]
        if count and self.cells is not None and not self.cells_counted:
            # In `#617 hard, 2 cells` the board has three, of which the solution uses two.
            self.titles.append(line.saying(found[0]))
            return
        numbers = line.source.vocabulary.spellings(Numeral.NUMBER)
        self.cells = numbers.get(count) or int(count or found["cells"])
        self.cells_counted = line.saying(found[0]) if count else None
        if self.cells > len(CELLS):
            raise errors.TooManyCells(self.cells, len(CELLS))


def take_heading(lines: list[Line], *, more_follows: bool) -> tuple[Heading, list[Line]]:
    """The heading, and the lines that are left for the moves. `more_follows` if a layout does."""
    lines = [line for line in lines if line.words]
    found = _find_number(lines)
    heading = Heading(stray=None if found and found[1].re is not _BARE else _stray_number(lines))
    if found:
        index, match = found
        line, below = lines[index], lines[index + 1 :]
        before = line.saying(line.text[: match.start("number")])
        for above in lines[:index]:
            is_worded = above.words[1:] and above.orders and not above.fullmatch(_NAME)
            if is_worded or (any(map(is_move, above.words)) and not is_prose(above)):
                raise errors.SeveralGames(line.number)
            _check_title(above)
        _check_title(before)
        heading.number, heading.is_firm = _number(match), match.re is HEADING
        options, rest = _split_options(line.saying(line.text[match.end() :].lstrip(":")))
        title = []
        if match.re is _BARE:
            one_to_a_line = bool(below) and len(below[0].words) == 1
            if is_move(match["number"]) and (rest.words or one_to_a_line) and not options:
                heading.as_move = line.saying(match["number"])
        elif _SPACED_NUMBER.match(line.text, match.start("number")):
            raise line.unknown(rest.words[0])
        else:
            title = _title(rest, more_follows or not all(map(is_prose, below)))
        for above in lines[:index]:
            heading.add_title(above)
        counted = line.saying(" ".join(title)).fullmatch(_CELLS_AS_TITLE)
        if title and not counted:
            heading.add_title(line.saying(f"{options}{_first_words(rest, len(title))}"))
        else:
            heading.apply(line.saying(f"{_split_options(before)[0]} {options}"))
        if counted:
            heading.set_cells(counted, line)
        lines = [line.saying(" ".join(rest.words[len(title) :])), *below]
    return heading, _below_titles(lines, heading, more_follows)


def _find_number(lines: list[Line]) -> tuple[int, re.Match[str]] | None:
    found = [(i, match) for i, line in enumerate(lines) if (match := HEADING.match(line.text))]
    if found:
        return found[0]
    for index, line in enumerate(lines):
        if (bare := _BARE.match(line.text)) and _opens_moves(line, bare):
            if not found or not is_move(bare["number"]):
                found.append((index, bare))
            break
        # The 1 of `column 4 to freecell 1` is a cell's.
        if (mention := line.search(_MENTION)) and not line.orders:
            found.append((index, mention))
        if not is_prose(line) or may_hold_moves(line, is_title=True):
            break
    for index, match in found:
        if _number(match) != _number(found[0][1]):
            raise errors.SeveralGames(lines[index].number)
    return found[-1] if found else None


def _stray_number(lines: list[Line]) -> int | None:
    """The one number in the titles that is too large to be a move, a day or a count of cells."""
    titles = (title.sub(_YEAR_OR_SCORE, "").text for title in takewhile(is_prose, lines))
    found = (match for title in titles for match in _STRAY.finditer(title))
    numbers = {number for number in map(_number, found) if number >= 100}
    return numbers.pop() if len(numbers) == 1 else None


def _opens_moves(line: Line, bare: re.Match[str]) -> bool:
    """Whether what follows a number without a `#` shows it to be a deal's."""
    if len(bare["number"]) == 1 and line.orders:
        return False
    after = _split_options(line.saying(line.text[bare.end() :]))[1]
    is_moves = after.orders and not after.fullmatch(_TITLE)
    return bool(not after.words or is_moves or (after.words[0][1:] and not is_prose(after)))


def _number(match: re.Match[str]) -> int:
    return int(re.sub(r"\D", "", match["number"]))


def _title(rest: Line, more_follows: bool) -> list[str]:
    """The words after the number that are a title. Moves follow it if line breaks were lost."""
    words, unit = rest.words, rest.source.pattern(r"(?:@UNIT|@CARDS)\b")
    moves = [is_move(word) and not unit.match(after) for word, after in pairwise([*words, ""])]
    # A title may well hold a word like `53`, but hardly several in a row.
    run = [True] * (3 if more_follows else 2)
    end = next((i for i in range(len(words)) if moves[i : i + len(run)] == run), len(words))
    title = rest.saying(" ".join(words[:end]))
    # Cards that don't go on each other, as in `AS KH QD 9S`, are only a list.
    ranks = [card_from(word).rank for word in words if is_only_a_card(word)]
    is_list = len(ranks) == len(words) > 2 and abs(ranks[0] - ranks[1]) != 1
    if end == len(words) and not rest.orders:
        _check_no_order(rest)
    if title.fullmatch(_TITLE) or (more_follows and is_list):
        return words[:end]
    if rest.orders or all(moves) or words[0] in ("1.", "1)") or (moves[0] and not is_prose(rest)):
        return []
    # Nothing marks this title's end, so a slip in the first moves could pass for part of it.
    if end < len(words) and _BOTCHED_MOVE.fullmatch(words[end - 1]):
        raise rest.unknown(words[end - 1])
    is_apart = more_follows or (end < len(words) and title.text.endswith((")", "]")))
    has_a_pair = any(map(all, pairwise(moves[:end])))
    _check_title(title.sub(_NOTE, "") if is_apart and not has_a_pair else title)
    return words[:end]


def _first_words(line: Line, count: int) -> str:
    """The text up to the end of so many words, with its commas."""
    end = 0
    for word in line.words[:count]:
        end = line.text.index(word, end) + len(word)
    return line.text[:end]


def _check_title(title: Line) -> None:
    if may_hold_moves(title, is_title=True):
        raise title.unknown(next((w for w in reversed(title.words) if not is_move(w)), title.text))
    _check_no_order(title)


def _check_no_order(title: Line) -> None:
    if not COMMENT.match(title.text) and is_an_order(title, is_title=True):
        raise title.unknown(title.text.strip())


def _below_titles(lines: list[Line], heading: Heading, more_follows: bool) -> list[Line]:
    for index, line in enumerate(lines):
        if again := HEADING.match(line.text):
            if _number(again) != heading.number or line.text[again.end() :].strip():
                raise errors.SeveralGames(line.number)
        elif names_options(line):
            heading.apply(line)
        elif line.fullmatch(_NAME) or (more_follows and is_prose(line) and not line.orders):
            _check_title(line)
            heading.add_title(line)
        elif line.orders or not is_remark(line):
            return lines[index:]
        else:
            heading.add_title(line)
    return []


@remembered
def names_options(line: Line) -> bool:
    return bool(line.words and not _split_options(line)[1].words)


def _split_options(line: Line) -> tuple[str, Line]:
    rest = line.source.pattern(_OPTIONS).sub("", line.text, count=1)
    return line.text.removesuffix(rest), line.saying(rest)
