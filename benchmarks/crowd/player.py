"""Someone in a direct chat, who times each reply and checks that it is the right one."""

import asyncio
import re
from time import perf_counter
from typing import NamedTuple

from tests.bot.adapters.telegram.chats import Message
from tests.bot.adapters.telegram.loopback import Loopback
from tests.bot.adapters.telegram.people import Person

GIVE_UP_SECONDS = 120


class Heard(NamedTuple):
    kind: str
    text: str
    #: Since the player last sent something.
    seconds: float

    def check(self, kind: str, pattern: str) -> "Heard":
        assert self.kind == kind, f"expected a {kind}: {self}"
        assert re.search(pattern, self.text), f"expected {pattern!r}: {self}"
        return self


class Player:
    def __init__(self, telegram: Loopback, number: int) -> None:
        self.id = number
        self._person = Person(telegram, f"Player {number}", id=number)
        self._replies: asyncio.Queue[Heard] = asyncio.Queue()
        self._moving = asyncio.Lock()
        self._sent = 0.0
        self._moves = 0

    def send(self, text: str, file: bytes | None = None) -> None:
        self._sent = perf_counter()
        self._person.send(text, file=file)

    def hear(self, message: Message) -> None:
        self._replies.put_nowait(Heard(message.kind, message.text, perf_counter() - self._sent))

    async def reply(self) -> Heard:
        return await asyncio.wait_for(self._replies.get(), GIVE_UP_SECONDS)

    async def ask(self, text: str, file: bytes | None = None) -> Heard:
        assert self._replies.empty(), self._replies.get_nowait()
        self.send(text, file)
        return await self.reply()

    async def deal(self, number: int) -> None:
        (await self.ask(f"/new {number}")).check("photo", f"#{number}")
        self._moves = 0

    async def move(self, move: str) -> float:
        """Seconds until the board, with any wait for the board of the move before."""
        started = perf_counter()
        async with self._moving:
            self._moves += 1
            (await self.ask(move)).check("photo", rf"\b{self._moves} move")
        return perf_counter() - started

    async def hint(self) -> float:
        return (await self.ask("/hint")).check("photo", "This line wins in").seconds
