"""Takes each update to the commands, and their reply to the outbox."""

import asyncio
import logging
from collections.abc import Coroutine, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from telegram import Bot, CallbackQuery, Message, Update

from bot.adapters.telegram.destination import Destination
from bot.adapters.telegram.formatting import start_link
from bot.adapters.telegram.incoming import (
    Reader,
    is_at_a_table,
    is_too_old_an_edit,
    leads_elsewhere,
    written,
)
from bot.adapters.telegram.members import TelegramMembers
from bot.adapters.telegram.outbox import Outbox
from bot.adapters.telegram.outgoing import OutgoingMessage
from bot.adapters.telegram.owed import Owed
from bot.adapters.telegram.toasts import Toast
from bot.adapters.telegram.transport import trim
from bot.app import App
from bot.locales import translator
from bot.messages import Placement, Reply, Request, Unanswered

#: Past this many, a backlog stays with Telegram and not in memory.
UPDATES_AT_ONCE = 2000
#: How long a tap waits for its reply before it is answered without one.
TOAST_TIMEOUT = 1.5
#: The same at a shared table and for Play, where what misses its toast isn't worth a message.
TABLE_TOAST_TIMEOUT = 10
#: With the store failing: how long to wait for refusals, and then for the store all the same.
_OUTAGE_SECONDS, _LAST_CHANCE_SECONDS = 2, 0.05

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Taken:
    """An update that is being dealt with."""

    #: To be given whether Telegram has heard that we have it. If not, it will send it again.
    confirmed: asyncio.Future[bool] = field(default_factory=asyncio.Future)
    #: None where nobody waits for an answer.
    owed: Unanswered | None = None
    #: Its reply is known, or it needs none.
    decided: asyncio.Future[None] = field(default_factory=asyncio.Future)
    #: That reply is a refusal that left no trace in the store, and is waiting for `confirmed`.
    unsaved: bool = False

    def decide(self, *_: object) -> None:
        if not self.decided.done():
            self.decided.set_result(None)


