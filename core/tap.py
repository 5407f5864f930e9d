"""Where a card goes when a player names only the card, and where else it could."""

from collections.abc import Iterator

from core import errors
from core.board import Board
from core.cards import Card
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


def is_a_guess(board: Board, source: Place) -> bool:
    """Whether two columns fit, or a card that isn't safe could go either home or onto one."""
    card, columns = board.exposed(source), len(_onto_cards(board, source, None))
    if card and board.can_go_home(card):
        return columns > 0 and not board.is_safe(card)
    return columns > 1


def destinations(board: Board, source: Place) -> tuple[Place, ...]:
    """Every place that takes the card or a run from `source`."""
    return tuple(to for to in (*board.places, HOME) if board.allows(Move(source, to)))


def choices(board: Board, source: Place) -> list[Move]:
    """The exact moves from `source` that differ in more than which empty place they fill."""
    moves = [Move(source, HOME), *_onto_cards(board, source, None)]
    if source.is_column and board.empty_cell:
        moves.append(Move(source, board.empty_cell))
    if (empty := board.empty_column) and board.pile(source):
        most = min(len(board.run(source)), board.capacity(into_empty_column=True))
        whole_column = len(board.pile(source)) if source.is_column else None
        counts = dict.fromkeys([most, 1, *range(most, 1, -1)])
        moves += [Move(source, empty, count) for count in counts if count != whole_column]
    return list(filter(board.allows, moves))


def card_moves(board: Board) -> Iterator[tuple[Card, list[Place], Place | None]]:
    """Each card that can move with those on it, its places, and where a tap needn't guess."""
    ends = {place: board.exposed(place) for place in board.places}
    empty = [place for place, card in ends.items() if card is None]
    room, room_in_a_column = board.capacity(), board.capacity(into_empty_column=True)
    for source in ends:
        for count, card in enumerate(reversed(board.run(source)[-room:]), 1):
            fits = [to for to in COLUMNS if (end := ends[to]) and card.goes_on(end)]
            home = [HOME] if count == 1 and board.can_go_home(card) else []
            spaces = [to for to in empty if count <= (1 if to.is_cell else room_in_a_column)]
            if places := home + fits + spaces:
                is_guess = bool(fits) and not board.is_safe(card) if home else len(fits) > 1
                moves = filter(board.allows, _into_spaces(board, source, count))
                chosen = (home + fits)[0] if home or fits else next((m.target for m in moves), None)
                yield card, places, None if is_guess else chosen


def finishing_line(board: Board) -> list[Move]:
    """Moves that win by only sending cards home, the lowest first; empty if there are none."""
    line = []
    while ready := [
        (card.rank, place)
        for place in board.places
        if (card := board.exposed(place)) and board.can_go_home(card)
    ]:
        line.append(Move(min(ready)[1], HOME))
        board = board.play(line[-1])
    return line if board.is_won else []


def _onto_cards(board: Board, source: Place, cards: int | None) -> list[Move]:
    """The longest run first, and then from the left."""
    moves = (Move(source, column, cards) for column in COLUMNS if board.pile(column))
    return sorted(filter(board.allows, moves), key=lambda move: -len(board.carried(move)))


def _preferences(board: Board, source: Place, cards: int | None) -> Iterator[Move]:
    yield Move(source, HOME, cards)
    yield from _onto_cards(board, source, cards)
    yield from _into_spaces(board, source, cards)


def _into_spaces(board: Board, source: Place, cards: int | None) -> Iterator[Move]:
    empty = board.empty_column
    height = len(board.pile(source))
    movable = cards or min(len(board.run(source)), board.capacity(into_empty_column=True))
    if empty and 2 <= movable < height:
        yield Move(source, empty, movable)
    if source.is_column and board.empty_cell:
        yield Move(source, board.empty_cell, cards)
    if empty and (source.is_cell or height > (cards or 1)):
        yield Move(source, empty, cards or 1)
