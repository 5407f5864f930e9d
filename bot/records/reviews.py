"""What a player's reviews have found."""

from collections import Counter

from pydantic import BaseModel, Field

from bot.records.fields import StoredMoves
from bot.records.owned import OwnRecord
from core.review import CauseKind, Review

_GAMES_KEPT = 20


class BetterLine(BaseModel):
    """A lesson of a review, to be tried again."""

    #: The moves that were played before it, and that position's tag.
    cursor: int
    position: str
    line: StoredMoves
    #: None for the move that lost, where it is enough not to.
    needed: int | None = None


class Reviews(OwnRecord):
    PREFIX = "reviews"

    #: By the ids of their latest reviewed games: the moves lost to each cause.
    causes: dict[str, dict[CauseKind, int]] = Field(default_factory=dict)
    #: The last review's game, and its lessons in the order in which they were told.
    game: str = ""
    lessons: list[BetterLine] = Field(default_factory=list)

    def note_causes(self, game_id: str, found: Review) -> None:
        lost = Counter[CauseKind]()
        for cost in found.costs:
            lost.update({cost.cause.kind: cost.cost} if cost.cause else {})
        others = (each for each in self.causes.items() if each[0] != game_id)
        self.causes = dict([*others, (game_id, dict(lost))][-_GAMES_KEPT:])

    @property
    def commonest(self) -> tuple[CauseKind, int] | None:
        """The cause that has lost them most moves, and how many."""
        total = sum(map(Counter, self.causes.values()), Counter[CauseKind]())
        return next(iter(total.most_common(1)), None)
