"""Who may see a game, move in it and replace it, and whom it credits. The defaults are solo's."""

from __future__ import annotations

from datetime import timedelta
from typing import TYPE_CHECKING, ClassVar

from bot.games import errors
from bot.games.facts import Offer, Phrase
from bot.games.modes.mode import Mode
from bot.records.games import Help
from bot.records.jobs import JobId
from core.game import Game
from core.moves import Move, Place
from core.scoring import Win

if TYPE_CHECKING:
    from bot.games.actor import Actor
    from bot.games.saved import SavedGame
    from bot.store.transaction import Transaction


class Seating(Mode):
    """A `check_` method raises a `GameError` to refuse."""

    kind: str = "solo"

    #: Only its owner presses its buttons, and it counts in their figures.
    IS_PERSONAL: ClassVar[bool] = True
    #: How many games its owner's history holds.
    KEPT: ClassVar[int] = 100
    #: How long a half-made tap lasts, where the board doesn't show it.
    UNSEEN_SELECTION: ClassVar[timedelta | None] = None

    def owner_id(self, dealer: Actor) -> str:
        return dealer.id

    async def credited(self, actor: Actor, saved: SavedGame) -> Actor:
        """The player whose figures and help the game goes by."""
        return await actor.other(saved.owner)

    async def touch(self, actor: Actor, saved: SavedGame) -> None:
        """From now on, the actor's typed commands act on this game."""
        actor.open(saved.slot)

    async def sit(self, actor: Actor, saved: SavedGame) -> None:
        """The actor has asked for this game."""
        await self.touch(actor, saved)

    def is_final(self, saved: SavedGame) -> bool:
        """Whether nothing can be done in it any more."""
        return False

    def check_move(self, actor: Actor, saved: SavedGame) -> None:
        pass

    def check_tap(self, actor: Actor, saved: SavedGame, place: Place, meant: str) -> None:
        """One tap is about to move a card. `meant` is the `tap_tag` that its button had."""

    def check_drop(self, saved: SavedGame, target: Place, onto: str) -> None:
        """`onto` is the code of the card that the player saw there, and empty for none."""

    def check_repeat(self, actor: Actor, saved: SavedGame, position: str) -> None:
        """Undo or Redo was made for a position that has passed."""

    async def check_seek(self, actor: Actor, saved: SavedGame, cursor: int) -> None:
        """The game is about to go back or forth to `cursor`."""

    async def check_replace(self, actor: Actor, saved: SavedGame, by: SavedGame) -> None:
        pass

    def too_late(self, pile: Place | None = None) -> errors.GameError:
        """For a tap on a pile, or on another button, that the game has moved on from."""
        return errors.PileChanged(pile) if pile else errors.OutOfDate()

    def before_restart(self, saved: SavedGame) -> None:
        pass

    async def after_move(self, actor: Actor, saved: SavedGame, before: Game) -> None:
        pass

    async def after_change(self, actor: Actor, saved: SavedGame, before: SavedGame) -> None:
        """Once for a request's moves, undos or redos."""

    async def after_opening(self, actor: Actor, saved: SavedGame) -> None:
        """It has been dealt, or brought back."""
        await self.sit(actor, saved)

    async def after_help(self, actor: Actor, saved: SavedGame, kind: Help) -> None:
        pass

    async def after_win(self, actor: Actor, saved: SavedGame, win: Win) -> None:
        pass

    def message_job(self, actor: Actor, saved: SavedGame) -> JobId | None:
        """The job that updates the one message in which everybody sees the game."""
        return None

    @property
    def spoken(self) -> str | None:
        """The language of that message."""
        return None

    def heading(self) -> Phrase | None:
        """In place of its player's name."""
        return None

    async def news(self, tx: Transaction, saved: SavedGame) -> list[Phrase] | None:
        """Who did what, in place of the actor's own last move. Once it is won, the credits."""
        return None

    def standing_hint(self, saved: SavedGame) -> Move | None:
        """A hint that is shown to whoever looks, and not only to the one who asked."""
        return None

    def tap_tag(self, saved: SavedGame, place: Place) -> str:
        return ""

    def next_game(self, saved: SavedGame) -> Offer:
        return saved.goal.next_game(saved)
