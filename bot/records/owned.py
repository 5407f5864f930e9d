"""The records that belong to one player."""

from typing import ClassVar

from bot.store.record import Record


class OwnRecord(Record):
    """`/forget` and the export find every kind that derives from this."""

    PREFIX: ClassVar[str]

    @classmethod
    def key(cls, owner: str) -> str:
        return f"{cls.PREFIX}:{owner}"

    @classmethod
    def every_key(cls, owner: str) -> list[str]:
        return [cls.key(owner)]
