"""Between Python and the kernels: boards in, memory lent, solutions out."""

import mmap
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from operator import attrgetter

import numpy as np
from numpy.typing import DTypeLike

from core.board import Board
from core.cards import DECK
from core.moves import HOME, Move, Place
from core.solver.compiling import Array
from core.solver.frontier import Step
from core.solver.jobs import UNKNOWN, SolveJob, run_jobs
from core.solver.moves import MAX_MOVES
from core.solver.plans import MAX_BUDGET, Plan
from core.solver.position import Position
from core.solver.proof import Node, Proof, run_proof
from core.solver.search import State
from core.solver.solution import Shortest, Solution, Verdict
from core.solver.visited import BUCKET_WORDS, MAX_COST
from core.solver.weights import Weights

_JOB, _STATE, _POSITION, _STEP = SolveJob.dtype(), State.dtype(), Position.dtype(), Step.dtype()
_PROOF, _NODE = Proof.dtype(), Node.dtype()
_WEIGHTS = np.dtype([(name, "i8") for name in Weights._fields])
_STAGE_NAMES = "limit", "width", "shortens", "focused", "taper"
_STAGE, _STAGE_FIELDS = np.dtype([(name, "i8") for name in _STAGE_NAMES]), attrgetter(*_STAGE_NAMES)
_MAX_STEPS = 2_000_000
#: In bytes: those steps, the most positions and their hash table, if all are full.
_MAX_MEMORY = 144_000_000
#: Kept back from a search's memory, for its stack and for what Python needs meanwhile.
_SPARE_MEMORY = 3_000_000
#: A proof comes back to Python after this many positions, so that it can be stopped.
_SLICE = 500_000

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


def run_board(board: Board, plan: Plan, budget: int, memory: int | None = None) -> Solution:
    return _solutions(run(board_jobs([board]), plan, budget, memory))[0]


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


def run(jobs: Array, plan: Plan, budget: int, memory: int | None = None) -> Array:
    """Fill in the answers of `jobs`, within `memory` bytes if given, and return them."""
    share = 1 if memory is None else min((memory - _SPARE_MEMORY) / _MAX_MEMORY, 1)
    budget = min(max(budget, 1), int(MAX_BUDGET * share))
    stages = [_STAGE_FIELDS(stage.within(budget)) for stage in plan]
    run_jobs(
        jobs,
        np.array(stages, _STAGE),
        _weights(plan),
        _borrow(1, _STATE),
        _borrow(budget, _POSITION),
        _borrow(budget * 3 // 2 + 1, np.int32),
        _borrow(int(_MAX_STEPS * share), _STEP),
    )
    return jobs


@lru_cache(maxsize=16)
def _weights(plan: Plan) -> Array:
    return np.array([stage.phases() for stage in plan], _WEIGHTS)


def prove(
    board: Board, limit: int, budget: int, memory: int, stop: Callable[[], bool] = lambda: False
) -> Shortest:
    """The shortest win in at most `limit` moves. `proven` without one means that there is none."""
    jobs, proofs = board_jobs([board]), np.zeros(1, _PROOF)
    reach = min(max(limit, -1), MAX_COST)
    jobs["verdict"], proofs["limit"] = UNKNOWN, reach
    nodes = _borrow((reach + 3) * MAX_MOVES, _NODE)
    buckets = min(budget // 6 + 1, (memory - _SPARE_MEMORY) // (8 * BUCKET_WORDS))
    table = _borrow(buckets * BUCKET_WORDS, np.int64, huge_pages=True)
    for spent in range(0, budget, _SLICE):
        finished = run_proof(jobs, proofs, nodes, table, min(spent + _SLICE, budget))
        if finished or stop():
            break
    [found] = _solutions(jobs)
    proven = finished and (reach >= limit or found.verdict is Verdict.WINNABLE)
    return Shortest(found.verdict, found.moves, proven, int(jobs["effort"][0]))


def _borrow(count: int, dtype: DTypeLike, *, huge_pages: bool = False) -> Array:
    """An array straight from the system: only the pages touched cost, and all go back after."""
    memory = mmap.mmap(-1, count * np.dtype(dtype).itemsize, access=mmap.ACCESS_COPY)
    if huge_pages:
        # Only Linux has them, and not every Linux. They speed up reading all over a large array.
        with suppress(AttributeError, OSError):
            memory.madvise(mmap.MADV_HUGEPAGE)
    return np.frombuffer(memory, dtype)


def _solutions(jobs: Array) -> list[Solution]:
    answers = zip(jobs["verdict"].tolist(), jobs["length"].tolist(), jobs["line"], strict=True)
    return [
        Solution(_VERDICTS[verdict], tuple(map(_MOVES.__getitem__, line[:length].tolist())))
        for verdict, length, line in answers
    ]
