"""What the bot must say in a group unasked, and when: a ranking whose scores are times."""

from datetime import datetime
from enum import StrEnum

from bot.store.transaction import Transaction


class Errand(StrEnum):
    #: Its subject is a group's id.
    DAILY_POST = "post"
    #: Its subject is a race's id.
    RACE_UPDATE = "race"


def plan(
    tx: Transaction, platform: str, errand: Errand, subject: str, when: datetime | None
) -> None:
    """Set the one time at which an errand is next due; None cancels it."""
    tx.rank(f"agenda:{platform}", f"{errand}:{subject}", int(when.timestamp()) if when else None)


async def due(tx: Transaction, platform: str, now: datetime, most: int) -> list[tuple[Errand, str]]:
    entries = await tx.top(f"agenda:{platform}", most)
    names = (member.partition(":") for member, time in entries if time <= now.timestamp())
    return [(Errand(kind), subject) for kind, _, subject in names if kind in tuple(Errand)]
