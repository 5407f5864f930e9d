"""What the touch table's server needs of the app, besides requests.

It raises `StoreAway`, and `Blocked` at signing in.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import NamedTuple

from bot import markup
from bot.accounts import membership, moderation, sessions
from bot.games import tables
from bot.games.actor import Actor
from bot.games.modes.mode import slot_of
from bot.games.services import Services
from bot.jobs.watcher import Watcher
from bot.locales import translator
from bot.messages import Room
from bot.records.groups import group_in
from bot.records.players import Player
from bot.records.sessions import LINK_LIFE, Sessions, UsedCredential, credential_key, digest
from bot.records.tables import table_owner
from bot.store.transaction import Transaction, atomically
from bot.views import addresses

#: A page that reconnects hasn't left.
_GRACE = timedelta(seconds=3)


class Identity(NamedTuple):
    """Who a platform says that a page's player is."""

    player: str
    name: str
    locale: str | None
    #: What it is known by, if it comes again.
    credential: str
    #: When it was signed, if it is a signature.
    signed: datetime | None = None
    #: The channel in which the platform shows them to have joined others.
    company: Room | None = None


class Visit(NamedTuple):
    player: str
    session: str
    #: The id to press first; may be empty.
    start: str = ""


class Pages:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.watcher = Watcher(services.store)
        self._open = Counter[str]()

    @contextmanager
    def in_use(self, visit: Visit) -> Iterator[None]:
        """While inside, no newer session that begins in this process ends this one."""
        key = digest(visit.session)
        self._open[key] += 1
        try:
            yield
        finally:
            self._open[key] -= 1
            if not self._open[key]:
                del self._open[key]

    async def link_for(self, player: str, name: str, locale: str | None) -> str:
        """A link's token, for whoever runs the program."""

        async def issue(tx: Transaction) -> str:
            actor = await moderation.admit(self._services, tx, player)
            _name(actor, Identity(player, name, locale, ""))
            return await sessions.new_link(actor, "", translator(locale).language)

        return await atomically(self._services.store, issue)

    async def by_link(self, token: str, kept: str = "") -> Visit | None:
        """`kept` is a session that the page has from before, here and below."""

        async def redeem(tx: Transaction) -> Visit | None:
            found = await sessions.redeem(tx, token, self.now())
            if found is None or (player := sessions.player_of(token)) is None:
                return None
            actor = await moderation.admit(self._services, tx, player)
            return Visit(player, await sessions.begin(actor, "link", kept, self._open), found.start)

        return await atomically(self._services.store, redeem)

    async def by_platform(self, who: Identity, kept: str = "") -> Visit | None:
        """For one whom their platform vouches for. Only a signature may be used again."""
        player, signed, key = who.player, who.signed, credential_key(who.credential)

        async def admit(tx: Transaction) -> Visit | None:
            is_used = await tx.load(UsedCredential, key) is not None
            if signed is None and is_used:
                return None
            if signed and not await sessions.still_vouches(tx, player, signed, self.now()):
                return None
            actor = await moderation.admit(self._services, tx, player)
            if signed and (is_used or actor.now - signed > LINK_LIFE):
                if not actor.player.name:
                    _name(actor, who)
                if (await actor.look_at(Sessions)).session(kept, actor.now):
                    return Visit(player, kept)
                return Visit(
                    player, await sessions.repeat(actor, who.credential, signed, self._open)
                )
            tx.put(key, UsedCredential())
            _name(actor, who)
            session = await sessions.begin(actor, "app", kept, self._open)
            start = await sessions.take_launch(actor) or await _table_in(actor, who.company)
            return Visit(player, session, start)

        return await atomically(self._services.store, admit)

    async def by_session(self, token: str) -> Visit | None:
        if (player := sessions.player_of(token)) is None:
            return None
        [record] = await Transaction(self._services.store).peek(Sessions, Sessions.key(player))
        return Visit(player, token) if record and record.session(token, self.now()) else None

    async def take_launch(self, player: str) -> str:
        """The id of what they have just asked for in the chat; may be empty."""

        async def take(tx: Transaction) -> str:
            return await sessions.take_launch(
                Actor(player, Player(), self._services, tx, self.now())
            )

        return await atomically(self._services.store, take)

    async def left(self, player: str, games: Iterable[str]) -> None:
        """Have the chat's boards of these games brought up to date."""

        async def plan(tx: Transaction) -> None:
            await sessions.show_in_chat(tx, player, slots, self.now() + _GRACE)

        slots = set(map(slot_of, games))
        await atomically(self._services.store, plan)

    def now(self) -> datetime:
        return self._services.clock()


def _name(actor: Actor, who: Identity) -> None:
    actor.player.name = markup.shorten(who.name)
    actor.player.locale = translator(who.locale).language if who.locale else actor.player.locale


async def _table_in(actor: Actor, room: Room | None) -> str:
    """The address of this channel's table, if it has one. To come to it is to play there."""
    if room is None or (group := (await group_in(actor.tx, actor.platform, room.group))[0]) is None:
        return ""
    if await tables.load(actor.tx, owner := table_owner(group.id, room.channel)) is None:
        return ""
    await membership.join_as_shown(actor, group.id, room.channel)
    return addresses.of_table(owner)