class Inbox:
    def __init__(
        self, app: App, client: Bot, outbox: Outbox, owed: Owed, members: TelegramMembers
    ) -> None:
        self._app = app
        self._client = client
        self._outbox = outbox
        self._owed = owed
        self._members = members
        self._reader = Reader(client)
        #: By chat id: a migration or a removal that is being stored. Later updates wait for it.
        self._changes: dict[int, asyncio.Task[object]] = {}
        self._tasks: dict[asyncio.Task[object], Taken | None] = {}

    async def vacancy(self) -> None:
        while len(self._tasks) >= UPDATES_AT_ONCE:
            await asyncio.wait(self._tasks, return_when=asyncio.FIRST_COMPLETED)

    def accept(self, raw: dict[str, Any]) -> Taken:
        """Start on an update. Tasks start in order, so a player's moves are played in order."""
        update, taken = self._parse(raw), Taken()
        request = self._reader.read(update)
        message = update.callback_query.message if update.callback_query else written(update)
        if request and request.id and message:
            place = Destination.of_message(message)
            user, slow = request.user if place.is_group else "", self._app.is_slow(request)
            taken.owed = Unanswered(request.id, place.address, user, request.locale, slow)
            self._owed.add(taken.owed)
        changed, chat = self._members.chats_changed_by(update), update.effective_chat
        chats = changed or ((chat.id,) if chat else ())
        after = [self._changes[each] for each in chats if each in self._changes]
        task = self._start(self._handle(update, request, taken, after), taken)
        task.add_done_callback(taken.decide)
        if changed:
            self._changes |= dict.fromkeys(changed, task)
            task.add_done_callback(self._forget_change)
        return taken

    async def secure(self, updates: Sequence[Taken], seconds: float) -> None:
        """Return once Telegram may forget these: each is played, or listed in the store as owed.

        The quick ones get `seconds` to be played first.
        """
        await _all_decided([u for u in updates if not (u.owed and u.owed.slow)], seconds)
        # A migration or a removal has no refusal to fall back on.
        await _all_decided([update for update in updates if not update.owed], _OUTAGE_SECONDS)
        owed = [update.owed for update in updates if update.owed and update.owed in self._owed]
        if not owed:
            return
        storing = self._start(self._owed.store(owed))
        deciding = self._start(_all_decided(updates, _OUTAGE_SECONDS))
        try:
            await asyncio.wait([storing, deciding], return_when=asyncio.FIRST_COMPLETED)
            # A store that is silent has been found out by the requests already.
            refused = any(update.unsaved for update in updates)
            await asyncio.wait([storing], timeout=_LAST_CHANCE_SECONDS if refused else None)
            if not (storing.done() and storing.result()):
                await asyncio.wait([deciding])
        finally:
            deciding.cancel()

    async def drain(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def close(self) -> list[Unanswered]:
        """Drop what is still under way, and return those of it that are owed an answer."""
        dropped = [
            taken.owed
            for taken in self._tasks.values()
            if taken and taken.owed and (taken.unsaved or not taken.decided.done())
        ]
        for task in self._tasks:
            task.cancel()
        await self.drain()
        return [request for request in dropped if request in self._owed]

    def _start(
        self, work: Coroutine[None, None, object], taken: Taken | None = None
    ) -> asyncio.Task[object]:
        task = asyncio.create_task(work)
        self._tasks[task] = taken
        task.add_done_callback(self._tasks.pop)
        return task

    def _forget_change(self, done: asyncio.Task[object]) -> None:
        self._changes = {chat: task for chat, task in self._changes.items() if task is not done}

    def _parse(self, raw: dict[str, Any]) -> Update:
        try:
            trim(raw.get("callback_query", {}).get("message"))
            return Update.de_json(raw, self._client)
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            # A newer Bot API can send what this library can't read. It must not block the rest.
            log.warning("Skipped update %s (%s)", raw["update_id"], type(error).__name__)
            return Update(raw["update_id"])

    async def _handle(
        self,
        update: Update,
        request: Request | None,
        taken: Taken,
        after: Sequence[asyncio.Task[object]],
    ) -> None:
        try:
            if after:
                await asyncio.wait(after)
            if update.callback_query:
                await self._on_tap(update.callback_query, request, taken)
            elif request and (message := written(update)):
                await self._on_message(message, request, taken)
            else:
                await self._members.hear(update)
        except Exception:
            log.exception("Couldn't handle Telegram update %d", update.update_id)

    async def _on_tap(self, tap: CallbackQuery, request: Request | None, taken: Taken) -> None:
        toast, reply, done = Toast(tap), None, partial(self._settle, taken)
        at_a_table = request is not None and is_at_a_table(request)
        if request:
            is_patient = at_a_table or leads_elsewhere(request)
            with toast.blank_after(TABLE_TOAST_TIMEOUT if is_patient else TOAST_TIMEOUT):
                reply = await self._ask(request, taken)
        in_a_channel = request is not None and request.in_a_channel
        if reply and in_a_channel and reply.placement is Placement.NEW:
            # No subscriber may write to all the others.
            reply = replace(reply, placement=Placement.NOTE, aside="")
        is_note_late = toast.shown and not (at_a_table or in_a_channel)
        if reply and reply.leads_to and not toast.shown:
            await toast.lead_to(start_link(self._client.username, reply.leads_to))
            done()
        elif reply and tap.message and (reply.placement is not Placement.NOTE or is_note_late):
            place = Destination.of_message(tap.message)
            edits = tap.message.message_id if reply.placement is Placement.REPLACE else None
            sent = replace(reply, aside="")
            self._outbox.put(OutgoingMessage(place, sent, request, edits=edits, on_done=done))
            await toast.show(reply)
        else:
            await toast.show(reply)
            done()
        if reply and reply.aside and tap.message and not toast.has_said(reply.aside):
            outgoing = OutgoingMessage(Destination.of_message(tap.message), reply, request)
            self._outbox.put(outgoing.notice(reply.aside))

    async def _on_message(self, message: Message, request: Request, taken: Taken) -> None:
        if message.sender_chat and not request.is_anonymous:
            # All channels share one user id.
            reply: Reply | None = Reply(translator(request.locale)("anonymous-sender"), ok=False)
        elif is_too_old_an_edit(message):
            reply = Reply(translator(request.locale)("edit-too-old"), ok=False)
        else:
            reply = await self._ask(request, taken)
        if reply:
            place, done = Destination.of_message(message), partial(self._settle, taken)
            answers = message.message_id if place.is_group else None
            self._outbox.put(OutgoingMessage(place, reply, request, answers=answers, on_done=done))

    async def _ask(self, request: Request, taken: Taken) -> Reply | None:
        reply = await self._app.handle(request)
        # A move is played once it is stored. A refusal or a review is owed until it has been sent.
        if reply is None or (reply.ok and not (taken.owed and taken.owed.slow)):
            self._settle(taken)
        taken.unsaved = reply is not None and reply.unsaved
        taken.decide()
        if taken.unsaved and not await asyncio.shield(taken.confirmed):
            self._settle(taken)
            return None
        return reply

    def _settle(self, taken: Taken) -> None:
        if taken.owed:
            self._owed.settle(taken.owed)


async def _all_decided(updates: Sequence[Taken], seconds: float) -> None:
    if undecided := [update.decided for update in updates if not update.decided.done()]:
        await asyncio.wait(undecided, timeout=seconds)
