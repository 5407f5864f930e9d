"""A FreeCell solver: deterministic, safe on any thread, and searching without the GIL.

Importing it is free. Numba and the kernels are loaded by the first search, or by `warm_up`.
docs/solver.md has the design.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from core.board import Board
from core.deals import NORMAL_CELLS, deal
from core.moves import Move
from core.solver.plans import MAX_BUDGET, MIN_MEGABYTES, POSITIONS_PER_MEGABYTE, QUICK, SHORT
from core.solver.solution import Shortest, Solution, Verdict

__all__ = [
    "MAX_BUDGET",
    "MIN_MEGABYTES",
    "Shortest",
    "Solution",
    "Verdict",
    "is_compiled",
    "line_within",
    "shortest",
    "solve",
    "solve_deals",
    "warm_up",
    "was_ever_compiled",
]


def solve(
    board: Board, *, autoplay: bool = True, short: bool = False, budget: int = MAX_BUDGET
) -> Solution:
    """Look for a win, holding at most `budget` positions. `short` spends time on a shorter line."""
    from core.solver import runner

    plan = SHORT if short else QUICK
    if autoplay:
        return runner.run_board(board, plan, budget)

    # A safe move never costs the game, so the kernels always make it, and here it is written out.
    line: list[Move] = []
    board = _send_home(board, line)
    solution = runner.run_board(board, plan, budget)
    if solution.verdict is not Verdict.WINNABLE:
        return solution
    for move in solution.moves:
        line.append(move)
        board = _send_home(board.play(move), line)
    return Solution(Verdict.WINNABLE, tuple(line))


def solve_deals(
    numbers: Sequence[int], *, cells: int = NORMAL_CELLS, short: bool = False
) -> list[Solution]:
    """`solve(deal(number, cells), short=short)` for each number, without Python's cost per deal."""
    from core.solver import runner

    return runner.run_deals(numbers, cells, SHORT if short else QUICK, MAX_BUDGET)


def shortest(
    board: Board,
    *,
    megabytes: int = 256,
    known: Sequence[Move] = (),
    budget: int | None = None,
    stop: Callable[[], bool] = lambda: False,
) -> Shortest:
    """The fewest moves that win with autoplay, or else the best line that the budget finds.

    `known` is a winning line, which is the answer unless there is a shorter one. `budget` is the
    most positions that any one search looks at; by default it follows from `megabytes`. `stop` is
    asked between searches and several times a second during a proof, and ends it unproven.
    """
    from core.solver import minimum

    if megabytes < MIN_MEGABYTES:
        raise ValueError(f"a search needs at least {MIN_MEGABYTES} megabytes")
    budget = megabytes * POSITIONS_PER_MEGABYTE if budget is None else max(budget, 1)
    return minimum.shortest(board, tuple(known), megabytes * 1_000_000, budget, stop)


def line_within(board: Board, moves: int) -> tuple[Move, ...] | None:
    """A shortest win with autoplay, or None if that takes more than `moves`, of 255 at most.

    It has no budget, so it is for endings.
    """
    from core.solver import minimum

    return minimum.line_within(board, moves)


def warm_up() -> None:
    """Load the kernels from the cache, or compile them into it."""
    from core.solver import cache

    # Compiled kernels are ready before they are saved, so a full disk costs only the cache.
    with suppress(OSError):
        solve(deal(1))
    with suppress(OSError):
        line_within(deal(1), 0)
        cache.note_full()


def is_compiled() -> bool:
    """Whether `warm_up` has only to load the kernels."""
    from core.solver import cache

    return cache.is_full()


def was_ever_compiled() -> bool:
    """A guess at `is_compiled` that, unlike it, doesn't load Numba."""
    return any(Path(__file__).parent.glob("__pycache__/solver-*/*.nbc"))


def _send_home(board: Board, line: list[Move]) -> Board:
    """Make every safe move, and add each to `line`."""
    while move := board.safe_move():
        line.append(move)
        board = board.play(move)
    return board
