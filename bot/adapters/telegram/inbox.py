"""Takes each update to the commands, and their reply to the outbox."""

import asyncio
import logging
from collections import Counter
from functools import partial
from typing import Any

from telegram import Bot, CallbackQuery, ChatMember, ChatMemberUpdated, Message, Update

from bot.adapters.telegram.faults import PLATFORM
from bot.adapters.telegram.incoming import Reader
from bot.adapters.telegram.outbox import Outbox
from bot.adapters.telegram.parcels import Parcel
from bot.adapters.telegram.places import Place
from bot.adapters.telegram.toasts import Toast
from bot.adapters.telegram.transport import trim
from bot.app import App
from bot.locales import translator
from bot.messages import Placement, Reply

#: Places are counted in players, so a flood from one of them takes only one.
PLAYERS_AT_ONCE = 64
#: How long a tap waits for its reply before it is answered without one.
PATIENCE_SECONDS = 1.5

log = logging.getLogger(__name__)


class Inbox:
    def __init__(self, app: App, client: Bot, outbox: Outbox) -> None:
        self._app = app
        self._client = client
        self._outbox = outbox
        self._reader = Reader(client)
        self._tasks: set[asyncio.Task[None]] = set()
        self._under_way: Counter[int] = Counter()
        self._finished_one = asyncio.Event()

    async def vacancy(self) -> None:
        """Wait for a place, so that a backlog stays with Telegram and not in memory."""
        while len(self._under_way) >= PLAYERS_AT_ONCE:
            self._finished_one.clear()
            await self._finished_one.wait()

    def accept(self, raw: dict[str, Any]) -> asyncio.Task[None]:
        """Start on an update. Tasks start in order, so a player's moves are played in order."""
        update = self._parse(raw)
        user = update.effective_user.id if update.effective_user else 0
        self._under_way[user] += 1
        task = asyncio.create_task(self._handle(update))
        self._tasks.add(task)
        task.add_done_callback(partial(self._finished, user))
        return task

    async def drain(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await self.drain()

    def _parse(self, raw: dict[str, Any]) -> Update:
        try:
            trim(raw.get("callback_query", {}).get("message"))
            return Update.de_json(raw, self._client)
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            # A newer Bot API can send what this library can't read. It must not block the rest.
            log.warning("Skipped update %s (%s)", raw["update_id"], type(error).__name__)
            return Update(raw["update_id"])

    def _finished(self, user: int, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        self._under_way[user] -= 1
        if not self._under_way[user]:
            del self._under_way[user]
            self._finished_one.set()

    async def _handle(self, update: Update) -> None:
        try:
            if update.callback_query:
                await self._on_tap(update.update_id, update.callback_query)
            elif update.message:
                await self._on_message(update.update_id, update.message)
            elif update.my_chat_member:
                await self._on_membership(update.my_chat_member)
        except Exception:
            log.exception("Couldn't handle Telegram update %d", update.update_id)

    async def _on_message(self, delivery: int, message: Message) -> None:
        if message.migrate_to_chat_id or message.migrate_from_chat_id:
            old = message.migrate_from_chat_id or message.chat.id
            new = message.migrate_to_chat_id or message.chat.id
            await self._app.chats.moved(PLATFORM, str(old), str(new))
            return
        request = self._reader.typed(delivery, message)
        if request is None:
            return
        if message.sender_chat:
            # All anonymous admins share one user id, and so do all channels.
            reply: Reply | None = Reply(translator(request.locale)("anonymous-sender"), ok=False)
        else:
            reply = await self._app.handle(request)
        if reply:
            place = Place.of_message(message)
            answers = message.message_id if place.is_group else None
            self._outbox.put(Parcel(place, reply, request, answers=answers))

    async def _on_tap(self, delivery: int, tap: CallbackQuery) -> None:
        toast = Toast(tap)
        if tap.message is None or tap.data is None:
            await toast.show(None)
            return
        place = Place.of_message(tap.message)
        request = self._reader.tapped(delivery, tap.from_user, place, tap.data)
        with toast.blank_after(PATIENCE_SECONDS):
            reply = await self._app.handle(request)
        if reply and (reply.placement is not Placement.NOTE or toast.shown):
            edits = tap.message.message_id if reply.placement is Placement.REPLACE else None
            self._outbox.put(Parcel(place, reply, request, edits=edits))
        await toast.show(reply)

    async def _on_membership(self, change: ChatMemberUpdated) -> None:
        removed = change.new_chat_member.status in (ChatMember.LEFT, ChatMember.BANNED)
        if removed and Place(change.chat.id).is_group:
            await self._app.chats.left(PLATFORM, str(change.chat.id))
