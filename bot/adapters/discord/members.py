"""Asks whether someone is in a server. Hearing of those who leave needs a privileged intent."""

import asyncio

import discord

from bot.adapters.discord.errors import FAILURES, report
from bot.messages import ChatGone, Undelivered

_UNKNOWN_SERVER, _UNKNOWN_MEMBER, _UNKNOWN_USER = 10004, 10007, 10013
#: Questions that Discord may leave unanswered before no more are put.
MOST_OPEN = 50


class Members:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._open: set[asyncio.Task[bool | Undelivered]] = set()

    async def has(self, server: int, user: int) -> bool:
        """The call goes on if the asker gives up.

        Cancelled while it waits out a global rate limit, discord.py would never lift that limit,
        and every later call would hang.
        """
        if len(self._open) >= MOST_OPEN:
            raise Undelivered("Discord isn't answering")
        question = asyncio.create_task(self._ask(server, user))
        self._open.add(question)
        question.add_done_callback(self._open.discard)
        answer = await asyncio.shield(question)
        if isinstance(answer, Undelivered):
            raise answer
        return answer

    def close(self) -> None:
        for question in self._open:
            question.cancel()

    async def _ask(self, server: int, user: int) -> bool | Undelivered:
        try:
            await self._client.http.get_member(server, user)
        except FAILURES as error:
            code = error.code if isinstance(error, discord.NotFound) else None
            if code in (_UNKNOWN_MEMBER, _UNKNOWN_USER):
                return False
            # Discord has been known to deny a server that the bot is in. The gateway knows better.
            if code == _UNKNOWN_SERVER and self._client.get_guild(server) is None:
                return ChatGone()
            return Undelivered(report(error))
        return True
