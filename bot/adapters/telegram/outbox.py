"""Sends what waits for each chat at that chat's pace, and decides what a failure means."""

import asyncio
import logging
import time
from dataclasses import dataclass, field, replace

from telegram.constants import MessageLimit
from telegram.error import ChatMigrated, TelegramError

from bot.adapters.telegram.backlog import Backlog
from bot.adapters.telegram.destination import Destination
from bot.adapters.telegram.faults import (
    PLATFORM,
    Fault,
    fault_of,
    is_about_the_picture,
    pause_of,
    report,
)
from bot.adapters.telegram.outgoing import OutgoingMessage
from bot.adapters.telegram.sending import Sender, is_animation, without_picture
from bot.app import App
from bot.flood import FloodLimit, Pace
from bot.locales import translator
from bot.messages import Reply, Undelivered

#: How fast Telegram lets a bot speak.
DIRECT = FloodLimit(burst=3, per_second=1)
#: Never over 20 in a minute, burst included. Spending all 20 at once would leave a long silence.
GROUP = FloodLimit(burst=3, per_second=1 / 3.5)
#: Across all chats, for what nobody asked for.
BROADCAST = FloodLimit(burst=1, per_second=30)
#: Telegram refuses more uploads than this at once. It also leaves connections free for toasts.
SENDS_AT_ONCE = 100
#: With pauses that double, this rides out an outage of about two minutes.
RETRIES = 8
#: A board that has waited this many seconds for its chat's pace counts as held up.
NOTICEABLE = 1

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Chat:
    """One chat. It is forgotten once it has nothing to send and its pace has recovered."""

    pace: Pace
    backlog: Backlog
    #: When the last wait for its pace ended.
    held_until: float = 0
    expiry: asyncio.TimerHandle | None = None
    #: The topics that have refused a photo. None stands for a chat without topics.
    no_photos: set[int | None] = field(default_factory=set)


