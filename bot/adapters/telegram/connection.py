"""The calls that the bot can't do without, repeated through an outage."""

import asyncio
import itertools
from collections.abc import Awaitable, Callable
from typing import TypeVar

from telegram import Update
from telegram.error import TelegramError

from bot.adapters.telegram.faults import REJECTED_TOKEN, Fault, pause_of, report
from bot.adapters.telegram.transport import TelegramClient
from bot.settings import BadSetting

T = TypeVar("T")

#: Edited messages are left out: editing `/move 5 2` must not play a second move.
#: The last comes only where the bot happens to be an admin.
WANTED_UPDATES = (
    Update.MESSAGE,
    Update.EDITED_MESSAGE,
    Update.CHANNEL_POST,
    Update.EDITED_CHANNEL_POST,
    Update.CALLBACK_QUERY,
    Update.MY_CHAT_MEMBER,
    Update.CHAT_MEMBER,
)


class Connection:
    def __init__(self, client: TelegramClient, second: float) -> None:
        self.client = client
        self.second = second
        #: Whether the last such call worked.
        self.up = False

    async def retry(self, call: Callable[[], Awaitable[T]]) -> T:
        failures = itertools.count(1)
        while True:
            try:
                result = await call()
            except TelegramError as error:
                self.up = False
                if report(error) is Fault.UNAUTHORIZED:
                    raise BadSetting(REJECTED_TOKEN) from None
                await asyncio.sleep(pause_of(error, next(failures)) * self.second)
            else:
                self.up = True
                return result
