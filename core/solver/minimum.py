"""Toward the fewest moves: a line to beat, then a proof, in rounds of growing size."""

from collections.abc import Callable, Iterator, Sequence

from core.board import Board
from core.moves import Move
from core.solver import runner
from core.solver.plans import BACKWARD_ROUNDS, ROUNDS, UNLIMITED
from core.solver.solution import Shortest, Verdict

#: What `line_within` spends on its first try, in positions.
_FIRST_TRY = 20_000
#: In bytes, where the caller has no say.
_MEMORY = 64_000_000


def shortest(
    board: Board, line: tuple[Move, ...], memory: int, budget: int, stop: Callable[[], bool]
) -> Shortest:
    """`line` is a win that is known already, if any is."""
    effort = 0
    for plan, size in ROUNDS:
        found = runner.run_board(board, plan, budget, memory)
        if found.verdict is Verdict.WINNABLE:
            line = min(line or found.moves, found.moves, key=len)
        elif not line:
            return Shortest(found.verdict)
        proof = runner.prove(board, len(line) - 1, min(size, budget), memory, stop)
        line, effort = proof.moves or line, effort + proof.effort
        if proof.proven or budget <= size or stop():
            break
    return Shortest(Verdict.WINNABLE, line, proof.proven, effort)


def shortest_backward(
    boards: Sequence[Board], played: Sequence[Move], budget: int
) -> Iterator[tuple[Move, ...]]:
    """Each of `played` leads from its board to the next."""
    last = shortest(boards[-1], (), _MEMORY, budget, lambda: False)
    if not last.proven:
        return
    line, left = last.moves, budget - last.effort
    yield line
    prover = runner.Prover(budget, _MEMORY)
    for board, move in zip(boards[-2::-1], reversed(played), strict=True):
        line = (board.exact(move), *line)
        prover.begin(board, len(line) - 1)
        for plan, size in BACKWARD_ROUNDS:
            if plan:
                line = min(line, runner.run_board(board, plan, left).moves or line, key=len)
                prover.tighten(len(line) - 1)
            proof = prover.run(min(size, left))
            line = min(line, proof.moves or line, key=len)
            if proof.proven or left <= size:
                break
        if not proof.proven:
            return
        left -= proof.effort
        yield line


def line_within(board: Board, moves: int) -> tuple[Move, ...] | None:
    # The budget sets the size of the table, and a small table is much quicker to come by.
    proof = runner.prove(board, moves, _FIRST_TRY, _MEMORY)
    if not proof.proven:
        proof = runner.prove(board, moves, UNLIMITED, _MEMORY)
    return proof.moves if proof.verdict is Verdict.WINNABLE else None
