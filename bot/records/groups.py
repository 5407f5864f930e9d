"""A Discord server or a Telegram group."""

from datetime import date, time
from typing import ClassVar

from pydantic import AwareDatetime, BaseModel, Field

from bot.store.record import Record
from bot.store.transaction import Transaction
from core.days import Days


def group_key(platform: str, chat: str) -> str:
    return f"group:{platform}:{chat}"


def address_key(group_id: str) -> str:
    return f"address:{group_id}"


def move_key(platform: str, chat: str) -> str:
    return f"moved:{platform}:{chat}"


class DailyPost(BaseModel):
    at: time
    #: The group's, except in one from before groups had days, until its next post.
    zone: str
    channel: str
    #: The admin's, for a group that hasn't chosen one.
    language: str
    due: AwareDatetime
    #: The last date on which anyone is known to have played, or on which it was turned on.
    played: date | None = None
    #: Nobody has played for weeks, and the group has been told.
    is_paused: bool = False


class PostedMessage(BaseModel):
    """A message that showed the group a day's deal."""

    day: date
    chat: str
    channel: str
    message: str


class Group(Record):
    VERSION: ClassVar[int] = 3

    #: Random, so that it can stand in a link, and it outlives a change of the chat's own id.
    id: str
    #: When the bot was first used there, if that is known.
    created: AwareDatetime | None = None
    #: When the bot was removed, unless it has been added or used there since.
    removed: AwareDatetime | None = None
    #: The bot isn't in the chat, and answers there only for players who have installed it.
    is_guest: bool = False
    #: Only its admins speak there, so nothing is posted for a player.
    is_channel: bool = False
    #: A channel has been told what works in it.
    is_told: bool = False
    #: The keys that lead here from a chat id or a group id that it once had.
    pointers: list[str] = Field(default_factory=list)
    title: str = ""
    language: str | None = None
    #: Where the bot may be used; empty for everywhere.
    channels: list[str] = Field(default_factory=list)
    days: Days = Field(default_factory=Days)
    post: DailyPost | None = None
    #: Whether each daily post is pinned; the one that is to be; and the one that is.
    pins: bool = False
    to_pin: PostedMessage | None = None
    pinned: PostedMessage | None = None
    #: The day whose message names last month's champions.
    month_recapped: date | None = None
    #: The day whose post went out last.
    posted: date | None = None
    #: The day of its very first post, which is a welcome.
    first_post: date | None = None
    #: The group's streak as it stood at the end of `streak_day`.
    streak: int = 0
    streak_day: date | None = None
    #: The races that were open when the last one began, and when each closes.
    races: dict[str, AwareDatetime] = Field(default_factory=dict)

    def allows(self, channel: str, parent: str) -> bool:
        if not self.channels or channel in self.channels:
            return True
        return bool(parent) and parent in self.channels


class GroupAddress(Record):
    """Finds a group by its id."""

    platform: str
    chat: str


class GroupMove(Record):
    """Stands for a chat whose group has a new one. Buttons on earlier messages still name it."""

    chat: str


async def group_in(tx: Transaction, platform: str, chat: str) -> tuple[Group | None, str]:
    """A chat's group, and the chat that it is in now."""
    group = await tx.load(Group, group_key(platform, chat))
    move = None if group else await tx.load(GroupMove, move_key(platform, chat))
    return await group_in(tx, platform, move.chat) if move else (group, chat)


async def note_address(tx: Transaction, group_id: str, platform: str, chat: str) -> None:
    await tx.load(GroupAddress, address_key(group_id))
    tx.put(address_key(group_id), GroupAddress(platform=platform, chat=chat))


async def follow_id(tx: Transaction, platform: str, group_id: str) -> Group | None:
    """The group that a button names, also by an id that has been merged into it."""
    [address] = await tx.peek(GroupAddress, address_key(group_id))
    if address is None or address.platform != platform:
        return None
    [group] = await tx.peek(Group, group_key(platform, address.chat))
    is_it = group and (group.id == group_id or address_key(group_id) in group.pointers)
    return group if is_it else None


async def find_group(tx: Transaction, group_id: str) -> tuple[Group, GroupAddress] | None:
    address = await tx.load(GroupAddress, address_key(group_id))
    group = address and await tx.load(Group, group_key(address.platform, address.chat))
    return (group, address) if address and group and group.id == group_id else None


async def peek_groups(tx: Transaction, *group_ids: str) -> dict[str, Group]:
    """Those that can be found, just to look at."""
    addresses = await tx.peek(GroupAddress, *map(address_key, group_ids))
    groups = await tx.peek(Group, *(group_key(a.platform, a.chat) for a in addresses if a))
    return {group.id: group for group in groups if group and group.id in group_ids}
