"""Writes a game as text that `core.importing` reads back."""

from core.board import Board
from core.cards import RANK_LETTERS, Suit
from core.deals import HARD_CELLS, NORMAL_CELLS
from core.game import Game

_MOVES_A_LINE = 10


def export_game(game: Game, *, hide_number: bool = False) -> str:
    """The start and the moves that stand. With `hide_number`, the layout replaces the number."""
    start, moves = game.start, [str(move) for move in game.line]
    numbered = start.number is not None and not hide_number
    heading = [f"#{start.number}"] if numbered else []
    if start.cells != NORMAL_CELLS:
        heading.append("hard" if start.cells == HARD_CELLS else f"cells={start.cells}")
    if not start.autoplay:
        heading.append("autoplay off")

    lines = [" ".join(heading)] if heading else []
    if not numbered:
        lines += _layout(start.board)
    lines += (" ".join(moves[i : i + _MOVES_A_LINE]) for i in range(0, len(moves), _MOVES_A_LINE))
    return "\n".join(lines)


def _layout(board: Board) -> list[str]:
    """The form that Freecell Solver and PySol both read."""
    homes = (f"{suit.letter}-{('0' + RANK_LETTERS)[board.homes[suit]]}" for suit in Suit)
    return [
        " ".join(["Foundations:", *homes]),
        " ".join(["Freecells:", *(card.code if card else "-" for card in board.cells)]),
        *(" ".join([":", *(card.code for card in column)]) for column in board.columns),
    ]
