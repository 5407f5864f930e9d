"""Wires the parts together, starts them, and stops them in order."""

import asyncio
import logging
from contextlib import suppress

from bot.adapters.telegram.connection import Connection
from bot.adapters.telegram.courier import TelegramCourier
from bot.adapters.telegram.faults import PLATFORM
from bot.adapters.telegram.inbox import Inbox
from bot.adapters.telegram.members import TelegramMembers
from bot.adapters.telegram.outbox import Outbox
from bot.adapters.telegram.owed import Owed
from bot.adapters.telegram.polling import poll
from bot.adapters.telegram.profile import publish_descriptions, publish_menus
from bot.adapters.telegram.sending import Sender
from bot.adapters.telegram.transport import open_client
from bot.adapters.telegram.webhook import listen
from bot.app import App
from bot.settings import Settings

#: How long a stop waits for replies that are under way.
FLUSH_SECONDS = 5

log = logging.getLogger(__name__)


class TelegramAdapter:
    platform = PLATFORM

    def __init__(self, app: App, settings: Settings, *, second: float = 1.0) -> None:
        """`second` is how long a second of pacing and back-off lasts. Tests shorten it."""
        self._app = app
        self._settings = settings
        self._second = second
        self._connection: Connection | None = None

    @property
    def connected(self) -> bool:
        return self._connection is not None and self._connection.up

    async def run(self, stop: asyncio.Event) -> None:
        serving = asyncio.create_task(self._serve())
        stopping = asyncio.create_task(stop.wait())
        try:
            await asyncio.wait([serving, stopping], return_when=asyncio.FIRST_COMPLETED)
        finally:
            stopping.cancel()
            serving.cancel()
            await asyncio.wait([serving])
            self._connection = None
        if not serving.cancelled():
            serving.result()

    async def _serve(self) -> None:
        async with open_client(self._settings) as client:
            connection = self._connection = Connection(client, self._second)
            await connection.retry(client.get_me)
            log.info("Connected to Telegram as @%s", client.username)
            await publish_menus(client)
            await publish_descriptions(self._app, client)
            sender = Sender(self._app, client, self._settings.public_url)
            outbox = Outbox(self._app, sender, self._second)
            owed, members = Owed(self._app), TelegramMembers(self._app, client, self._second)
            courier = TelegramCourier(client, outbox, members, self._second)
            inbox = Inbox(self._app, client, outbox, owed, members)
            renewing = asyncio.create_task(owed.keep_renewing())
            try:
                async with self._app.delivering(PLATFORM, courier):
                    try:
                        await self._receive(connection, inbox)
                    finally:
                        self._app.wind_down(PLATFORM)
                        await _flush(inbox, owed, outbox)
                        courier.close()
            finally:
                renewing.cancel()
                await outbox.close()
                await owed.hand_over()

    async def _receive(self, connection: Connection, inbox: Inbox) -> None:
        if url := self._settings.telegram_webhook_url:
            await listen(connection, inbox, url, self._settings)
        else:
            await poll(connection, inbox)


async def _flush(inbox: Inbox, owed: Owed, outbox: Outbox) -> None:
    """Play what there is time for, refuse the rest, and send what there is time for."""
    end = asyncio.get_running_loop().time() + FLUSH_SECONDS
    with suppress(TimeoutError):
        await asyncio.wait_for(inbox.drain(), FLUSH_SECONDS / 2)
    dropped = await inbox.close()
    with suppress(TimeoutError):
        async with asyncio.timeout_at(end):
            if dropped:
                await owed.refuse(dropped)
            await outbox.drain()
