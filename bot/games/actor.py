"""Who acts, when, and in which transaction."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from bot.games.errors import NotAMember
from bot.games.services import Services
from bot.records.games import SavedGame, game_key
from bot.records.history import History, load_history
from bot.records.players import Player, Selection, player_key
from bot.store.transaction import Transaction
from core.moves import Place

_SELECTIONS_KEPT = 8
_UNSEEN_SELECTION = timedelta(minutes=1)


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
    #: They play on the touch table, so no reply of theirs shows the game in a chat.
    on_page: bool = False

    @classmethod
    async def load(cls, services: Services, tx: Transaction, player_id: str) -> "Actor":
        player = await tx.ensure(Player, player_key(player_id))
        return cls(player_id, player, services, tx, services.clock())

    @property
    def platform(self) -> str:
        return self.id.partition(":")[0]

    @property
    def user(self) -> str:
        return self.id.partition(":")[2]

    def check_member(self, group_id: str, *, to_be_shown: bool = False) -> None:
        """Raises `NotAMember`. One who is hidden passes, unless they are to be shown."""
        why = self.player.why_out(group_id)
        if why and (why != "hidden" or to_be_shown):
            raise NotAMember(why, group_id)

    async def owner_of(self, saved: SavedGame) -> "Actor":
        """The player whose statistics and rank a game counts for. A shared table has none."""
        return self if saved.company else await self.other(saved.owner)

    async def other(self, player_id: str) -> "Actor":
        if player_id == self.id:
            return self
        player = await self.tx.ensure(Player, player_key(player_id))
        return replace(self, id=player_id, player=player, is_admin=None)

    def open(self, slot: str) -> None:
        """From now on their typed commands act on this game, in every chat."""
        self.player.active, self.player.seats = slot, []

    async def game(self, slot: str) -> SavedGame | None:
        """One of their own."""
        saved = await self.tx.load(SavedGame, game_key(self.id, slot))
        if saved:
            saved.owner = self.id
            if saved.picking:
                self.select(saved, saved.picking if isinstance(saved.picking, Place) else None)
                saved.picking = None
        return saved

    async def fetch_games(self, *slots: str) -> None:
        """Read them ahead, in one round trip."""
        await self.tx.fetch(*(game_key(self.id, slot) for slot in slots))

    def put_game(self, slot: str, saved: SavedGame) -> SavedGame:
        saved.owner = self.id
        return self.tx.put(game_key(self.id, slot), saved)

    async def history(self) -> History:
        return await load_history(self.tx, self.id)

    def selection(self, saved: SavedGame) -> Selection | None:
        """Their half-made tap in this game, for as long as its card lies where it did."""
        found = self.player.selections.get(saved.id)
        if found is None or (found.until and found.until < self.now):
            return None
        return found if found.card == _card_at(saved, found.source) else None

    def select(self, saved: SavedGame, source: Place | None) -> None:
        self.deselect(saved)
        until = self.now + _UNSEEN_SELECTION if saved.company else None
        selection = Selection(source=source, card=_card_at(saved, source), until=until)
        selections = [*self.player.selections.items(), (saved.id, selection)]
        self.player.selections = dict(selections[-_SELECTIONS_KEPT:])

    def deselect(self, saved: SavedGame) -> None:
        self.player.selections.pop(saved.id, None)


def _card_at(saved: SavedGame, source: Place | None) -> str:
    card = saved.game.board.exposed(source) if source else None
    return card.code if card else ""
