"""What adapters need to remember about chats and messages.

None of it is worth failing a reply for, so a store that is away only costs a line in the log.
"""

import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.context import Services
from bot.messages import Request
from bot.play import agenda
from bot.records.challenges import RaceMessage, race_message_key
from bot.records.groups import Address, Group, address_key, group_key
from bot.records.players import Boards, boards_key
from bot.store.base import StoreAway
from bot.store.record import NewerFormat, Record
from bot.store.transaction import Transaction, atomically

log = logging.getLogger(__name__)

T = TypeVar("T")

_PLACES_REMEMBERED = 20


class Note(Record):
    value: str = ""


class Chats:
    def __init__(self, services: Services) -> None:
        self._services = services

    async def swap_board(self, request: Request, message: str) -> str | None:
        """Note the player's newest board in this room, and return the one before it."""
        room = request.room
        place = f"{room.group}/{room.channel}" if room else ""

        async def swap(tx: Transaction) -> str | None:
            boards = await tx.ensure(Boards, boards_key(request.player))
            previous = boards.messages.pop(place, None)
            places = [*boards.messages.items(), (place, message)]
            boards.messages = dict(places[-_PLACES_REMEMBERED:])
            return None if previous == message else previous

        return await self._attempt(swap)

    async def track(self, live: str, message: str) -> None:
        """`message` shows the race `live`, and is to be kept up to date."""

        async def note(tx: Transaction) -> None:
            if where := await tx.load(RaceMessage, race_message_key(live)):
                where.message = message
                agenda.plan(
                    tx, where.platform, agenda.Errand.RACE_UPDATE, live, self._services.clock()
                )

        await self._attempt(note)

    async def moved(self, platform: str, old_group: str, new_group: str) -> None:
        """A group has a new chat id. Its own id stays, and with that its rankings."""

        async def move(tx: Transaction) -> None:
            group = await tx.load(Group, group_key(platform, old_group))
            if group is None or old_group == new_group:
                return
            # Someone may have played under the new id before the news arrived.
            if newcomer := await tx.load(Group, group_key(platform, new_group)):
                await tx.fetch(address_key(newcomer.id))
                tx.delete(address_key(newcomer.id))
            await tx.load(Address, address_key(group.id))
            tx.put(address_key(group.id), Address(platform=platform, chat=new_group))
            tx.put(group_key(platform, new_group), group)
            tx.delete(group_key(platform, old_group))

        await self._attempt(move)

    async def left(self, platform: str, group: str) -> None:
        """The bot can no longer post there."""

        async def unsubscribe(tx: Transaction) -> None:
            if record := await tx.load(Group, group_key(platform, group)):
                record.post = None
                agenda.plan(tx, platform, agenda.Errand.DAILY_POST, record.id, None)

        await self._attempt(unsubscribe)

    async def recall(self, name: str) -> str | None:
        note = await self._attempt(lambda tx: tx.load(Note, f"note:{name}"))
        return note.value if note else None

    async def remember(self, name: str, value: str) -> None:
        async def write(tx: Transaction) -> None:
            (await tx.ensure(Note, f"note:{name}")).value = value

        await self._attempt(write)

    async def _attempt(self, work: Callable[[Transaction], Awaitable[T]]) -> T | None:
        try:
            return await atomically(self._services.store, work)
        except (StoreAway, NewerFormat) as error:
            log.warning("A note about a chat was not kept: %r", error)
            return None
