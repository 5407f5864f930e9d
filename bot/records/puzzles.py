"""A game that is a puzzle, and how a player has done at them."""

from pydantic import BaseModel, Field

from bot.store.record import Record
from core.puzzles import Level


def solving_key(player: str) -> str:
    return f"puzzles:{player}"


class Posed(BaseModel):
    """A copy, so that a move needs no look at the list."""

    number: int
    level: Level
    #: It is to be won in so many.
    moves: int
    #: True until it is spoiled or helped, if the player had never tried it before.
    first_try: bool = False


class Solving(Record):
    #: Bit N, in hex, is set once puzzle N has had a move or help.
    tried: str = Field(default="0", pattern="^[0-9a-f]+$")
    solved: int = 0
    #: Puzzles in a row that were solved at the first try.
    run: int = 0
    longest_run: int = 0

    def has_tried(self, number: int) -> bool:
        return bool(int(self.tried, 16) >> number & 1)

    def note_tried(self, number: int) -> None:
        self.tried = f"{int(self.tried, 16) | 1 << number:x}"
