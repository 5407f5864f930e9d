"""What a game is played for. The defaults are those of a game that counts for nothing."""

from __future__ import annotations

from datetime import date, datetime
from typing import TYPE_CHECKING, ClassVar, Self

from bot.games.facts import Offer, Phrase, Situation, WinReport, size_title
from bot.games.modes.mode import Mode
from core.advice import Rescue
from core.easy import EASY_DEALS
from core.game import Start
from core.moves import Move, Place
from core.orders import Order
from core.scoring import Win
from core.solver import Solution, Verdict
from core.tap import is_a_guess

if TYPE_CHECKING:
    from bot.games.actor import Actor
    from bot.games.saved import SavedGame

_EASY = frozenset(EASY_DEALS)


def is_easy(start: Start) -> bool:
    return start.number in _EASY and not start.is_hard


class Goal(Mode):
    """An `owner` is the player whom the seating credits."""

    #: So few lines win it that a player may well find the solver's, and no tap should guess.
    IS_NARROW: ClassVar[bool] = False

    @classmethod
    def of(cls, saved: SavedGame | None) -> Self | None:
        """For code that is about one goal alone."""
        return saved.goal if saved and isinstance(saved.goal, cls) else None

    def new_id(self, random: str, start: Start) -> str:
        return self.LETTER + random

    # Its figures

    def fixed_par(self) -> tuple[int | None, bool] | None:
        """Its par and whether that is proven. None leaves par to the solver, at the win."""
        return None

    async def judge(self, owner: Actor, saved: SavedGame, win: Win) -> Win:
        return win

    def given_up_at(self, saved: SavedGame) -> datetime | None:
        """When it counts as given up if it is still unwon, and nothing has replaced it."""
        return None

    @property
    def secret_until(self) -> datetime | None:
        """Until then nothing that lists games gives its deal away."""
        return None

    @property
    def day(self) -> date | None:
        """The date that it belongs to."""
        return None

    def visible_number(self, saved: SavedGame, now: datetime) -> int | None:
        return saved.game.start.number

    # Play and help

    def resolve(self, saved: SavedGame, order: Order) -> Move:
        """The move to play. Raises `IllegalMove` or a `GameError`."""
        return order.resolve(saved.game.board)

    def asks(self, saved: SavedGame, place: Place) -> bool:
        """Whether a tap on this pile is to ask where its card should go."""
        return is_a_guess(saved.game.board, place)

    async def game_to_play(self, actor: Actor, saved: SavedGame) -> SavedGame:
        """The game in which the next move is made."""
        return saved

    def cost_of_help(self, saved: SavedGame, now: datetime) -> Phrase | None:
        """What help on these cards would cost its player, as a question. None for nothing."""
        return None

    def forgets_help_before(self, now: datetime) -> datetime | None:
        return None

    async def winning_line(self, actor: Actor, saved: SavedGame) -> Solution:
        """Hints keep to par's own line for as long as the game has."""
        game, par_line = saved.game, await self.par_line(actor)
        if par_line[game.cursor :] and par_line[: game.cursor] == game.line:
            return Solution(Verdict.WINNABLE, par_line[game.cursor :])
        return await actor.services.solver.winning_line(game.board, autoplay=game.start.autoplay)

    def may_review(self, saved: SavedGame, now: datetime) -> bool:
        return True

    async def par_line(self, actor: Actor) -> tuple[Move, ...]:
        """The line that gave a fixed par, where that is kept."""
        return ()

    def known_rescue(self, saved: SavedGame) -> Rescue | None:
        """The way back, if the player has been told of it anyway."""
        return None

    async def after_move(self, actor: Actor, saved: SavedGame) -> None:
        pass

    async def after_change(self, owner: Actor, saved: SavedGame) -> None:
        """Once for a request's moves, undos or redos, and before any win is recorded."""

    async def after_help(self, owner: Actor, saved: SavedGame) -> None:
        pass

    async def after_win(self, owner: Actor, saved: SavedGame, win: Win) -> None:
        """Only for its first."""

    async def after_leaving(self, owner: Actor, saved: SavedGame) -> None:
        """It has moves, and is put aside for another."""

    def publish(self, owner: Actor, saved: SavedGame, groups: list[str]) -> datetime | None:
        """Bring these groups' rankings into line with the game, and with who is shown there.

        Returns the time up to which moves count on that being done again.
        """
        return None

    # What is shown of it

    def title(self, saved: SavedGame, now: datetime) -> list[Phrase]:
        start, number = saved.game.start, self.visible_number(saved, now)
        if number is None:
            return size_title(start.cells)
        size = [Phrase("title-easy")] if is_easy(start) else size_title(start.cells)
        return [Phrase("title-deal", number=str(number)), *size]

    def progress(self, saved: SavedGame) -> Phrase:
        return Phrase("move-count", moves=saved.game.cursor)

    def marks(self, saved: SavedGame, now: datetime) -> list[Phrase]:
        """What follows its title while it is played."""
        return []

    def intro(self, saved: SavedGame, now: datetime) -> list[Phrase]:
        """What is said as it is opened."""
        return []

    def situation(self, saved: SavedGame) -> Situation | None:
        return None

    def closes(self, now: datetime) -> datetime | None:
        """When it closes for everyone, if that is still to come."""
        return None

    def is_timed(self, saved: SavedGame, now: datetime) -> bool:
        """Whether its player is racing the clock."""
        return False

    def after_closing(self, saved: SavedGame, now: datetime) -> Situation | None:
        """What to say and offer once it has closed under its player."""
        return None

    @property
    def has_standings(self) -> bool:
        return False

    def offers(self, saved: SavedGame) -> list[Offer]:
        """Beside the cards' buttons."""
        return []

    def more_offers(self) -> list[Offer]:
        return []

    def next_game(self, saved: SavedGame) -> Offer:
        return Offer(Phrase("button-resume"), "play", lasts=True)

    async def report(self, owner: Actor, saved: SavedGame, win: Win) -> WinReport:
        is_alone = saved.seating.IS_PERSONAL and not win.assisted
        return WinReport([Phrase("won-alone")] * is_alone)
