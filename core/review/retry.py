"""Trying a mistake again: is this move as good as the better one?"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from core.advice import QUICK_BUDGET, winning_line
from core.board import Board
from core.lines import adapt, as_cards, by_card, unordered
from core.moves import Move
from core.review.bounds import least_by_hand, takes_at_least
from core.solver import Verdict, shortest, solve

_PROOF = 300_000


class Grade(StrEnum):
    AS_GOOD = "as-good"
    #: Proven to take more moves.
    WORSE = "worse"
    LOSES = "loses"
    #: No line as short was found, but nothing proves that there is none.
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Retry:
    grade: Grade
    #: How much longer the best line found with this move is, if it is longer.
    extra: int | None = None
    #: Whether that line is proven to be the move's shortest.
    exact: bool = False


def try_again(
    board: Board,
    move: Move,
    *,
    better: Move,
    needed: int | None,
    autoplay: bool,
    line: Sequence[Move] = (),
) -> Retry:
    """Judge `move` beside `better`, which begins a win in `needed` moves. Raises `IllegalMove`.

    Without `needed`, any move that keeps the game winnable is as good. With the whole better
    `line`, a move that only changes its order is seen to be as good, where a search might miss it.
    """
    after = board.play(move, autoplay=autoplay)
    if unordered(after) == unordered(board.play(better, autoplay=autoplay)):
        return Retry(Grade.AS_GOOD)
    steps = list(as_cards(board, line, autoplay=autoplay))
    if (step := by_card(board, move)) in steps:
        steps.remove(step)
        if adapt(after, tuple(steps), autoplay=autoplay) is not None:
            return Retry(Grade.AS_GOOD)

    search = solve if needed is None else winning_line
    found = search(after, autoplay=autoplay, budget=QUICK_BUDGET)
    if found.verdict is not Verdict.WINNABLE:
        return Retry(Grade.LOSES if found.verdict is Verdict.UNWINNABLE else Grade.UNKNOWN)
    if needed is None or len(found.moves) < needed:
        return Retry(Grade.AS_GOOD)

    if autoplay:
        best = shortest(after, known=found.moves, budget=_PROOF)
        rest, exact = best.moves, best.proven
        if len(rest) < needed:
            return Retry(Grade.AS_GOOD)
        is_worse = exact or (len(rest) > needed and takes_at_least(after, rest, needed, _PROOF))
    else:
        rest, least = found.moves, least_by_hand(after)
        exact, is_worse = least == len(rest), least >= needed
    return Retry(Grade.WORSE if is_worse else Grade.UNKNOWN, 1 + len(rest) - needed, exact)
