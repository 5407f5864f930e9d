"""A game's first move, which rewrites the player's history, after ten years of dailies won."""

import asyncio
import json
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from statistics import median

from benchmarks.crowd.player import Player
from benchmarks.crowd.site import Site, rest
from benchmarks.targets import Target, ratio
from bot.records.statistics import Statistics
from bot.store.base import Change

DAYS, PLAYERS, ROUNDS = 3650, 40, 6


async def measure(site: Site) -> list[Target]:
    veterans, newcomers = site.newcomers(PLAYERS), site.newcomers(PLAYERS)
    keys, old = [Statistics.key(f"telegram:{each.id}") for each in veterans], _format_1_history()
    for key in keys:
        await site.store.commit(Change(put={key: old}))
    cpu, waits = await _first_moves(site, veterans)
    size = max(map(len, await site.store.get(keys)))
    print(
        f"  the one move that migrates a format 1 history: {median(waits) * 1e3:.0f} ms, and"
        f" {cpu * 1e3:.0f} ms of CPU; {len(old) / 1e3:.0f} kB become {size / 1e3:.1f} kB"
    )
    for player in veterans:
        (await player.ask("/stats")).check("photo", f"{DAYS:,} won")
    theirs, control = [], []
    for _ in range(ROUNDS):
        await rest()
        theirs.append((await _first_moves(site, veterans))[0])
        control.append((await _first_moves(site, newcomers))[0])
    name = f"CPU for a first move after {DAYS:,} dailies, against a newcomer's"
    return [ratio(name, sum(theirs) / ROUNDS, sum(control) / ROUNDS, 1.5)]


def _format_1_history() -> bytes:
    win = {"moves": 40, "milliseconds": 90_000, "par": 35, "assisted": False, "late": False}
    today = datetime.now(UTC).date()
    dailies = {str(today - timedelta(days=ago)): win for ago in range(DAYS, 0, -1)}
    return json.dumps({"v": 1, "dailies": dailies}, separators=(",", ":")).encode()


async def _first_moves(site: Site, players: Sequence[Player]) -> tuple[float, list[float]]:
    """One at a time. Returns the CPU seconds a move, and each move's latency."""
    await asyncio.gather(*(player.deal(1) for player in players))
    before = site.cpu()
    waits = [await player.move("1a") for player in players]
    return (site.cpu() - before) / len(players), waits
