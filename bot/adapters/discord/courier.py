"""Messages that answer no interaction: daily posts, shared results and a race's progress."""

from collections.abc import Awaitable, Callable

import discord

from bot.adapters.discord.errors import FAILURES, Failure, report, tolerating
from bot.adapters.discord.outgoing import Draft, deliver
from bot.messages import ChatGone, Reply, Room, Undelivered


class DiscordCourier:
    """It needs no gateway, so any process can write to a server on any shard."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def post(self, room: Room, reply: Reply) -> None:
        await _deliver(reply, lambda draft: send(self._channel(room), draft))

    async def edit(self, room: Room, message: str, reply: Reply) -> None:
        target = self._channel(room).get_partial_message(int(message))
        await _deliver(
            reply,
            lambda draft: target.edit(
                content=draft.content, attachments=draft.files(), view=draft.view()
            ),
        )

    async def remove(self, room: Room, message: str) -> None:
        """Delete a message of ours, if that is allowed."""
        with tolerating(*Failure):
            await self._channel(room).get_partial_message(int(message)).delete()

    def _channel(self, room: Room) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(int(room.channel or room.group))


async def send(channel: discord.abc.Messageable, draft: Draft) -> None:
    await channel.send(draft.content, files=draft.files(), view=draft.view())


async def _deliver(reply: Reply, call: Callable[[Draft], Awaitable[object]]) -> None:
    try:
        await deliver(reply, call)
    except FAILURES as error:
        failure = report(error)
        if failure is Failure.OUTAGE:
            raise
        raise (ChatGone if failure is Failure.GONE else Undelivered)(failure) from error
