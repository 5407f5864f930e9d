"""Messages that answer no interaction: daily posts, updates, shared results and reminders."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from functools import partial
from typing import TypeVar

import discord

from bot.adapters import delivery
from bot.adapters.discord.errors import FAILURES, PLATFORM, Failure, report, tolerating
from bot.adapters.discord.lanes import Lanes
from bot.adapters.discord.outgoing import Draft, deliver
from bot.adapters.discord.retries import refusal_only_if_certain
from bot.app import App
from bot.flood import FloodGate, FloodLimit
from bot.jobs.wire import Postponed
from bot.messages import ChatGone, Reply, Room, Undelivered, Wire

T = TypeVar("T")

#: Discord refuses a bot that opens a few dozen direct chats at once. It publishes no figure.
_OPENING_PACE = FloodLimit(burst=5, per_second=1, longest_wait=0)
#: Questions about members that Discord may leave unanswered before no more are put.
MOST_QUESTIONS = 50
_UNKNOWN_SERVER, _UNKNOWN_MEMBER, _UNKNOWN_USER = 10004, 10007, 10013


class DiscordCourier:
    """It needs no gateway, so any process can write to a server on any shard."""

    #: Discord says "a few minutes".
    nonce_life = timedelta(minutes=2)

    def __init__(self, client: discord.Client, app: App, lanes: Lanes) -> None:
        self._client = client
        self._chats = app.chats
        self._lanes = lanes
        self._clock = app.clock
        self._openings = FloodGate(_OPENING_PACE)
        self._last_opening: datetime | None = None
        self._questions: set[asyncio.Task[bool | Undelivered]] = set()

    async def post(self, room: Room, reply: Reply, wire: Wire | None = None) -> str:
        return str(
            await _deliver(reply, partial(send, self._channel(room), wire=wire, silent=True))
        )

    async def pin(self, room: Room, message: str, *, is_pinned: bool) -> None:
        posted = self._channel(room).get_partial_message(int(message))
        try:
            await (posted.pin() if is_pinned else posted.unpin())
        except FAILURES as error:
            raise Undelivered(report(error)) from None

    async def tell(self, user: str, reply: Reply, wire: Wire | None = None) -> None:
        kept = await self._chats.direct_chat(f"{PLATFORM}:{user}")
        chat = self._channel(Room(kept or await self._open_direct_chat(user)))
        try:
            # Discord forbids it where they have blocked the bot or closed their direct messages.
            await _deliver(reply, lambda draft: send(chat, draft, wire), Failure.FORBIDDEN)
        except ChatGone as error:
            if not kept or error.args != (Failure.GONE,):
                raise
            # It was another application's chat, if the operator has changed the token.
            await self._chats.note_direct_chat(f"{PLATFORM}:{user}", None)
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
        """Asks Discord, since hearing of those who leave needs a privileged intent.

        The call goes on if the asker gives up. Cancelled while it waits out a global rate limit,
        discord.py would never lift that limit, and every later call would hang.
        """
        if len(self._questions) >= MOST_QUESTIONS:
            raise Undelivered("Discord isn't answering")
        question = asyncio.create_task(self._ask_about(int(group), int(user)))
        self._questions.add(question)
        question.add_done_callback(self._questions.discard)
        answer = await asyncio.shield(question)
        if isinstance(answer, Undelivered):
            raise answer
        return answer

    def close(self) -> None:
        for question in self._questions:
            question.cancel()

    async def rewrite(self, room: Room, message: str, draft: Draft) -> None:
        """The bare call, which raises Discord's own errors."""
        target = self._channel(room).get_partial_message(int(message))
        await target.edit(content=draft.content, attachments=draft.files(), view=draft.view())

    async def remove(self, room: Room, message: str) -> None:
        """Delete a message of ours, if that is allowed."""
        with tolerating(*Failure):
            await self._channel(room).get_partial_message(int(message)).delete()

    async def _ask_about(self, server: int, user: int) -> bool | Undelivered:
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

    async def _open_direct_chat(self, user: str) -> str:
        now = self._clock()
        if self._openings.admit(PLATFORM, now.timestamp()) is None:
            # Those that must wait go back to the queue, each until a time of its own.
            gap = timedelta(seconds=1 / _OPENING_PACE.per_second)
            self._last_opening = max(self._last_opening or now, now) + gap
            raise Postponed(self._last_opening)
        try:
            chat = str((await self._client.create_dm(discord.Object(int(user)))).id)
        except FAILURES as error:
            failure = report(error)
            is_final = failure in (Failure.GONE, Failure.FORBIDDEN, Failure.REJECTED)
            raise (ChatGone if is_final else Undelivered)(failure) from None
        await self._chats.note_direct_chat(f"{PLATFORM}:{user}", chat)
        return chat

    def _channel(self, room: Room) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(int(room.channel or room.group))


async def send(
    channel: discord.abc.Messageable,
    draft: Draft,
    wire: Wire | None = None,
    *,
    silent: bool = False,
) -> int:
    if wire:
        await wire.begin()
    nonce = wire.nonce if wire else secrets.token_hex(8)
    return (
        await channel.send(
            draft.content, files=draft.files(), view=draft.view(), nonce=nonce, silent=silent
        )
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
        is_gone = failure in (Failure.GONE, *also_gone)
        raise (ChatGone if is_gone else Undelivered)(failure) from error
