"""Keeps one player's replies in order, and lets a board overtake those that still wait."""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from weakref import WeakValueDictionary


@dataclass
class _Lane:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    newest: dict[Hashable, object] = field(default_factory=dict)


class Lanes:
    def __init__(self) -> None:
        # A lane lasts only while a reply is in it.
        self._lanes: WeakValueDictionary[Hashable, _Lane] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, key: Hashable, target: Hashable | None) -> AsyncIterator[bool]:
        """Wait for the replies ahead, and tell whether this one is still worth sending.

        It isn't if a later one has the same `target`. One with no target always is.
        """
        lane = self._lanes.setdefault(key, _Lane())
        ticket = lane.newest[target] = object()
        async with lane.lock:
            yield target is None or lane.newest[target] is ticket
