"""Plays the crowds, prints the figures, and holds them against the targets."""

import argparse
import asyncio
import sys
from collections.abc import AsyncIterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.load import crowd, games
from benchmarks.load.drivers import directly, say, through_discord, through_telegram
from benchmarks.load.meters import Tally, WatchedApp, megabytes, percentile
from benchmarks.load.timing import AT_ONCE, each_timed
from benchmarks.targets import Target, report
from bot.app import App
from bot.store.redis import RedisStore
from tests.redis_server import DURABLE, RedisServer

#: Each with the platform that its players are on.
DRIVERS = {
    "command layer": (directly, "telegram"),
    "Telegram adapter": (through_telegram, "telegram"),
    "Discord adapter": (through_discord, "discord"),
}
ROUND = 500
#: Memory counts as level if it grows by no more than this, after the first twentieth of the moves.
LEVEL = 1.1


class Site:
    """A bot with its own Redis, and the size of the crowd that plays there."""

    def __init__(self, redis: RedisServer, players: int) -> None:
        self.redis, self.players = redis, players
        self.store = RedisStore(redis.url)
        self.app = WatchedApp(self.store)

    async def rounds(self, driver: str, tally: Tally) -> AsyncIterator[None]:
        """Deal everyone in, then play their moves, and pause after each round."""
        app, players = self.app, range(1, self.players + 1)
        drive, platform = DRIVERS[driver]
        self.redis.client.flushall()
        await each_timed(players, lambda n: say(app, n, f"/new {crowd.deal_of(n)}", platform))
        turns = crowd.turns(self.players)
        app.boards_shown.clear()
        async with drive(app) as play:
            for first in range(0, len(turns), ROUND):
                async with tally.round(self.redis):
                    tally.latencies += await play(turns[first : first + ROUND])
                tally.time_baseline(app.scenes)
                yield
        assert tally.moves == len(turns)
        assert app.boards_shown == dict.fromkeys(range(1, crowd.MOVES_EACH + 1), self.players)


async def play_crowds(driver: str, small: Site, large: Site) -> tuple[Tally, Tally]:
    """The crowds take turns, so that the machine's moods touch both alike."""
    few, many = Tally(), Tally()
    large_rounds = large.rounds(driver, many)
    async for _ in small.rounds(driver, few):
        for _ in range(large.players // small.players):
            await anext(large_rounds, None)
    async for _ in large_rounds:
        pass
    describe(f"{driver}, {small.players:,} players", few)
    describe(f"{driver}, {large.players:,} players", many)
    return few, many


def describe(name: str, tally: Tally) -> None:
    def spread(values: list[float]) -> str:
        median, slow = (percentile(values, share) * 1e3 for share in (0.5, 0.99))
        return f"median {median:.1f} ms, 99th percentile {slow:.1f} ms"

    each = 1e3 / tally.moves
    print(
        f"{name}: {tally.moves:,} moves, {tally.moves / tally.wall:.0f} a second\n"
        f"  CPU a move: bot {tally.bot_cpu * each:.2f} ms, Redis {tally.redis_cpu * each:.2f} ms;"
        f" baseline picture {tally.baseline * 1e3:.1f} ms\n"
        f"  latency with {AT_ONCE} in flight: {spread(tally.latencies)}\n"
        f"  event-loop lag: {spread(tally.lags)}\n"
        f"  store round trips a move: {tally.round_trips / tally.moves:.2f}\n"
        f"  memory: {tally.megabytes[0]:.0f} MB, then {tally.megabytes[-1]:.0f} MB",
        flush=True,
    )


async def measure(small: Site, large: Site) -> list[tuple[str, float, float]]:
    """Each target's name, what was measured, and the most that is allowed."""
    await say(small.app, 1, "/new 1")
    assert (await say(small.app, 1, "/hint")).hint, "the solver didn't load"
    idle = megabytes()

    tallies = {name: await play_crowds(name, small, large) for name in DRIVERS}
    for kind, size in games.redis_bytes_by_kind(large.redis).items():
        print(f"Redis memory for a {kind} key: {size:.0f} bytes")
    unlimited = App(large.store, flood=None)
    lengths = await games.early_and_late(unlimited)
    stored = await games.stored_game_bytes(unlimited, large.store)
    for closing in (unlimited, small.app, small.store, large.app, large.store):
        await closing.close()

    targets = []
    for name, (few, many) in tallies.items():
        share = many.cpu_per_move / many.baseline
        growth = many.cpu_per_move / few.cpu_per_move
        targets.append((f"{name}: a move's CPU against the baseline picture", share, 0.25))
        targets.append((f"{name}: a move's CPU with ten times the players", growth, 1.2))
    for name, (early, late) in lengths.items():
        times = f"{late * 1e3:.2f} ms against {early * 1e3:.2f} ms"
        targets.append((f"a late move against an early one, {name} ({times})", late / early, 2))
    readings = [reading for _, many in tallies.values() for reading in many.megabytes]
    warm, peak = readings[len(readings) // 20], max(readings)
    moves = sum(tally.moves for pair in tallies.values() for tally in pair)
    return [
        *targets,
        ("MB, solver loaded and idle", idle, 300),
        ("MB at most, under load", peak, 300),
        (f"memory over {moves:,} moves, against {warm:.0f} MB early on", peak / warm, LEVEL),
        ("bytes stored for a 100-move game", stored, 1000),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1000, help="the smaller crowd")
    few = parser.parse_args().players
    with (
        TemporaryDirectory() as folder,
        RedisServer(Path(folder, "small"), *DURABLE) as small,
        RedisServer(Path(folder, "large"), *DURABLE) as large,
    ):
        targets = asyncio.run(measure(Site(small, few), Site(large, 10 * few)))
    return 0 if report([Target(*each) for each in targets]) else 1


if __name__ == "__main__":
    sys.exit(main())
