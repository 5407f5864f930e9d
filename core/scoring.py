"""How wins are ranked and rewarded. A score is one integer, and lower is better."""

from dataclasses import dataclass
from datetime import date, timedelta
from enum import IntEnum
from typing import NamedTuple

from core.cards import DECK

POINTS_AT_PAR = 50
LEAST_POINTS = 10
ASSISTED_POINTS = 5

# Together with the tier these fill 52 bits, within what a float holds exactly.
_MOVES = 2**13
_MILLISECONDS = 2**37
_MOST_POINTS = 2**40
#: Longer than any race, in milliseconds.
_A_DEAL_BEHIND = 2**30
_DAY = timedelta(days=1)


class Tier(IntEnum):
    """Everyone in a tier ranks above everyone in the next."""

    UNASSISTED = 0
    ASSISTED = 1
    #: A daily won after its day, or a race still being played.
    UNRANKED = 2


class Result(NamedTuple):
    """What a daily's score says."""

    tier: Tier
    moves: int
    milliseconds: int

    @property
    def score(self) -> int:
        time = min(self.milliseconds, _MILLISECONDS - 1)
        return (self.tier * _MOVES + self.moves) * _MILLISECONDS + time

    @classmethod
    def from_score(cls, score: int) -> "Result":
        rest, milliseconds = divmod(score, _MILLISECONDS)
        tier, moves = divmod(rest, _MOVES)
        return cls(Tier(tier), moves, milliseconds)


class Progress(NamedTuple):
    """What a race's score says: most deals won, then the clock, then the rest by cards home."""

    tier: Tier
    moves: int
    cards_home: int = len(DECK)
    #: The time that it took.
    milliseconds: int = 0
    #: Of a series, those that are not won.
    deals_left: int = 0

    @property
    def is_finished(self) -> bool:
        return self.tier is not Tier.UNRANKED and not self.deals_left

    @property
    def score(self) -> int:
        band, lag = self.tier, self.milliseconds
        if self.tier is Tier.UNRANKED:
            lag = len(DECK) - self.cards_home
        elif self.deals_left:  # After all who have finished.
            band, lag = Tier.ASSISTED, (2 * self.deals_left + self.tier) * _A_DEAL_BEHIND + lag
        return (band * _MILLISECONDS + lag) * _MOVES + min(self.moves, _MOVES - 1)

    @classmethod
    def from_score(cls, score: int) -> "Progress":
        rest, moves = divmod(score, _MOVES)
        tier, lag = divmod(rest, _MILLISECONDS)
        if tier == Tier.UNRANKED:
            return cls(Tier.UNRANKED, moves, cards_home=len(DECK) - lag)
        behind, milliseconds = divmod(lag, _A_DEAL_BEHIND)
        deals_left, tier = divmod(behind, 2) if behind else (0, tier)
        return cls(Tier(tier), moves, milliseconds=milliseconds, deals_left=deals_left)


@dataclass(frozen=True, slots=True)
class Win:
    moves: int
    #: From being dealt the board.
    milliseconds: int
    par: int | None = None
    assisted: bool = False
    #: After its challenge had closed.
    late: bool = False
    #: No game can be shorter than `par`.
    proven: bool = False
    #: A daily's first win, unassisted, that matched a proven par.
    perfect: bool = False

    @property
    def over_par(self) -> int | None:
        return None if self.par is None else self.moves - self.par

    @property
    def tier(self) -> Tier:
        if self.late:
            return Tier.UNRANKED
        return Tier.ASSISTED if self.assisted else Tier.UNASSISTED

    @property
    def result(self) -> Result:
        return Result(self.tier, self.moves, self.milliseconds)

    @property
    def points(self) -> int:
        if self.late:
            return 0
        if self.assisted:
            return ASSISTED_POINTS
        return max(POINTS_AT_PAR - (self.over_par or 0), LEAST_POINTS)


def points_score(points: int) -> int:
    """Turns points into a score, and a score back into points."""
    return _MOST_POINTS - points


def week_of(day: date) -> date:
    """The Monday that names the week."""
    return day - day.weekday() * _DAY
