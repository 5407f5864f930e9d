"""Connects to Discord, stays connected, and stops cleanly."""

import asyncio
import itertools
import logging

import discord

from bot.adapters import profile
from bot.adapters.discord.client import Client
from bot.adapters.discord.errors import (
    FAILURES,
    PLATFORM,
    Failure,
    rejected_token,
    report,
    tolerating,
)
from bot.app import App
from bot.backoff import Backoff
from bot.locales import DEFAULT_LANGUAGE, translator
from bot.settings import BadSetting, Settings

#: Between tries to reach Discord.
BACKOFF = Backoff.doubling(1, 120)
#: Seconds that a stop gives the replies under way.
GRACE = 5.0
#: Discord resets the token of a bot that uses up its day's sessions, so these are never used.
SPARE_SESSIONS = 50
#: Seconds that the start waits for the description to be published.
PROFILE_SECONDS = 5.0

_BAD_TOKEN = 4004
_BAD_SHARDS = {
    4010: "Discord rejected DISCORD_SHARD_COUNT or DISCORD_SHARD_IDS: see `freecell doctor`.",
    4011: "Discord needs more shards for this bot: raise DISCORD_SHARD_COUNT, or unset it.",
}

log = logging.getLogger(__name__)


class DiscordAdapter:
    platform = PLATFORM

    def __init__(self, app: App, settings: Settings) -> None:
        self._app = app
        self._settings = settings
        self._token = token_of(settings)
        self._client: Client | None = None

    @property
    def connected(self) -> bool:
        client = self._client
        if client is None or client.is_closed() or not client.is_ready():
            return False
        return not any(shard.is_closed() for shard in client.shards.values())

    async def run(self, stop: asyncio.Event) -> None:
        serving = asyncio.create_task(self._serve())
        stopped = asyncio.create_task(stop.wait())
        try:
            await asyncio.wait([serving, stopped], return_when=asyncio.FIRST_COMPLETED)
            self._app.wind_down(PLATFORM)
            if self._client:
                await self._client.finish(GRACE)
        finally:
            serving.cancel()
            stopped.cancel()
            await asyncio.wait([serving, stopped])
        if not serving.cancelled():
            serving.result()

    async def _serve(self) -> None:
        failures = itertools.count(1)
        while True:
            try:
                return await self._connect()
            except discord.LoginFailure:
                raise rejected_token() from None
            except discord.ConnectionClosed as error:
                report(error)
                if error.code == _BAD_TOKEN:
                    raise rejected_token() from None
                if error.code in _BAD_SHARDS:
                    raise BadSetting(_BAD_SHARDS[error.code]) from None
                raise
            except FAILURES as error:
                # These come before any session is started. Later, discord.py reconnects by itself.
                report(error)
            wait = BACKOFF.after(next(failures))
            log.warning("Can't reach Discord; trying again in %.0f s", wait)
            await asyncio.sleep(wait)

    async def _connect(self) -> None:
        async with Client(self._app, self._settings) as client:
            self._client = client
            await client.login(self._token)
            await _publish_description(self._app, client)
            await _wait_for_sessions(client)
            async with self._app.delivering(PLATFORM, client.courier):
                log.info("Connecting to Discord as %s", client.user)
                await client.connect()


def token_of(settings: Settings) -> str:
    if settings.discord_token is None:
        raise BadSetting("DISCORD_TOKEN is not set.")
    return settings.discord_token.get_secret_value()


async def _publish_description(app: App, client: Client) -> None:
    """An application has one description, for every language."""
    application, wanted = client.application, translator(DEFAULT_LANGUAGE)("profile-description")
    assert application is not None
    name, current = f"{PLATFORM}-{application.id}", application.description
    with tolerating(*Failure):
        async with asyncio.timeout(PROFILE_SECONDS):
            await profile.publish(
                app, name, current, wanted, lambda text: application.edit(description=text)
            )


async def _wait_for_sessions(client: Client) -> None:
    """Holds even where something outside restarts the process again and again."""
    limits = await client.fetch_session_start_limits()
    needed = len(client.shard_ids or range(client.shard_count or 1))
    if limits.remaining < needed + SPARE_SESSIONS:
        seconds = limits.reset_after / 1000
        log.error("Few of today's Discord sessions are left; waiting %.0f s for more", seconds)
        await asyncio.sleep(seconds)
