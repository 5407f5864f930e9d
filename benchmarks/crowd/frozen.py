"""A crowd moves at once while Redis is frozen, and then makes the same move once it is back."""

import asyncio

from benchmarks.crowd.site import CROWD, Site, rest
from benchmarks.targets import Target

ROUNDS = 3


async def measure(site: Site) -> list[Target]:
    frozen, healthy = [], []
    for _ in range(ROUNDS):
        players = site.newcomers(CROWD)
        await asyncio.gather(*(player.deal(1) for player in players))
        site.redis.freeze()
        try:
            refusals = await asyncio.gather(*(player.ask("1a") for player in players))
        finally:
            site.redis.thaw()
        frozen.append(max(each.check("text", "wasn't saved").seconds for each in refusals))
        await rest()
        # It would be illegal if the refused move had been played after all.
        healthy.append(max(await asyncio.gather(*(player.move("1a") for player in players))))
    last, control = max(frozen), max(healthy)
    print(f"  {last / control:.2f} times the last board's {control:.2f} s on a healthy Redis")
    return [Target(f"seconds until the last of {CROWD} players hears", last, 2)]
