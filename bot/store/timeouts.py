"""Tells a store that is silent from a bot that is busy.

A call is timed from when it starts, not from when it began to queue, and only while the event loop
is free to hear its answer. Once one call has gone unanswered, those behind it fail at once, so a
crowd hears of an outage as soon as its first player does.
"""

import asyncio
import math
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.store.base import StoreAway

_TICK = 0.05
#: For this many seconds after a call went unanswered, the next ones expect the same.
_WARY_SECONDS = 1


class StoreSilent(StoreAway):
    """A call ran out of time."""


@asynccontextmanager
async def timeout(seconds: float) -> AsyncIterator[None]:
    """Like `asyncio.timeout`, but a turn of the event loop never counts for more than a tick."""
    loop = asyncio.get_running_loop()
    timer: asyncio.TimerHandle

    def tick(left: int) -> None:
        nonlocal timer
        if left:
            timer = loop.call_later(_TICK, tick, left - 1)
        else:
            limit.reschedule(loop.time())

    async with asyncio.timeout(None) as limit:
        timer = loop.call_later(_TICK, tick, math.ceil(seconds / _TICK) - 1)
        try:
            yield
        finally:
            timer.cancel()


class CallQueue:
    def __init__(self, at_once: int) -> None:
        self._places = asyncio.Semaphore(at_once)
        self._silence = ""
        self._silent_at = self._wary_until = -math.inf

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[bool]:
        """Wait for a place. Gives True if the store has just been silent, so wait for it less."""
        queued = time.monotonic()
        async with self._places:
            if self._silent_at > queued:
                raise StoreAway(self._silence)
            wary = time.monotonic() < self._wary_until
            try:
                yield wary
            except StoreSilent as silence:
                self._silence, self._silent_at = str(silence), time.monotonic()
                # A short wait proves little, and must not keep a distant store out for good.
                if not wary:
                    self._wary_until = self._silent_at + _WARY_SECONDS
                raise
            self._silent_at = self._wary_until = -math.inf
