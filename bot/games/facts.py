"""What a mode gives the views: things to say and to offer, without their words."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple

from core.board import Board
from core.cards import Card
from core.deals import HARD_CELLS, NORMAL_CELLS
from core.moves import Move, Place
from core.scoring import Win


class Phrase:
    """A message's id, and its values. A value may be another phrase."""

    def __init__(self, message: str, /, **values: object) -> None:
        self.message, self.values = message, values


class Named(NamedTuple):
    """A player or a group, as a phrase's value. The name is their own text, and may be empty."""

    id: str
    name: str


class Deadline(NamedTuple):
    """As a phrase's value: the time that is left."""

    at: datetime


class WayToPlay(NamedTuple):
    """As a phrase's value: what to tap for this move."""

    board: Board
    move: Move


class Offer(NamedTuple):
    """A command to offer as a button."""

    label: Phrase
    command: str
    #: As they would be typed after it.
    words: str = ""
    #: It still works once the game has moved on.
    lasts: bool = False
    primary: bool = False


class Situation(NamedTuple):
    """A goal's own word on a position. While it has one, the solver has nothing to add."""

    words: Phrase
    #: In place of the cards' buttons.
    offers: Sequence[Sequence[Offer]] = ()
    #: The only move that will be played.
    guide: Move | None = None


class ShownMove(NamedTuple):
    """A move, for what can show one without knowing the rules."""

    #: The highest that moved.
    card: Card
    target: Place
    #: As they are after any autoplay.
    homes: tuple[int, ...]


class DailyResult(NamedTuple):
    win: Win
    day: date
    streak: int
    #: The cards home at the deal and after each move; one number if the line wasn't kept.
    shape: list[int]


class WinReport(NamedTuple):
    """What a win means for its goal."""

    lines: Sequence[Phrase] = ()
    #: Its ranks, and then what it has earned.
    ranks: Sequence[Phrase] = ()
    #: The first of the ranks, in words that a picture can hold.
    plaque: Phrase | None = None
    #: Something to pass on.
    result: DailyResult | None = None
    #: What sets it apart from the player's other wins, the rarest first.
    feats: Sequence[Phrase] = ()
    #: In place of the usual lines on moves, time and par.
    headline: Phrase | None = None


def size_title(cells: int) -> list[Phrase]:
    if cells == NORMAL_CELLS:
        return []
    return [Phrase("title-hard") if cells == HARD_CELLS else Phrase("title-cells", cells=cells)]


def size_words(cells: int) -> str:
    """A number of cells, as it would be typed after `/new`."""
    return {NORMAL_CELLS: "", HARD_CELLS: "hard"}.get(cells, f"{cells} cells")


def par_phrase(par: int | None, *, proven: bool) -> Phrase:
    return Phrase("par-kind", par=par or "?", proven=proven)


def stopwatch(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
