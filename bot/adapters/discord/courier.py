"""Messages that answer no interaction: daily posts, updates, shared results and reminders."""

import secrets
from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import partial
from typing import TypeVar

import discord

from bot.adapters import delivery
from bot.adapters.discord.errors import FAILURES, Failure, report, tolerating
from bot.adapters.discord.lanes import Lanes
from bot.adapters.discord.outgoing import Draft, deliver
from bot.adapters.discord.retries import refusal_only_if_certain
from bot.app import App
from bot.messages import ChatGone, Reply, Room, Undelivered, Wire

T = TypeVar("T")

_UNKNOWN_SERVER, _UNKNOWN_MEMBER, _UNKNOWN_USER = 10004, 10007, 10013


class DiscordCourier:
    """It needs no gateway, so any process can write to a server on any shard."""

    #: Discord says "a few minutes".
    nonce_life = timedelta(minutes=2)

    def __init__(self, client: discord.Client, app: App, lanes: Lanes) -> None:
        self._client = client
        self._chats = app.chats
        self._lanes = lanes

    async def post(self, room: Room, reply: Reply, wire: Wire | None = None) -> str:
        return str(await _deliver(reply, lambda draft: send(self._channel(room), draft, wire)))

    async def tell(self, user: str, reply: Reply, wire: Wire | None = None) -> None:
        try:
            chat = await self._client.create_dm(discord.Object(int(user)))
        except FAILURES as error:
            failure = report(error)
            is_final = failure in (Failure.GONE, Failure.FORBIDDEN, Failure.REJECTED)
            raise (ChatGone if is_final else Undelivered)(failure) from None
        # Discord forbids it where they have blocked the bot or closed their direct messages.
        await _deliver(reply, lambda draft: send(chat, draft, wire), Failure.FORBIDDEN)

    async def edit(self, room: Room, message: str, reply: Reply) -> None:
        edit = partial(self.rewrite, room, message)
        if (table := delivery.table_of(reply)) is None:
            await _deliver(reply, edit, Failure.ARCHIVED)
            return
        if self._lanes.is_busy(table):
            raise Undelivered("a player's reply shows the table")
        async with self._lanes.turn(table, reply, None):
            if not await self._chats.shows_newer(reply):
                await _deliver(reply, edit, Failure.ARCHIVED)

    async def is_member(self, group: str, user: str) -> bool:
        """It needs no privileged intent, as hearing of those who leave would."""
        try:
            await self._client.http.get_member(int(group), int(user))
        except FAILURES as error:
            code = error.code if isinstance(error, discord.NotFound) else None
            if code in (_UNKNOWN_MEMBER, _UNKNOWN_USER):
                return False
            raise ChatGone if code == _UNKNOWN_SERVER else Undelivered(report(error)) from None
        return True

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
