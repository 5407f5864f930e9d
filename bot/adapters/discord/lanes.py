"""Keeps a player's or a table's replies in order, and lets one overtake those that still wait."""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from bot.adapters import delivery
from bot.messages import Reply


@dataclass
class _Ticket:
    reply: Reply
    waiting: bool = True


@dataclass
class _Lane:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    newest: dict[Hashable, _Ticket] = field(default_factory=dict)

    def enter(self, reply: Reply, subject: Hashable) -> _Ticket:
        ticket, ahead = _Ticket(reply), self.newest.get(subject)
        if ahead and ahead.waiting and delivery.is_behind(reply, ahead.reply):
            ahead.reply = delivery.taking_over(ahead.reply, reply)
            return ticket
        if ahead and ahead.waiting:
            ticket.reply = delivery.taking_over(reply, ahead.reply)
        self.newest[subject] = ticket
        return ticket


class Lanes:
    def __init__(self) -> None:
        # A lane lasts only while a reply is in it.
        self._lanes: WeakValueDictionary[Hashable, _Lane] = WeakValueDictionary()

    def is_busy(self, key: Hashable) -> bool:
        lane = self._lanes.get(key)
        return lane is not None and lane.lock.locked()

    @asynccontextmanager
    async def turn(
        self, key: Hashable, reply: Reply, subject: Hashable | None
    ) -> AsyncIterator[Reply | None]:
        """Wait for the replies ahead, and give as much of this one as is still to be sent."""
        lane = self._lanes.setdefault(key, _Lane())
        ticket = _Ticket(reply) if subject is None else lane.enter(reply, subject)
        async with lane.lock:
            ticket.waiting = False
            newest = lane.newest.get(subject, ticket)
            yield ticket.reply if newest is ticket else delivery.left_to_say(reply, newest.reply)
