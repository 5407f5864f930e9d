"""Daily posts, race updates and shares: what the bot says in a group unasked."""

import asyncio

from telegram.error import TelegramError

from bot.adapters.telegram.faults import Fault, fault_of
from bot.adapters.telegram.outbox import Outbox
from bot.adapters.telegram.pacing import BROADCAST, Pace
from bot.adapters.telegram.parcels import Parcel
from bot.adapters.telegram.places import Place
from bot.messages import ChatGone, Reply, Room, Undelivered

#: A chat that is paused or busy for longer is left for a later round.
TURN_SECONDS = 30

_GONE = {Fault.CHAT_GONE, Fault.TOPIC_GONE, Fault.MESSAGE_GONE, Fault.UNEDITABLE, Fault.MIGRATED}


class TelegramCourier:
    def __init__(self, outbox: Outbox, second: float) -> None:
        self._outbox = outbox
        self._pace = Pace(BROADCAST, second)

    async def post(self, room: Room, reply: Reply) -> None:
        await self._deliver(room, reply, None)

    async def edit(self, room: Room, message: str, reply: Reply) -> None:
        await self._deliver(room, reply, int(message))

    async def _deliver(self, room: Room, reply: Reply, edits: int | None) -> None:
        delay = self._pace.delay()
        self._pace.spend()
        await asyncio.sleep(delay)
        outcome: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        parcel = Parcel(Place.of_room(room), reply, edits=edits, outcome=outcome)
        self._outbox.put(parcel)
        try:
            while not outcome.done():
                await asyncio.wait([outcome], timeout=TURN_SECONDS)
                if self._outbox.withdraw(parcel.place, outcome):
                    raise Undelivered("the chat is busy")
            outcome.result()
        except TelegramError as error:
            fault = fault_of(error)
            if fault is Fault.NETWORK:
                raise OSError("Telegram's answer was lost") from None
            raise (ChatGone if fault in _GONE else Undelivered)(fault.value) from None
        finally:
            outcome.cancel()
