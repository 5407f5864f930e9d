"""A game: a start, its moves and a cursor. Undo, redo, export and replay all come from that."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate

from core import errors
from core.board import Board
from core.deals import NORMAL_CELLS, deal
from core.moves import Move

MAX_MOVES = 5000


@dataclass(frozen=True, slots=True)
class Start:
    #: A deal's number, or a layout that has none.
    origin: int | Board
    cells: int = NORMAL_CELLS
    autoplay: bool = True

    @classmethod
    def from_layout(cls, board: Board, *, autoplay: bool = True) -> "Start":
        return cls(board, len(board.cells), autoplay)

    @property
    def number(self) -> int | None:
        return self.origin if isinstance(self.origin, int) else None

    @property
    def board(self) -> Board:
        return deal(self.origin, self.cells) if isinstance(self.origin, int) else self.origin

    @property
    def is_hard(self) -> bool:
        return self.cells < NORMAL_CELLS


@dataclass(frozen=True, slots=True)
class Game:
    """Immutable. `moves` are exact; those past `cursor` were undone and can be redone."""

    start: Start
    moves: tuple[Move, ...]
    cursor: int
    #: The position at the cursor, kept so that a move costs the same however long the game is.
    board: Board

    @classmethod
    def begin(cls, start: Start) -> "Game":
        return cls(start, (), 0, start.board)

    @property
    def line(self) -> tuple[Move, ...]:
        """The moves that stand. Its length is the move count."""
        return self.moves[: self.cursor]

    @property
    def undone(self) -> int:
        return len(self.moves) - self.cursor

    def play(self, move: Move) -> "Game":
        """The game after `move`, which replaces any undone moves. Raises `IllegalMove`."""
        if self.board.is_won:
            raise errors.AlreadyWon
        if self.cursor >= MAX_MOVES:
            raise errors.GameTooLong(MAX_MOVES)
        move = self.board.exact(move)
        return Game(self.start, (*self.line, move), self.cursor + 1, self._step(self.board, move))

    def seek(self, cursor: int) -> "Game":
        """Undo or redo until `cursor` moves stand, or as near as there are moves."""
        cursor = min(max(cursor, 0), len(self.moves))
        done, board = (self.cursor, self.board) if cursor >= self.cursor else (0, self.start.board)
        for move in self.moves[done:cursor]:
            board = self._step(board, move)
        return replace(self, cursor=cursor, board=board)

    def boards(self) -> Iterator[Board]:
        """The start, then the position after each move that stands."""
        return accumulate(self.line, self._step, initial=self.start.board)

    def _step(self, board: Board, move: Move) -> Board:
        return board.play(move, autoplay=self.start.autoplay)


def cards_home_by_move(start: Start, line: Iterable[Move]) -> Iterator[int]:
    """The shape of a game: how many cards are home at its start, and after each move."""
    moves = tuple(line)
    return (board.cards_home for board in Game(start, moves, len(moves), start.board).boards())
