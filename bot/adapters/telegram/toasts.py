"""The answer to a tap. No rate limit applies to it, so it can run ahead of the board."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from telegram import CallbackQuery

from bot.adapters.telegram.faults import best_effort
from bot.markup import plain
from bot.messages import Placement, Reply

LONGEST = 200
#: A toast fades before more than this is read, so longer notes wait to be dismissed.
GLANCE = 90


class Toast:
    """A tap can be answered once, and its button spins until then."""

    def __init__(self, tap: CallbackQuery) -> None:
        self._tap = tap
        self._answer: asyncio.Task[None] | None = None
        self._said = ""

    @property
    def shown(self) -> bool:
        return self._answer is not None

    def has_said(self, words: str) -> bool:
        """False if the toast was too late or too short for them, or Telegram refused it."""
        return plain(words) in self._said

    @contextmanager
    def blank_after(self, seconds: float) -> Iterator[None]:
        timer = asyncio.get_running_loop().call_later(seconds, self._start, "")
        try:
            yield
        finally:
            timer.cancel()

    async def show(self, reply: Reply | None) -> None:
        if reply is None:
            await self._start("")
        else:
            words = reply.text if reply.placement is Placement.NOTE else reply.toast
            await self._start("\n".join(filter(None, [reply.aside, words])))

    async def lead_to(self, link: str) -> None:
        """Have their app open the bot's direct chat."""
        with best_effort():
            await self._tap.answer(url=link)

    def _start(self, text: str) -> asyncio.Task[None]:
        self._answer = self._answer or asyncio.create_task(self._send(plain(text)))
        return self._answer

    async def _send(self, text: str) -> None:
        # Telegram's clients count in UTF-16, where an emoji takes two.
        text = text.encode("utf-16-le")[: 2 * LONGEST].decode("utf-16-le", "ignore")
        with best_effort():
            await self._tap.answer(text or None, show_alert=len(text) > GLANCE or None)
            self._said = text
