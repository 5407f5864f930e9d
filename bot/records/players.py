"""What is kept about a player, besides their games."""

from typing import Literal

from pydantic import AwareDatetime, BaseModel, Field

from bot.records.bars import Sanction
from bot.records.fields import StoredStart
from bot.records.games import ORDINARY
from bot.records.memberships import Exclusion, Membership
from bot.records.owned import OwnRecord
from bot.records.tables import place_of
from core.days import Days
from core.moves import Place

AUTOMATIC = "auto"


class Preferences(BaseModel):
    """`/settings` offers each field, with the values of its type."""

    autoplay: Literal["on", "off"] = "on"
    board: Literal["image", "text", "sentences"] = "image"
    suits: Literal["symbols", "letters"] = "symbols"
    deck: Literal["classic", "four"] = "classic"
    taps: Literal["quick", "ask"] = "quick"
    warn: Literal["off", "on"] = "off"
    name: Literal["hidden", "shown"] = "hidden"
    reminder: Literal["off", "on"] = "off"
    language: str = AUTOMATIC


class Selection(BaseModel):
    """A half-made tap."""

    #: None while "from → to" waits for its first tap.
    source: Place | None = None
    #: The code of the card that lay there.
    card: str = ""
    #: When it lapses, at a shared table, whose picture doesn't show it.
    until: AwareDatetime | None = None


class LastTap(BaseModel):
    """A move that one tap made. The next tap may be meant as its destination."""

    game: str
    #: The game's, just after the move.
    revision: int
    #: Wherever the card could have gone.
    destinations: tuple[Place, ...]
    at: AwareDatetime


class Sitting(BaseModel):
    """They sat or moved at a shared table, so its help is theirs too, whenever it is given."""

    start: StoredStart
    #: When its help was last noted against them.
    marked: AwareDatetime | None = None


class OwnChanges(BaseModel):
    """What a player has just done at a shared table, with nobody else in between."""

    #: The table's `version` after the last of it.
    version: str
    #: Where the table stood before each step.
    positions: list[str]


class Player(OwnRecord):
    VERSION = 4
    PREFIX = "player"

    name: str = ""
    #: A copy of their `Bar`, so that a move needn't look for one.
    sanction: Sanction | None = None
    #: When they last did more than read, to the hour.
    played: AwareDatetime | None = None
    #: The language of their app, when it was last known.
    locale: str | None = None
    preferences: Preferences = Field(default_factory=Preferences)
    #: Their own if they have chosen a zone, and otherwise a copy of a group's.
    days: Days = Field(default_factory=Days)
    has_own_zone: bool = False
    #: The group in which they last opened a daily.
    days_from: str | None = None
    #: When a daily of theirs next closes, unless a change of zone has put that off.
    daily_due: AwareDatetime | None = None
    #: Whether they have said yes or no to their name on the global rankings.
    chose_name: bool = False
    #: The slot that typed commands act on.
    active: str = ORDINARY
    #: The channels, as `table_owner`s, where they act on the shared table instead, and since when.
    seats: dict[str, AwareDatetime] = Field(default_factory=dict)
    #: Every channel whose tables may name them.
    tables: list[str] = Field(default_factory=list)
    #: By the ids of their latest tables, the newest last.
    sittings: dict[str, Sitting] = Field(default_factory=dict)
    #: By group id, the one that they used last at the end.
    memberships: dict[str, Membership] = Field(default_factory=dict)
    #: Until then a page of theirs may be open, and is told of changes.
    watched_until: AwareDatetime | None = None
    #: When they last began a daily on its day, and how many reminders have gone out since.
    last_daily: AwareDatetime | None = None
    reminders_ignored: int = 0
    #: The id of their direct chat, where a platform has to be asked for it.
    direct_chat: str | None = None
    #: The challenges that they have begun and not won, and when each closes.
    challenges: dict[str, AwareDatetime] = Field(default_factory=dict)
    #: By game id.
    selections: dict[str, Selection] = Field(default_factory=dict)
    #: When a tap of theirs last chose a destination.
    placed: AwareDatetime | None = None
    last_tap: LastTap | None = None
    own_changes: OwnChanges | None = None

    @property
    def groups(self) -> list[str]:
        """The ids of those that they are shown to."""
        return [] if self.sanction else [g for g, each in self.memberships.items() if each.is_in]

    def leave_seats(self, *group_ids: str) -> None:
        self.seats = {t: at for t, at in self.seats.items() if place_of(t)[0] not in group_ids}

    def belongs_to(self, group_id: str) -> bool:
        return group_id in self.memberships and self.memberships[group_id].is_in

    def is_shown_in(self, group_id: str | None) -> bool:
        """None stands for the global rankings."""
        return not self.sanction and (group_id is None or self.belongs_to(group_id))

    def why_out(self, group_id: str) -> Exclusion | None:
        """None for one who is shown there."""
        membership = self.memberships.get(group_id)
        if membership and membership.is_removed:
            return "removed"
        if membership is None or membership.is_gone:
            return "absent"
        return "left" if membership.has_left else "hidden" if self.sanction else None

    def name_in(self, group_id: str | None) -> str:
        """Empty for a group that they aren't shown to. Outside any group, it is their name."""
        if group_id is None:
            return self.name
        is_shown = self.is_shown_in(group_id)
        return (self.memberships[group_id].nickname or self.name) if is_shown else ""


class BoardMessage(BaseModel):
    chat: str
    channel: str
    message: str
    in_group: bool


class Boards(OwnRecord):
    """The message with the player's newest board, in each place where they play."""

    VERSION = 2
    PREFIX = "boards"
    # Telegram lets a bot delete a message for 48 hours.
    LIFETIME = 2 * 24 * 3600

    messages: dict[str, str] = Field(default_factory=dict)
    #: The same for each slot, so that play on the touch table can be shown there afterwards.
    slots: dict[str, BoardMessage] = Field(default_factory=dict)
