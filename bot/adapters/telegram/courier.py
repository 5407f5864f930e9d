"""What the bot says unasked: daily posts, updates, shares, reminders and apologies."""

import asyncio
from datetime import timedelta
from typing import Any

from telegram import Bot
from telegram.error import TelegramError

from bot.adapters.telegram.destination import Destination
from bot.adapters.telegram.faults import Fault, fault_of, report
from bot.adapters.telegram.members import TelegramMembers
from bot.adapters.telegram.outbox import BROADCAST, Outbox
from bot.adapters.telegram.outgoing import OutgoingMessage
from bot.flood import Pace
from bot.messages import ChatGone, Reply, Room, Undelivered, Wire

#: A chat that is paused or busy for longer is left for a later attempt.
TURN_SECONDS = 30

_GONE = {
    Fault.CHAT_GONE,
    Fault.TOPIC_GONE,
    Fault.MESSAGE_GONE,
    Fault.UNEDITABLE,
    Fault.MIGRATED,
    Fault.NOT_STARTED,
}


class TelegramCourier:
    #: Telegram has nothing by which to drop a second copy.
    nonce_life = timedelta()

    def __init__(
        self, client: Bot, outbox: Outbox, members: TelegramMembers, second: float
    ) -> None:
        self.is_member = members.is_member
        self._client = client
        self._outbox = outbox
        self._pace = Pace(BROADCAST, second)
        self._closed: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    async def post(self, room: Room, reply: Reply, wire: Wire | None = None) -> str:
        return str(await self._deliver(Destination.of_room(room), reply, None, wire))

    async def tell(self, user: str, reply: Reply, wire: Wire | None = None) -> None:
        await self._deliver(Destination(int(user)), reply, None, wire)

    async def edit(self, room: Room, message: str, reply: Reply) -> None:
        await self._deliver(Destination.of_room(room), reply, int(message))

    async def pin(self, room: Room, message: str, *, is_pinned: bool) -> None:
        try:
            if is_pinned:
                await self._client.pin_chat_message(room.group, int(message), True)
            else:
                await self._client.unpin_chat_message(room.group, int(message))
        except TelegramError as error:
            raise Undelivered(report(error).value) from None

    def close(self) -> None:
        """Hand back whatever still waits for its turn, so that another process can send it."""
        self._closed.set_result(None)

    async def _deliver(
        self, place: Destination, reply: Reply, edits: int | None, wire: Wire | None = None
    ) -> int | None:
        delay = self._pace.delay()
        self._pace.spend()
        await asyncio.wait([self._closed], timeout=delay)
        if self._closed.done():
            raise Undelivered("the bot is stopping")
        outcome: asyncio.Future[int | None] = asyncio.get_running_loop().create_future()
        self._outbox.put(OutgoingMessage(place, reply, edits=edits, outcome=outcome, wire=wire))
        try:
            while not outcome.done():
                # One that is being sent can't be withdrawn, but may come back from a 429.
                wait = 0.05 if self._closed.done() else TURN_SECONDS
                either: list[asyncio.Future[Any]] = [outcome]
                either += [] if self._closed.done() else [self._closed]
                await asyncio.wait(either, timeout=wait, return_when=asyncio.FIRST_COMPLETED)
                if self._outbox.withdraw(outcome):
                    raise Undelivered("the chat is busy")
            return outcome.result()
        except TelegramError as error:
            fault = fault_of(error)
            if fault is Fault.NETWORK:
                raise OSError("Telegram's answer was lost") from None
            raise (ChatGone if fault in _GONE else Undelivered)(fault.value) from None
        finally:
            outcome.cancel()
