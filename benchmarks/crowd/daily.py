"""A crowd asks at once for a daily that isn't stored yet, and then another crowd for the same."""

import asyncio
from datetime import UTC, datetime

from benchmarks.crowd.site import CROWD, Site
from benchmarks.targets import Target, ratio
from bot.records.challenges import SavedChallenge, challenge_key, daily_id
from bot.store.transaction import Transaction

ROUNDS = 5


async def measure(site: Site) -> list[Target]:
    await _rush(site)  # The first draws every sprite.
    missing, stored = [], []
    for _ in range(ROUNDS):
        # The secret goes too, so that each round has another deal.
        site.redis.client.flushall()
        missing.append(await _rush(site))
        stored.append(await _rush(site))
    (cpu, waits), (control, usual_waits) = zip(*missing, strict=True), zip(*stored, strict=True)
    worst = max(a / b for a, b in zip(cpu, control, strict=True))
    print(f"  the last board: after {max(waits):.1f} s, against {max(usual_waits):.1f} s if stored")
    print(f"  CPU in the worst of {ROUNDS} rounds: {worst:.2f} times; everyone got the day's board")
    name = f"CPU for {CROWD} players, with the daily not stored"
    return [ratio(name, sum(cpu) / ROUNDS, sum(control) / ROUNDS, 1.5)]


async def _rush(site: Site) -> tuple[float, float]:
    """CPU seconds, and the longest wait."""
    players, before = site.newcomers(CROWD), site.cpu()
    boards = await asyncio.gather(*(player.ask("/daily") for player in players))
    cpu = site.cpu() - before
    key = challenge_key(daily_id(datetime.now(UTC).date()))
    [daily] = await Transaction(site.store).peek(SavedChallenge, key)
    for board in boards:
        board.check("photo", rf"(?s)Daily.*Par {daily.challenge.par}\b")
    return cpu, max(board.seconds for board in boards)
