"""`freecell run` on its own Redis and loopback Telegram, and what it uses of the machine."""

import asyncio
import itertools
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.crowd.player import Player
from bot.adapters.telegram.outbox import DIRECT
from tests.bot.adapters.telegram.chats import Message
from tests.bot.adapters.telegram.loopback import Loopback
from tests.processes import Machine
from tests.redis_server import DURABLE, RedisServer

CROWD = 300


class Site:
    def __init__(self, machine: Machine, redis: RedisServer, telegram: Loopback) -> None:
        self.redis, self.telegram, self.store = redis, telegram, machine.store()
        [self._bot] = (p for p in psutil.Process().children() if p.cmdline()[-1:] == ["run"])
        self._players: dict[int, Player] = {}
        self._ids = itertools.count(1)
        telegram.on_message = self._deliver

    def newcomers(self, count: int) -> list[Player]:
        players = [Player(self.telegram, next(self._ids)) for _ in range(count)]
        self._players |= {player.id: player for player in players}
        return players

    def processes(self) -> list[psutil.Process]:
        return [self._bot, *self._bot.children(recursive=True)]

    def cpu(self) -> float:
        """Seconds so far: the bot's, its children's, living or not, and Redis's."""
        everyone = [*self.processes(), psutil.Process(self.redis.process.pid)]
        return sum(sum(process.cpu_times()[:4]) for process in everyone)

    def megabytes(self) -> float:
        """Resident memory of the bot and its children. Shared pages count in each."""
        total = 0
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
        return total / 1e6

    async def until_idle(self) -> None:
        """Until half a second passes with under a tenth of a core in use."""
        while True:
            before = self.cpu()
            await asyncio.sleep(0.5)
            if self.cpu() - before < 0.05:
                return

    def _deliver(self, message: Message) -> None:
        message.file = b""
        if message.chat.type == "private":
            self._players[message.chat.id].hear(message)


@asynccontextmanager
async def open_site() -> AsyncIterator[Site]:
    """The bot has loaded its solver and drawn a board."""
    with TemporaryDirectory() as folder, RedisServer(Path(folder, "redis"), *DURABLE) as redis:
        async with Loopback() as telegram:
            machine = Machine(Path(folder))
            machine.settings["REDIS_URL"] = redis.url
            machine.use_telegram(telegram)
            try:
                bot = await machine.start("run")
                site = Site(machine, redis, telegram)
                [first] = site.newcomers(1)
                await first.deal(1)
                await first.hint()
                yield site
                assert not telegram.errors, telegram.errors
                assert "Traceback" not in bot.log, bot.log
            finally:
                await machine.shut_down()


async def rest() -> None:
    """Until every chat may have a burst of messages again, so that no reply waits for its pace."""
    await asyncio.sleep(DIRECT.burst / DIRECT.per_second)
