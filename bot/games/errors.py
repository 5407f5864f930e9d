"""Why something can't be done to a game, beyond the rules. `bot.views.refusals` has the words."""

from dataclasses import dataclass
from datetime import date, timedelta

from bot.records.memberships import Exclusion
from core.cards import Card
from core.errors import FreeCellError
from core.moves import Place
from core.orders import Order


class GameError(FreeCellError):
    """The base of every refusal that `games` raises."""


class NoGameYet(GameError):
    """There is no game to act on."""


class GameGone(GameError):
    """It isn't kept, or can't be reached from here."""


@dataclass
class GamePutAside(GameError):
    """Another has taken its place, and it is in the history."""

    game: str


class OutOfDate(GameError):
    """What was asked for belongs to a state that has passed, or never was."""


class NothingToUndo(GameError):
    pass


class NothingToRedo(GameError):
    pass


@dataclass
class FirstMoveRefused(GameError):
    """None of several moves was played."""

    move: Order
    reason: FreeCellError


@dataclass
class NotTheLesson(GameError):
    card: Card


@dataclass
class PileChanged(GameError):
    """The card that was tapped no longer lies there."""

    place: Place


class NoCardTapped(GameError):
    """Home or an empty pile was tapped, with no card selected."""


class CannotFinish(GameError):
    """Sending cards home isn't enough to win."""


class NoMovesYet(GameError):
    pass


class ReviewTooSoon(GameError):
    """Its challenge is still open."""


class NothingToReview(GameError):
    """They have no such game."""


@dataclass
class NoSuchDaily(GameError):
    first: date
    last: date


class RaceClosed(GameError):
    pass


@dataclass
class TooManyRaces(GameError):
    limit: int
    #: Until the first of them closes.
    left: timedelta


@dataclass
class NoSuchPuzzle(GameError):
    highest: int


class PuzzleSpoiled(GameError):
    """No more moves are played until the one that spoiled it is taken back."""


class UndoneEnough(GameError):
    """In turns, they have taken back another's move, and made none of their own since."""


class TableWon(GameError):
    """A shared table's win is final."""


@dataclass
class NotYourTurn(GameError):
    #: Until the others no longer count as playing.
    left: timedelta


@dataclass
class NotYourTable(GameError):
    """It is for its starter or an admin to replace, restart or change."""

    #: Until it has lain idle for long enough.
    left: timedelta
    #: The moves that anyone may take back.
    moves: int


@dataclass
class NotAMember(GameError):
    why: Exclusion
    group: str


class NotInTheChannel(GameError):
    """Nothing shows that they belong where this table is shared."""


class NothingReplaced(GameError):
    pass


class AdminUnknown(GameError):
    """The platform didn't say who manages the group."""


class TapOvertaken(GameError):
    """Someone else has moved since, and the tap would now mean another move."""


class InvitationTaken(GameError):
    """Someone else has accepted it."""


class RematchUnderWay(GameError):
    pass


class AlreadyShared(GameError):
    pass
