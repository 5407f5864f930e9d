"""What a button or the page asks for, where that can't be typed as a command's words."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import BaseModel, Field, NonNegativeInt, PlainValidator

from core.cards import CARDS, Card
from core.moves import Move, Place, move_from

#: In place of a group, for the solver's own game.
SOLVER = "solver"


def _card(value: Card | str) -> Card:
    if isinstance(value, str) and value not in CARDS:
        raise ValueError("not a card")
    return CARDS[value] if isinstance(value, str) else value


_Card = Annotated[Card, PlainValidator(_card)]
_Move = Annotated[Move, PlainValidator(lambda value: move_from(str(value)))]
_Day = Annotated[int, Field(ge=1000, le=1_000_000)]


class Action(BaseModel, frozen=True):
    """Its fields, in order, are the arguments in a button's id."""

    VERB: ClassVar[str]

    @classmethod
    def read(cls, arguments: str) -> Self:
        """Raises `ValueError`."""
        return cls.model_validate(dict(zip(cls.model_fields, arguments.split(), strict=False)))

    def __str__(self) -> str:
        return " ".join(str(value) for _, value in self).strip()


class TapPile(Action, frozen=True):
    VERB = "pile"

    #: Its place, and the card that lay there, as in `5TD`.
    pile: str
    #: Only holds the place of the next.
    filler: str = "ask"
    #: What the tap meant in the picture that it was made for.
    meant: str = ""


class PlayMove(Action, frozen=True):
    VERB = "step"

    move: _Move


class PlayInstead(PlayMove, frozen=True):
    """In place of the last move."""

    VERB = "instead"


class FollowHint(PlayMove, frozen=True):
    VERB = "follow"


class DropCard(Action, frozen=True):
    """A drag or a tap on the page."""

    VERB = "drop"

    game: str
    #: The highest card of the run, and where the player saw it.
    card: _Card
    source: Place | None = None
    #: None sends it wherever is best.
    target: Place | None = None
    #: The code of the card that they saw there.
    onto: str = ""
    #: It is to stay if the best place would be a guess.
    unless_unsure: bool = False


class TakeUp(Action, frozen=True):
    """A game from the history."""

    VERB = "take"

    game: str


class BringBack(TakeUp, frozen=True):
    """The same, in place of the board that offers it."""

    VERB = "back"


class HistoryPage(Action, frozen=True):
    VERB = "older"

    page: NonNegativeInt = 0
    #: This channel's shared tables, in place of the player's own games.
    tables: bool = False


class PlayFrom(Action, frozen=True):
    """Play on from a moment of an earlier game."""

    VERB = "from"

    game: str
    cursor: NonNegativeInt


class Practise(PlayFrom, frozen=True):
    """Try a move again, where a review found a better one."""

    VERB = "practise"

    position: str
    better: _Move
    #: The moves in which that wins. With 0, it is enough not to lose.
    needed: NonNegativeInt = 0


class ShowRanking(Action, frozen=True):
    VERB = "ranking"

    kind: Literal["day", "week", "month", "all"]
    #: Any of its days, as `date.toordinal` gives it.
    day: _Day
    #: Empty for everyone.
    group: str = ""


class ShowMonth(Action, frozen=True):
    """The statistics, with this day's month in the calendar."""

    VERB = "month"

    day: _Day


class PlayWith(Action, frozen=True):
    """From the page: start something in a group."""

    VERB = "with"

    what: Literal["race", "series", "table"]
    group: str


class Join(Action, frozen=True):
    VERB = "join"

    challenge: str
    group: str = ""
    channel: str = ""


class PageAddress(Action, frozen=True):
    """What the page is to show. `bot.views.addresses` makes them."""

    VERB = "open"

    #: A game's id; `table`, with a group and a channel; or `join`, with a `Join`'s fields.
    kind: str = ""
    first: str = ""
    second: str = ""
    third: str = ""


class WatchDaily(Action, frozen=True):
    """A closed daily, as a group's winner or the solver played it."""

    VERB = "watch"

    day: str
    #: A group's id, or `SOLVER`.
    whose: str


class ChooseTime(Action, frozen=True):
    """A step in choosing a zone by taps: for the player, for a group's day, or for its post."""

    VERB = "when"

    whose: Literal["own", "day", "post"]
    #: A region's name, to list its zones. `set` makes the choice, and `new` begins a new message.
    step: str = "new"
    hour: Annotated[int, Field(ge=0, le=23)] = 9
    #: As `zone_code` writes it. Empty for a guess.
    zone: str = ""


class InGroup(Action, frozen=True):
    """Leave or rejoin it, and then show this page of the player's groups."""

    VERB = "rejoin"

    group: str = ""
    page: NonNegativeInt = 0
