"""A player's statistics and daily results.

A game's first move and its win change `Statistics`, so that stays small however long they play.
Each week's results, and the list of their races, are records of their own.
"""

from bisect import bisect_left
from dataclasses import replace
from datetime import date, datetime
from typing import Annotated

from pydantic import AwareDatetime, BaseModel, Field

from bot.records.owned import OwnRecord
from bot.store.record import Record
from core.calendar import Calendar, Mark
from core.days import Days
from core.handicap import Form
from core.scoring import Win, week_of

#: The upper ends, in moves over par, of all but the last bar of the spread.
SPREAD_LIMITS = (0, 5, 10, 20, 40)
_BARS = len(SPREAD_LIMITS) + 1
RECENT_GAMES = 6
TREND_GAMES = 30
# Room for the challenges that are still open, and so not shown.
_RECENT_KEPT = RECENT_GAMES + 4


def week_key(player: str, day: date) -> str:
    return f"results:{player}:{week_of(day):%Y%m%d}"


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

    def note_best(self, win: Win) -> None:
        """Any win may be the best, also one after a restart."""
        best = self.best.over_par if self.best else None
        if win.over_par is not None and (best is None or win.over_par < best):
            self.best = win


class PastGame(BaseModel):
    number: int
    cells: int
    #: The first.
    win: Win | None = None
    #: For a challenge, whose number is a secret until then.
    closes: AwareDatetime | None = None
    #: A daily's, which may since have opened in a zone where it closes later.
    day: date | None = None


class Statistics(OwnRecord):
    VERSION = 3
    PREFIX = "history"

    normal: Tally = Field(default_factory=Tally)
    hard: Tally = Field(default_factory=Tally)
    spread: Annotated[list[int], Field(min_length=_BARS, max_length=_BARS)] = [0] * _BARS
    #: The moves over par of their latest unassisted wins, the last at the end.
    trend: list[int] = Field(default_factory=list)
    #: Each daily begun on its day.
    calendar: Calendar = Calendar()
    points: int = 0
    perfect: int = 0
    form: Form = Form()
    #: The fewest moves over par of any unassisted daily.
    best_daily: int | None = None
    #: Different deals won since a game was last given up.
    run: int = 0
    longest_run: int = 0
    #: Games that may yet end the run, and from when each counts as given up, if that is known.
    unwon: dict[str, AwareDatetime | None] = Field(default_factory=dict)
    #: The newest first.
    recent: list[PastGame] = Field(default_factory=list)

    def tally(self, *, hard: bool) -> Tally:
        return self.hard if hard else self.normal

    @property
    def played(self) -> int:
        return self.normal.played + self.hard.played

    @property
    def won(self) -> int:
        return self.normal.won + self.hard.won

    @property
    def percent_won(self) -> int:
        """Rounded down, so that 100 means every game."""
        return 100 * self.won // max(self.played, self.won, 1)

    def current_run(self, now: datetime) -> int:
        return 0 if self._given_up(now) else self.run

    def go_on(self, now: datetime) -> None:
        """They play another game, so those that they have given up end the run for good."""
        for game in self._given_up(now):
            self.run = 0
            del self.unwon[game]

    def _given_up(self, now: datetime) -> list[str]:
        return [game for game, since in self.unwon.items() if since and since <= now]

    def remember(self, game: PastGame) -> None:
        """A deal is listed once, as it was last played."""
        deal = game.number, game.cells, game.day or game.closes
        others = (p for p in self.recent if (p.number, p.cells, p.day or p.closes) != deal)
        self.recent = [game, *others][:_RECENT_KEPT]

    def recent_games(self, now: datetime, last_revealed: date) -> list[PastGame]:
        """Those that may be shown, each deal once."""
        shown: dict[tuple[int, int], PastGame] = {}
        for past in self.recent:
            if (past.closes or now) <= now and (past.day or last_revealed) <= last_revealed:
                shown.setdefault((past.number, past.cells), past)
        return list(shown.values())[:RECENT_GAMES]

    def add_win(self, win: Win, *, hard: bool, is_new_deal: bool) -> None:
        self.run += is_new_deal
        self.longest_run = max(self.longest_run, self.run)
        self.tally(hard=hard).add(win)
        if win.over_par is not None:
            self.spread[bisect_left(SPREAD_LIMITS, win.over_par)] += 1
            self.trend = [*self.trend, *[win.over_par] * (not win.assisted)][-TREND_GAMES:]

    def note_daily(self, day: date, win: Win | None) -> None:
        self.calendar = self.calendar.marked(day, Mark.of(win))
        self.points += win.points if win else 0
        self.perfect += bool(win and win.perfect)

    def note_form(self, win: Win) -> int | None:
        """Returns the moves by which a daily's first win beat their form, if it is measured."""
        if win.assisted or win.over_par is None:
            return None
        margin, self.form = self.form.margin(win.over_par), self.form.after(win.over_par)
        self.best_daily = min(
            win.over_par, win.over_par if self.best_daily is None else self.best_daily
        )
        return margin


class Week(Record):
    """A player's first win in each daily of one week."""

    wins: dict[date, Win] = Field(default_factory=dict)
    #: When each was made. A win from before zones has none.
    times: dict[date, AwareDatetime] = Field(default_factory=dict)
    #: The moves by which each beat their form, where it did.
    margins: dict[date, int] = Field(default_factory=dict)

    def wins_in(self, days: Days | None) -> dict[date, Win]:
        """As a group with these days ranks them. It leaves out one made before its date opened."""
        ranked = dict(self.wins)
        for day, at in self.times.items():
            if days and at < days.opens(day):
                del ranked[day]
            elif days and at >= days.closes(day):
                ranked[day] = replace(ranked[day], late=True)
        return ranked


class Entered(OwnRecord):
    """The races and practice days that a player has entered, so that `/forget` can find them."""

    PREFIX = "slots"

    names: list[str] = Field(default_factory=list)
