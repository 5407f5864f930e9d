"""What the solver can tell a player: a line to follow, what its next move is for, the way back.

All but `purpose` search, within a budget that suits a chat, so they belong on a worker thread.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial, reduce
from itertools import accumulate

from core.board import Board
from core.cards import Card
from core.game import Game, Start
from core.moves import HOME, Move, Place
from core.solver import MAX_BUDGET, Solution, Verdict, shortest, solve

#: A move digs for a card only if the line has it home within this many moves, that one included.
_SOON = 5
#: A search of this size settles nearly every position, in a fraction of a second.
QUICK_BUDGET = 150_000
#: The last moves of a hint's line are made the fewest, if so many positions can prove that.
_ENDING, _ENDING_BUDGET = 15, 20_000
#: `rescue` asks about a dozen positions. This many of the others get the whole budget.
_SECOND_LOOKS = 3


@dataclass(frozen=True, slots=True)
class Frees:
    """The move uncovers `card`, which goes home by autoplay or by the next move."""

    card: Card


@dataclass(frozen=True, slots=True)
class DigsFor:
    """The move takes cards off `card`, which the line soon sends home."""

    card: Card


@dataclass(frozen=True, slots=True)
class SendsHome:
    """Two or more cards go home with the move."""

    count: int


@dataclass(frozen=True, slots=True)
class EmptiesColumn:
    place: Place


@dataclass(frozen=True, slots=True)
class FreesCell:
    place: Place


@dataclass(frozen=True, slots=True)
class Wins:
    """The move ends the game."""


Purpose = Frees | DigsFor | SendsHome | EmptiesColumn | FreesCell | Wins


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
    found = _safe_move_first(board, autoplay, budget)
    if autoplay and found.moves:
        return Solution(found.verdict, _with_shortest_ending(board, found.moves))
    return found


def _with_shortest_ending(board: Board, line: tuple[Move, ...]) -> tuple[Move, ...]:
    opening, ending = line[:-_ENDING], line[-_ENDING:]
    before = reduce(partial(Board.play, autoplay=True), opening, board)
    best = shortest(before, known=ending, budget=_ENDING_BUDGET).moves
    # A shorter ending brings earlier moves into the last few.
    return line if best == ending else _with_shortest_ending(board, opening + best)


def _safe_move_first(board: Board, autoplay: bool, budget: int) -> Solution:
    search = partial(solve, autoplay=autoplay, short=True, budget=budget)
    safe = board.safe_move()
    if safe is None:
        return search(board)
    rest = search(board.play(safe, autoplay=autoplay))
    return Solution(rest.verdict, (safe, *rest.moves)) if rest.verdict is Verdict.WINNABLE else rest


def verdict(board: Board, *, autoplay: bool) -> Verdict:
    return solve(board, autoplay=autoplay).verdict


@lru_cache(maxsize=256)
def par_line(start: Start, *, budget: int = MAX_BUDGET) -> Solution:
    """The short search's line, which needn't be the shortest."""
    return solve(start.board, autoplay=start.autoplay, short=True, budget=budget)


def purpose(board: Board, line: Sequence[Move], *, autoplay: bool) -> Purpose | None:
    """What the first move of `line` achieves, where the line itself shows that."""
    if not line:
        return None
    move = line[0]
    ahead = list(accumulate(line[:_SOON], lambda b, m: b.play(m, autoplay=autoplay), initial=board))
    after = ahead[1]
    left_behind = board.pile(move.source)[: -len(board.carried(move))]
    sent_home = after.cards_home - board.cards_home

    if after.is_won:
        return Wins()
    if left_behind and _is_home(left_behind[-1], after):
        return Frees(left_behind[-1])
    if sent_home >= 2:
        return SendsHome(sent_home)
    if left_behind and tuple(line[1:2]) == (Move(move.source, HOME),):
        return Frees(left_behind[-1])
    if move.source.is_column and not left_behind and not move.cards:
        return EmptiesColumn(move.source)
    for later in ahead[2:]:
        if dug_out := [card for card in left_behind if _is_home(card, later)]:
            return DigsFor(min(dug_out))
    if move.source.is_cell and not move.target.is_cell:
        return FreesCell(move.source)
    return None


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


def _is_home(card: Card, board: Board) -> bool:
    return board.homes[card.suit] >= card.rank
