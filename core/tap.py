"""Where a card goes when a player names only the card."""

from collections.abc import Iterator

from core import errors
from core.board import Board
from core.moves import COLUMNS, HOME, Move, Place


def tap(board: Board, source: Place, cards: int | None = None) -> Move:
    """The exact move that one tap on `source` makes, of just so many `cards` if given."""
    card = board.exposed(source)
    if card is None:
        raise errors.NothingThere(source)
    for move in _preferences(board, source, cards):
        if board.allows(move):
            return board.exact(move)
    if cards and cards > board.capacity():
        raise errors.RunTooLong(cards, board.capacity())
    room = board.capacity(into_empty_column=True)
    if cards and room < cards < len(board.pile(source)):
        raise errors.RunTooLong(cards, room)
    raise errors.NowhereToGo(board.pile(source)[-(cards or 1)])


def _preferences(board: Board, source: Place, cards: int | None) -> Iterator[Move]:
    yield Move(source, HOME, cards)

    onto_cards = (Move(source, column, cards) for column in COLUMNS if board.pile(column))
    yield from sorted(filter(board.allows, onto_cards), key=lambda move: -len(board.carried(move)))

    empty = next((column for column in COLUMNS if not board.pile(column)), None)
    height = len(board.pile(source))
    movable = cards or min(len(board.run(source)), board.capacity(into_empty_column=True))
    if empty and 2 <= movable < height:
        yield Move(source, empty, movable)
    if source.is_column and board.empty_cell:
        yield Move(source, board.empty_cell, cards)
    if empty and (source.is_cell or height > (cards or 1)):
        yield Move(source, empty, cards or 1)
