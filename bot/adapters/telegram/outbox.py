"""Sends what waits for each chat at that chat's pace, and decides what a failure means."""

import asyncio
import logging
from dataclasses import dataclass, field, replace

from telegram.constants import MessageLimit
from telegram.error import ChatMigrated, TelegramError

from bot.adapters.telegram.faults import PLATFORM, Fault, pause_of, report
from bot.adapters.telegram.pacing import DIRECT, GROUP, Pace
from bot.adapters.telegram.parcels import Backlog, Parcel
from bot.adapters.telegram.places import Place
from bot.adapters.telegram.sending import Sender, is_animation, without_picture
from bot.app import App
from bot.locales import translator
from bot.messages import Reply

#: Bounds the pictures in memory, and leaves connections free for toasts.
SENDS_AT_ONCE = 128
#: With pauses that double, this rides out an outage of about two minutes.
RETRIES = 8

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Lane:
    """One chat. It is forgotten once it has nothing to send and its pace has recovered."""

    pace: Pace
    backlog: Backlog = field(default_factory=Backlog)
    expiry: asyncio.TimerHandle | None = None
    allows_photos: bool = True


class Outbox:
    def __init__(self, app: App, sender: Sender, second: float) -> None:
        self._chats = app.chats
        self._sender = sender
        self._second = second
        self._lanes: dict[int, _Lane] = {}
        self._workers: dict[int, asyncio.Task[None]] = {}
        self._sending = asyncio.Semaphore(SENDS_AT_ONCE)

    def put(self, parcel: Parcel) -> None:
        chat = parcel.place.chat
        if chat not in self._lanes:
            self._lanes[chat] = _Lane(
                Pace(GROUP if parcel.place.is_group else DIRECT, self._second)
            )
        lane = self._lanes[chat]
        for part in _as_messages(parcel):
            lane.backlog.add(part)
        if chat not in self._workers:
            if lane.expiry:
                lane.expiry.cancel()
            self._workers[chat] = asyncio.create_task(self._work(chat, lane))

    def withdraw(self, place: Place, outcome: asyncio.Future[None]) -> bool:
        """False if it is too late."""
        lane = self._lanes.get(place.chat)
        return lane is not None and lane.backlog.withdraw(outcome)

    async def drain(self) -> None:
        while self._workers:
            await asyncio.wait(self._workers.values())

    async def close(self) -> None:
        for worker in self._workers.values():
            worker.cancel()
        await asyncio.gather(*self._workers.values(), return_exceptions=True)
        self._sender.close()

    async def _work(self, chat: int, lane: _Lane) -> None:
        while lane.backlog:
            await asyncio.sleep(lane.pace.delay())
            async with self._sending:
                # Taken at the last moment, since a newer board may still overtake it.
                if lane.backlog:
                    await self._attempt(lane, lane.backlog.take())
        del self._workers[chat]
        loop = asyncio.get_running_loop()
        lane.expiry = loop.call_later(lane.pace.until_rested(), self._lanes.pop, chat)

    async def _attempt(self, lane: _Lane, parcel: Parcel) -> None:
        try:
            await self._sender.deliver(parcel if lane.allows_photos else without_picture(parcel))
        except TelegramError as error:
            await self._recover(lane, parcel, error)
        except Exception as error:
            log.exception("Couldn't prepare a reply")
            self._give_up(lane, parcel, error, apologise=True)
        else:
            # Counted on arrival, so a slow upload can't bunch up with the next.
            lane.pace.spend()
            if parcel.outcome and not parcel.outcome.done():
                parcel.outcome.set_result(None)

    async def _recover(self, lane: _Lane, parcel: Parcel, error: TelegramError) -> None:
        fault = report(error)
        if isinstance(error, ChatMigrated):
            await self._follow(lane, parcel, error)
        elif fault in (Fault.NO_RIGHTS, Fault.REJECTED) and (picture := parcel.reply.picture):
            if fault is Fault.NO_RIGHTS and not is_animation(picture):
                lane.allows_photos = False
            lane.backlog.put_back(without_picture(parcel))
        elif fault is Fault.RATE_LIMITED:
            lane.pace.pause(pause_of(error, parcel.failures))
            lane.backlog.put_back(parcel)
        elif fault in (Fault.UNREACHABLE, Fault.NETWORK) and _worth_repeating(parcel):
            lane.pace.pause(pause_of(error, parcel.failures))
            lane.backlog.put_back(replace(parcel, failures=parcel.failures + 1))
        else:
            if fault is Fault.CHAT_GONE and parcel.place.is_group:
                await self._chats.left(PLATFORM, str(parcel.place.chat))
            no_files = fault is Fault.NO_RIGHTS and parcel.reply.document is not None
            self._give_up(lane, parcel, error, apologise=fault is Fault.REJECTED or no_files)

    async def _follow(self, lane: _Lane, parcel: Parcel, error: ChatMigrated) -> None:
        """The group has become a supergroup, where its old messages can't be reached."""
        await self._chats.moved(PLATFORM, str(parcel.place.chat), str(error.new_chat_id))
        if parcel.edits and parcel.request is None:
            self._give_up(lane, parcel, error, apologise=False)
            return
        place = Place(error.new_chat_id)
        request = parcel.request and replace(parcel.request, room=place.room)
        self.put(replace(parcel, place=place, request=request, edits=None, answers=None))

    def _give_up(self, lane: _Lane, parcel: Parcel, error: Exception, *, apologise: bool) -> None:
        if parcel.outcome and not parcel.outcome.done():
            parcel.outcome.set_exception(error)
        if parcel.request and apologise:
            apology = Reply(translator(parcel.request.locale)("failed"), ok=False)
            if apology != parcel.reply:
                lane.backlog.add(
                    Parcel(parcel.place, apology, parcel.request, None, parcel.answers)
                )


def _worth_repeating(parcel: Parcel) -> bool:
    # A player would rather see a board twice than never. A daily post must not be doubled.
    return parcel.request is not None and parcel.failures < RETRIES


def _as_messages(parcel: Parcel) -> list[Parcel]:
    """A document is always a new message, with room for only a caption beside it."""
    reply = parcel.reply
    if reply.document is None:
        return [parcel]
    if reply.picture is None and len(reply.text) <= MessageLimit.CAPTION_LENGTH:
        return [replace(parcel, edits=None)]
    return [
        replace(parcel, reply=replace(reply, document=None)),
        replace(parcel, reply=Reply("", document=reply.document), edits=None),
    ]
