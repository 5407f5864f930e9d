"""The table that a channel shares: its place, its one message, and the group's record."""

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


class TableMessage(Record):
    VERSION = 2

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
