"""What a move on the touch table costs: in bytes, beside a Telegram move, and among many tables.

Each crowd of pages has its own `freecell web` process and Redis. The crowds take turns, so that
the machine's moods touch all alike.
"""

import argparse
import asyncio
import json
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import cycle, product
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil

from benchmarks.load import crowd
from benchmarks.load.crowd import Turn
from benchmarks.load.drivers import say, through_telegram
from benchmarks.load.meters import Tally, WatchedApp, percentile
from benchmarks.load.timing import each_timed
from benchmarks.targets import Target, ratio, report
from bot.adapters.web.limits import make_room_for_pages
from bot.app import App
from bot.jobs.watcher import POLL_SECONDS
from bot.store.redis import RedisStore
from core.moves import Place
from core.tap import tap
from renderers.image import render_png
from tests.bot.adapters.web.client import Browser, Client, unlimited_http
from tests.processes import Machine
from tests.redis_server import DURABLE, RedisServer, free_port

#: A client's masked frame header, and a server's for a frame of over 125 bytes.
FRAME_HEADERS = 6 + 4
#: The smaller crowd plays its moves so many times, and the larger with other players each time.
GAMES = 3
#: The worker's look at what has changed is part of a move's cost.
SETTLE_SECONDS = POLL_SECONDS + 0.05
#: The page pings this often while nothing else passes.
PING_SECONDS = 10


class Tables:
    """One worker, with so many pages open."""

    def __init__(self, redis: RedisServer, worker: psutil.Process, chats: App) -> None:
        self.redis, self.worker, self.chats = redis, worker, chats
        self.pages: dict[int, Client] = {}
        self.cpu = self.redis_cpu = 0.0
        self.sizes: list[int] = []
        self.latencies: list[float] = []

    @property
    def megabytes(self) -> float:
        return self.worker.memory_info().rss / 1e6

    @property
    def cpu_per_move(self) -> float:
        return (self.cpu + self.redis_cpu) / len(self.sizes)

    async def play(self, turns: Sequence[Turn]) -> None:
        cpu, redis_cpu = self._readings()
        self.latencies += await each_timed(turns, self._move)
        await asyncio.sleep(SETTLE_SECONDS)
        cpu_after, redis_cpu_after = self._readings()
        self.cpu += cpu_after - cpu
        self.redis_cpu += redis_cpu_after - redis_cpu

    async def keep_pinging(self) -> None:
        pages, steps = list(self.pages.values()), 20 * PING_SECONDS
        for step in cycle(range(steps)):
            for page in pages[step::steps]:
                await page.socket.send_json({"t": "ping"})
            await asyncio.sleep(PING_SECONDS / steps)

    async def wait_for_a_chat_move(self, player: int) -> float:
        """Seconds from a command in another process to its board on the page."""
        page, started = self.pages[player], perf_counter()
        board = (await say(self.chats, player, "/undo")).shown.scene.board
        await page.until(lambda _: page.board == board)
        return perf_counter() - started

    async def idle_share(self, seconds: float) -> float:
        """Of one core, while nobody plays."""
        before = sum(self._readings())
        await asyncio.sleep(seconds)
        return (sum(self._readings()) - before) / seconds

    async def _move(self, turn: Turn) -> None:
        page = self.pages[turn.player]
        frame = page.dropping(tap(page.board, Place(turn.pile)))
        answer = await page.ask(**frame)
        assert answer.ok, answer
        sent = json.dumps(frame | {"n": answer.frame["n"]})
        self.sizes.append(len((sent + page.heard[-1]).encode()) + FRAME_HEADERS)

    def _readings(self) -> tuple[float, float]:
        times, info = self.worker.cpu_times(), self.redis.client.info()
        return times.user + times.system, info["used_cpu_user"] + info["used_cpu_sys"]


