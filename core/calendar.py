"""How a player did in each daily, at one letter a day, so that years of it stay small."""

import re
from calendar import monthrange
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum

from core.scoring import Win

_DAY = timedelta(days=1)
_NOTHING = "."


class Mark(StrEnum):
    UNFINISHED = "u"
    PAR = "p"
    WON = "w"
    ASSISTED = "a"
    LATE = "l"

    @classmethod
    def of(cls, win: Win | None) -> "Mark":
        if win is None:
            return cls.UNFINISHED
        if win.late or win.assisted:
            return cls.LATE if win.late else cls.ASSISTED
        return cls.PAR if win.over_par is not None and win.over_par <= 0 else cls.WON


class Badge(StrEnum):
    """For a month's dailies won, however many moves or hints they took."""

    BRONZE = "bronze"
    SILVER = "silver"
    GOLD = "gold"
    DIAMOND = "diamond"

    def needs(self, day_in_month: date) -> int:
        every_day = monthrange(day_in_month.year, day_in_month.month)[1]
        return {Badge.BRONZE: 5, Badge.SILVER: 12, Badge.GOLD: 20}.get(self, every_day)


_NO_WIN = str.maketrans(_NOTHING + Mark.UNFINISHED, "  ")
_FORGIVEN = re.compile(" (?=[A-Z])")


@dataclass(frozen=True, slots=True)
class Calendar:
    #: The day of the first letter.
    first: date = date.min
    #: A capital is a win whose streak goes on across the skipped day before it.
    letters: str = ""

    def __post_init__(self) -> None:
        if self.letters.lower().strip(_NOTHING + "".join(Mark)):
            raise ValueError("not a calendar")

    def marked(self, day: date, mark: Mark) -> "Calendar":
        first = min(self.first, day) if self.letters else day
        letters = _NOTHING * (self.first - first).days + self.letters if self.letters else ""
        index = (day - first).days
        return Calendar(first, letters[:index].ljust(index, _NOTHING) + mark + letters[index + 1 :])

    def days(self, since: date = date.min) -> Iterator[tuple[date, Mark]]:
        start = max((since - self.first).days, 0)
        for index, letter in enumerate(self.letters[start:], start):
            if letter != _NOTHING:
                yield self.first + index * _DAY, Mark(letter.lower())

    def is_won(self, day: date) -> bool:
        return self._until(day)[-1:].isalpha()

    def forgiving(self, skipped: date) -> "Calendar":
        """Join the streaks on either side of this day."""
        at = (skipped - self.first).days + 1
        capital = self.letters[at].upper()
        return Calendar(self.first, self.letters[:at] + capital + self.letters[at + 1 :])

    @property
    def wins(self) -> int:
        return sum(map(len, self._streaks))

    def wins_in(self, day_in_month: date) -> int:
        first = day_in_month.replace(day=1)
        until = self._until(first.replace(day=Badge.DIAMOND.needs(first)))
        return len(until[max((first - self.first).days, 0) :].replace(" ", ""))

    def badge(self, day_in_month: date) -> Badge | None:
        wins = self.wins_in(day_in_month)
        return next((each for each in reversed(Badge) if each.needs(day_in_month) <= wins), None)

    @property
    def longest_streak(self) -> int:
        return max(map(len, self._streaks), default=0)

    def streak(self, today: date) -> int:
        """Wins in a row. Today's deal doesn't break the streak while it is still open."""
        return self.streak_on(today) or self.streak_on(today - _DAY)

    def streak_on(self, day: date) -> int:
        """The wins in a row that end with this day's."""
        return len(_FORGIVEN.sub("", self._until(day)).rpartition(" ")[2])

    def streak_through(self, day: date) -> int:
        """The same, with the wins that follow it."""
        later = self.letters[(day - self.first).days + 1 :].translate(_NO_WIN)
        return self.streak_on(day) + len(_FORGIVEN.sub("", later).partition(" ")[0])

    def _until(self, day: date) -> str:
        length = max((day - self.first).days + 1, 0) if self.letters else 0
        return self.letters[:length].translate(_NO_WIN).ljust(length)

    @property
    def _streaks(self) -> list[str]:
        return _FORGIVEN.sub("", self.letters.translate(_NO_WIN)).split()
