"""Finds a player's direct chat. Discord refuses a bot that opens many at once."""

from datetime import datetime, timedelta

import discord

from bot.adapters.discord.errors import FAILURES, PLATFORM, Failure, report
from bot.app import App
from bot.flood import FloodGate, FloodLimit
from bot.jobs.wire import Postponed
from bot.messages import ChatGone, Undelivered

#: Discord publishes no figure. Refusals are reported from a few dozen at once.
_PACE = FloodLimit(burst=5, per_second=1, longest_wait=0)


class DirectChats:
    def __init__(self, client: discord.Client, app: App) -> None:
        self._client = client
        self._app = app
        self._gate = FloodGate(_PACE)
        self._last_turn: datetime | None = None

    async def kept(self, user: str) -> str | None:
        return await self._app.chats.direct_chat(f"{PLATFORM}:{user}")

    async def keep(self, user: str, chat: str | None) -> None:
        await self._app.chats.note_direct_chat(f"{PLATFORM}:{user}", chat)

    async def open(self, user: str) -> str:
        """Raises as `Courier.post` does."""
        self._take_turn()
        try:
            chat = str((await self._client.create_dm(discord.Object(int(user)))).id)
        except FAILURES as error:
            failure = report(error)
            is_final = failure in (Failure.GONE, Failure.FORBIDDEN, Failure.REJECTED)
            raise (ChatGone if is_final else Undelivered)(failure) from None
        await self.keep(user, chat)
        return chat

    def _take_turn(self) -> None:
        """Those that must wait go back to the queue, each until a time of its own."""
        now = self._app.clock()
        if self._gate.admit(PLATFORM, now.timestamp()) is None:
            gap = timedelta(seconds=1 / _PACE.per_second)
            self._last_turn = max(self._last_turn or now, now) + gap
            raise Postponed(self._last_turn)
