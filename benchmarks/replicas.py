"""What Redis's safeguards add to a move: the check of its settings, a replica, and Sentinel.

Run it as `python -m benchmarks.replicas`, with redis-server on PATH. Every server is on this
machine, with `appendfsync always`. The set-ups take turns, so that they share any disturbance.
"""

import asyncio
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bot.app import App
from bot.store.redis import RedisStore
from tests.bot.talk import Person
from tests.redis_group import Group, replica_of
from tests.redis_server import DURABLE, RedisServer

CROWDS = {1: 100, 50: 10}
ALONE = "one server, never checked again"


async def play(players: list[Person]) -> float:
    """Seconds for each of them to make a move and take it back, all at once."""

    async def there_and_back(player: Person) -> None:
        for text in ("/move 1a", "/undo"):
            assert (await player.send(text)).ok

    started = time.perf_counter()
    await asyncio.gather(*map(there_and_back, players))
    return time.perf_counter() - started


async def measure(urls: dict[str, str]) -> None:
    stores = {name: RedisStore(url, enforced=True) for name, url in urls.items()}
    # The baseline asks its server nothing once its connections are open.
    guard = stores[ALONE]._guard
    recent_facts = guard._recent_facts

    async def first_facts(call):
        return guard._facts.get(call.connection) or await recent_facts(call)

    guard._recent_facts = first_facts
    apps = {name: App(store, flood=None, proof_megabytes=0) for name, store in stores.items()}
    for size, rounds in CROWDS.items():
        crowds = {name: [Person(app, f"p{n}") for n in range(size)] for name, app in apps.items()}
        for crowd in crowds.values():
            for player in crowd:
                await player.send("/new 1")
        times: dict[str, list[float]] = {name: [] for name in crowds}
        for _ in range(rounds):
            for name, crowd in crowds.items():
                times[name].append(await play(crowd) / (2 * size))
        print(f"{size} playing at once")
        for name, each in times.items():
            ratio = median(each) / median(times[ALONE])
            print(f"  {name:<36}{1000 * median(each):6.2f} ms a move: {ratio:.2f}×")
    for name, app in apps.items():
        await app.close()
        await stores[name].close()


def main() -> None:
    with TemporaryDirectory() as name, ExitStack() as stack:
        folder = Path(name)
        alone, checked, primary = (
            stack.enter_context(RedisServer(folder / str(n), *DURABLE)) for n in range(3)
        )
        stack.enter_context(replica_of(primary, folder / "replica"))
        group = stack.enter_context(Group(folder))
        group.start()
        urls = {
            ALONE: alone.url,
            "one server": checked.url,
            "a replica": primary.url,
            "two replicas and three Sentinels": group.url,
        }
        asyncio.run(measure(urls))


if __name__ == "__main__":
    main()
