"""The puzzles: endings of real deals, each to be won in the fewest moves, with autoplay.

scripts/list_puzzles.py appends to puzzles.txt. A puzzle's number is that of its line there, which
reads `LEVEL DEAL N MOVES`: the moves win the deal, and the last N of them are the puzzle's.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from importlib import resources

from core.board import Board
from core.deals import deal
from core.moves import Move, Place

#: A move as it is listed: two places, and into an empty column `x` and a hexadecimal count.
_MOVE = re.compile("(.)(.)(?:x(.))?")


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class Puzzle:
    #: From 1, across all levels, and the same in every release.
    number: int
    level: Level
    board: Board
    #: The fewest moves that win, proven.
    moves: int
    #: One win in that many.
    line: tuple[Move, ...]
    #: The deal that it is an ending of.
    deal: int


@lru_cache(maxsize=256)
def puzzle(number: int) -> Puzzle | None:
    if not 1 <= number <= len(_entries()):
        return None
    level, origin, moves, listed = _entries()[number - 1].split()
    line = tuple(
        Move(Place(source), Place(target), int(count, 16) if count else None)
        for source, target, count in _MOVE.findall(listed)
    )
    board = deal(int(origin))
    for move in line[: -int(moves)]:
        board = board.play(move, autoplay=True)
    return Puzzle(number, Level(level), board, int(moves), line[-int(moves) :], int(origin))


@cache
def numbers(level: Level) -> Sequence[int]:
    """In ascending order."""
    return tuple(number for number, text in enumerate(_entries(), 1) if text.startswith(level))


def entry(level: Level, origin: int, moves: int, line: Sequence[Move]) -> str:
    """How the last `moves` of a line that wins a deal are listed."""
    listed = "".join(f"{s}{t}x{count:x}" if count else f"{s}{t}" for s, t, count in line)
    return f"{level} {origin} {moves} {listed}"


@cache
def _entries() -> list[str]:
    return resources.files("core").joinpath("puzzles.txt").read_text("ascii").splitlines()
