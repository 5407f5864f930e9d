"""Wires the parts together, starts them, and stops them in order."""

import asyncio
import logging
from contextlib import suppress

from telegram import Bot, BotCommand

from bot.adapters.telegram.courier import TelegramCourier
from bot.adapters.telegram.faults import PLATFORM, best_effort
from bot.adapters.telegram.inbox import Inbox
from bot.adapters.telegram.link import Link
from bot.adapters.telegram.outbox import Outbox
from bot.adapters.telegram.polling import poll
from bot.adapters.telegram.sending import Sender
from bot.adapters.telegram.transport import open_client
from bot.adapters.telegram.webhook import listen
from bot.app import App
from bot.commands import menu
from bot.locales import DEFAULT_LANGUAGE, LANGUAGES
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
        self._link: Link | None = None

    @property
    def connected(self) -> bool:
        return self._link is not None and self._link.up

    async def run(self, stop: asyncio.Event) -> None:
        serving = asyncio.create_task(self._serve())
        stopping = asyncio.create_task(stop.wait())
        try:
            await asyncio.wait([serving, stopping], return_when=asyncio.FIRST_COMPLETED)
        finally:
            stopping.cancel()
            serving.cancel()
            await asyncio.wait([serving])
            self._link = None
        if not serving.cancelled():
            serving.result()

    async def _serve(self) -> None:
        async with open_client(self._settings) as client:
            link = self._link = Link(client, self._second)
            await link.insist(client.get_me)
            log.info("Connected to Telegram as @%s", client.username)
            await _publish_menus(client)
            outbox = Outbox(self._app, Sender(self._app, client), self._second)
            inbox = Inbox(self._app, client, outbox)
            try:
                async with self._app.delivering(PLATFORM, TelegramCourier(outbox, self._second)):
                    await self._receive(link, inbox)
            finally:
                await _flush(inbox, outbox)

    async def _receive(self, link: Link, inbox: Inbox) -> None:
        if url := self._settings.telegram_webhook_url:
            await listen(link, inbox, url, self._settings)
        else:
            await poll(link, inbox)


async def _publish_menus(client: Bot) -> None:
    # The menu with no language serves everyone whose own language has none.
    for code in (None, *LANGUAGES):
        entries = (entry for entry in menu(code or DEFAULT_LANGUAGE) if not entry.alias)
        commands = [BotCommand(entry.name, entry.description) for entry in entries]
        with best_effort():
            await client.set_my_commands(commands, language_code=code)


async def _flush(inbox: Inbox, outbox: Outbox) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(FLUSH_SECONDS):
            await inbox.drain()
            await outbox.drain()
    await inbox.close()
    await outbox.close()
