"""The deals on which a player has lately used the solver."""

from datetime import timedelta
from typing import Any, ClassVar

from pydantic import AwareDatetime, Field

from bot.store.record import Record

#: How long help on a deal counts against a challenge that is entered afterwards.
MEMORY = timedelta(days=2)


def helped_key(player: str) -> str:
    return f"helped:{player}"


class Helped(Record):
    """When help was last given on each deal, the oldest first."""

    VERSION: ClassVar[int] = 2

    numbers: dict[int, AwareDatetime] = Field(default_factory=dict)
    #: By `Board.code`.
    layouts: dict[str, AwareDatetime] = Field(default_factory=dict)

    @property
    def lifetime(self) -> int:
        return int(MEMORY.total_seconds())

    @classmethod
    def migrate(cls, fields: dict[str, Any], version: int) -> None:
        deals = [(deal["start"], deal["at"]) for deal in fields.pop("deals", ())]
        fields["numbers"] = {start["deal"]: at for start, at in deals if "deal" in start}
        fields["layouts"] = {start["layout"]: at for start, at in deals if "layout" in start}
