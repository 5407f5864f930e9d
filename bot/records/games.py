"""Where games are kept, and the parts of one that any mode has. `bot.games.saved` has the whole."""

from base64 import b32encode
from enum import StrEnum
from hashlib import blake2s
from typing import NamedTuple

from pydantic import BaseModel, Field

from bot.records.fields import StoredMoves
from bot.records.owned import OwnRecord
from core.board import Board

#: The slot that a new player's commands act on.
ORDINARY = "main"


def game_key(owner: str, slot: str) -> str:
    """A slot holds the game in play of one kind. One that is put aside has its id for a slot."""
    return f"game:{owner}:{slot}"


class History(OwnRecord):
    """The ids of a player's or a table's latest games that have a move in them, the latest last."""

    PREFIX = "kept"

    games: list[str] = Field(default_factory=list)


class Help(StrEnum):
    HINT = "hint"
    #: What a hint would be for, without its move.
    NUDGE = "nudge"
    RESCUE = "rescue"
    #: A rescue that had nothing to undo.
    CHECK = "check"
    SOLVE = "solve"
    WARNING = "warning"
    REVIEW = "review"
    TUTORIAL = "tutorial"
    #: The solver was used on the same deal in another game.
    ELSEWHERE = "elsewhere"
    #: The win followed a line that the bot had given to someone.
    LINE = "line"


class Plan(BaseModel):
    """The winning line that hints follow, and the cursor that it starts from."""

    cursor: int
    moves: StoredMoves


class Origin(BaseModel):
    """A place in a group, such as where a player pressed Play."""

    group: str
    channel: str


class GameVersion(NamedTuple):
    """Names one state of a game. Replies, pages and stored records carry it as text."""

    game: str
    is_won: bool
    revision: int

    def __str__(self) -> str:
        return f"{self.game}.{'won' if self.is_won else ''}.{self.revision}"

    @classmethod
    def parse(cls, text: str) -> "GameVersion":
        game, won, revision = text.split(".")
        return cls(game, won == "won", int(revision))


def is_older(version: str, other: str) -> bool:
    """Only two states of one game can be compared."""
    first, second = GameVersion.parse(version), GameVersion.parse(other)
    return first.game == second.game and first.revision < second.revision


def position_tag(board: Board) -> str:
    """Short enough for a button's id."""
    return b32encode(blake2s(board.code.encode(), digest_size=5).digest()).decode().lower()
