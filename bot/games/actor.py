"""Who acts, when, and in which transaction."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import TypeVar

from bot.games.errors import NotAMember
from bot.games.saved import SavedGame, load_game
from bot.games.services import Services
from bot.records.games import game_key
from bot.records.owned import OwnRecord
from bot.records.players import Player, Selection
from bot.records.statistics import Statistics
from bot.store.transaction import Transaction
from core.moves import Place

R = TypeVar("R", bound=OwnRecord)

_SELECTIONS_KEPT = 8


@dataclass(frozen=True)
class Actor:
    """A player, however they reached the bot. The game that they act on needn't be their own."""

    #: Such as `telegram:7`.
    id: str
    player: Player
    services: Services
    tx: Transaction
    now: datetime
    #: Whether they manage the group where they act. Raises `OSError` if that can't be told.
    is_admin: Callable[[], Awaitable[bool]] | None = None
    #: They have been asked whether they want help at its cost, and have said yes.
    wants_help: bool = False
    #: By id: the games whose boards or news they have changed.
    changed: dict[str, SavedGame] = field(default_factory=dict)

    @classmethod
    async def load(cls, services: Services, tx: Transaction, player_id: str) -> "Actor":
        player = await tx.ensure(Player, Player.key(player_id))
        return cls(player_id, player, services, tx, services.clock())

    @property
    def platform(self) -> str:
        return self.id.partition(":")[0]

    @property
    def user(self) -> str:
        return self.id.partition(":")[2]

    @property
    def today(self) -> date:
        return self.player.days.date_at(self.now)

    def check_member(self, group_id: str, *, to_be_shown: bool = False) -> None:
        """Raises `NotAMember`. One who is hidden passes, unless they are to be shown."""
        why = self.player.why_out(group_id)
        if why and (why != "hidden" or to_be_shown):
            raise NotAMember(why, group_id)

    async def owner_of(self, saved: SavedGame) -> "Actor":
        return await saved.seating.credited(self, saved)

    async def other(self, player_id: str) -> "Actor":
        if player_id == self.id:
            return self
        player = await self.tx.ensure(Player, Player.key(player_id))
        return replace(self, id=player_id, player=player, is_admin=None)

    def open(self, slot: str) -> None:
        """From now on their typed commands act on this game, in every chat."""
        self.player.active, self.player.seats = slot, {}

    async def game(self, slot: str) -> SavedGame | None:
        """One of their own."""
        return await load_game(self.tx, self.id, slot)

    async def fetch_games(self, *slots: str) -> None:
        """Read them ahead, in one round trip."""
        await self.tx.fetch(*(game_key(self.id, slot) for slot in slots))

    async def record(self, kind: type[R]) -> R:
        """One of their own, which is started if they have none."""
        return await self.tx.ensure(kind, kind.key(self.id))

    async def look_at(self, kind: type[R]) -> R:
        """The same, but an empty one isn't stored."""
        return await self.tx.load(kind, kind.key(self.id)) or kind()

    async def statistics(self) -> Statistics:
        return await self.record(Statistics)

    def selection(self, saved: SavedGame) -> Selection | None:
        """Their half-made tap in this game, for as long as its card lies where it did."""
        found = self.player.selections.get(saved.id)
        if found is None or (found.until and found.until < self.now):
            return None
        return found if found.card == saved.card_at(found.source) else None

    def select(self, saved: SavedGame, source: Place | None) -> None:
        self.deselect(saved)
        life = saved.seating.UNSEEN_SELECTION
        until = self.now + life if life else None
        selection = Selection(source=source, card=saved.card_at(source), until=until)
        selections = [*self.player.selections.items(), (saved.id, selection)]
        self.player.selections = dict(selections[-_SELECTIONS_KEPT:])

    def deselect(self, saved: SavedGame) -> None:
        self.player.selections.pop(saved.id, None)
