"""A player's place in a group. `bot.accounts.membership` has the rules."""

from datetime import date
from typing import Literal

from pydantic import AwareDatetime, BaseModel, Field

from bot.records.jobs import JobId, Kind

#: They did something in the group; the platform said so; or an earlier format had them there.
Proof = Literal["act", "platform", "upgrade"]
#: Why someone isn't shown in a group.
Exclusion = Literal["absent", "left", "removed", "hidden"]


def roster_name(group_id: str) -> str:
    """A ranking without scores, of all who have a `Membership` of the group."""
    return f"roster:{group_id}"


def check_job(player: str) -> JobId:
    platform, _, user = player.partition(":")
    return JobId(Kind.MEMBER_CHECK, platform, user)


class Membership(BaseModel):
    """It is part of the player's record, and is kept when they are out."""

    #: How and when they were last shown to be in the chat. No time until an upgrade sets it.
    proof: Proof
    proven: AwareDatetime | None = None
    #: Where in the group they have been seen, the latest last.
    channels: list[str] = Field(default_factory=list)
    #: What they go by there, if not their name. No other group sees it.
    nickname: str | None = None
    #: What follows the @ when someone mentions them, in lower case.
    handle: str | None = None
    #: The first daily that the group ranks them in. None for all.
    first_day: date | None = None
    #: What they have earned in dailies while the date wasn't open in this group.
    points_missed: int | None = None
    #: The platform says that they aren't in the chat, or nothing has shown it for too long.
    is_gone: bool = False
    #: The platform last said that they aren't there, so a tap on an old message proves nothing.
    is_denied: bool | None = None
    #: By `/leave`.
    has_left: bool = False
    #: By an admin.
    is_removed: bool = False
    #: Their name at the time, by which an admin can still find them.
    removed_as: str | None = None
    #: What they have yet to be told.
    untold: Literal["joined", "lapsing"] | None = None
    #: When it was found to be about to lapse.
    warned: AwareDatetime | None = None

    @property
    def is_in(self) -> bool:
        return not (self.is_gone or self.has_left or self.is_removed)
