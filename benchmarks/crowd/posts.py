"""Players move while 1,000 groups' daily posts fall due in one minute."""

import time
from datetime import UTC, datetime
from functools import partial

from benchmarks.crowd.neighbours import OTHERS, dealt_in, spread
from benchmarks.crowd.site import Site
from benchmarks.load import crowd
from benchmarks.load.meters import percentile
from benchmarks.targets import Target, ratio
from bot.app import App
from bot.records.groups import Group, group_key
from bot.records.jobs import JobId, Kind, schedule
from bot.store.transaction import Transaction
from tests.bot.adapters.telegram.chats import Chat
from tests.faults.arranging import TelegramUser

GROUPS, GROUPS_A_PLAYER, QUIET_ROUNDS = 1000, 20, 2


async def measure(site: Site) -> list[Target]:
    targets = []
    for name, have_played in (("nobody has played yet", False), ("every chart has players", True)):
        chats = await _arrange(site, have_played=have_played)
        await site.until_idle()
        # Quiet rounds before and after, so that the machine's drift touches both.
        quiet, busy = await _rounds(site, QUIET_ROUNDS), []
        await _make_due(site, chats)
        started = time.monotonic()
        while sum(chat.last_id for chat in chats) < GROUPS * 0.9:
            busy += await _rounds(site, 1)
        await site.telegram.until(lambda chats=chats: all(chat.last_id for chat in chats))
        assert [len(chat.from_bot) for chat in chats] == [1] * GROUPS
        print(f"  {name}: all {GROUPS:,} posts went out in {time.monotonic() - started:.0f} s")
        await site.until_idle()
        quiet += await _rounds(site, QUIET_ROUNDS)
        targets += [
            ratio(f"{which} move, {name}", percentile(busy, share), percentile(quiet, share), 2)
            for which, share in (("median", 0.5), ("95th-percentile", 0.95))
        ]
    return targets


async def _rounds(site: Site, count: int) -> list[float]:
    times = []
    for _ in range(count):
        movers = await dealt_in(site)
        times += await spread(
            [partial(movers[t.player - 1].move, t.pile) for t in crowd.turns(OTHERS)]
        )
    return times


async def _arrange(site: Site, *, have_played: bool) -> list[Chat]:
    chats = [site.telegram.group() for _ in range(GROUPS)]
    app = App(site.store, flood=None, proof_megabytes=0)
    for first in range(0, GROUPS, GROUPS_A_PLAYER):
        player = TelegramUser(app, str(-chats[first].id), admin=True)
        for chat in chats[first : first + GROUPS_A_PLAYER]:
            assert (await player.at(str(chat.id)).send("/admin daily on")).ok
            if have_played:
                chat.statuses[int(player.user)] = "member"
                await player.at(str(chat.id)).join()
        if have_played:
            await player.win_daily()
    await app.close()
    return chats


async def _make_due(site: Site, chats: list[Chat]) -> None:
    tx, now = Transaction(site.store), datetime.now(UTC)
    keys = [group_key("telegram", str(chat.id)) for chat in chats]
    await tx.fetch(*keys)
    for key in keys:
        group = await tx.load(Group, key)
        group.post.at, group.post.due = now.time(), now
        schedule(tx, JobId(Kind.DAILY_POST, "telegram", group.id), now)
    await tx.commit()
