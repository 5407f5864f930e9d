"""Picks the first position and the moves out of what Freecell Solver prints."""

import re

from core.importing import errors
from core.importing.layout_lines import read_part
from core.importing.lines import Line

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
_HOMES = re.compile(r"h-\w\w? +c-\w")


def split_off_output(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The lines above the solver's output, and those of the output that matter."""
    lines = [line.saying(_SENTENCE.sub(_as_step, _REPORT.sub("", line.text))) for line in lines]
    text = "\n".join(line.text for line in lines)
    if _STEP_END in text and len(_HOMES.findall(text)) > 1 and not _STEP.search(text):
        raise errors.PositionsOnly
    for index, line in enumerate(lines):
        if banner := _BANNER.search(line.text):
            above = [*lines[:index], line.saying(line.text[: banner.start()])]
            return above, _condense([line.saying(line.text[banner.end() :]), *lines[index + 1 :]])
    return _condense(lines) if _STEP_END in text and "move:" in text else lines, []


def _condense(lines: list[Line]) -> list[Line]:
    """Drop the position that is printed after each move."""
    kept = []
    in_steps = after_a_move = False
    for line in lines:
        if _BANNER.search(line.text) or (in_steps and re.search(r"# ?\d", line.text)):
            raise errors.SeveralGames(line.number)
        if not in_steps:
            opening = line.text.partition(_STEP_END)[0].partition("move:")[0]
            kept.append(line.saying(opening))
            in_steps = opening != line.text
        elif not _STEP.search(line.text) and not (after_a_move and read_part(line)):
            kept.append(line.saying(line.text.replace("=", " ")))
        if in_steps:
            steps = _STEP.findall(line.text)
            kept += map(line.saying, steps)
            after_a_move = (after_a_move or bool(steps)) and _STEP_END not in line.text
    return kept


def _as_step(sentence: re.Match[str]) -> str:
    """Its places count from 0."""
    cards, *ends = sentence.groups()
    names = {"s": "12345678", "f": "abcd"}
    move = "".join(names[end[0]][int(end[-1])] if end[0] in names else "h" for end in ends)
    return f"move: {move}x{cards}" if cards else f"move: {move}"
