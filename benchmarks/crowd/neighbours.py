"""Others move and ask for hints while three players ask for slow work without a pause."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from benchmarks.crowd import slow_work
from benchmarks.crowd.player import Player
from benchmarks.crowd.site import Site
from benchmarks.load import crowd
from benchmarks.load.meters import percentile
from benchmarks.targets import Target, ratio
from bot.flood import FloodLimit

ROUNDS, HEAVY_PLAYERS, OTHERS = 3, 3, 30
#: Each player then moves less often than once a second, which is their chat's pace.
ROUND_SECONDS = 6
IDLE = "idle"


async def measure(site: Site) -> list[Target]:
    moves: dict[str, list[float]] = defaultdict(list)
    hints: dict[str, list[float]] = defaultdict(list)
    cores: dict[str, float] = defaultdict(float)
    # The kinds take turns, so that the machine's moods touch all alike.
    for kind in [IDLE, *slow_work.KINDS] * ROUNDS:
        movers, askers = await dealt_in(site), await dealt_in(site)
        work = slow_work.KINDS.get(kind)
        heavy = site.newcomers(HEAVY_PLAYERS if work else 0)
        await asyncio.gather(*(work.prepare(player) for player in heavy))
        turns = [partial(movers[t.player - 1].move, t.pile) for t in crowd.turns(OTHERS)]
        before = site.cpu()
        moved, hinted, *_ = await asyncio.gather(
            spread(turns),
            spread([player.hint for player in askers]),
            *(_keep_asking(work, player) for player in heavy),
        )
        cores[kind] += (site.cpu() - before) / ROUND_SECONDS / ROUNDS
        moves[kind] += moved
        hints[kind] += hinted
        await site.until_idle()
        await asyncio.gather(*(_check_replies(work, player) for player in heavy))
    for kind, used in cores.items():
        move, hint = (percentile(times[kind], 0.5) * 1e3 for times in (moves, hints))
        print(f"  {kind}: {used:.2f} cores in use; median move {move:.1f} ms, hint {hint:.1f} ms")
    return [
        ratio(
            f"others' 95th-percentile {name} beside {kind}",
            percentile(times[kind], 0.95),
            percentile(times[IDLE], 0.95),
            most,
        )
        for name, times, most in (("move", moves, 3), ("hint", hints, 5))
        for kind in slow_work.KINDS
    ]


async def dealt_in(site: Site) -> list[Player]:
    """New players on the same deals as ever, so that each hint is the same search."""
    players = site.newcomers(OTHERS)
    await asyncio.gather(*(each.deal(crowd.deal_of(n)) for n, each in enumerate(players, 1)))
    return players


async def spread(requests: Sequence[Callable[[], Awaitable[float]]]) -> list[float]:
    """Each starts on time, however slow the others are, so a stall can't hide from the count."""

    async def at_its_time(index: int) -> float:
        await asyncio.sleep(ROUND_SECONDS * (index + 1) / len(requests))
        return await requests[index]()

    return await asyncio.gather(*map(at_its_time, range(len(requests))))


async def _keep_asking(work: slow_work.SlowWork, player: Player) -> None:
    """As often as the flood limit allows. Waiting for each reply would leave the bot half idle."""
    rate = FloodLimit().per_second
    for _ in range(int(ROUND_SECONDS * rate) + 1):
        player.send(work.command, work.file)
        await asyncio.sleep(1 / rate)


async def _check_replies(work: slow_work.SlowWork, player: Player) -> None:
    """Each is the work or the refusal of too much at once. Replies that are alike get merged."""
    player.send("/rules")
    done = 0
    while "How to play" not in (reply := await player.reply()).text:
        refused = reply.kind == "text"
        reply.check(*(slow_work.REFUSAL if refused else work.reply))
        done += not refused
    assert done, f"every {work.command} was refused"
