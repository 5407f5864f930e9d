"""A challenge is one deal, played privately by many and ranked until it closes.

The daily and a race are both challenges.
"""

from datetime import date, datetime
from typing import ClassVar

from pydantic import AwareDatetime, BaseModel, Field

from bot.records.fields import StoredMoves, StoredStart
from bot.records.groups import PostedMessage
from bot.records.owned import OwnRecord
from bot.store.record import Record

SECRET_KEY = "daily-secret"
ZONES_KEY = "zones"
DAILY_PREFIX = "d"
RACE_PREFIX = "r"
_RACE_ID_LENGTH = 9
#: Seconds for which a race that nobody has joined is kept.
_UNJOINED_LIFETIME = 2 * 24 * 3600


def challenge_key(challenge_id: str) -> str:
    return f"challenge:{challenge_id}"


def race_message_key(challenge_id: str) -> str:
    return f"race-message:{challenge_id}"


def daily_message_key(group_id: str) -> str:
    return f"daily-message:{group_id}"


def daily_id(day: date) -> str:
    return f"{DAILY_PREFIX}{day:%Y%m%d}"


def race_code(race_id: str) -> str:
    """Tells a race from the others that are open."""
    return race_id[1:5].upper()


def race_of(challenge_id: str) -> str:
    """The later deals of a series have its id, and then their number."""
    return challenge_id[:_RACE_ID_LENGTH]


class Challenge(BaseModel):
    id: str
    start: StoredStart
    par: int | None = None
    #: No game can be shorter than `par`.
    proven: bool = False
    #: A stored daily's are UTC's. A player's or a group's copy closes with their own date.
    opens: AwareDatetime
    closes: AwareDatetime
    #: When it has closed for everyone, if that is later.
    revealed: AwareDatetime | None = None
    #: False only for a race whose number was typed in the group.
    secret: bool = True
    #: In a race, each racer's time runs from their own deal, and not from `opens`.
    own_clock: bool = False
    #: Which of a series' deals it is, and how many there are.
    leg: int = 1
    legs: int = 1
    #: A race of two, by invitation, outside any group.
    is_duel: bool = False

    @property
    def day(self) -> date:
        return self.opens.date()

    def is_open(self, now: datetime) -> bool:
        return now < self.closes

    def hides_number(self, now: datetime) -> bool:
        return self.secret and now < (self.revealed or self.closes)


class _KeptOnceJoined(Record):
    VERSION: ClassVar[int] = 2

    #: True for a race that nobody has joined yet.
    unjoined: bool = False

    @property
    def lifetime(self) -> int | None:
        return _UNJOINED_LIFETIME if self.unjoined else None


class SavedChallenge(_KeptOnceJoined):
    """Its deal and par never change."""

    challenge: Challenge
    #: The line that gave par.
    line: StoredMoves
    #: The rest of a series.
    later: list[Challenge] = Field(default_factory=list)

    @property
    def deals(self) -> list[Challenge]:
        return [self.challenge, *self.later]


class RaceMessage(_KeptOnceJoined):
    """The one message that shows a race to its group. A duel has neither."""

    platform: str
    group: str
    channel: str
    language: str
    message: str | None = None
    #: A message's id holds only in its chat, and a group can move.
    chat: str | None = None
    #: Whether the group has been told of its close.
    announced: bool = False
    #: The id of the race that its Rematch button began.
    rematch: str | None = None
    #: Its deal's number may have been meant as its length, and nobody has joined.
    may_mean_minutes: bool = False
    #: Someone has taken up a duel's invitation.
    is_accepted: bool = False


class Duels(OwnRecord):
    """It names nobody. Who the friend was, and who won, are in each race's ranking."""

    PREFIX = "duels"

    #: The invitations that they have made and not yet joined, and when each closes.
    invitations: dict[str, AwareDatetime] = Field(default_factory=dict)
    #: The same for the latest that they have played in.
    played: dict[str, AwareDatetime] = Field(default_factory=dict)


class DailyMessage(Record):
    """The one message that shows a group how the day's deal is going."""

    LIFETIME = 3 * 24 * 3600

    day: date
    platform: str
    chat: str
    channel: str
    language: str
    message: str
    #: Its `Reply.version`, and when that was sent.
    version: str
    sent: AwareDatetime
    #: Earlier ones that don't point to it yet.
    replaced: list[PostedMessage] = Field(default_factory=list)

    @property
    def posted(self) -> PostedMessage:
        return PostedMessage.model_validate(self, from_attributes=True)


class DailyClaim(Record):
    """One process is working out a day's deal and par, so the others wait for it."""

    LIFETIME = 10

    by: str


class DailySecret(Record):
    """Made at random on first use. It decides the order of the daily deals."""

    hex: str


class ZonesInUse(Record):
    """Every zone that a group or a player has chosen. It doesn't say who."""

    zones: list[str] = Field(default_factory=lambda: ["UTC"])
