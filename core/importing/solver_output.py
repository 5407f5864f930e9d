"""Picks the first position and the moves out of what Freecell Solver prints."""

import re

from core.importing import errors
from core.importing.lines import Line
from core.moves import CELLS, COLUMNS, HOME

_BANNER = re.compile(r"(?:-=){11}-")
_STEP_END = "=" * 20
_REPORT = re.compile(
    r"this game is solveable\.?|i could not solve this game\.?|iterations count exceeded\.?"
    r"|total number of states checked is \d+\.?|this scan generated \d+ states\.?"
)
_SENTENCE = re.compile(
    r"move (?:a card|(\d\d?) cards) from (stack [0-7]|freecell [0-3])"
    r" to (stack [0-7]|freecell [0-3]|the foundations)\b"
)
_STEP = re.compile(r"\bmove(?::\s*|\s+)(\S+)")
_HEADING = re.compile(r"# ?\d")
_PLACES = {
    **{f"stack {place.slot}": place for place in COLUMNS},
    **{f"freecell {place.slot}": place for place in CELLS},
    "the foundations": HOME,
}


def split_off_output(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The lines above the solver's output, and those of the output that matter."""
    lines = [line.saying(_SENTENCE.sub(_as_step, _REPORT.sub("", line.text))) for line in lines]
    for index, line in enumerate(lines):
        if banner := _BANNER.search(line.text):
            above = [*lines[:index], line.saying(line.text[: banner.start()])]
            return above, _condense([line.saying(line.text[banner.end() :]), *lines[index + 1 :]])
    text = "\n".join(line.text for line in lines)
    if _STEP_END in text and "move:" in text:
        return _condense(lines), []
    return lines, []


def _condense(lines: list[Line]) -> list[Line]:
    """Drop the position that is printed after each move."""
    kept = []
    in_steps = False
    for line in lines:
        if _BANNER.search(line.text) or (in_steps and _HEADING.search(line.text)):
            raise errors.SeveralGames(line.number)
        if not in_steps:
            opening = line.text.partition(_STEP_END)[0].partition("move:")[0]
            kept.append(line.saying(opening))
            in_steps = opening != line.text
        if in_steps:
            kept += map(line.saying, _STEP.findall(line.text))
    return kept


def _as_step(sentence: re.Match[str]) -> str:
    cards, source, target = sentence.groups()
    return f"move: {_PLACES[source]}{_PLACES[target]}" + (f"x{cards}" if cards else "")
