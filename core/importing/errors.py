"""Why a text can't be imported. Each docstring says what the player needs to be told.

Lines and moves count from 1. A deal that is never dealt raises `core.errors.BadDeal` instead.
"""

from dataclasses import dataclass

from core.cards import Card
from core.errors import FreeCellError, IllegalMove


class BadImport(FreeCellError):
    """Text that doesn't give exactly one game."""


@dataclass
class TooBig(BadImport):
    """It is over `limit` bytes, or is far more to read than a game: send one game alone."""

    limit: int


@dataclass
class NotText(BadImport):
    """It is a picture, a document or the like: save it as plain text, or paste it."""


@dataclass
class NoGame(BadImport):
    """It has no deal number, layout or moves: show an example of what works."""


@dataclass
class NoStart(BadImport):
    """It has moves but no deal: add a first line such as `#617`, or the layout."""


@dataclass
class DealOrMove(BadImport):
    """The opening `number`, such as 52, may be a deal or a move: name the deal with a `#`."""

    number: int


@dataclass
class SeveralGames(BadImport):
    """A second, different deal or layout begins on `line`: send one game at a time."""

    line: int


@dataclass
class UnknownText(BadImport):
    """`word`, cut to 30 characters, isn't a card or move that can stand on `line`."""

    line: int
    word: str


@dataclass
class NotUtf8(UnknownText):
    """`line` is needed, and has a character that isn't UTF-8: save it as UTF-8, or paste it."""


@dataclass
class CountsFromZero(UnknownText):
    """The moves on `line` have a column 0: ours count from 1."""


@dataclass
class UnknownForm(BadImport):
    """A saved game or a listing in a form that isn't read shows on `line`: list those that are."""

    line: int


@dataclass
class PositionsOnly(BadImport):
    """It is Freecell Solver's output with positions but no moves: run that again with `-m`."""


@dataclass
class WrongCards(BadImport):
    """A layout needs each of the 52 cards once: name these. One of the two may be empty."""

    doubled: tuple[Card, ...]
    missing: tuple[Card, ...]


@dataclass
class UnclearLayout(BadImport):
    """The cards are right, but their `lines` lines don't show the columns: mark each with `:`."""

    lines: int


@dataclass
class UnlabelledTop(BadImport):
    """`line` seems to hold the cells and the homes: ask for their labels."""

    line: int


@dataclass
class TooManyCells(BadImport):
    """The layout has `cells` free cells, and a board has at most `limit`."""

    cells: int
    limit: int


@dataclass
class BadMove(BadImport):
    """No convention plays every move: name the one at which the best of them stops, and why."""

    number: int
    text: str
    reason: IllegalMove
