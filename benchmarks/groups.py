"""What a move in the daily costs a player in 50 groups, against one in a single group.

Run it as `python -m benchmarks.groups`, with redis-server on PATH. The jobs that take the moves to
the groups run between moves, a move every five seconds, and are timed too.
"""

import asyncio
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean, median

from bot.app import App
from bot.store.redis import RedisStore
from tests.bot.talk import PLATFORM, Clock, Person, winning
from tests.redis_server import RedisServer

GROUPS, DAYS, TARGET = 50, 5, 2


async def measure(url: str) -> dict[int, dict[str, list[float]]]:
    store, clock = RedisStore(url), Clock()
    app = App(store, now=clock, flood=None, proof_megabytes=0)
    players = {count: Person(app, f"in{count}") for count in (1, GROUPS)}
    times: dict[int, dict[str, list[float]]] = {count: {} for count in players}
    for count, player in players.items():
        for group in range(count):
            await player.at(f"{count}-{group}").join()
    for _ in range(DAYS):
        for count, player in players.items():
            line = winning((await player.send("/daily")).board).split()
            for number, move in enumerate(line, 1):
                clock.advance(seconds=5)
                started = time.perf_counter()
                assert (await player.send(move)).ok
                played = time.perf_counter()
                await app.deliver_due(PLATFORM)
                kind = "the winning move" if number == len(line) else "a move"
                times[count].setdefault(kind, []).append(played - started)
                times[count].setdefault("jobs", []).append(time.perf_counter() - played)
        clock.advance(days=1)
    await app.close()
    await store.close()
    return times


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, RedisServer(Path(folder) / "redis") as server:
        times = asyncio.run(measure(server.url))
    ratios = {}
    for kind, typical in (("a move", median), ("the winning move", median), ("jobs", mean)):
        one, many = (1000 * typical(times[count][kind]) for count in (1, GROUPS))
        ratios[kind] = many / one
        print(
            f"{kind:<18}{one:6.2f} ms in one group, {many:6.2f} ms in {GROUPS}: {many / one:.2f}×"
        )
    if ratios["a move"] > TARGET:
        sys.exit(f"A move should cost at most {TARGET}×.")


if __name__ == "__main__":
    main()
