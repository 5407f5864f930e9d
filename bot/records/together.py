"""The table that a channel shares: who sits at it, who did what, and its one message."""

from typing import Literal, NamedTuple

from pydantic import AwareDatetime, BaseModel, Field

from bot.records.helped import MEMORY
from bot.store.record import Record

TABLE_PREFIX = "table:"


def table_owner(group_id: str, channel: str) -> str:
    """Stands where a player's id would, in the keys of the channel's games."""
    return f"{TABLE_PREFIX}{group_id}:{channel}"


def place_of(owner: str) -> tuple[str, str]:
    """The group and the channel of a `table_owner`."""
    group_id, _, channel = owner.removeprefix(TABLE_PREFIX).partition(":")
    return group_id, channel


def table_message_key(owner: str) -> str:
    return f"message:{owner}"


def tally_key(group_id: str) -> str:
    return f"tables:{group_id}"


def table_help_key(game_id: str) -> str:
    return f"table-help:{game_id}"


class Member(BaseModel):
    #: Empty once they have been forgotten.
    player: str
    #: When they last sat down or moved.
    seen: AwareDatetime
    #: They sat down under format 2, so their own record doesn't have the `Sitting` yet.
    is_untold: bool | None = None


class Credit(NamedTuple):
    """For one move. `member` is an index into `Company.members`."""

    member: int
    sent_home: int


class Event(BaseModel):
    member: int
    kind: Literal["move", "undo", "redo", "hint", "solve", "rescue", "review"]
    #: A move's highest card and its target, as their codes.
    card: str = ""
    target: str = ""
    #: Moves taken back or played again.
    count: int = 0


class Company(BaseModel):
    """What a game has besides when it is a shared table."""

    group: str
    channel: str
    language: str
    #: Nobody moves twice in a row while others are playing.
    turns: bool = False
    #: Its starter, and then only those who have a credit or an event, or were seen last.
    members: list[Member] = Field(default_factory=list)
    #: One for each of the game's moves, undone ones too.
    credits: list[Credit] = Field(default_factory=list)
    #: The latest few.
    events: list[Event] = Field(default_factory=list)
    #: When it was dealt, or its position last changed.
    active: AwareDatetime
    #: Going back further than this many moves counts as a restart.
    floor: int = 0


class TableHelp(Record):
    """When a table last had help. It outlives the table, for those who sat there to find."""

    at: AwareDatetime

    @property
    def lifetime(self) -> int:
        return int(MEMORY.total_seconds())


class TableMessage(Record):
    chat: str
    message: str
    #: Its `Reply.version`.
    version: str


class TableTally(Record):
    """A group's record, over all its channels. A table is played from its first move."""

    played: int = 0
    won: int = 0
    #: The fewest moves over par, without help.
    best: int | None = None
