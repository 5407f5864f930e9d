"""Plays the crowds, prints the figures, and holds them against the targets."""

import argparse
import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.load import crowd, games
from benchmarks.load.drivers import AT_ONCE, directly, each_timed, say, through_telegram
from benchmarks.load.meters import Tally, WatchedApp, megabytes, percentile
from bot.app import App
from bot.store.redis import RedisStore
from tests.redis_server import DURABLE, RedisServer

DRIVERS = {"command layer": directly, "Telegram adapter": through_telegram}
ROUND = 500
#: Memory counts as level if it grows by no more than this, once the first crowds have played.
LEVEL = 1.1


async def play_crowd(app: WatchedApp, redis: RedisServer, driver: str, players: int) -> Tally:
    redis.client.flushall()
    await each_timed(range(1, players + 1), lambda n: say(app, n, f"/new {crowd.deal_of(n)}"))
    turns, tally, size = crowd.turns(players), Tally(), min(ROUND, players)
    app.boards_shown = 0
    async with DRIVERS[driver](app) as play:
        for first in range(0, len(turns), size):
            async with tally.round(redis):
                tally.latencies += await play(turns[first : first + size])
            tally.time_baseline(app.scenes)
    assert app.boards_shown == tally.moves == len(turns)
    describe(f"{driver}, {players:,} players", tally)
    return tally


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


async def measure(redis: RedisServer, few: int) -> list[tuple[str, float, float]]:
    """Each target's name, what was measured, and the most that is allowed."""
    store = RedisStore(redis.url)
    app, unlimited = WatchedApp(store), App(store, flood=None)
    await say(app, 1, "/new 1")
    assert (await say(app, 1, "/hint")).hint, "the solver didn't load"
    idle = megabytes()

    small = {name: await play_crowd(app, redis, name, few) for name in DRIVERS}
    large = {name: await play_crowd(app, redis, name, 10 * few) for name in DRIVERS}
    for kind, size in games.redis_bytes_by_kind(redis).items():
        print(f"Redis memory for a {kind} key: {size:.0f} bytes")
    lengths = await games.early_and_late(unlimited)
    stored = await games.stored_game_bytes(unlimited, store)
    for closing in (app, unlimited, store):
        await closing.close()

    targets = []
    for name in DRIVERS:
        share = large[name].cpu_per_move / large[name].baseline
        growth = large[name].cpu_per_move / small[name].cpu_per_move
        targets.append((f"{name}: a move's CPU against the baseline picture", share, 0.25))
        targets.append((f"{name}: a move's CPU with ten times the players", growth, 1.2))
    for name, (early, late) in lengths.items():
        times = f"{late * 1e3:.2f} ms against {early * 1e3:.2f} ms"
        targets.append((f"a late move against an early one, {name} ({times})", late / early, 2))
    warm = max(max(tally.megabytes) for tally in small.values())
    peak = max(max(tally.megabytes) for tally in large.values())
    moves = sum(tally.moves for tally in large.values())
    return [
        *targets,
        ("MB, solver loaded and idle", idle, 300),
        ("MB at most, under load", peak, 300),
        (f"memory over {moves:,} more moves, against {warm:.0f} MB before", peak / warm, LEVEL),
        ("bytes stored for a 100-move game", stored, 1000),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1000, help="the smaller crowd")
    few = parser.parse_args().players
    with TemporaryDirectory() as folder, RedisServer(Path(folder), *DURABLE) as redis:
        targets = asyncio.run(measure(redis, few))
    for name, measured, most in targets:
        print(
            f"{'met' if measured <= most else 'MISSED':6} {name}: {measured:.4g} (at most {most})"
        )
    return 0 if all(measured <= most for _, measured, most in targets) else 1


if __name__ == "__main__":
    sys.exit(main())
