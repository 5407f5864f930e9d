"""A game as the solver sees it: where each move was lost, why, and what was better.

The costs come from the shortest win found from each position, so they always add up. But a line
that was found needn't be the shortest, so a move is blamed alone only where a proof backs that.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial, reduce
from itertools import islice

from core.advice import par_line, rescue, winning_line
from core.board import Board
from core.errors import IllegalMove
from core.game import Game
from core.lines import Area, as_cards, as_moves, by_card
from core.moves import Move
from core.reasons import reason
from core.review.causes import Contrast
from core.review.costs import share_out
from core.review.facts import Cause, CauseKind, Cost, Mistake, Praise, PraiseKind, Review
from core.review.ledger import Ledger
from core.review.praise import find_praise
from core.review.retry import Grade, Retry, try_again
from core.review.searches import QUICK, SHARP, Effort, search
from core.solver import Verdict

__all__ = [
    "Cause",
    "CauseKind",
    "Cost",
    "Grade",
    "Mistake",
    "Praise",
    "PraiseKind",
    "Retry",
    "Review",
    "quick_review",
    "review",
    "try_again",
]

_LESSONS = 3
#: A stretch with more moves than this, other than those home, has no one cause.
_LONGEST_EXPLAINED = 8


def quick_review(game: Game, known: Sequence[Move] = ()) -> Review:
    """A first answer, in a few times a hint's wait. Most of its costs are stretches."""
    return _review(game, known, QUICK)


def review(game: Game, known: Sequence[Move] = ()) -> Review:
    """The sharp answer, in a second or two. `known` is a win from the start, if any is known.

    One that doesn't win under this game's rules is ignored.
    """
    return _review(game, known, SHARP)


def _review(game: Game, known: Sequence[Move], effort: Effort) -> Review:
    start, autoplay = game.start, game.start.autoplay
    judged, rest, is_lost, was_lost_there = _last_hope(game)
    if judged is None:
        return Review(is_lost=is_lost)
    boards = list(game.boards())
    ledger = Ledger(boards[: judged + 1], game.line[:judged], rest, autoplay, effort.reach)
    for line in par_line(start).moves, known:
        if _wins(boards[0], line, autoplay):
            ledger.note_line(0, as_cards(boards[0], line, autoplay=autoplay))
    search(ledger, effort)

    played = tuple(map(by_card, boards, game.line))

    def contrast(at: int, index: int) -> Contrast:
        return Contrast(boards, played, index, ledger.line(at), autoplay)

    def explained(at: int, cost: Cost) -> Cost:
        if cost.last == ledger.left[at]:
            card = played[cost.first - 1].card
            cause = Cause(CauseKind.NO_PROGRESS, cost.first, card, later=cost.last)
            return replace(cost, cause=cause)
        causes = map(contrast(at, cost.first - 1).cause, _suspects(ledger, at, cost))
        return replace(cost, cause=next(filter(None, causes), None))

    def mistake(at: int, index: int, cost: Cost | None, cause: Cause | None) -> Mistake:
        line = as_moves(boards[index], ledger.line(at), autoplay=autoplay)
        why = reason(boards[index], line, autoplay=autoplay)
        return Mistake(cost, index + 1, game.moves[index], boards[index], line, why, cause)

    def teaches(at: int, cost: Cost) -> bool:
        is_fair = cost.certain or cost.last > cost.first
        return is_fair and ledger.line(at)[0] != played[cost.first - 1]

    found = [(at, explained(at, cost)) for at, cost in share_out(ledger, effort.margin)]
    biggest = sorted(found, key=lambda pair: _weight(pair[1]), reverse=True)
    lessons = list(islice((pair for pair in biggest if teaches(*pair)), _LESSONS))
    all_costs, exact_from = tuple(cost for _, cost in found), _exact_from(ledger)
    losing = None
    if was_lost_there:
        cause = contrast(ledger.end, judged).cause_of_loss(judged + 1)
        losing = mistake(ledger.end, judged, None, cause)
    return Review(
        best_line=as_moves(boards[0], ledger.line(0), autoplay=autoplay),
        to_go=_curve(ledger.needed[0], all_costs, judged),
        costs=all_costs,
        lessons=tuple(mistake(at, cost.first - 1, cost, cost.cause) for at, cost in lessons),
        praise=find_praise(boards[: judged + 1], all_costs, exact_from, autoplay=autoplay),
        losing=losing,
        is_lost=is_lost,
        # The positions just after the last hope may not be lost after all.
        exact_from=exact_from if judged == game.cursor or was_lost_there else None,
    )


def _last_hope(game: Game) -> tuple[int | None, tuple[Move, ...], bool, bool]:
    """The last position with a known win, that win, and whether the game and next move lost."""
    if game.board.is_won:
        return game.cursor, (), False, False
    loss = rescue(game)
    is_lost = loss.verdict is Verdict.UNWINNABLE
    # Where the solver can't tell, half of the game may still be worth a review, or the deal alone.
    tries = {Verdict.WINNABLE: [game.cursor], Verdict.UNKNOWN: [game.cursor // 2, 0]}
    for cursor in tries.get(loss.verdict, [] if loss.cursor is None else [loss.cursor]):
        found = winning_line(game.seek(cursor).board, autoplay=game.start.autoplay)
        if found.moves:
            return cursor, found.moves, is_lost, loss.certain
    return None, (), is_lost, False


def _wins(board: Board, line: Sequence[Move], autoplay: bool) -> bool:
    with suppress(IllegalMove):
        return reduce(partial(Board.play, autoplay=autoplay), line, board).is_won
    return False


def _suspects(ledger: Ledger, start: int, cost: Cost) -> list[int]:
    """The moves of a cost after which the line found got longer, the worst first."""
    positions = range(start, ledger.came.index(cost.last))
    length = sum(ledger.autoplay or ledger.played[at].to is not Area.HOME for at in positions)
    if length > _LONGEST_EXPLAINED or not (cost.certain or cost.last > cost.first):
        return []
    worst = sorted(positions, key=lambda at: -ledger.lost(at, at + 1))
    return [ledger.left[at] + 1 for at in worst if ledger.lost(at, at + 1)]


def _weight(cost: Cost) -> tuple[bool, int, int]:
    """A cost with no cause has little to teach, and a long stretch less than a move."""
    return cost.cause is not None, cost.cost, cost.first - cost.last


def _curve(best: int, found: Sequence[Cost], judged: int) -> tuple[tuple[int, int], ...]:
    by_start, points = {cost.first - 1: cost for cost in found}, [(0, best)]
    while (index := points[-1][0]) < judged:
        cost = by_start.get(index)
        stop, lost = (cost.last, cost.cost) if cost else (index + 1, 0)
        points.append((stop, points[-1][1] - (stop - index) + lost))
    return tuple(points)


def _exact_from(ledger: Ledger) -> int | None:
    at = ledger.end + 1
    while at and ledger.is_exact(at - 1):
        at -= 1
    return ledger.came[at] if at <= ledger.end else None
