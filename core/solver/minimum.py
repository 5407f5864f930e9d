"""Toward the fewest moves: a line to beat, then a proof, in rounds of growing size."""

from collections.abc import Callable

from core.board import Board
from core.moves import Move
from core.solver import runner
from core.solver.plans import ROUNDS, UNLIMITED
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


def line_within(board: Board, moves: int) -> tuple[Move, ...] | None:
    # The budget sets the size of the table, and a small table is much quicker to come by.
    proof = runner.prove(board, moves, _FIRST_TRY, _MEMORY)
    if not proof.proven:
        proof = runner.prove(board, moves, UNLIMITED, _MEMORY)
    return proof.moves if proof.verdict is Verdict.WINNABLE else None
