"""What one game costs: in time as it grows long, and in the store."""

from collections import defaultdict
from time import process_time

from benchmarks.load.crowd import FIRST_DEAL, line_of_taps
from benchmarks.load.drivers import say
from bot.app import App
from bot.records.games import ORDINARY, game_key
from bot.store.base import Store
from tests.redis_server import RedisServer

GAMES, TIMED_MOVES, LONG_GAME = 10, 30, 1000


async def early_and_late(app: App) -> dict[str, tuple[float, float]]:
    """CPU seconds for a move in a new game and one that ends a long game, timed in turns."""
    spent = {"without its picture": [0.0, 0.0], "with its picture": [0.0, 0.0]}
    for number in range(FIRST_DEAL, FIRST_DEAL + GAMES):
        line = [str(move) for move in line_of_taps(number, LONG_GAME)]
        starts = (0, LONG_GAME - TIMED_MOVES)
        for player, start in enumerate(starts):
            await _play_to(app, player, number, line[:start])
        for step in range(TIMED_MOVES):
            for player, start in enumerate(starts):
                started = process_time()
                reply = await say(app, player, f"/move {line[start + step]}")
                spent["without its picture"][player] += process_time() - started
                reply.picture.draw()
                spent["with its picture"][player] += process_time() - started
        assert reply.shown.moves == LONG_GAME
    count = GAMES * TIMED_MOVES
    return {name: (early / count, late / count) for name, (early, late) in spent.items()}


async def stored_game_bytes(app: App, store: Store) -> int:
    """The largest of several 100-move games, key and value."""
    key, sizes = game_key("telegram:1", ORDINARY), []
    for number in range(FIRST_DEAL, FIRST_DEAL + GAMES):
        await _play_to(app, 1, number, [str(move) for move in line_of_taps(number, 100)])
        [value] = await store.get([key])
        sizes.append(len(key) + len(value))
    return max(sizes)


async def _play_to(app: App, player: int, number: int, line: list[str]) -> None:
    await say(app, player, f"/new {number}")
    for first in range(0, len(line), 500):
        await say(app, player, "/move " + " ".join(line[first : first + 500]))


def redis_bytes_by_kind(redis: RedisServer) -> dict[str, float]:
    """Redis's own account of a key's memory, as a mean over a sample of each kind."""
    sizes = defaultdict(list)
    for _ in range(2000):
        key = redis.client.randomkey()
        if size := redis.client.memory_usage(key):
            sizes[":".join(key.decode().split(":")[:3]).removesuffix(":discord")].append(size)
    return {kind: sum(found) / len(found) for kind, found in sorted(sizes.items())}
