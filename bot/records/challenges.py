"""A challenge is one deal, played privately by many and ranked until it closes.

The daily and a race are both challenges.
"""

from datetime import date, datetime

from pydantic import AwareDatetime, BaseModel

from bot.records.fields import StoredMoves, StoredStart
from bot.store.record import Record

SECRET_KEY = "daily-secret"
DAILY_PREFIX = "d"
RACE_PREFIX = "r"


def challenge_key(challenge_id: str) -> str:
    return f"challenge:{challenge_id}"


def race_message_key(challenge_id: str) -> str:
    return f"race-message:{challenge_id}"


def daily_id(day: date) -> str:
    return f"{DAILY_PREFIX}{day:%Y%m%d}"


class Challenge(BaseModel):
    id: str
    start: StoredStart
    par: int | None = None
    opens: AwareDatetime
    closes: AwareDatetime
    #: False only for a race whose number was typed in the group.
    secret: bool = True

    @property
    def day(self) -> date | None:
        """The daily's date; None for a race."""
        return self.opens.date() if self.id.startswith(DAILY_PREFIX) else None

    def is_open(self, now: datetime) -> bool:
        return now < self.closes

    def hides_number(self, now: datetime) -> bool:
        return self.secret and self.is_open(now)


class SavedChallenge(Record):
    """Written once and never changed."""

    challenge: Challenge
    #: The line that gave par.
    line: StoredMoves


class RaceMessage(Record):
    """The one message that shows a race to its group."""

    platform: str
    group: str
    channel: str
    language: str
    message: str | None = None


class DailySecret(Record):
    """Made at random on first use. It decides the order of the daily deals."""

    hex: str
