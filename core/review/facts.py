"""What a review finds. Moves are numbered from 1, and a position by the moves played before it."""

from dataclasses import dataclass
from enum import StrEnum

from core.board import Board
from core.cards import Card
from core.lines import Area
from core.moves import Move
from core.reasons import Reason


class CauseKind(StrEnum):
    """What the move did with `card`. The *better line* starts where the cost's first move did.

    A card *is moved* when it is the highest that a move carries. Without autoplay, every card has
    a move home, so that one isn't counted.
    """

    #: After move `later`, the cards lay as they did before this move, but for the piles' order.
    NO_PROGRESS = "no-progress"
    #: Its next move, `later`, put it back where it was. The better line moves it less often.
    TAKEN_BACK = "taken-back"
    #: It left `other`, in a run. Its next move, `later`, put it on `other` again, elsewhere.
    #: The better line moves it less often.
    SPLIT_RUN = "split-run"
    #: It went into the column of `other`, a lower card that the better line has home by its move
    #: `within`, without putting this card there.
    BURIED = "buried"
    #: It took the only empty column. The better line first uses one for `other`, at `within`.
    COLUMN_FILLED = "column-filled"
    #: It went on the card `to`, where the better line first puts `other`, at its move `within`.
    SPOT_TAKEN = "spot-taken"
    #: It went home, where the better line puts `other` on it, at its move `within`.
    HOME_TOO_SOON = "home-too-soon"
    #: It was moved home. In the better line it is never moved, and autoplay takes it.
    HOME_BY_HAND = "home-by-hand"
    #: It left `to`. In the better line it is never moved, but with a run or to go home.
    NEEDLESS = "needless"
    #: It was moved again at `later`. The better line moves it just once, to `to`.
    MOVED_TWICE = "moved-twice"
    #: It went into the column of `other`, which the better line moves at its move `within`, without
    #: putting this card there before.
    BLOCKED = "blocked"
    #: It took the last empty cell. The better line puts it in none, but first moves it to `to`.
    #: A move that lost has `other` instead: the card, if another, that first gets a cell there.
    LAST_CELL = "last-cell"
    #: The same, but for a cell that wasn't the last.
    CELL_FILLED = "cell-filled"
    #: The better line never makes this move, and first moves the card to `to` instead.
    WRONG_PLACE = "wrong-place"
    #: The better line makes the same move, but as its move `within`, and begins with `other`.
    TOO_EARLY = "too-early"


@dataclass(frozen=True, slots=True)
class Cause:
    kind: CauseKind
    #: The move that it is about, which is one of its cost's.
    move: int
    card: Card
    other: Card | None = None
    to: Card | Area | None = None
    #: A later move of the game.
    later: int | None = None
    #: A move of the better line, from 1.
    within: int | None = None


@dataclass(frozen=True, slots=True)
class Cost:
    """Moves that made the win longer: one move, or a stretch in which the fault lies somewhere."""

    first: int
    last: int
    cost: int
    #: Whether `cost` is proven. If not, it compares the best lines found before and after.
    exact: bool
    #: Whether these moves are proven to have cost something. A single move always is, unless it is
    #: the only one that led anywhere new. Then it has no cause, and is no lesson.
    certain: bool
    cause: Cause | None = None


@dataclass(frozen=True, slots=True)
class Mistake:
    """A cost to learn from, or the move that lost."""

    #: None for the move that lost.
    cost: Cost | None
    #: The first move of the cost, and the position before it.
    number: int
    played: Move
    board: Board
    #: The better line, which wins from `board`, and what its first move is for.
    line: tuple[Move, ...]
    why: Reason | None
    cause: Cause | None

    @property
    def better(self) -> Move:
        return self.line[0]

    @property
    def needed(self) -> int | None:
        """The moves to match in trying it again. None if it is enough not to lose."""
        return len(self.line) if self.cost else None


class PraiseKind(StrEnum):
    #: The longest stretch with no cost, of `count` moves. Without autoplay, moves home don't
    #: make it the longest.
    CLEAN_STRETCH = "clean-stretch"
    #: The move that sent most cards home: `count`.
    CARDS_HOME = "cards-home"


@dataclass(frozen=True, slots=True)
class Praise:
    kind: PraiseKind
    first: int
    last: int
    count: int
    #: False for a stretch that is only as short as any that was found.
    exact: bool = True


@dataclass(frozen=True, slots=True)
class Review:
    #: The shortest win known from the deal. Empty if none is.
    best_line: tuple[Move, ...] = ()
    #: (moves played, moves still needed), up to the last position with a known win. Positions
    #: inside a stretch are left out.
    to_go: tuple[tuple[int, int], ...] = ()
    #: In the game's order. They add up to the sum of the last pair of `to_go`, less `best`.
    costs: tuple[Cost, ...] = ()
    #: At most three of the costs, the biggest first.
    lessons: tuple[Mistake, ...] = ()
    praise: Praise | None = None
    #: The move that is proven to have lost the game.
    losing: Mistake | None = None
    #: Whether the last position is proven lost, with or without a move to blame.
    is_lost: bool = False
    #: From this many moves played, every figure is proven. None if none is.
    exact_from: int | None = None

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        """The three to lead with, and first any move that lost."""
        return (self.losing, *self.lessons[:2]) if self.losing else self.lessons

    @property
    def best(self) -> int | None:
        return self.to_go[0][1] if self.to_go else None
