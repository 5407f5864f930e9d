"""A player's game, with what the bot knows about it beyond the rules."""

import re
from datetime import datetime
from enum import StrEnum
from typing import Any, ClassVar, Literal, NamedTuple

from pydantic import AwareDatetime, BaseModel, Field

from bot.records.challenges import Challenge
from bot.records.fields import StoredCards, StoredGame, StoredMoves
from bot.records.puzzles import Posed
from bot.records.together import Company
from bot.store.record import Record
from core.board import Pile
from core.game import Game, Start
from core.moves import Move, Place
from core.scoring import Win

# A slot holds one game. Each challenge has a slot too, named by its id.
ORDINARY = "main"
REPLACED = "replaced"
TUTORIAL = "tutorial"
PUZZLE = "puzzle"
#: This one belongs to a channel, which also has a `REPLACED`.
SHARED = "together"
#: A game's id starts with the letter of its slot; a challenge's game has the challenge's id.
ID_PREFIXES = {ORDINARY: "g", TUTORIAL: "t", PUZZLE: "p", SHARED: "s"}
_ORDINARY_ID = re.compile("g[a-z0-9]{8}([1-4])([0-9a-f]{1,8})")


def game_key(player: str, slot: str) -> str:
    return f"game:{player}:{slot}"


def new_id(slot: str, random: str, start: Start) -> str:
    """An ordinary game's ends with its deal, which is no secret, for a friend who taps it."""
    deal = f"{start.cells}{start.number:x}" if slot == ORDINARY and start.number else ""
    return ID_PREFIXES[slot] + random + deal


def deal_in(game_id: str) -> Start | None:
    match = _ORDINARY_ID.fullmatch(game_id)
    return Start(int(match[2], 16), int(match[1])) if match else None


def slot_of(game_id: str) -> str:
    return next((slot for slot, letter in ID_PREFIXES.items() if game_id[0] == letter), game_id)


def is_private(slot: str) -> bool:
    """Whether its game is never shown to a group."""
    return slot not in (ORDINARY, PUZZLE, SHARED)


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
    #: Version 1 shared a result once, and didn't note where.
    shared: bool = False
    #: The ids of the groups that have been sent the result.
    shared_with: list[str] = Field(default_factory=list)
    #: A daily's first win. Version 1 kept it only if it was as good as par.
    winning_line: StoredMoves = ()
    #: The player's streak when they began a daily, and then when they won it.
    streak: int | None = None
    #: Moves until then reach the player's groups by a job that is scheduled already.
    reported_until: AwareDatetime | None = None


class GameVersion(NamedTuple):
    """Names one state of a game. Replies, pages and stored records carry it as text."""

    game: str
    is_won: bool
    revision: int

    def __str__(self) -> str:
        return f"{self.game}.{'won' if self.is_won else ''}.{self.revision}"

    @classmethod
    def parse(cls, text: str) -> "GameVersion":
        """Empty text, from an adapter that gave no version, names no game."""
        game, won, revision = (text or "..0").split(".")
        return cls(game, won == "won", int(revision))


def is_older(version: str, other: str) -> bool:
    """Only two states of one game can be compared."""
    first, second = GameVersion.parse(version), GameVersion.parse(other)
    return first.game == second.game and first.revision < second.revision


class SavedGame(Record):
    VERSION: ClassVar[int] = 3

    id: str
    #: The player or channel whose game it is. That is in its key, so whoever loads it fills it in.
    owner: str = Field(default="", exclude=True)
    #: Rises whenever the position changes.
    revision: int = 0
    game: StoredGame
    dealt: AwareDatetime
    #: The cards that the last move carried.
    carried: StoredCards = ()
    #: Version 1 kept a half-made tap here. Loading the game hands it to the owner.
    picking: Place | Literal["source"] | None = None
    helps: list[Help] = Field(default_factory=list)
    plan: Plan | None = None
    #: The cursor from which the game is known to be lost, or a puzzle spoiled.
    lost_at: int | None = None
    #: Whether the statistics have it as played.
    counted: bool = False
    imported: bool = False
    #: It was taken up from a review, part of the way through.
    practice: bool = False
    first_win: Win | None = None
    #: The latest win, which is the one on the board if it is won.
    win: Win | None = None
    #: The player's best on this deal before that win, if the win beat it.
    best_beaten: int | None = None
    entry: Entry | None = None
    company: Company | None = None
    puzzle: Posed | None = None
    #: The id of the game in the `REPLACED` slot.
    replaced: str | None = None

    @classmethod
    def migrate(cls, fields: dict[str, Any], version: int) -> None:
        for member in fields.get("company", {}).get("members", ()):
            member["is_untold"] = True

    @property
    def slot(self) -> str:
        return slot_of(self.id)

    @property
    def is_private(self) -> bool:
        return is_private(self.slot)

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

    @property
    def first_line(self) -> tuple[Move, ...]:
        """The moves of a daily's first win; empty if they weren't kept."""
        game, first = self.game, self.first_win
        still_stands = first is not None and first == self.win and game.board.is_won
        return (self.entry and self.entry.winning_line) or (game.line if still_stands else ())

    @property
    def par(self) -> tuple[int | None, bool]:
        """If it is known yet, and whether it is proven."""
        if self.puzzle:
            return self.puzzle.moves, True
        if self.entry:
            return self.entry.challenge.par, self.entry.challenge.proven
        return (self.win.par, self.win.proven) if self.win else (None, False)

    @property
    def version(self) -> str:
        return str(GameVersion(self.id, self.game.board.is_won, self.revision))

    @property
    def kind(self) -> str:
        """For the metrics."""
        if self.entry:
            return "daily" if self.entry.challenge.day else "race"
        return "ordinary" if self.slot == ORDINARY else self.slot

    def in_open_challenge(self, now: datetime) -> bool:
        return self.entry is not None and self.entry.challenge.is_open(now)

    def competes(self, now: datetime) -> bool:
        """Whether a win now would be ranked."""
        return self.in_open_challenge(now) and self.first_win is None

    def visible_number(self, now: datetime) -> int | None:
        hidden = self.entry is not None and self.entry.challenge.hides_number(now)
        return None if hidden else self.game.start.number

    def play(self, move: Move) -> None:
        """Raises `IllegalMove`."""
        after = self.game.play(move)
        # What the solver found further on was about moves that are now being replaced.
        if self.plan and self.game.cursor < self.plan.cursor:
            self.plan = None
        if not self.is_lost:
            self.lost_at = None
        self.stand_at(after, self.game.board.carried(move))

    def stand_at(self, game: Game, carried: Pile) -> None:
        self.game, self.carried, self.revision = game, carried, self.revision + 1
