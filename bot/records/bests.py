"""The fewest moves in which a player has won each deal."""

from pydantic import Field

from bot.records.owned import OwnRecord
from core.game import Start

# Spread over a fixed few records, so that a win reads little and `/forget` knows every key.
_PARTS = 16


class Bests(OwnRecord):
    PREFIX = "bests"

    #: By `NUMBER/CELLS`. A game takes far more moves without autoplay, so those are kept apart.
    autoplay: dict[str, int] = Field(default_factory=dict)
    by_hand: dict[str, int] = Field(default_factory=dict)

    @classmethod
    def key_of_deal(cls, player: str, number: int) -> str:
        return f"{cls.key(player)}:{number % _PARTS}"

    @classmethod
    def every_key(cls, owner: str) -> list[str]:
        return [cls.key_of_deal(owner, part) for part in range(_PARTS)]

    def has_won(self, start: Start) -> bool:
        """With any number of cells."""
        return any(deal.startswith(f"{start.number}/") for deal in (*self.autoplay, *self.by_hand))

    def fewest(self, start: Start) -> int | None:
        return self._like(start).get(f"{start.number}/{start.cells}")

    def note(self, start: Start, moves: int) -> None:
        self._like(start)[f"{start.number}/{start.cells}"] = moves

    def _like(self, start: Start) -> dict[str, int]:
        return self.autoplay if start.autoplay else self.by_hand
