"""A player's game, with what the bot knows about it beyond the rules."""

from dataclasses import replace
from datetime import datetime
from enum import StrEnum
from typing import Literal

from pydantic import AwareDatetime, BaseModel, Field

from bot.records.challenges import Challenge
from bot.records.fields import StoredCards, StoredGame, StoredMoves
from bot.store.record import Record
from core.game import Game
from core.moves import Move, Place
from core.scoring import Win

# A slot holds one game. Each challenge has a slot too, named by its id.
ORDINARY = "main"
REPLACED = "replaced"
TUTORIAL = "tutorial"
#: A game's id starts with the letter of its slot; a challenge's game has the challenge's id.
ID_PREFIXES = {ORDINARY: "g", TUTORIAL: "t"}


def game_key(player: str, slot: str) -> str:
    return f"game:{player}:{slot}"


def slot_of(game_id: str) -> str:
    return next((slot for slot, letter in ID_PREFIXES.items() if game_id[0] == letter), game_id)


class Help(StrEnum):
    HINT = "hint"
    RESCUE = "rescue"
    #: A rescue that had nothing to undo.
    CHECK = "check"
    SOLVE = "solve"
    WARNING = "warning"
    REVIEW = "review"
    TUTORIAL = "tutorial"
    #: The solver was used on the same deal in another game.
    ELSEWHERE = "elsewhere"


class Plan(BaseModel):
    """The winning line that hints follow, and the cursor that it starts from."""

    cursor: int
    moves: StoredMoves


class Origin(BaseModel):
    """Where a player pressed Play, which is where their result can be shared."""

    group: str
    channel: str


class Entry(BaseModel):
    """A game's part in a challenge."""

    #: A copy, so that a move needs no second record. Its best line is left out.
    challenge: Challenge
    #: Dealt after the challenge had closed.
    practice: bool = False
    origin: Origin | None = None
    shared: bool = False
    #: The first win's moves, if they are good enough for the daily post's best line.
    winning_line: StoredMoves = ()


class SavedGame(Record):
    id: str
    game: StoredGame
    dealt: AwareDatetime
    #: The cards that the last move carried.
    carried: StoredCards = ()
    #: How far "from → to" has got: waiting for a source, or the source that was chosen.
    picking: Place | Literal["source"] | None = None
    #: When a tap last chose a destination.
    placed: AwareDatetime | None = None
    helps: list[Help] = Field(default_factory=list)
    plan: Plan | None = None
    #: The cursor from which the game is known to be lost.
    lost_at: int | None = None
    #: Whether the statistics have it as played.
    counted: bool = False
    imported: bool = False
    first_win: Win | None = None
    #: The latest win, which is the one on the board if it is won.
    win: Win | None = None
    entry: Entry | None = None
    #: The id of the game in the `REPLACED` slot.
    replaced: str | None = None

    @property
    def slot(self) -> str:
        return slot_of(self.id)

    @property
    def is_private(self) -> bool:
        """Only the ordinary game is ever shown to a group."""
        return self.slot != ORDINARY

    @property
    def is_lost(self) -> bool:
        return self.lost_at is not None and self.game.cursor >= self.lost_at

    @property
    def planned(self) -> tuple[Move, ...]:
        """What is left of the plan, if the game is on it."""
        if self.plan is None or self.game.cursor < self.plan.cursor:
            return ()
        followed = self.game.line[self.plan.cursor :]
        on_plan = self.plan.moves[: len(followed)] == followed
        return self.plan.moves[len(followed) :] if on_plan else ()

    def in_open_challenge(self, now: datetime) -> bool:
        return self.entry is not None and self.entry.challenge.is_open(now)

    def competes(self, now: datetime) -> bool:
        """Whether a win now would be ranked."""
        return self.in_open_challenge(now) and self.first_win is None

    def visible_number(self, now: datetime) -> int | None:
        hidden = self.entry is not None and self.entry.challenge.hides_number(now)
        return None if hidden else self.game.start.number

    def seek(self, cursor: int) -> None:
        cursor = min(cursor, len(self.game.moves))
        before = self.game.seek(cursor - 1)
        self.carried = before.board.carried(before.moves[cursor - 1]) if cursor > 0 else ()
        self.game = before.seek(cursor)
        self.picking = None

    def continue_as(self, game: Game) -> None:
        """Take on the moves that `game` has played from this game's cursor."""
        # What the solver found further on was about moves that are now being replaced.
        if self.plan and self.game.cursor < self.plan.cursor:
            self.plan = None
        if not self.is_lost:
            self.lost_at = None
        self.game = replace(self.game, moves=game.moves)
        self.seek(game.cursor)
