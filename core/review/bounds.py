"""Proofs that a win takes at least so many moves."""

from core.board import Board
from core.cards import DECK, KING, Suit
from core.moves import Move
from core.solver import shortest


def least_by_hand(board: Board) -> int:
    """A floor without autoplay: a move home for each card, and one for each run that must give way.

    A run must if any of its cards lies above a lower one of its suit.
    """
    moves = len(DECK) - board.cards_home
    for column in board.columns:
        lowest, counted = [KING] * len(Suit), False
        for index, card in enumerate(column):
            counted = counted and card.goes_on(column[index - 1])
            if card.rank > lowest[card.suit] and not counted:
                moves, counted = moves + 1, True
            lowest[card.suit] = min(lowest[card.suit], card.rank)
    return moves


def takes_at_least(board: Board, line: tuple[Move, ...], moves: int, budget: int) -> bool:
    """Whether no win with autoplay is shorter than `moves`, by proof. `line` is a longer one.

    Each move less to rule out makes the proof several times smaller than one of the minimum.
    """
    # A line cut short sets the length to beat, and comes back as it is if nothing does.
    found = shortest(board, known=line[:moves], budget=budget)
    return found.proven and len(found.moves) == moves
