"""The fewest moves in which a player has won each deal."""

from pydantic import Field

from bot.store.record import Record
from core.game import Start

# Spread over a fixed few records, so that a win reads little and `/forget` knows every key.
_PARTS = 16


def bests_key(player: str, number: int) -> str:
    return f"bests:{player}:{number % _PARTS}"


def every_bests_key(player: str) -> set[str]:
    return {bests_key(player, part) for part in range(_PARTS)}


class Bests(Record):
    #: By `NUMBER/CELLS`. A game takes far more moves without autoplay, so those are kept apart.
    autoplay: dict[str, int] = Field(default_factory=dict)
    by_hand: dict[str, int] = Field(default_factory=dict)

    def has_won(self, start: Start) -> bool:
        """With any number of cells."""
        tables = (*self.autoplay, *self.by_hand)
        return any(table.startswith(f"{start.number}/") for table in tables)

    def fewest(self, start: Start) -> int | None:
        return self._like(start).get(f"{start.number}/{start.cells}")

    def note(self, start: Start, moves: int) -> None:
        self._like(start)[f"{start.number}/{start.cells}"] = moves

    def _like(self, start: Start) -> dict[str, int]:
        return self.autoplay if start.autoplay else self.by_hand
