"""A move as a player gives it, and the exact move that it means on a board."""

from dataclasses import dataclass, replace
from enum import Enum
from itertools import product
from typing import TypeVar

from core import errors
from core.board import Board
from core.cards import Card
from core.moves import HOME, Move, Place
from core.tap import tap


class FirstEmpty(Enum):
    CELL = "cell"
    COLUMN = "empty column"


@dataclass(frozen=True, slots=True)
class Description:
    """An end that is named in part, as `the red four` is. The board decides which it is."""

    text: str
    cards: tuple[Card, ...]
    #: What a bare number may mean instead.
    column: Place | None = None

    def __str__(self) -> str:
        return self.text


SourceEnd = Place | Card | Description
TargetEnd = SourceEnd | FirstEmpty
End = TypeVar("End")


@dataclass(frozen=True, slots=True)
class Order:
    """Ends may be named by card, and without a target it is a tap."""

    source: SourceEnd
    target: TargetEnd | None = None
    cards: int | None = None
    #: Where the player says that the card lies.
    found_at: Place | None = None

    def resolve(self, board: Board) -> Move:
        """The exact move. Raises `IllegalMove` with the reason if there is none."""
        if board.is_won:
            raise errors.AlreadyWon
        if isinstance(self.source, Description) or isinstance(self.target, Description):
            return self._only_fit(board)
        if isinstance(self.source, Card):
            source, depth = _locate_run(board, self.source)
            if self.found_at not in (None, source):
                raise errors.LiesElsewhere(self.source, source)
            if self.cards not in (None, depth):
                raise errors.NotARun(source, self.cards, depth)
            cards: int | None = depth
        else:
            source, cards = self.source, self.cards
        if self.target is None:
            return tap(board, source, cards)
        return board.exact(Move(source, _locate_target(board, source, self.target), cards))

    def readings(self) -> list["Order"]:
        """Every order that it may stand for. Two bare numbers are both columns, or both ranks."""
        are_numbers = all(getattr(end, "column", None) for end in (self.source, self.target))
        return [
            replace(self, source=source, target=target)
            for source, target in product(_meanings(self.source), _meanings(self.target))
            if not are_numbers or type(source) is type(target)
        ]

    def _only_fit(self, board: Board) -> Move:
        fitting: dict[Move | None, Order] = {}
        refusal: errors.IllegalMove = errors.NothingFits(str(self))
        for order in self.readings():
            try:
                fit = order.resolve(board)
                target = fit.target if isinstance(order.target, FirstEmpty) else order.target
                fitting.setdefault(fit, replace(order, target=target))
            except errors.IllegalMove as reason:
                if isinstance(order.source, Place) and not isinstance(order.target, Card):
                    refusal = reason
                    # `4 on 5` is notation, so a slip in it must not become another move.
                    if f"{self.source}{self.target}".isdigit():
                        fitting[None] = order
        if len(fitting) > 1:
            raise errors.SeveralFit(tuple(map(str, fitting.values())))
        if move := next(iter(fitting), None):
            return move
        raise refusal

    def __str__(self) -> str:
        target = self.target.value if isinstance(self.target, FirstEmpty) else self.target or ""
        gap = "" if isinstance(self.source, Place) and isinstance(self.target, Place) else " "
        if target and Description in (type(self.source), type(self.target)):
            gap = " → "
        count = "" if self.cards is None else f"x{self.cards}"
        return f"{self.source}{gap}{target}{count}".strip()


def _meanings(end: End | Description) -> tuple[End | Place | Card, ...]:
    if not isinstance(end, Description):
        return (end,)
    return (end.column, *end.cards) if end.column else end.cards


def _locate_run(board: Board, card: Card) -> tuple[Place, int]:
    """Where `card` lies, and how many cards move when it does."""
    place = board.find(card)
    pile = board.pile(place)
    if card not in board.run(place):
        raise errors.Covered(card, pile[-1])
    return place, len(pile) - pile.index(card)


def _locate_target(board: Board, source: Place, target: Place | Card | FirstEmpty) -> Place:
    if isinstance(target, Place):
        return target
    if target is FirstEmpty.COLUMN:
        if board.empty_column is None:
            raise errors.NoEmptyColumn
        return board.empty_column
    if target is FirstEmpty.CELL:
        if board.empty_cell is None:
            raise errors.CellsFull
        return board.empty_cell
    place = board.find(target)
    if place is HOME and board.exposed(source) == (target.rank + 1, target.suit):
        return HOME
    if not place.is_column:
        raise errors.NotInAColumn(target)
    if (exposed := board.pile(place)[-1]) != target:
        raise errors.Covered(target, exposed)
    return place
