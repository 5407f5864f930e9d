"""The updates that Telegram has handed over and that still have no answer.

Telegram forgets an update once it is told that we have it. Most are played before that. The rest
are listed in the store first, so that if this process dies another refuses them aloud.
"""

import asyncio
from collections.abc import Collection

from bot.adapters.telegram.faults import PLATFORM
from bot.app import App
from bot.messages import Unanswered

RENEW_SECONDS = 1


class Owed:
    def __init__(self, app: App) -> None:
        self._chats = app.chats
        self._requests: dict[Unanswered, None] = {}
        #: What the store has. None where a write may or may not have gone through.
        self._stored: Collection[Unanswered] | None = ()
        self._writing = asyncio.Lock()

    def add(self, request: Unanswered) -> None:
        self._requests[request] = None

    def settle(self, request: Unanswered) -> None:
        self._requests.pop(request, None)

    def __contains__(self, request: Unanswered) -> bool:
        return request in self._requests

    async def store(self, requests: Collection[Unanswered]) -> bool:
        """See that those of them that are still owed are in the store. False if it failed."""
        async with self._writing:
            stored = self._stored or ()
            return all(r in stored or r not in self for r in requests) or await self._write()

    async def keep_renewing(self) -> None:
        """Until cancelled."""
        while True:
            await asyncio.sleep(RENEW_SECONDS)
            async with self._writing:
                if self._stored is None or self._stored:
                    await self._write()

    async def refuse(self, requests: Collection[Unanswered]) -> None:
        """At a stop, for those that there was no time to play."""
        async with self._writing:
            self._stored = None
            if await self._chats.refuse_owed(PLATFORM, list(requests)):
                for request in requests:
                    self.settle(request)
        await self._chats.apologise(PLATFORM)

    async def hand_over(self) -> None:
        """At a stop: whatever is left is for the next process."""
        async with self._writing:
            if self._stored is None or self._stored or self._requests:
                await self._write()

    async def _write(self) -> bool:
        requests, self._stored = dict(self._requests), None
        if await self._chats.owe(PLATFORM, list(requests)):
            self._stored = requests
        return self._stored is not None
