"""What a command has to work with."""

import string
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from random import Random

from bot import markup
from bot.buttons import ButtonId, owner_tag
from bot.locales import Translator, translator
from bot.messages import Button, Courier, Request
from bot.records.games import ORDINARY, Origin, SavedGame, game_key
from bot.records.groups import Address, Group, address_key
from bot.records.players import AUTOMATIC, History, Player, history_key
from bot.refusals import Refusal
from bot.searches import Searches
from bot.store.base import Store
from bot.store.transaction import Transaction


@dataclass(frozen=True)
class Services:
    """What lasts as long as the process."""

    store: Store
    clock: Callable[[], datetime]
    rng: Random
    searches: Searches
    couriers: dict[str, Courier] = field(default_factory=dict)

    def random_id(self) -> str:
        return "".join(self.rng.choices(string.ascii_lowercase + string.digits, k=8))


@dataclass
class Context:
    """One request. Change its records freely: they are committed before the reply goes out."""

    services: Services
    tx: Transaction
    request: Request
    now: datetime
    player: Player
    #: None in a direct chat.
    group: Group | None
    #: The game that the tapped button belongs to.
    tapped: SavedGame | None = None

    @property
    def tr(self) -> Translator:
        preferences = self.player.preferences
        chosen = None if preferences.language == AUTOMATIC else preferences.language
        locale = chosen or (self.group and self.group.language) or self.player.locale
        return Translator(translator(locale).language, letters=preferences.suits == "letters")

    @property
    def group_tr(self) -> Translator:
        """For a message that belongs to the whole group."""
        return translator((self.group and self.group.language) or self.tr.language)

    @property
    def name(self) -> str:
        return markup.quoted(self.player.name or self.tr("nameless"))

    @property
    def is_tap(self) -> bool:
        return self.request.press is not None

    @property
    def active_slot(self) -> str:
        # Only the ordinary game may be shown where everyone sees every reply.
        return self.player.active if self.request.discreet else ORDINARY

    async def load_game(self, slot: str) -> SavedGame | None:
        return await self.tx.load(SavedGame, game_key(self.request.player, slot))

    def put_game(self, slot: str, saved: SavedGame) -> SavedGame:
        return self.tx.put(game_key(self.request.player, slot), saved)

    async def game(self) -> SavedGame:
        """The game that this request acts on."""
        if saved := self.tapped or await self.load_game(self.active_slot):
            return saved
        raise Refusal(self.tr("no-game"), [[self.play_button()]])

    async def history(self) -> History:
        return await self.tx.ensure(History, history_key(self.request.player))

    async def origin(self) -> Origin | None:
        """This place in a group, which can from now on be found again by the group's id."""
        room = self.request.room
        if self.group is None or room is None:
            return None
        key = address_key(self.group.id)
        await self.tx.load(Address, key)
        self.tx.put(key, Address(platform=self.request.platform, chat=room.group))
        return Origin(group=self.group.id, channel=room.channel)

    def button(self, label: str, verb: str, arguments: str = "") -> Button:
        """A button that only this player may press."""
        owner = owner_tag(self.request.player)
        return Button(label, str(ButtonId(verb, owner, arguments=arguments)))

    def play_button(self) -> Button:
        """Gives whoever presses it their own game."""
        return Button(self.tr("button-play"), str(ButtonId("play")), primary=True)

    def stale(self) -> Refusal:
        return Refusal(self.tr("stale-button"))
