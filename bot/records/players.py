"""What is kept about a player, besides their games."""

from bisect import bisect_left
from datetime import date
from typing import Annotated, ClassVar, Literal

from pydantic import AwareDatetime, BaseModel, Field

from bot.records.fields import StoredStart
from bot.records.games import ORDINARY
from bot.store.record import Record
from core.scoring import Win, week_of

#: The upper ends, in moves over par, of all but the last bar of the spread.
SPREAD_LIMITS = (0, 5, 10, 20, 40)
_BARS = len(SPREAD_LIMITS) + 1
AUTOMATIC = "auto"


def player_key(player: str) -> str:
    return f"player:{player}"


def history_key(player: str) -> str:
    return f"history:{player}"


def helped_key(player: str) -> str:
    return f"helped:{player}"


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
    language: str = AUTOMATIC


class Player(Record):
    name: str = ""
    #: The language of their app, when it was last known.
    locale: str | None = None
    preferences: Preferences = Field(default_factory=Preferences)
    #: Whether they have said yes or no to their name on the global rankings.
    chose_name: bool = False
    #: The slot that typed commands act on.
    active: str = ORDINARY
    #: The ids of the groups where they have used the bot.
    groups: list[str] = Field(default_factory=list)
    #: The challenges that they have begun and not won, and when each closes.
    contests: dict[str, AwareDatetime] = Field(default_factory=dict)


class Tally(BaseModel):
    played: int = 0
    won: int = 0
    assisted: int = 0
    best_milliseconds: int | None = None
    #: The win with the fewest moves over par.
    best: Win | None = None
    #: Totals over the wins that have a par.
    with_par: int = 0
    moves: int = 0
    par: int = 0

    def add(self, win: Win) -> None:
        self.won += 1
        self.assisted += win.assisted
        if self.best_milliseconds is None or win.milliseconds < self.best_milliseconds:
            self.best_milliseconds = win.milliseconds
        if win.par is not None:
            self.with_par += 1
            self.moves += win.moves
            self.par += win.par
            if self.best is None or win.moves - win.par < (self.best.over_par or 0):
                self.best = win


class History(Record):
    normal: Tally = Field(default_factory=Tally)
    hard: Tally = Field(default_factory=Tally)
    spread: Annotated[list[int], Field(min_length=_BARS, max_length=_BARS)] = [0] * _BARS
    #: Each daily begun on its day, and its first win.
    dailies: dict[date, Win | None] = Field(default_factory=dict)
    #: The slots of races and practice days, so that `/forget` can find them.
    other_slots: list[str] = Field(default_factory=list)

    @property
    def daily_wins(self) -> dict[date, Win]:
        return {day: win for day, win in self.dailies.items() if win}

    def tally(self, *, hard: bool) -> Tally:
        return self.hard if hard else self.normal

    def add(self, win: Win, *, hard: bool) -> None:
        self.tally(hard=hard).add(win)
        if win.over_par is not None:
            self.spread[bisect_left(SPREAD_LIMITS, win.over_par)] += 1

    def points(self, week: date | None = None) -> int:
        wins = self.daily_wins.items()
        return sum(win.points for day, win in wins if week in (None, week_of(day)))


class HelpedDeal(BaseModel):
    start: StoredStart
    at: AwareDatetime


class Helped(Record):
    """The deals on which the player has lately used the solver."""

    lifetime: ClassVar[int] = 2 * 24 * 3600

    deals: list[HelpedDeal] = Field(default_factory=list)


class Boards(Record):
    """The message with the player's newest board, in each place where they play."""

    # Telegram lets a bot delete a message for 48 hours.
    lifetime: ClassVar[int] = 2 * 24 * 3600

    messages: dict[str, str] = Field(default_factory=dict)
