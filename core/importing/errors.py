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
    """It is over `limit` bytes: send one game alone. For Freecell Solver, leave out `-sam`."""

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
    """`word` on `line` isn't a card or move that can stand there: correct it or take it out.

    Moves look like `52 3a 8h` and cards like `10♦` or `TD`. `word` is at most 30 characters.
    """

    line: int
    word: str


@dataclass
class WrongCards(BadImport):
    """A layout needs each of the 52 cards once: name these. One of the two may be empty."""

    doubled: tuple[Card, ...]
    missing: tuple[Card, ...]


@dataclass
class UnclearLayout(BadImport):
    """The cards are right, but their `lines` lines don't show which column each card is in.

    Write 8 lines, one for each column, each starting with `:` (alone for an empty column).
    """

    lines: int


@dataclass
class TooManyCells(BadImport):
    """The layout has `cells` free cells, and a table has at most `limit`."""

    cells: int
    limit: int


@dataclass
class BadMove(BadImport):
    """No convention plays every move. The one that gets furthest stops at move `number`.

    Name it by `number` and `text`, and give `reason` as for a typed move.
    """

    number: int
    text: str
    reason: IllegalMove
