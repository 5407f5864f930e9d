"""What is kept about a player, besides their games."""

from typing import ClassVar, Literal

from pydantic import AwareDatetime, BaseModel, Field

from bot.records.fields import StoredStart
from bot.records.games import ORDINARY
from bot.store.record import Record
from core.moves import Place

AUTOMATIC = "auto"


def player_key(player: str) -> str:
    return f"player:{player}"


def boards_key(player: str) -> str:
    return f"boards:{player}"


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


class Player(Record):
    VERSION: ClassVar[int] = 3

    name: str = ""
    #: What they go by in a group, by its id, where that differs. No other group sees it.
    nicknames: dict[str, str] = Field(default_factory=dict)
    #: The language of their app, when it was last known.
    locale: str | None = None
    preferences: Preferences = Field(default_factory=Preferences)
    #: Whether they have said yes or no to their name on the global rankings.
    chose_name: bool = False
    #: The slot that typed commands act on.
    active: str = ORDINARY
    #: The channels, as `table_owner`s, where they act on the shared table instead.
    seats: list[str] = Field(default_factory=list)
    #: Every channel whose tables may name them.
    tables: list[str] = Field(default_factory=list)
    #: By the ids of their latest tables, the newest last.
    sittings: dict[str, Sitting] = Field(default_factory=dict)
    #: The ids of the groups where they have used the bot.
    groups: list[str] = Field(default_factory=list)
    #: The channel or topic that they last used in each group, the latest group last.
    channels: dict[str, str] = Field(default_factory=dict)
    #: The channels, as `table_owner`s, where they have sent a command or a tap.
    rooms: list[str] = Field(default_factory=list)
    #: Until then a page of theirs may be open, and is told of changes.
    watched_until: AwareDatetime | None = None
    #: When they last began a daily on its day, and how many reminders have gone out since.
    last_daily: AwareDatetime | None = None
    reminders_ignored: int = 0
    #: The challenges that they have begun and not won, and when each closes.
    contests: dict[str, AwareDatetime] = Field(default_factory=dict)
    #: By game id.
    selections: dict[str, Selection] = Field(default_factory=dict)
    #: When a tap of theirs last chose a destination.
    placed: AwareDatetime | None = None
    last_tap: LastTap | None = None

    def name_in(self, group_id: str | None) -> str:
        return self.nicknames.get(group_id or "", self.name)


class BoardMessage(BaseModel):
    chat: str
    channel: str
    message: str
    in_group: bool


class Boards(Record):
    """The message with the player's newest board, in each place where they play."""

    VERSION: ClassVar[int] = 2

    messages: dict[str, str] = Field(default_factory=dict)
    #: The same for each slot, so that play on the touch table can be shown there afterwards.
    slots: dict[str, BoardMessage] = Field(default_factory=dict)

    @property
    def lifetime(self) -> int:
        # Telegram lets a bot delete a message for 48 hours.
        return 2 * 24 * 3600
