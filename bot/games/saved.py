"""A game, with its modes and all that the bot knows of it beyond the rules."""

from datetime import datetime
from typing import Annotated

from pydantic import AwareDatetime, BeforeValidator, Field, SerializeAsAny

from bot.games.modes.goal import Goal
from bot.games.modes.mode import Mode, read_mode, slot_of
from bot.games.modes.seating import Seating
from bot.records.fields import StoredCards, StoredGame
from bot.records.games import GameVersion, Help, Plan, game_key
from bot.store.record import Record
from bot.store.transaction import Transaction
from core.board import Pile
from core.game import Game
from core.moves import Move, Place
from core.scoring import Win


class SavedGame(Record):
    VERSION = 4

    id: str
    #: The player or channel whose game it is. Its key says this and the next.
    owner: str = Field(default="", exclude=True)
    is_put_aside: bool = Field(default=False, exclude=True)
    seating: Annotated[SerializeAsAny[Seating], BeforeValidator(read_mode)]
    goal: Annotated[SerializeAsAny[Goal], BeforeValidator(read_mode)]
    game: StoredGame
    #: Rises whenever what is shown of it changes.
    revision: int = 0
    dealt: AwareDatetime
    #: The cards that the last move carried.
    carried: StoredCards = ()
    helps: list[Help] = Field(default_factory=list)
    plan: Plan | None = None
    #: The moves of the shortest win that the solver has shown in it.
    shortest: int | None = None
    #: The cursor from which the game is known to be lost, or a puzzle spoiled.
    lost_at: int | None = None
    #: Whether its player's or its group's figures have it as played.
    counted: bool = False
    first_win: Win | None = None
    #: The win that its moves lead to, undone ones included.
    win: Win | None = None
    #: The player's best on this deal before that win, if the win beat it.
    best_beaten: int | None = None
    #: The id of the game that Bring back offers.
    replaced: str | None = None

    @property
    def mode(self) -> Mode:
        """The one of its two that decides where it is kept, who sees it, and whether it counts."""
        return self.seating if self.seating.SLOT else self.goal

    @property
    def slot(self) -> str:
        return slot_of(self.id)

    @property
    def key(self) -> str:
        return game_key(self.owner, self.id if self.is_put_aside else self.slot)

    @property
    def is_private(self) -> bool:
        return self.mode.IS_PRIVATE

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
    def par(self) -> tuple[int | None, bool]:
        """Its par if that is known yet, and whether it is proven."""
        win = self.win or self.first_win
        return self.goal.fixed_par() or ((win.par, win.proven) if win else (None, False))

    @property
    def version(self) -> str:
        return str(GameVersion(self.id, self.game.board.is_won, self.revision))

    def is_secret(self, now: datetime) -> bool:
        return self.goal.secret_until is not None and now < self.goal.secret_until

    def card_at(self, place: Place | None) -> str:
        """The code of the card that lies exposed there, and empty for none."""
        card = self.game.board.exposed(place) if place else None
        return card.code if card else ""

    def play(self, move: Move) -> None:
        """Raises `IllegalMove`."""
        after = self.game.play(move)
        # What was found further on was about moves that are now being replaced.
        if self.plan and self.game.cursor < self.plan.cursor:
            self.plan = None
        if not self.is_lost:
            self.lost_at = None
        if self.win and after.moves != self.game.moves:
            self.win = None
        self.stand_at(after, self.game.board.carried(move))

    def stand_at(self, game: Game, carried: Pile) -> None:
        self.game, self.carried, self.revision = game, carried, self.revision + 1


async def load_game(tx: Transaction, owner: str, slot: str) -> SavedGame | None:
    if saved := await tx.load(SavedGame, game_key(owner, slot)):
        saved.owner, saved.is_put_aside = owner, slot != saved.slot
    return saved
