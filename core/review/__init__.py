"""A game as the solver sees it: the moves still needed after each move, and the costliest ones."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from core.advice import rescue
from core.board import Board
from core.game import Game
from core.moves import COLUMNS, HOME, Move
from core.solver import MAX_BUDGET, Verdict, shortest, solve

#: Up to this many moves, every one is judged. A longer game has half as many, evenly spread.
MAX_JUDGED = 150
#: Enough for a short line, but not for proofs: `rescue` finds where a game was lost.
_BUDGET = 24_000
#: The positions that a review may spend on one proof, and on all of them.
_PROOF_BUDGET, _PROOFS_BUDGET = 200_000, 350_000
_MISTAKES = 3

_Line = tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Mistake:
    #: Which move of the game it was, from 1.
    number: int
    played: Move
    better: Move
    #: How many moves longer it made the win. For a losing move, the length of the win it gave up.
    cost: int
    #: The position before it.
    board: Board
    #: Whether `cost` is proven, and `better` begins a shortest win. If not, both are estimates.
    exact: bool = False


@dataclass(frozen=True, slots=True)
class Review:
    #: (moves played, moves still needed) from 0 to the cursor; None where it is lost or unknown.
    to_go: tuple[tuple[int, int | None], ...]
    #: The moves that cost most, in the game's order.
    costly: tuple[Mistake, ...]
    #: The move that is proven to have lost the game.
    losing: Mistake | None
    #: Whether the last position is proven lost, with or without a move to blame.
    is_lost: bool = False
    #: From this many moves played, every figure is proven. None if none is, as without autoplay.
    exact_from: int | None = None


def review(game: Game) -> Review:
    boards, played = list(game.boards()), game.line
    loss = rescue(game)
    last_hope = game.cursor
    if loss.verdict is Verdict.UNWINNABLE:
        last_hope = -1 if loss.cursor is None else loss.cursor
    sample = _sample(game.cursor, max(last_hope, 0))

    hopeful = [index for index in sample if index <= last_hope]
    proven = _prove(game, boards, hopeful) if game.start.autoplay else {}
    lines = _search(game, boards, [index for index in hopeful if index not in proven]) | proven
    judged = [index for index in lines if index + 1 in lines]

    # The moves that were played, and then a later line, are a line too.
    for earlier, later in reversed(list(pairwise(sample))):
        if later in lines and earlier not in proven:
            as_played = played[earlier:later] + lines[later]
            lines[earlier] = min(as_played, lines.get(earlier, as_played), key=len)

    def mistake(index: int, cost: int) -> Mistake:
        better = lines[index][0]
        return Mistake(index + 1, played[index], better, cost, boards[index], index in proven)

    costs = {index: 1 + len(lines[index + 1]) - len(lines[index]) for index in judged}
    worst = sorted(costs, key=lambda index: -costs[index])[:_MISTAKES]
    was_lost = loss.certain and last_hope in lines
    exact_from = min(proven, default=None)
    if last_hope < game.cursor and not loss.certain:
        # The positions just after the last hope may not be lost after all.
        exact_from = None
    return Review(
        to_go=tuple((index, len(lines[index]) if index in lines else None) for index in sample),
        costly=tuple(mistake(index, costs[index]) for index in sorted(worst) if costs[index] > 0),
        losing=mistake(last_hope, len(lines[last_hope])) if was_lost else None,
        is_lost=loss.verdict is Verdict.UNWINNABLE,
        exact_from=exact_from,
    )


def _sample(moves: int, last_hope: int) -> list[int]:
    """The positions to look at: those before and after each move that is judged."""
    stride = 1 if moves <= MAX_JUDGED else 2 * moves // MAX_JUDGED + 1
    before = {*range(0, moves, stride), last_hope, moves}
    return sorted(before | {index + 1 for index in before if index < moves})


def _prove(game: Game, boards: list[Board], indices: list[int]) -> dict[int, _Line]:
    """A shortest win from each of these positions, from the last back to one that is too hard."""
    lines: dict[int, _Line] = {}
    left, later = _PROOFS_BUDGET, None
    for index in reversed(indices):
        as_played = () if later is None else game.moves[index:later] + lines[later]
        found = shortest(boards[index], known=as_played, budget=min(left, _PROOF_BUDGET))
        if not found.proven:
            break
        lines[index], left, later = found.moves, left - found.effort, index
    return lines


def _search(game: Game, boards: list[Board], indices: list[int]) -> dict[int, _Line]:
    """A short win from each of these positions, where one is found."""
    autoplay = game.start.autoplay
    lines: dict[int, _Line] = {}
    for index in indices:
        if previous := lines.get(index - 1):
            step = boards[index - 1], game.moves[index - 1], boards[index]
            inherited = _inherit(previous, *step, autoplay=autoplay)
            if inherited is not None:
                lines[index] = inherited
                # While the game keeps up with a line, another search would only add noise.
                if len(inherited) < len(previous):
                    continue
        # The first line is par's, and the last is what a losing move gave up.
        budget = MAX_BUDGET if index in (0, indices[-1]) else _BUDGET
        found = solve(boards[index], autoplay=autoplay, short=True, budget=budget)
        if found.verdict is Verdict.WINNABLE:
            lines[index] = min(lines.get(index, found.moves), found.moves, key=len)
    return lines


def _inherit(
    line: _Line, before: Board, played: Move, after: Board, *, autoplay: bool
) -> _Line | None:
    """The shortest way to keep to a line from `before`, now that `played` has led to `after`."""
    options = []
    back = Move(played.target, played.source, len(before.carried(played)))
    if after.allows(back) and after.play(back, autoplay=autoplay) == before:
        options.append((after.exact(back), *line))

    # Make the same moves by card, since places may differ, and skip those that no longer apply.
    kept = []
    for move in line:
        same = next(filter(after.allows, _same_moves(move, before, after)), None)
        before = before.play(move, autoplay=autoplay)
        if same:
            kept.append(after.exact(same))
            after = after.play(same, autoplay=autoplay)
    if after.is_won:
        options.append(tuple(kept))
    return min(options, key=len, default=None)


def _same_moves(move: Move, board: Board, other: Board) -> Iterator[Move]:
    """The moves on `other` that would take the same card to the same kind of place."""
    card = board.carried(move)[0]
    source = other.find(card)
    if source is HOME:
        return
    count = len(other.pile(source)) - other.pile(source).index(card)
    if move.target is HOME:
        yield Move(source, HOME, count)
    elif move.target.is_cell:
        if source.is_column and other.empty_cell:
            yield Move(source, other.empty_cell, count)
    else:
        landing = board.exposed(move.target)
        if landing is None and source.is_column and count == len(other.pile(source)):
            return
        yield from (Move(source, to, count) for to in COLUMNS if other.exposed(to) == landing)
