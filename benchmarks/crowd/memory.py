"""The memory of an idle bot, before and after a crowd and every kind of slow work."""

import asyncio

from benchmarks.crowd import slow_work
from benchmarks.crowd.site import CROWD, Site
from benchmarks.targets import Target
from bot.compute.process_pool import IDLE_SECONDS

MOST_MEGABYTES = 300


async def measure(site: Site) -> list[Target]:
    before = peak = site.megabytes()
    working = asyncio.create_task(_work(site))
    while not working.done():
        await asyncio.wait([working], timeout=0.1)
        peak = max(peak, site.megabytes())
    working.result()
    await asyncio.sleep(IDLE_SECONDS + 2)
    after = site.megabytes()
    print(f"  at work: {peak:.0f} MB at most; processes left: {len(site.processes())}")
    return [
        Target("MB, solver loaded and idle", before, MOST_MEGABYTES),
        Target(f"MB, idle again ({after / before:.2f} times as much)", after, MOST_MEGABYTES),
    ]


async def _work(site: Site) -> None:
    await asyncio.gather(*(player.deal(player.id) for player in site.newcomers(CROWD)))
    for work in slow_work.KINDS.values():
        players = site.newcomers(3)
        await asyncio.gather(*map(work.prepare, players))
        await asyncio.gather(*map(work.ask, players))
