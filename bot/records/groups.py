"""A Discord server or a Telegram group."""

from datetime import date, time

from pydantic import AwareDatetime, BaseModel, Field

from bot.messages import Room
from bot.store.record import Record


def group_key(platform: str, chat: str) -> str:
    return f"group:{platform}:{chat}"


def address_key(group_id: str) -> str:
    return f"address:{group_id}"


class DailyPost(BaseModel):
    at: time
    zone: str
    channel: str
    #: The admin's, for a group that hasn't chosen one.
    language: str
    due: AwareDatetime


class Group(Record):
    #: Random, so that it can stand in a link, and it outlives a change of the chat's own id.
    id: str
    language: str | None = None
    #: Where the bot may be used; empty for everywhere.
    channels: list[str] = Field(default_factory=list)
    post: DailyPost | None = None
    #: The day whose post went out last.
    posted: date | None = None
    #: The group's streak as it stood at the end of `streak_day`.
    streak: int = 0
    streak_day: date | None = None

    def allows(self, room: Room) -> bool:
        if not self.channels or room.channel in self.channels:
            return True
        return bool(room.parent) and room.parent in self.channels


class Address(Record):
    """Finds a group by its id."""

    platform: str
    chat: str
