"""A player's statistics and daily results.

A game's first move and its win change `History`, so that stays small however long they play. Each
week's results, and the list of their races, are records of their own.
"""

from bisect import bisect_left
from datetime import date, datetime
from typing import Annotated, ClassVar

from pydantic import AwareDatetime, BaseModel, Field

from bot.store.record import Record
from bot.store.transaction import Transaction
from core.calendar import Calendar, Mark
from core.scoring import Win, week_of

#: The upper ends, in moves over par, of all but the last bar of the spread.
SPREAD_LIMITS = (0, 5, 10, 20, 40)
_BARS = len(SPREAD_LIMITS) + 1
RECENT_GAMES = 6
# Room for the challenges that are still open, and so not shown.
_RECENT_KEPT = RECENT_GAMES + 4


def history_key(player: str) -> str:
    return f"history:{player}"


def week_key(player: str, day: date) -> str:
    return f"results:{player}:{week_of(day):%Y%m%d}"


def slots_key(player: str) -> str:
    return f"slots:{player}"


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


class PastGame(BaseModel):
    number: int
    cells: int
    #: The first.
    win: Win | None = None
    #: For a challenge, whose number is a secret until then.
    closes: AwareDatetime | None = None


class History(Record):
    VERSION: ClassVar[int] = 2

    normal: Tally = Field(default_factory=Tally)
    hard: Tally = Field(default_factory=Tally)
    spread: Annotated[list[int], Field(min_length=_BARS, max_length=_BARS)] = [0] * _BARS
    #: Each daily begun on its day.
    calendar: Calendar = Calendar()
    points: int = 0
    perfect: int = 0
    #: Different deals won since a game was last given up.
    run: int = 0
    longest_run: int = 0
    #: The id of a game just left unwon. It ends the run once the player goes on without it.
    given_up: str | None = None
    #: The newest first.
    recent: list[PastGame] = Field(default_factory=list)
    #: Version 1 kept these here. `load_history` moves them out.
    dailies: dict[date, Win | None] | None = None
    other_slots: list[str] | None = None

    def tally(self, *, hard: bool) -> Tally:
        return self.hard if hard else self.normal

    @property
    def played(self) -> int:
        return self.normal.played + self.hard.played

    @property
    def won(self) -> int:
        return self.normal.won + self.hard.won

    @property
    def current_run(self) -> int:
        return 0 if self.given_up else self.run

    def end_run_if_given_up(self) -> None:
        self.run, self.given_up = self.current_run, None

    def remember(self, game: PastGame) -> None:
        """A table is listed once, as it was last played."""
        table = game.number, game.cells, game.closes
        others = (past for past in self.recent if (past.number, past.cells, past.closes) != table)
        self.recent = [game, *others][:_RECENT_KEPT]

    def recent_games(self, now: datetime) -> list[PastGame]:
        """Those that may be shown, each table once."""
        shown: dict[tuple[int, int], PastGame] = {}
        for past in self.recent:
            if past.closes is None or past.closes <= now:
                shown.setdefault((past.number, past.cells), past)
        return list(shown.values())[:RECENT_GAMES]

    def add_game(self, *, hard: bool) -> None:
        self.end_run_if_given_up()
        self.tally(hard=hard).played += 1

    def add_win(self, win: Win, *, hard: bool, is_new_deal: bool) -> None:
        self.end_run_if_given_up()
        self.run += is_new_deal
        self.longest_run = max(self.longest_run, self.run)
        self.tally(hard=hard).add(win)
        if win.over_par is not None:
            self.spread[bisect_left(SPREAD_LIMITS, win.over_par)] += 1

    def note_daily(self, day: date, win: Win | None) -> None:
        self.calendar = self.calendar.marked(day, Mark.of(win))
        self.points += win.points if win else 0
        self.perfect += bool(win and win.perfect)


class Week(Record):
    """A player's first win in each daily of one week."""

    wins: dict[date, Win] = Field(default_factory=dict)

    @property
    def points(self) -> int:
        return sum(win.points for win in self.wins.values())


class Slots(Record):
    """The races and practice days that a player has entered, so that `/forget` can find them."""

    names: list[str] = Field(default_factory=list)


async def load_history(tx: Transaction, player: str) -> History:
    """Call it before reading a `Week` or `Slots`, which may still be inside."""
    history = await tx.ensure(History, history_key(player))
    dailies, slots = history.dailies or {}, history.other_slots
    history.dailies = history.other_slots = None
    await tx.fetch(*{week_key(player, day) for day in dailies})
    for day, win in dailies.items():
        history.note_daily(day, win)
        if win:
            (await tx.ensure(Week, week_key(player, day))).wins[day] = win
    if slots:
        (await tx.ensure(Slots, slots_key(player))).names += slots
    return history
