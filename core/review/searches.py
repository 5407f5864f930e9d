"""Where a review spends its time. Budgets count positions, so the answer is the same anywhere."""

from collections.abc import Sequence
from typing import NamedTuple

from core.review.bounds import takes_at_least
from core.review.ledger import Ledger
from core.solver import Verdict, shortest, solve

#: The budgets of a glance and of a good look for a short line.
_GLANCE, _LOOK = 2_400, 36_000


class Effort(NamedTuple):
    #: At most how many positions get a glance, and how many a good look.
    glances: int
    looks: int
    #: See `Ledger`.
    reach: int
    #: The budget of one proof of a minimum, and of all of them, and what even the least is charged.
    proof: int
    proofs: int
    fee: int
    #: How many costly moves it tries to prove at fault, where no minimum could be proven.
    blames: int
    #: The least cost of a stretch that isn't proven at fault. A smaller one may be a search's luck.
    margin: int


QUICK = Effort(
    glances=3, looks=0, reach=0, proof=10_000, proofs=30_000, fee=3_000, blames=0, margin=5
)
SHARP = Effort(
    glances=120,
    looks=30,
    reach=3,
    proof=1_000_000,
    proofs=4_000_000,
    fee=40_000,
    blames=6,
    margin=2,
)
#: Without autoplay there are no proofs to spend on.
_MORE_LOOKS = 3
_BLAME = 300_000


def search(ledger: Ledger, effort: Effort) -> None:
    unsettled = [at for at in range(1, ledger.end) if not ledger.is_exact(at)]
    for at in _spread(unsettled, effort.glances):
        _find(ledger, at, _GLANCE)
    if ledger.autoplay:
        _prove(ledger, effort)
    # A move looks costly until as short a line is found after it.
    doubtful = [at for at in sorted(ledger.searched) if at and not ledger.is_exact(at)]
    looks = effort.looks * (1 if ledger.autoplay else _MORE_LOOKS)
    for at in _spread(doubtful, looks):
        if ledger.lost(at - 1, at) or (at < ledger.end and at - 1 not in ledger.searched):
            _find(ledger, at, _LOOK)
    if ledger.autoplay:
        _blame(ledger, effort.blames)


def _spread(positions: Sequence[int], most: int) -> Sequence[int]:
    if len(positions) <= most:
        return positions
    return [positions[(index + 1) * len(positions) // (most + 1)] for index in range(most)]


def _find(ledger: Ledger, at: int, budget: int) -> None:
    found = solve(ledger.boards[at], autoplay=ledger.autoplay, short=True, budget=budget)
    if found.verdict is Verdict.WINNABLE:
        ledger.searched.add(at)
        ledger.note_win(at, found.moves)


def _prove(ledger: Ledger, effort: Effort) -> None:
    """Prove minima from the end backward, until one is too hard or the budget is spent."""
    left, too_hard = effort.proofs, -1
    for last in range(ledger.end, -1, -1):
        while not ledger.is_exact(last):
            if left <= 0 or last <= too_hard:
                return
            # One proof, where a run of moves without cost begins, settles the whole run.
            at = last
            while at and ledger.lost(at - 1, at) == 0:
                at -= 1
            if at <= too_hard:
                at = (too_hard + last + 1) // 2
            budget = min(effort.proof, left)
            found = shortest(ledger.boards[at], known=ledger.moves(at), budget=budget)
            ledger.note_win(at, found.moves)
            left -= found.effort + effort.fee
            if found.proven:
                ledger.note_least(at, len(found.moves))
            else:
                too_hard = at


def _blame(ledger: Ledger, most: int) -> None:
    suspects = [
        at
        for at in ledger.searched
        if at and ledger.lost(at - 1, at) > 1 and not ledger.is_at_fault(at - 1, at)
    ]
    for at in sorted(suspects, key=lambda at: (-ledger.lost(at - 1, at), -at))[:most]:
        before = ledger.needed[at - 1]
        if takes_at_least(ledger.boards[at], ledger.moves(at), before, _BLAME):
            ledger.note_least(at, before)
