"""Moves named by their cards, so that a line from one position can be tried on another."""

from collections.abc import Hashable, Iterable
from enum import StrEnum
from typing import NamedTuple

from core.board import Board
from core.cards import Card
from core.moves import CELLS, COLUMNS, HOME, Move


class Area(StrEnum):
    """Where a card can be, other than on a card."""

    HOME = "home"
    CELL = "cell"
    #: The foot of a column that is otherwise empty.
    COLUMN = "column"


class CardMove(NamedTuple):
    #: Of a run, the highest.
    card: Card
    to: Card | Area


Line = tuple[CardMove, ...]


def by_card(board: Board, move: Move) -> CardMove:
    card = board.carried(move)[0]
    if move.target.is_column:
        return CardMove(card, board.exposed(move.target) or Area.COLUMN)
    return CardMove(card, Area.CELL if move.target.is_cell else Area.HOME)


def by_place(board: Board, step: CardMove) -> Move | None:
    """The exact move, or None if it is illegal or the card is there already."""
    card, to = step
    source = next((COLUMNS[i] for i, pile in enumerate(board.columns) if card in pile), None)
    if source is None and card in board.cells:
        source = CELLS[board.cells.index(card)]
    if source is None or lies_on(board, card) == to:
        return None
    if isinstance(to, Card):
        target = next((COLUMNS[i] for i, p in enumerate(board.columns) if p and p[-1] == to), None)
    else:
        target = HOME if to is Area.HOME else board.empty_cell
        target = board.empty_column if to is Area.COLUMN else target
    pile = board.pile(source)
    count = len(pile) - pile.index(card)
    if target is None or not board.allows(Move(source, target, count)):
        return None
    return Move(source, target, count if to is Area.COLUMN else None)


def lies_on(board: Board, card: Card) -> Card | Area:
    for pile in board.columns:
        if card in pile:
            return pile[index - 1] if (index := pile.index(card)) else Area.COLUMN
    return Area.CELL if card in board.cells else Area.HOME


def is_home(board: Board, card: Card) -> bool:
    return board.homes[card.suit] >= card.rank


def unordered(board: Board) -> Hashable:
    """The same for positions that differ only in the order of their columns or cells."""
    # The columns and homes imply the cells.
    return frozenset(board.columns), board.homes


def as_cards(board: Board, moves: Iterable[Move], *, autoplay: bool) -> Line:
    line = []
    for move in moves:
        line.append(by_card(board, move))
        board = board.play(move, autoplay=autoplay)
    return tuple(line)


def as_moves(board: Board, line: Line, *, autoplay: bool) -> tuple[Move, ...]:
    moves = []
    for step in line:
        move = by_place(board, step)
        if move is None:
            raise ValueError(f"{step.card} can't go there")
        moves.append(move)
        board = board.play(move, autoplay=autoplay)
    return tuple(moves)


def adapt(board: Board, line: Line, *, autoplay: bool) -> Line | None:
    """The win that comes of keeping to another position's line, less what no longer applies."""
    kept, blocked = [], 0
    for step in line:
        if move := by_place(board, step):
            kept.append(step)
            board = board.play(move, autoplay=autoplay)
        elif lies_on(board, step.card) not in (step.to, Area.HOME):
            blocked += 1
            # A line seldom recovers from a second, and trying costs as much as a small search.
            if blocked > 1:
                return None
    return tuple(kept) if board.is_won else None
