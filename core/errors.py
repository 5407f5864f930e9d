"""Why something can't be done. Errors carry facts; the bot finds the words."""

from dataclasses import dataclass

from core.cards import Card
from core.moves import Place


class FreeCellError(Exception):
    """The base of every refusal that `core` raises."""

    def __reduce__(self) -> tuple[object, ...]:
        """Its facts go with it to another process."""
        return type(self).__new__, (type(self),), vars(self)


class IllegalMove(FreeCellError):
    """A move that can be read, but not played on this board."""


@dataclass
class NothingThere(IllegalMove):
    place: Place


@dataclass
class NoSuchCell(IllegalMove):
    place: Place
    cells: int


@dataclass
class SamePlace(IllegalMove):
    place: Place


class StaysHome(IllegalMove):
    """A card at home never leaves."""


@dataclass
class DoesNotFit(IllegalMove):
    """No card of the run that starts with `card` goes on `exposed`."""

    card: Card
    target: Place
    exposed: Card


@dataclass
class NotNextHome(IllegalMove):
    card: Card
    needed: Card


@dataclass
class CellTaken(IllegalMove):
    place: Place
    occupant: Card


class CellsFull(IllegalMove):
    """The move asked for any empty cell, and there is none."""


class NoEmptyColumn(IllegalMove):
    """The move asked for any empty column, and there is none."""


@dataclass
class LiesElsewhere(IllegalMove):
    card: Card
    place: Place


@dataclass
class OneCardOnly(IllegalMove):
    """A cell or a home was offered several cards."""

    target: Place


@dataclass
class NotARun(IllegalMove):
    source: Place
    asked: int
    length: int


@dataclass
class RunTooLong(IllegalMove):
    length: int
    capacity: int


@dataclass
class Covered(IllegalMove):
    card: Card
    by: Card


@dataclass
class NotInAColumn(IllegalMove):
    """The card named as a destination lies in a cell, or deep in a home."""

    card: Card


@dataclass
class NowhereToGo(IllegalMove):
    card: Card


@dataclass
class NothingFits(IllegalMove):
    """No card that `move` may mean, as in `red 4 on black 5`, can go there."""

    move: str


@dataclass
class SeveralFit(IllegalMove):
    """Cards were named in part, and these are the `spellings` of the moves that fit."""

    spellings: tuple[str, ...]


class AlreadyWon(IllegalMove):
    """Every card is home."""


@dataclass
class GameTooLong(IllegalMove):
    limit: int


class UnreadableMove(FreeCellError):
    """Text that isn't a list of moves."""


class NoMoves(UnreadableMove):
    """The text is blank."""


@dataclass
class UnknownWord(UnreadableMove):
    word: str


@dataclass
class SuitMissing(UnreadableMove):
    """`the king`: which one?"""

    word: str


@dataclass
class NoSource(UnreadableMove):
    """`to 5`: the linking `word` has no card to go with."""

    word: str


@dataclass
class OddOneOut(UnreadableMove):
    word: str


@dataclass
class TooManyMoves(UnreadableMove):
    limit: int


class AmbiguousMove(FreeCellError):
    """Text with two readings."""


@dataclass
class CellOrHome(AmbiguousMove):
    """`5 f`: free cell, or foundation?"""

    source: str


@dataclass
class CountOrMove(AmbiguousMove):
    """`5 2 3`: three cards, or a move and then a tap?"""

    move: str
    number: int


@dataclass
class CardOrMove(AmbiguousMove):
    """`5d` on a board that shows suits as letters: the 5♦, or column 5 to cell d?"""

    as_cards: str
    as_places: str


@dataclass
class PlaceOrWord(AmbiguousMove):
    """`5 a 3 4 a 2` in Spanish: is `a` the cell, or "to"? With the `spellings` of both."""

    spellings: tuple[str, ...]


class BadDeal(FreeCellError):
    """A deal that isn't dealt."""


@dataclass
class NoSuchDeal(BadDeal):
    cells: int
    highest: int


@dataclass
class UnwinnableDeal(BadDeal):
    number: int
    cells: int
