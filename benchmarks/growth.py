"""Costs that must not grow with a group's size or age.

Run it as `python -m benchmarks.growth`, with redis-server on PATH. It exits with 1 on a miss.
"""

import asyncio
import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from statistics import mean

import psutil

from benchmarks.targets import Target, ratio, report
from bot.app import App
from bot.records.challenges import SECRET_KEY, DailySecret
from bot.store.base import Change, StoredScore
from bot.store.redis import RedisStore
from tests.bot.talk import PLATFORM, Clock, Doorkeeper, Person, winning
from tests.redis_server import DURABLE, RedisServer

AT_ONCE, ROUNDS = 100, 5
FEW, MANY = 200, 2000
DAYS = 30
#: Of each group, who play the daily through.
PLAYERS = 20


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


class Club:
    """A group on a store of its own. Every member has begun the daily, and its message is live."""

    def __init__(self, url: str, size: int) -> None:
        self.store, self.clock = RedisStore(url), Clock()
        self.app = App(self.store, now=self.clock, flood=None, proof_megabytes=0)
        self.members = members(self.app, "club", size)
        self.courier = Doorkeeper(inside={("club", each.user) for each in self.members})
        self.moves: list[float] = []
        self.moves_and_jobs: list[float] = []

    async def fill(self) -> list[str]:
        """Returns a line that wins the daily."""
        play = (await self.members[0].post("/daily", "live")).button("Play")
        for each in self.members:
            dealt = await each.press(play)
            await self.app.deliver_due(PLATFORM)
        self.clock.advance(minutes=1)  # The jobs that follow all that dealing come to an end.
        await self.app.deliver_due(PLATFORM)
        return list(winning(dealt.board).split())

    async def move(self, player: int, move: str) -> None:
        self.clock.advance(seconds=5)
        started = time.perf_counter()
        assert (await self.members[player].send(move)).ok
        self.moves.append(time.perf_counter() - started)
        await self.app.deliver_due(PLATFORM)
        self.moves_and_jobs.append(time.perf_counter() - started)


async def moves(server: RedisServer) -> list[Target]:
    address = server.url.removesuffix("/0")
    few, many = clubs = Club(f"{address}/1", FEW), Club(f"{address}/2", MANY)
    # So that both play the same deal.
    secret = Change(put={SECRET_KEY: DailySecret(hex="00").encode()})
    async with (
        few.app.delivering(PLATFORM, few.courier),
        many.app.delivering(PLATFORM, many.courier),
    ):
        for club in clubs:
            await club.store.commit(secret)
            line = await club.fill()
        for player, move, club in product(range(PLAYERS), line, clubs):
            await club.move(player, move)
    for club in clubs:
        assert len(club.courier.edits) > PLAYERS
        await club.app.close()
        await club.store.close()
    name = f"in a group of {MANY}, against {FEW}"
    return [
        ratio(f"a move {name}", mean(many.moves), mean(few.moves), 1.1),
        ratio(f"with its jobs {name}", mean(many.moves_and_jobs), mean(few.moves_and_jobs), 1.1),
    ]


async def playing_rankings(app: App, store: MeasuredStore, clock: Clock) -> Target:
    players, counts = members(app, "club", 10), []
    play = (await players[0].send("/daily")).button("Play")
    for _ in range(DAYS):
        clock.advance(days=1)
        for each in players:
            await each.press(play)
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
        *await moves(server),
    ]
    await app.close()
    await store.close()
    return targets


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, RedisServer(Path(folder), *DURABLE) as server:
        sys.exit(0 if report(asyncio.run(measure(server))) else 1)
