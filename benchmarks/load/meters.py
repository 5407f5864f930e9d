"""What is watched while a crowd plays."""

import asyncio
from collections import Counter, deque
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from time import perf_counter, process_time

import psutil

from benchmarks.boards import baseline_png
from bot.app import App
from bot.messages import Reply, Request
from bot.store.base import Store
from renderers.scene import Scene
from tests.redis_server import RedisServer

TICK_SECONDS = 0.05
BASELINES_PER_ROUND = 8


class WatchedApp(App):
    """Keeps the latest boards, for the baseline to draw, and counts the moves it played."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.scenes: deque[Scene] = deque(maxlen=BASELINES_PER_ROUND)
        #: How many boards were shown at each count of moves.
        self.boards_shown: Counter[int] = Counter()

    async def handle(self, request: Request) -> Reply | None:
        reply = await super().handle(request)
        if reply and reply.ok and reply.shown:
            self.scenes.append(reply.shown.scene)
            self.boards_shown[reply.shown.moves] += 1
        return reply


@dataclass
class Tally:
    """One crowd's totals. Times are in seconds."""

    wall: float = 0
    bot_cpu: float = 0
    redis_cpu: float = 0
    round_trips: int = 0
    latencies: list[float] = field(default_factory=list)
    lags: list[float] = field(default_factory=list)
    baselines: list[float] = field(default_factory=list)
    megabytes: list[float] = field(default_factory=list)

    @property
    def moves(self) -> int:
        return len(self.latencies)

    @property
    def cpu_per_move(self) -> float:
        return (self.bot_cpu + self.redis_cpu) / self.moves

    @property
    def baseline(self) -> float:
        return sum(self.baselines) / len(self.baselines)

    @asynccontextmanager
    async def round(self, redis: RedisServer) -> AsyncIterator[None]:
        ticking = asyncio.create_task(self._watch_the_loop())
        before = _readings(redis)
        yield
        wall, bot_cpu, redis_cpu, reads = (
            b - a for a, b in zip(before, _readings(redis), strict=True)
        )
        ticking.cancel()
        self.wall += wall
        self.bot_cpu += bot_cpu
        self.redis_cpu += redis_cpu
        self.round_trips += int(reads) - 1
        self.megabytes.append(megabytes())

    def time_baseline(self, scenes: Sequence[Scene]) -> None:
        """Done between rounds, so that a busy machine slows both sides of the ratio alike."""
        for scene in scenes:
            started = process_time()
            baseline_png(scene)
            self.baselines.append(process_time() - started)

    async def _watch_the_loop(self) -> None:
        while True:
            due = perf_counter() + TICK_SECONDS
            await asyncio.sleep(TICK_SECONDS)
            self.lags.append(perf_counter() - due)


def _readings(redis: RedisServer) -> tuple[float, float, float, float]:
    info = redis.client.info()
    redis_cpu = info["used_cpu_user"] + info["used_cpu_sys"]
    # Redis reads from a socket once for each round trip, this one included.
    return perf_counter(), process_time(), redis_cpu, info["total_reads_processed"]


def megabytes() -> float:
    return psutil.Process().memory_info().rss / 1e6


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[int(share * (len(values) - 1))]