class Outbox:
    def __init__(self, app: App, sender: Sender, second: float) -> None:
        self._chats = app.chats
        self._sender = sender
        self._second = second
        self._lanes: dict[int, _Chat] = {}
        self._workers: dict[int, asyncio.Task[None]] = {}
        self._sharpening: set[asyncio.Task[None]] = set()
        self._sending = asyncio.Semaphore(SENDS_AT_ONCE)

    def put(self, outgoing: OutgoingMessage) -> None:
        chat = outgoing.place.chat
        if chat not in self._lanes:
            pace = Pace(GROUP if outgoing.place.is_group else DIRECT, self._second)
            self._lanes[chat] = _Chat(pace, Backlog(self._second))
        lane = self._lanes[chat]
        for part in _as_messages(outgoing):
            lane.backlog.add(part)
        if chat not in self._workers:
            if lane.expiry:
                lane.expiry.cancel()
            self._workers[chat] = asyncio.create_task(self._work(chat, lane))

    def withdraw(self, outcome: asyncio.Future[int | None]) -> bool:
        """False if it is too late."""
        return any(self._lanes[chat].backlog.withdraw(outcome) for chat in self._workers)

    async def drain(self) -> None:
        while tasks := [*self._workers.values(), *self._sharpening]:
            await asyncio.wait(tasks)

    async def close(self) -> None:
        for task in (tasks := [*self._workers.values(), *self._sharpening]):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._sender.close()

    async def _work(self, chat: int, lane: _Chat) -> None:
        while lane.backlog:
            if delay := lane.pace.delay():
                lane.held_until = time.monotonic() + delay
            await asyncio.sleep(delay)
            async with self._sending:
                # Taken at the last moment, since a newer board may still overtake it.
                if lane.backlog:
                    await self._attempt(lane, lane.backlog.take())
        del self._workers[chat]
        loop = asyncio.get_running_loop()
        lane.expiry = loop.call_later(lane.pace.until_rested(), self._lanes.pop, chat)

    async def _attempt(self, lane: _Chat, outgoing: OutgoingMessage) -> None:
        if outgoing.outcome and outgoing.outcome.cancelled():
            return  # Its job has lost its lease, so another process may send it.
        dressed = without_picture(outgoing) if outgoing.place.topic in lane.no_photos else outgoing
        if lane.held_until - outgoing.since >= NOTICEABLE * self._second:
            dressed = replace(dressed, is_delayed=True)
        try:
            message = await self._sender.deliver(dressed)
        except Undelivered as error:
            outgoing.fail(error)
        except TelegramError as error:
            if outgoing.wire and fault_of(error) is not Fault.NETWORK:
                await outgoing.wire.refused()
            await self._recover(lane, outgoing, error)
        except Exception as error:
            log.exception("Couldn't prepare a reply")
            self._give_up(lane, outgoing, error, apologise=True)
        else:
            # Counted on arrival, so a slow upload can't bunch up with the next.
            if message is not None:
                lane.pace.spend()
            outgoing.on_done()
            if outgoing.reply.sharpened:
                task = asyncio.create_task(self._sharpen(outgoing, message))
                self._sharpening.add(task)
                task.add_done_callback(self._sharpening.discard)
            if outgoing.outcome and not outgoing.outcome.done():
                outgoing.outcome.set_result(message)

    async def _sharpen(self, first: OutgoingMessage, message: int | None) -> None:
        assert first.reply.sharpened is not None
        reply = await first.reply.sharpened()
        self.put(OutgoingMessage(first.place, reply, first.request, edits=message))

    async def _recover(self, lane: _Chat, outgoing: OutgoingMessage, error: TelegramError) -> None:
        fault = report(error)
        if isinstance(error, ChatMigrated):
            await self._follow(lane, outgoing, error)
        elif is_about_the_picture(error) and (picture := outgoing.reply.picture):
            if fault is Fault.NO_RIGHTS and not is_animation(picture):
                lane.no_photos.add(outgoing.place.topic)
            lane.backlog.put_back(without_picture(outgoing))
        elif fault is Fault.RATE_LIMITED:
            lane.pace.pause(pause_of(error, outgoing.failures + 1))
            lane.backlog.put_back(outgoing)
        elif fault in (Fault.UNREACHABLE, Fault.NETWORK) and _worth_repeating(outgoing):
            lane.pace.pause(pause_of(error, outgoing.failures + 1))
            lane.backlog.put_back(replace(outgoing, failures=outgoing.failures + 1))
        else:
            if fault is Fault.CHAT_GONE and outgoing.place.is_group:
                await self._chats.left(PLATFORM, str(outgoing.place.chat))
            no_files = fault is Fault.NO_RIGHTS and outgoing.reply.document is not None
            self._give_up(lane, outgoing, error, apologise=fault is Fault.REJECTED or no_files)

    async def _follow(self, lane: _Chat, outgoing: OutgoingMessage, error: ChatMigrated) -> None:
        """The group has become a supergroup, where its old messages can't be reached."""
        await self._chats.moved(PLATFORM, str(outgoing.place.chat), str(error.new_chat_id))
        if outgoing.edits and outgoing.request is None:
            self._give_up(lane, outgoing, error, apologise=False)
            return
        place = Destination(error.new_chat_id)
        request = outgoing.request and replace(outgoing.request, room=place.room)
        self.put(replace(outgoing, place=place, request=request, edits=None, answers=None))

    def _give_up(
        self, lane: _Chat, outgoing: OutgoingMessage, error: Exception, *, apologise: bool
    ) -> None:
        outgoing.fail(error)
        if outgoing.request and apologise:
            apology = Reply(translator(outgoing.request.locale)("failed"), ok=False)
            if apology != outgoing.reply:
                place, request = outgoing.place, outgoing.request
                lane.backlog.add(OutgoingMessage(place, apology, request, answers=outgoing.answers))


def _worth_repeating(outgoing: OutgoingMessage) -> bool:
    # A player would rather see a board twice than never. A daily post must not be doubled.
    return outgoing.request is not None and outgoing.failures < RETRIES


def _as_messages(outgoing: OutgoingMessage) -> list[OutgoingMessage]:
    """A document is always a new message, with room for only a caption beside it."""
    reply = outgoing.reply
    if reply.notice and reply.in_place:
        # A shared table's caption is everyone's, and the next move replaces it.
        text = reply.text.removesuffix(reply.notice).rstrip()
        reply = replace(reply, text=text, notice="", aside=reply.notice)
    if reply.aside:
        whole = replace(outgoing, reply=replace(reply, aside=""))
        return [*_as_messages(whole), outgoing.notice(reply.aside)]
    if reply.document is None:
        return [outgoing]
    if reply.picture is None and len(reply.text) <= MessageLimit.CAPTION_LENGTH:
        return [replace(outgoing, edits=None)]
    return [
        replace(outgoing, reply=replace(reply, document=None)),
        replace(outgoing, reply=Reply("", document=reply.document), edits=None),
    ]
