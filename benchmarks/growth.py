"""Costs that must not grow with a group's size or age.

Run it as `python -m benchmarks.growth`, with redis-server on PATH. It exits with 1 on a miss.
"""

import asyncio
import sys
import tempfile
import time
from pathlib import Path

import psutil

from benchmarks.targets import Target, ratio, report
from bot.app import App
from bot.store.base import Change, StoredScore
from bot.store.redis import RedisStore
from tests.bot.talk import PLATFORM, Clock, Person
from tests.redis_server import DURABLE, RedisServer

AT_ONCE, ROUNDS = 100, 5
FEW, MANY = 200, 2000
DAYS = 30


class MeasuredStore(RedisStore):
    last_commit = 0

    async def commit(self, change: Change) -> bool:
        self.last_commit = sum(
            len(v or b"") for v in (*change.expect.values(), *change.put.values())
        )
        return await super().commit(change)


def members(app: App, group: str, count: int) -> list[Person]:
    return [Person(app, f"{group} {n:04}").at(group) for n in range(count)]


async def sitting_down(app: App, redis: psutil.Process) -> Target:
    def cpu() -> float:
        return time.process_time() + sum(redis.cpu_times()[:2])

    at_once = in_turn = 0.0
    for number in range(ROUNDS):
        started = cpu()
        seen = [await each.send("/together") for each in members(app, f"calm{number}", AT_ONCE)]
        halfway, crowd = cpu(), members(app, f"rush{number}", AT_ONCE)
        seen += await asyncio.gather(*(each.send("/together") for each in crowd))
        in_turn, at_once = in_turn + halfway - started, at_once + cpu() - halfway
        assert all(each.ok for each in seen), "somebody was refused"
    name = f"CPU for {AT_ONCE} who send /together at once, against in turn"
    return ratio(name, at_once / ROUNDS, in_turn / ROUNDS, 2)


async def commits(app: App, store: MeasuredStore, clock: Clock) -> list[Target]:
    sizes: dict[str, list[int]] = {"1a": [], "/hint": []}
    for group, count in (("a", FEW), ("b", MANY)):
        for each in members(app, group, count):
            clock.advance(seconds=3)
            await each.send("/together 1")
        for command, found in sizes.items():
            assert (await each.send(command)).ok
            found.append(store.last_commit)
    return [
        Target(f"commit of {c} with {MANY} seated ({many} B against {few} B)", many / few, 1.05)
        for c, (few, many) in sizes.items()
    ]


async def playing_rankings(app: App, store: MeasuredStore, clock: Clock) -> Target:
    players, counts = members(app, "club", 10), []
    for each in players:
        await each.join()
    for _ in range(DAYS):
        clock.advance(days=1)
        for each in players:
            await Person(app, each.user).send("/daily")
        await app.deliver_due(PLATFORM)
        entries = [item async for item in store.scan() if isinstance(item, StoredScore)]
        counts.append(sum(entry.ranking.startswith("p") for entry in entries))
    name = f"unfinished dailies ranked after {DAYS} days ({counts[-1]} against {counts[2]} after 3)"
    return Target(name, counts[-1] / counts[2], 1)


async def measure(server: RedisServer) -> list[Target]:
    store, clock = MeasuredStore(server.url), Clock()
    app = App(store, now=clock, flood=None, proof_megabytes=0)
    targets = [
        await playing_rankings(app, store, clock),
        await sitting_down(app, psutil.Process(server.process.pid)),
        *await commits(app, store, clock),
    ]
    await app.close()
    await store.close()
    return targets


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, RedisServer(Path(folder), *DURABLE) as server:
        sys.exit(0 if report(asyncio.run(measure(server))) else 1)
