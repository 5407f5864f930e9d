"""The places on a board, and a move between two of them."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple


class Place(StrEnum):
    """A column, a cell or home. Its value is its name in standard notation."""

    COLUMN_1 = "1"
    COLUMN_2 = "2"
    COLUMN_3 = "3"
    COLUMN_4 = "4"
    COLUMN_5 = "5"
    COLUMN_6 = "6"
    COLUMN_7 = "7"
    COLUMN_8 = "8"
    CELL_A = "a"
    CELL_B = "b"
    CELL_C = "c"
    CELL_D = "d"
    HOME = "h"

    def __init__(self, value: str) -> None:
        self.is_column = value in "12345678"
        self.is_cell = value in "abcd"
        #: Where it stands among the columns or among the cells, from 0.
        self.slot = max("12345678".find(value), "abcd".find(value), 0)


COLUMNS = tuple(place for place in Place if place.is_column)
CELLS = tuple(place for place in Place if place.is_cell)
HOME = Place.HOME


class Move(NamedTuple):
    """A move. Only an empty column leaves a choice of `cards`; None takes the most that fit.

    A move is *exact* when it has a count if, and only if, it goes into an empty column.
    Games keep exact moves and the product writes them, so that no reader has to guess.
    """

    source: Place
    target: Place
    cards: int | None = None

    def __str__(self) -> str:
        count = "" if self.cards is None else f"x{self.cards}"
        return f"{self.source}{self.target}{count}"


@lru_cache(maxsize=2048)
def move_from(compact: str) -> Move:
    """The inverse of `str(move)`; raises ValueError. `core.notation` reads what people type."""
    places, _, count = compact.partition("x")
    return Move(Place(places[:1]), Place(places[1:]), int(count) if count else None)
