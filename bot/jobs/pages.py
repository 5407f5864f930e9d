"""What the touch table's server needs of the app, besides requests.

It raises `StoreAway`, and `Blocked` at signing in.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import NamedTuple

from bot import markup
from bot.accounts import moderation, sessions
from bot.games.actor import Actor
from bot.games.modes.mode import slot_of
from bot.games.services import Services
from bot.jobs.watcher import Watcher
from bot.locales import translator
from bot.records.sessions import UsedCredential, credential_key, digest
from bot.store.transaction import Transaction, atomically

#: A page that reconnects hasn't left.
_GRACE = timedelta(seconds=3)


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
            return await sessions.new_link(await self._load_and_name(tx, player, name, locale), "")

        return await atomically(self._services.store, issue)

    async def by_link(self, token: str) -> Visit | None:
        async def redeem(tx: Transaction) -> Visit | None:
            found = await sessions.redeem(tx, token, self._services.clock())
            if found is None or (player := sessions.player_of(token)) is None:
                return None
            actor = await moderation.admit(self._services, tx, player)
            return Visit(player, await sessions.begin(actor, self._open), found.start)

        return await atomically(self._services.store, redeem)

    async def by_platform(
        self, player: str, name: str, locale: str | None, credential: str
    ) -> Visit | None:
        """For one whom their platform vouches for. None if `credential` has been used before."""

        async def admit(tx: Transaction) -> Visit | None:
            if await tx.load(UsedCredential, credential_key(credential)):
                return None
            tx.put(credential_key(credential), UsedCredential())
            actor = await self._load_and_name(tx, player, name, locale)
            return Visit(
                player, await sessions.begin(actor, self._open), await sessions.take_launch(actor)
            )

        return await atomically(self._services.store, admit)

    async def by_session(self, token: str) -> Visit | None:
        if (player := sessions.player_of(token)) is None:
            return None
        try:
            await sessions.check(Transaction(self._services.store), player, token, self.now())
        except sessions.SignedOut:
            return None
        return Visit(player, token)

    async def left(self, player: str, games: Iterable[str]) -> None:
        """Have the chat's boards of these games brought up to date."""

        async def plan(tx: Transaction) -> None:
            await sessions.show_in_chat(tx, player, slots, self.now() + _GRACE)

        slots = set(map(slot_of, games))
        await atomically(self._services.store, plan)

    def now(self) -> datetime:
        return self._services.clock()

    async def _load_and_name(
        self, tx: Transaction, player: str, name: str, locale: str | None
    ) -> Actor:
        actor = await moderation.admit(self._services, tx, player)
        actor.player.name = markup.shorten(name)
        actor.player.locale = translator(locale).language if locale else actor.player.locale
        return actor
