"""The real adapter and commands on a real Redis, and what the tests need to play against them."""

import asyncio
from datetime import UTC, datetime
from functools import cache
from random import Random

from prometheus_client import REGISTRY

from bot.adapters.telegram import TelegramAdapter
from bot.app import App
from bot.messages import Request, Room
from bot.settings import Settings
from bot.store.redis import RedisStore
from core.solver import solve

from .loopback import TOKEN

#: How long a second of Telegram's rate limits lasts, for the bot and the server alike.
SECOND = 0.004


def settings_for(telegram, **more):
    return Settings(**{"telegram_token": TOKEN, "telegram_api_url": telegram.url} | more)


class Bot:
    def __init__(self, telegram, store, app, adapter):
        self._telegram = telegram
        self.store, self.app, self.adapter = store, app, adapter
        self._stop = asyncio.Event()
        self.running = asyncio.create_task(adapter.run(self._stop))

    async def stop(self):
        """Returns once every reply that was under way has been sent."""
        if not self._stop.is_set():
            self._stop.set()
            await asyncio.wait([self.running])
            await self.app.close()
            await self.store.close()

    async def stop_when_heard(self):
        """A stop finishes every update that has been fetched."""
        await self._telegram.until(lambda: not self._telegram.updates)
        await self.stop()

    async def ask(self, person, text):
        """The commands' own reply, behind Telegram's back."""
        request = Request("telegram", str(person.id), person.user["first_name"], text)
        return await self.app.handle(request)

    async def enrol(self, chat, *people):
        """Make them members who have been told so, with no message in the chat."""
        for person in people:
            name, room = person.user["first_name"], Room(str(chat.id), "")
            await self.app.handle(Request("telegram", str(person.id), name, "/new 1", room=room))

    async def game_of(self, person):
        return (await self.ask(person, "/board")).shown


class Bots:
    def __init__(self, telegram, redis_url):
        self.now = datetime(2027, 3, 10, 12, tzinfo=UTC)
        self._telegram, self._redis_url, self._started = telegram, redis_url, []

    def launch(self, *, second=SECOND, flood=None, **settings):
        store = RedisStore(self._redis_url)
        chosen, rng = settings_for(self._telegram, **settings), Random(len(self._started))
        app = App(store, now=lambda: self.now, rng=rng, flood=flood, public_url=chosen.public_url)
        adapter = TelegramAdapter(app, chosen, second=second)
        self._started.append(Bot(self._telegram, store, app, adapter))
        return self._started[-1]

    async def start(self, **options):
        calls = self._telegram.calls
        before = calls["getUpdates"] + calls["setWebhook"]
        bot = self.launch(**options)
        await self._telegram.until(lambda: calls["getUpdates"] + calls["setWebhook"] > before)
        return bot

    async def close(self):
        for bot in self._started:
            await bot.stop()


@cache
def _solved(board):
    return solve(board).moves


async def winning_line(board):
    return await asyncio.to_thread(_solved, board)


def typed(moves):
    return "/move " + " ".join(map(str, moves))


def errors_counted(kind):
    labels = {"platform": "telegram", "kind": kind}
    return REGISTRY.get_sample_value("freecell_platform_errors_total", labels) or 0


async def eventually(condition):
    """For what happens inside the bot, where no call to the server marks the moment."""
    async with asyncio.timeout(30):
        for _ in iter(lambda: bool(condition()), True):
            await asyncio.sleep(0.005)
