from contextlib import AsyncExitStack
from random import Random

import pytest

from bot.app import App
from bot.settings import Settings
from tests.bot.adapters.web.client import Browser, serving, unlimited_http

PUBLIC_URL = "https://cards.example.org"
TELEGRAM_TOKEN = "42:TEST"
#: It starts with the id 4242, in base 64.
DISCORD_TOKEN = "NDI0Mg.token"
CLIENT_SECRET = "the-client-secret"


def settings_with(**changes):
    usual = {
        "public_url": PUBLIC_URL,
        "web_listen": "0",
        "telegram_token": TELEGRAM_TOKEN,
        "discord_token": DISCORD_TOKEN,
        "discord_client_secret": CLIENT_SECRET,
    }
    return Settings(**usual | changes)


@pytest.fixture
async def house(redis_store, house_clock):
    """The chats' worker."""
    app = App(redis_store, now=house_clock, rng=Random(7), flood=None, public_url=PUBLIC_URL)
    yield app
    await app.close()


@pytest.fixture
async def web_worker(redis_store, house_clock, house, monkeypatch):
    """Starts a worker that shares only the store with the chats', unless it is given an app."""
    # Only on a mock may a test sign in through Discord.
    monkeypatch.setattr("bot.adapters.web.discord_oauth.API", "")
    # Otherwise a change that was never announced would still arrive.
    monkeypatch.setattr("bot.jobs.watcher._SWEEP_SECONDS", 3600)
    async with AsyncExitStack() as stack:

        async def start(app=None, **changes):
            if app is None:
                app = App(redis_store, now=house_clock, public_url=PUBLIC_URL)
                stack.push_async_callback(app.close)
            url = await stack.enter_async_context(serving(app, settings_with(**changes)))
            return Browser(await stack.enter_async_context(unlimited_http()), url)

        yield start


@pytest.fixture
async def site(web_worker):
    return await web_worker()