@asynccontextmanager
async def open_tables(folder: Path, count: int) -> AsyncIterator[Tables]:
    async def sit(player: int) -> None:
        await say(app, player, f"/new {crowd.deal_of(player)}")
        tables.pages[player] = await browser.follow((await say(app, player, "/open")).link)

    async with AsyncExitStack() as stack:
        redis, port = stack.enter_context(RedisServer(folder, *DURABLE)), free_port()
        machine, url = Machine(folder), f"http://127.0.0.1:{port}"
        machine.settings["REDIS_URL"] = redis.url
        app = App(machine.store(), public_url=url)
        stack.push_async_callback(machine.shut_down)
        stack.push_async_callback(app.close)
        worker = await machine.start("web", FREECELL_PUBLIC_URL=url, FREECELL_WEB_LISTEN=str(port))
        browser = Browser(await stack.enter_async_context(unlimited_http()), await worker.line())
        tables = Tables(redis, psutil.Process(worker.pid), app)
        await each_timed(range(1, count + 1), sit)
        assert (await tables.pages[count].control("hint")).state["hint"], "the solver didn't load"
        stack.callback(asyncio.create_task(tables.keep_pinging()).cancel)
        yield tables


async def measure(folder: Path, few: int) -> list[Target]:
    async with AsyncExitStack() as stack:
        redis = stack.enter_context(RedisServer(folder / "telegram", *DURABLE))
        store = RedisStore(redis.url)
        app, telegram, pictures = WatchedApp(store), Tally(), list[int]()
        stack.push_async_callback(store.close)
        stack.push_async_callback(app.close)
        await each_timed(range(1, few + 1), lambda n: say(app, n, f"/new {crowd.deal_of(n)}"))
        in_telegram = await stack.enter_async_context(through_telegram(app))
        turns, more_turns = crowd.turns(few), crowd.turns(10 * few)
        small = await stack.enter_async_context(open_tables(folder / "small", few))
        large = await stack.enter_async_context(open_tables(folder / "large", 10 * few))
        for game, move in product(range(GAMES), range(crowd.MOVES_EACH)):
            if game == 0:
                async with telegram.round(redis):
                    telegram.latencies += await in_telegram(turns[move * few :][:few])
                pictures += [len(render_png(scene)) for scene in app.scenes]
            elif move == 0:
                await each_timed(small.pages.values(), lambda page: page.press("restart____"))
                await asyncio.sleep(SETTLE_SECONDS)
            # As many moves in a round for each, so that both poll as often for a move.
            await small.play(turns[move * few :][:few])
            await large.play(more_turns[(move * 10 + game) * few :][:few])
        for tables in (small, large):
            describe(tables, await tables.idle_share(3))
        print(f"{(large.megabytes - small.megabytes) * 1e3 / (9 * few):.0f} kB for each table")
        waits = [await large.wait_for_a_chat_move(player) for player in range(1, 21)]
    size, picture = mean(small.sizes), mean(pictures)
    return [
        Target(
            f"a move's {size:,.0f} bytes against a picture's {picture:,.0f}", size / picture, 0.04
        ),
        ratio("a move's CPU against Telegram's", small.cpu_per_move, telegram.cpu_per_move, 0.5),
        ratio("the same with ten times the tables", large.cpu_per_move, small.cpu_per_move, 1.2),
        Target("seconds for a chat's move to reach the page, the worst of 20", max(waits), 1),
    ]


def describe(tables: Tables, idle_share: float) -> None:
    count, each = len(tables.pages), 1e3 / len(tables.sizes)
    print(
        f"{count:,} tables: CPU a move, worker {tables.cpu * each:.2f} ms,"
        f" Redis {tables.redis_cpu * each:.2f} ms;"
        f" median latency {percentile(tables.latencies, 0.5) * 1e3:.0f} ms;"
        f" idle, {idle_share:.1%} of a core;"
        f" {tables.megabytes:.0f} MB",
        flush=True,
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200, help="the smaller crowd")
    make_room_for_pages()
    with TemporaryDirectory() as folder:
        targets = asyncio.run(measure(Path(folder), parser.parse_args().tables))
    return 0 if report(targets) else 1


if __name__ == "__main__":
    sys.exit(main())
