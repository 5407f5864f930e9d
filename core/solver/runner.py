"""Between Python and the kernels: boards in, memory lent, solutions out."""

import mmap
from collections.abc import Sequence

import numpy as np
from numpy.typing import DTypeLike

from core.board import Board
from core.cards import DECK
from core.moves import HOME, Move, Place
from core.solver.compiling import Array
from core.solver.frontier import Step
from core.solver.jobs import Job, run_jobs
from core.solver.plans import MAX_BUDGET, Plan
from core.solver.position import Position
from core.solver.search import State
from core.solver.solution import Solution, Verdict
from core.solver.weights import Weights

_JOB, _STATE, _POSITION, _STEP = Job.dtype(), State.dtype(), Position.dtype(), Step.dtype()
_WEIGHTS = np.dtype([(name, "i8") for name in Weights._fields])
_STAGE = np.dtype([("weights", _WEIGHTS), ("limit", "i8"), ("width", "i8"), ("shortens", "i8")])
#: With the positions and their hash table, these make 143 MB if all are full.
_MAX_STEPS = 2_000_000

_VERDICTS = tuple(Verdict)
_PILES = {place: pile for pile, place in enumerate(Place)}
_CARDS = {card: number for number, card in enumerate(DECK)}
#: The inverse of `position.move_code`.
_MOVES = {
    _PILES[source] | _PILES[target] << 4 | count << 8: Move(source, target, count or None)
    for source in Place
    for target in Place
    for count in range(14)
}


def run_board(board: Board, plan: Plan, budget: int) -> Solution:
    return _solutions(run(board_jobs([board]), plan, budget))[0]


def run_deals(numbers: Sequence[int], cells: int, plan: Plan, budget: int) -> list[Solution]:
    return _solutions(run(deal_jobs(numbers, cells), plan, budget))


def board_jobs(boards: Sequence[Board]) -> Array:
    jobs = np.zeros(len(boards), _JOB)
    for job, board in zip(jobs, boards, strict=True):
        laid = [(card, place) for place in board.places for card in board.pile(place)]
        laid += [(card, HOME) for card in DECK if card.rank <= board.homes[card.suit]]
        # Kernels don't check their indices, so nothing but a whole deck may reach them.
        if sorted(card for card, _ in laid) != list(DECK):
            raise ValueError("not a FreeCell position")
        job["cards"] = [_CARDS[card] for card, _ in laid]
        job["piles"] = [_PILES[place] for _, place in laid]
        job["cells"] = len(board.cells)
    return jobs


def deal_jobs(numbers: Sequence[int], cells: int) -> Array:
    if not 0 <= cells <= 4 or min(numbers, default=1) < 1:
        raise ValueError("deals start at 1, and have 0 to 4 cells")
    jobs = np.zeros(len(numbers), _JOB)
    jobs["deal"], jobs["cells"] = numbers, cells
    return jobs


def run(jobs: Array, plan: Plan, budget: int) -> Array:
    """Fill in the answers of `jobs`, and return them."""
    budget = min(max(budget, 1), MAX_BUDGET)
    stages = np.array([stage.within(budget) for stage in plan], _STAGE)
    run_jobs(
        jobs,
        stages,
        _borrow(1, _STATE),
        _borrow(budget, _POSITION),
        _borrow(budget * 3 // 2 + 1, np.int32),
        _borrow(_MAX_STEPS, _STEP),
    )
    return jobs


def _borrow(count: int, dtype: DTypeLike) -> Array:
    """An array straight from the system: only the pages touched cost, and all go back after."""
    size = count * np.dtype(dtype).itemsize
    return np.frombuffer(mmap.mmap(-1, size, access=mmap.ACCESS_COPY), dtype)


def _solutions(jobs: Array) -> list[Solution]:
    answers = zip(jobs["verdict"].tolist(), jobs["length"].tolist(), jobs["line"], strict=True)
    return [
        Solution(_VERDICTS[verdict], tuple(map(_MOVES.__getitem__, line[:length].tolist())))
        for verdict, length, line in answers
    ]
