"""What the solver can tell a player: a line to follow, and the way back from a loss.

All of these search, within a budget that suits a chat, so they belong on a worker thread.
"""

from dataclasses import dataclass
from functools import cache, lru_cache, partial, reduce

from core.board import Board
from core.game import Game, Start
from core.moves import Move
from core.solver import MAX_BUDGET, Solution, Verdict, shortest, solve

#: A search of this size settles nearly every position, in a fraction of a second.
QUICK_BUDGET = 150_000
#: The last moves of a hint's line are made the fewest, if so many positions can prove that.
_ENDING, _ENDING_BUDGET = 15, 20_000
#: `rescue` asks about a dozen positions. This many of the others get the whole budget.
_SECOND_LOOKS = 3


@dataclass(frozen=True, slots=True)
class Rescue:
    #: Of the current position. The rest says something only if this is `UNWINNABLE`.
    verdict: Verdict
    #: The last position proven winnable, so `game.moves[cursor]` lost the game; None if none is.
    cursor: int | None = None
    #: Whether the position after that move was proven lost. Without a `cursor`: the start was.
    certain: bool = False


def winning_line(board: Board, *, autoplay: bool, budget: int = MAX_BUDGET) -> Solution:
    """The short line that hints follow. With autoplay, it ends in the fewest moves."""
    found = solve(board, autoplay=autoplay, short=True, budget=budget)
    if autoplay and found.moves:
        return Solution(found.verdict, _with_shortest_ending(board, found.moves))
    return found


def _with_shortest_ending(board: Board, line: tuple[Move, ...]) -> tuple[Move, ...]:
    opening, ending = line[:-_ENDING], line[-_ENDING:]
    before = reduce(partial(Board.play, autoplay=True), opening, board)
    best = shortest(before, known=ending, budget=_ENDING_BUDGET).moves
    # A shorter ending brings earlier moves into the last few.
    return line if best == ending else _with_shortest_ending(board, opening + best)


def verdict(board: Board, *, autoplay: bool) -> Verdict:
    return solve(board, autoplay=autoplay).verdict


@lru_cache(maxsize=256)
def par_line(start: Start, *, budget: int = MAX_BUDGET) -> Solution:
    """The line that hints follow from the start, which needn't be the shortest."""
    return winning_line(start.board, autoplay=start.autoplay, budget=budget)


def rescue(game: Game) -> Rescue:
    """Find where a lost game was lost. No move leads from lost to winnable, so it can bisect."""
    autoplay = game.start.autoplay
    current = verdict(game.board, autoplay=autoplay)
    if current is not Verdict.UNWINNABLE:
        return Rescue(current)

    @cache
    def judge(board: Board) -> Verdict:
        if board == game.board:
            return current
        return solve(board, autoplay=autoplay, budget=QUICK_BUDGET).verdict

    boards = list(game.boards())
    winnable, beyond = -1, game.cursor
    while beyond - winnable > 1:
        middle = (winnable + beyond) // 2
        if judge(boards[middle]) is Verdict.WINNABLE:
            winnable = middle
        else:
            beyond = middle
    # The positions on either side of the losing move are the hardest to settle.
    outcome = judge(boards[beyond])
    for board in boards[beyond : beyond + _SECOND_LOOKS] if outcome is Verdict.UNKNOWN else ():
        outcome = verdict(board, autoplay=autoplay)
        if outcome is not Verdict.WINNABLE:
            break
        winnable += 1
    return Rescue(current, winnable if winnable >= 0 else None, outcome is Verdict.UNWINNABLE)
