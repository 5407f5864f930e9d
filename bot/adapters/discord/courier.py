"""Messages that answer no interaction: daily posts, updates, shared results and reminders."""

import secrets
from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import partial
from typing import TypeVar

import discord

from bot.adapters import delivery
from bot.adapters.discord.direct_chats import DirectChats
from bot.adapters.discord.errors import FAILURES, Failure, report, tolerating
from bot.adapters.discord.lanes import Lanes
from bot.adapters.discord.members import Members
from bot.adapters.discord.outgoing import Draft, deliver
from bot.adapters.discord.retries import refusal_only_if_certain
from bot.app import App
from bot.messages import ChatGone, Reply, Room, Undelivered, Wire

T = TypeVar("T")


class DiscordCourier:
    """It needs no gateway, so any process can write to a server on any shard."""

    #: Discord says "a few minutes".
    nonce_life = timedelta(minutes=2)

    def __init__(self, client: discord.Client, app: App, lanes: Lanes) -> None:
        self._client = client
        self._chats = app.chats
        self._lanes = lanes
        self._direct_chats = DirectChats(client, app)
        self._members = Members(client)

    async def post(self, room: Room, reply: Reply, wire: Wire | None = None) -> str:
        return str(await _deliver(reply, lambda draft: send(self._channel(room), draft, wire)))

    async def tell(self, user: str, reply: Reply, wire: Wire | None = None) -> None:
        kept = await self._direct_chats.kept(user)
        chat = self._channel(Room(kept or await self._direct_chats.open(user)))
        try:
            # Discord forbids it where they have blocked the bot or closed their direct messages.
            await _deliver(reply, lambda draft: send(chat, draft, wire), Failure.FORBIDDEN)
        except ChatGone as error:
            if not kept or error.args != (Failure.GONE,):
                raise
            # It was another application's chat, if the operator has changed the token.
            await self._direct_chats.keep(user, None)
            raise Undelivered("the direct chat must be opened anew") from None

    async def edit(self, room: Room, message: str, reply: Reply) -> None:
        edit = partial(self.rewrite, room, message)
        if (table := delivery.table_of(reply)) is None:
            await _deliver(reply, edit, Failure.ARCHIVED)
            return
        if self._lanes.is_busy(table):
            raise Undelivered("a player's reply shows the table")
        async with self._lanes.turn(table, reply, None):
            if not (await self._chats.locate(reply, room.group)).is_newer:
                await _deliver(reply, edit, Failure.ARCHIVED)

    async def is_member(self, group: str, user: str) -> bool:
        return await self._members.has(int(group), int(user))

    def close(self) -> None:
        self._members.close()

    async def rewrite(self, room: Room, message: str, draft: Draft) -> None:
        """The bare call, which raises Discord's own errors."""
        target = self._channel(room).get_partial_message(int(message))
        await target.edit(content=draft.content, attachments=draft.files(), view=draft.view())

    async def remove(self, room: Room, message: str) -> None:
        """Delete a message of ours, if that is allowed."""
        with tolerating(*Failure):
            await self._channel(room).get_partial_message(int(message)).delete()

    def _channel(self, room: Room) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(int(room.channel or room.group))


async def send(channel: discord.abc.Messageable, draft: Draft, wire: Wire | None = None) -> int:
    if wire:
        await wire.begin()
    nonce = wire.nonce if wire else secrets.token_hex(8)
    return (
        await channel.send(draft.content, files=draft.files(), view=draft.view(), nonce=nonce)
    ).id


async def _deliver(reply: Reply, call: Callable[[Draft], Awaitable[T]], *also_gone: Failure) -> T:
    async def watched(draft: Draft) -> T:
        with refusal_only_if_certain():
            return await call(draft)

    try:
        return await deliver(reply, watched)
    except FAILURES as error:
        failure = report(error)
        if failure is Failure.OUTAGE:
            raise OSError("Discord failed during the call, which may have arrived") from None
        raise (ChatGone if failure in (Failure.GONE, *also_gone) else Undelivered)(
            failure
        ) from error
