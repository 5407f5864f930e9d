"""Simulated players. Each looks one move ahead, never undoes, and has no solver.

`CHOOSERS` pick the easy deals. `dig` takes no part in that, so that it can judge the result.
A puzzle is one that none of them solves.
"""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

from core.board import Board, Pile
from core.cards import DECK, KING, Card
from core.moves import CELLS, COLUMNS, HOME, Move

#: A player that needs more moves than this is wandering, and a newcomer would have given up.
MOST_MOVES = 120

#: How much a player likes a move on a board.
Player = Callable[[Board, Move, Random], float]


def play(board: Board, player: Player, rng: Random) -> list[Move] | None:
    """The winning line, with autoplay, or None. No position is visited twice."""
    line: list[Move] = []
    seen = {unordered(board)}
    while not board.is_won:
        if len(line) == MOST_MOVES:
            return None
        liking = {move: player(board, move, rng) for move in distinct_moves(board)}
        for move in sorted(liking, key=liking.__getitem__, reverse=True):
            after = _after(board, move)
            if unordered(after) not in seen:
                break
        else:
            return None
        board = after
        seen.add(unordered(board))
        line.append(move)
    return line


class _NoNoise(Random):
    def random(self) -> float:
        return 0


def favourites(board: Board, player: Player, seen: set[frozenset[object]]) -> list[Board]:
    """Where the moves lead that the player likes best, without noise, of those to unseen places."""
    outcomes = {move: _after(board, move) for move in distinct_moves(board)}
    fresh = (move for move in outcomes if unordered(outcomes[move]) not in seen)
    rng = _NoNoise(0)
    liking = {move: player(board, move, rng) for move in fresh}
    return [outcomes[move] for move in liking if liking[move] == max(liking.values())]


def distinct_moves(board: Board) -> Iterator[Move]:
    """The legal moves, with only the first empty cell and column, and only whole runs into it.

    `Board.legal_moves` tries every pair of places, which is too slow for so many games.
    """
    exposed = {pile[-1]: place for place, pile in zip(COLUMNS, board.columns, strict=True) if pile}
    empty = COLUMNS[board.columns.index(())] if () in board.columns else None
    cell, capacity = board.empty_cell, board.capacity()
    for source in board.places:
        run = board.run(source)
        if not run:
            continue
        if board.can_go_home(run[-1]):
            yield Move(source, HOME)
        for card in run[-capacity:]:
            yield from (Move(source, exposed[each]) for each in fits_on(card) if each in exposed)
        if cell and source.is_column:
            yield Move(source, cell)
        if empty:
            yield Move(source, empty, min(len(run), board.capacity(into_empty_column=True)))


@cache
def fits_on(card: Card) -> Pile:
    return tuple(other for other in DECK if card.goes_on(other))


def _after(board: Board, move: Move) -> Board:
    return board.play(move, autoplay=True)


def unordered(board: Board) -> frozenset[object]:
    # The order of the columns doesn't matter, and the columns and homes imply the cells.
    return frozenset((*board.columns, board.homes))


class Scorer(NamedTuple):
    """A player that takes the move to the best-looking position, give or take some noise."""

    home: float
    empty_cell: float
    empty_column: float
    #: Against each card that lies on a lower one.
    disorder: float = 0
    #: Against each pair of neighbours that isn't part of a run.
    breaks: float = 0
    #: Against each card on one that is next for home.
    covering: float = 0
    #: Against each card on another, the more so the lower that one is.
    burial: float = 0
    noise: float = 1

    def __call__(self, board: Board, move: Move, rng: Random) -> float:
        after = _after(board, move)
        score = self.home * after.cards_home + self.empty_cell * after.cells.count(None)
        score += sum(self._column(column) for column in after.columns)
        if self.covering:
            score -= self.covering * sum(_covering(after, column) for column in after.columns)
        return score + self.noise * rng.random()

    @lru_cache(maxsize=4096)  # noqa: B019 - the players live as long as the process
    def _column(self, column: Pile) -> float:
        if not column:
            return self.empty_column
        ranks = [card.rank for card in column]
        return -(
            self.disorder * sum(rank > min(ranks[: i + 1]) for i, rank in enumerate(ranks))
            + self.breaks * sum(not over.goes_on(under) for under, over in pairwise(column))
            + self.burial * burial(column)
        )


def _covering(board: Board, column: Pile) -> int:
    homes = board.homes
    return sum(i for i, (rank, suit) in enumerate(reversed(column)) if homes[suit] + 1 == rank)


def burial(column: Pile) -> float:
    """How deep the low cards lie: each card counts the higher ones on it, an Ace in full."""
    return sum(
        ((KING - under.rank) / (KING - 1)) ** 2
        for i, under in enumerate(column)
        for over in column[i + 1 :]
        if over.rank > under.rank
    )


def by_kind(board: Board, move: Move, rng: Random) -> float:
    """Home if it can, else onto a card, else into an empty column, else a cell: any such move."""
    if move.target is HOME:
        return 4 + rng.random()
    if move.target.is_cell:
        return 1 + rng.random()
    if not board.pile(move.target):
        return 2 + rng.random()
    splits_a_run = len(board.carried(move)) < len(board.run(move.source))
    return (0 if splits_a_run else 3) + rng.random()


CHOOSERS: dict[str, Player] = {
    "hasty": Scorer(home=10, empty_cell=2, empty_column=4, covering=1),
    "builder": Scorer(home=3, empty_cell=2, empty_column=3, breaks=2),
    "tidy": Scorer(home=2, empty_cell=1, empty_column=2, disorder=2),
    "low cards first": Scorer(home=2, empty_cell=2, empty_column=2, burial=2),
    "careless": Scorer(home=5, empty_cell=3, empty_column=5, breaks=1, covering=1, noise=4),
    "by kind": by_kind,
}


def dig(board: Board, move: Move, rng: Random) -> float:
    """Scores no position. It digs for the nearest card that home needs, one column at a time."""
    if move.target is HOME:
        return 100 + rng.random()
    onto_card = move.target.is_column and bool(board.pile(move.target))
    if move.source in CELLS:
        return (50 if onto_card else -50) + rng.random()
    pile = board.pile(move.source)
    depth = next((i for i, card in enumerate(reversed(pile)) if board.can_go_home(card)), 15)
    if onto_card and len(board.carried(move)) < len(board.run(move.source)):
        return -40 - depth + rng.random()
    return (20 if onto_card else 2 if move.target.is_column else 0) - 3 * depth + rng.random()
