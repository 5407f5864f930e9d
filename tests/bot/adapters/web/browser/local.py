"""A server, a player and a browser, for the benchmark and the manual's pictures."""

from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.app import App
from bot.settings import Settings
from bot.store.sqlite import SqliteStore
from tests.bot.adapters.web.browser.chromium import launch
from tests.bot.adapters.web.client import serving, token_in
from tests.bot.talk import Clock, Person


class LocalTable:
    def __init__(self, app, clock, url, browser):
        self.player, self.clock = Person(app, "Ann"), clock
        self.url, self.browser = url, browser

    async def link(self, *commands):
        """To the game that these leave the player in."""
        for command in commands:
            assert (await self.player.send(command)).ok
        return f"{self.url}/#link={token_in((await self.player.send('/open')).link)}"


@asynccontextmanager
async def local_table():
    settings, clock = Settings(public_url="https://cards.example.org", web_listen="0"), Clock()
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        store = SqliteStore(folder / "games.sqlite3", now=clock)
        stack.push_async_callback(store.close)
        app = App(store, now=clock, rng=Random(7), public_url=settings.public_url)
        stack.push_async_callback(app.close)
        url = await stack.enter_async_context(serving(app, settings))
        yield LocalTable(app, clock, url, await stack.enter_async_context(launch()))
