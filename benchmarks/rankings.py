"""`/top` at 10,000 and 100,000 finishers, on both stores: `python -m benchmarks.rankings`."""

import asyncio
import sys
import tempfile
import time
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import median

from bot.app import App
from bot.games.scores.rankings import ALL_TIME, ranking
from bot.messages import Request
from bot.records.challenges import daily_id
from bot.records.players import Player
from bot.store.base import Change, Store
from bot.store.redis import RedisStore
from bot.store.sqlite import SqliteStore
from core.scoring import Win, points_score
from tests.redis_server import RedisServer

SIZES = (10_000, 100_000)
TARGET = 2
ASKS = 400
NOW = datetime(2026, 12, 1, 12, tzinfo=UTC)
_BATCH = 250


async def fill(store: Store, finishers: int) -> None:
    rng = Random(finishers)
    for first in range(0, finishers, _BATCH):
        change = Change()
        for number in range(first, first + _BATCH):
            member = f"bench:{number}"
            win = Win(rng.randint(33, 110), rng.randint(60_000, 1_800_000), par=35)
            change.put[Player.key(member)] = Player(name=str(number)).encode()
            change.scores[ranking(daily_id(NOW.date())), member] = win.result.score
            change.scores[ranking(ALL_TIME), member] = points_score(rng.randint(10, 5000))
        await store.commit(change)


async def ask(app: App, finishers: int, asker: int, period: str) -> float:
    request = Request("bench", str(asker), str(asker), f"/top {period}")
    started = time.perf_counter()
    reply = await app.handle(request)
    elapsed = time.perf_counter() - started
    assert reply is not None
    assert f"{finishers:,} players" in reply.text, reply.text
    return elapsed


async def compare(name: str, stores: list[Store]) -> bool:
    apps = [App(store, now=lambda: NOW, flood=None) for store in stores]
    for store, size in zip(stores, SIZES, strict=True):
        await fill(store, size)
    met, rng = True, Random(0)
    for period in ("today", "all"):
        # The sizes take turns, so that the machine's moods touch both alike.
        rounds = [
            [
                await ask(app, n, rng.randrange(n), period)
                for app, n in zip(apps, SIZES, strict=True)
            ]
            for _ in range(ASKS)
        ]
        small, large = (median(times) * 1000 for times in zip(*rounds, strict=True))
        print(f"{name:7} /top {period:6} {small:5.2f} ms  {large:5.2f} ms  {large / small:.2f}×")
        met &= large / small <= TARGET
    for app, store in zip(apps, stores, strict=True):
        await app.close()
        await store.close()
    return met


async def main(folder: Path) -> bool:
    print(
        f"Median of {ASKS} askers, with {SIZES[0]:,} and {SIZES[1]:,} finishers; target {TARGET}×"
    )
    with RedisServer(folder / "small") as small, RedisServer(folder / "large") as large:
        on_redis = await compare("Redis", [RedisStore(small.url), RedisStore(large.url)])
    on_sqlite = await compare("SQLite", [SqliteStore(folder / f"{n}.sqlite3") for n in SIZES])
    return on_redis and on_sqlite


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if asyncio.run(main(Path(scratch))) else 1)
