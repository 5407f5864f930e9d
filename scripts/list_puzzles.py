"""Append to core/puzzles.txt until each level has so many puzzles.

python -m scripts.list_puzzles [--each 1000]

It goes on from the last deal listed, takes at most one puzzle from a deal, and changes no line that
is there. Nothing is left to chance, so from an empty file it writes the same list again.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import accumulate, count, islice
from pathlib import Path

from core import puzzles
from core.board import Board
from core.deals import CLASSIC_DEALS, deal
from core.moves import Move
from core.puzzles import Level
from core.solver import line_within, solve
from core.tap import choices
from scripts.players import CHOOSERS, Player, dig, favourites, unordered

LIST = Path(puzzles.__file__).with_suffix(".txt")
#: Above the daily's range, so that a puzzle never gives a daily away.
FIRST_DEAL = CLASSIC_DEALS[-1] + 1
LENGTHS = {Level.EASY: (4, 5, 6), Level.NORMAL: (7, 8, 9), Level.HARD: (10, 11, 12)}
MOST_FIRST_MOVES = 2
#: How many lengths a deal is tried at, of those that the list has fewest of.
TRIES = 4
PLAYERS = (*CHOOSERS.values(), dig)


def is_a_puzzle(board: Board, moves: int) -> bool:
    """Whether a win in `moves` is the shortest, has few ways to start, and isn't obvious."""

    @cache
    def can_win(position: Board, within: int) -> bool:
        return line_within(position, within) is not None

    if can_win(board, moves - 1):
        return False
    # Moves that differ only in which empty cell or column they fill are listed once.
    first_moves = (move for place in board.places for move in choices(board, place))
    keeping = (move for move in first_moves if can_win(board.play(move, autoplay=True), moves - 1))
    if len(list(islice(keeping, MOST_FIRST_MOVES + 1))) > MOST_FIRST_MOVES:
        return False
    return not any(_solves(player, [board], moves, can_win) for player in PLAYERS)


def _solves(
    player: Player, path: list[Board], moves: int, can_win: Callable[[Board, int], bool]
) -> bool:
    """Whether the player wins in `moves` more, if every tie between its moves falls its way."""
    return path[-1].is_won or any(
        can_win(after, moves - 1) and _solves(player, [*path, after], moves - 1, can_win)
        for after in favourites(path[-1], player, set(map(unordered, path)))
    )


def find(number: int, lengths: Iterable[int]) -> tuple[int, tuple[Move, ...]] | None:
    """The first of `lengths` at which the deal's short line makes a puzzle, and that line."""
    line = solve(deal(number), short=True).moves
    boards = list(accumulate(line, lambda b, m: b.play(m, autoplay=True), initial=deal(number)))
    fitting = (n for n in lengths if n < len(line) and is_a_puzzle(boards[-n - 1], n))
    return next(((moves, line) for moves in fitting), None)


def more_entries(listed: list[str], each: int) -> Iterator[str]:
    fields = [text.split() for text in listed]
    have = Counter(int(moves) for _, _, moves, _ in fields)
    for number in count(int(fields[-1][1]) + 1 if fields else FIRST_DEAL):
        wanted = {
            moves: level
            for level, lengths in LENGTHS.items()
            if sum(have[moves] for moves in lengths) < each
            for moves in lengths
        }
        if not wanted:
            return
        if found := find(number, sorted(wanted, key=have.__getitem__)[:TRIES]):
            moves, line = found
            have[moves] += 1
            yield puzzles.entry(wanted[moves], number, moves, line)


def main() -> None:
    parser = argparse.ArgumentParser(description="Append to the list of puzzles.")
    parser.add_argument("--each", type=int, default=1000, help="how many each level should have")
    each = parser.parse_args().each
    listed = LIST.read_text("ascii").splitlines() if LIST.exists() else []
    with LIST.open("a", buffering=1, encoding="ascii", newline="\n") as file:
        for text in more_entries(listed, each):
            file.write(f"{text}\n")


if __name__ == "__main__":
    main()
