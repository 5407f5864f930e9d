"""The function that Python calls for a verdict: it takes each job through the stages of a plan."""

from typing import Annotated

from core.solver.cards import CARDS
from core.solver.compiling import Array, Struct, entry_point, kernel
from core.solver.plans import Stage
from core.solver.position import COLUMNS, exact, set_up
from core.solver.search import EXHAUSTED, MAX_LINE, Arena, beam, begin, best_first

# In the order of `Verdict`.
WINNABLE, UNWINNABLE, UNKNOWN = range(3)


class SolveJob(Struct):
    #: A deal's number, or 0 to lay out `cards`, in order, each on its entry in `piles`.
    deal: Annotated[int, "i8"]
    cards: Annotated[Array, f"{CARDS}u1"]
    piles: Annotated[Array, f"{CARDS}u1"]
    cells: Annotated[int, "i8"]
    # The answer.
    verdict: Annotated[int, "i8"]
    length: Annotated[int, "i8"]
    line: Annotated[Array, f"{MAX_LINE}i2"]
    #: The positions stored by all stages: a measure of work that is the same on every machine.
    effort: Annotated[int, "i8"]


@entry_point
def run_jobs(
    jobs: Array,
    stages: Array,
    weights: Array,
    state: Array,
    positions: Array,
    table: Array,
    steps: Array,
) -> None:
    """Answer each `SolveJob`.

    `stages` mirrors a `Plan`, `weights` has each stage's `phases`, and the rest is an `Arena`.
    """
    arena = Arena(state[0], positions, table, steps)
    for job in jobs:
        if job.deal:
            _deal(job)
        set_up(positions[0], arena.state.layout, job.cards, job.piles, job.cells)
        job.verdict = UNKNOWN
        for index in range(len(stages)):
            stage = stages[index]
            if job.verdict == UNKNOWN or (job.verdict == WINNABLE and stage.shortens):
                _run_stage(job, arena, stage, weights[index])


@kernel
def _run_stage(job: SolveJob, arena: Arena, stage: Stage, phases: Array) -> None:
    begin(arena, stage.limit, stage.focused)
    if stage.width:
        max_moves = job.length - 1 if job.verdict == WINNABLE else MAX_LINE
        outcome = beam(arena, phases, stage.width, stage.taper, max_moves)
    else:
        outcome = best_first(arena, phases[0])
    job.effort += arena.state.stored
    if outcome == EXHAUSTED:
        job.verdict = UNWINNABLE
    elif outcome >= 0:
        job.verdict = WINNABLE
        _trace_line(job, arena.positions, outcome)


@kernel
def _trace_line(job: SolveJob, positions: Array, won: int) -> None:
    """Write down the moves from the start."""
    position = positions[won]
    job.length = position.depth
    while position.depth:
        move, position = position.move, positions[position.parent]
        job.line[position.depth] = exact(position, move)


@kernel
def _deal(job: SolveJob) -> None:
    """Microsoft FreeCell's shuffle, in place: the deck is what follows the cards laid, reversed."""
    for index in range(CARDS):
        job.cards[index] = CARDS - 1 - index
        job.piles[index] = index % COLUMNS
    state = job.deal
    for laid in range(CARDS):
        state = (214013 * state + 2531011) & 0x7FFFFFFF
        drawn = CARDS - 1 - (state >> 16) % (CARDS - laid)
        job.cards[laid], job.cards[drawn] = job.cards[drawn], job.cards[laid]
