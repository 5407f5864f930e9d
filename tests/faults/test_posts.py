"""A real process is stopped or killed while many messages are due at once."""

import asyncio
import re
import signal
from dataclasses import dataclass
from datetime import timedelta

import aiohttp
import pytest

from bot.app import App
from bot.jobs.wire import MOST_ON_THE_WIRE
from bot.records.challenges import DailyMessage
from bot.records.jobs import live_queue, posts_queue, score_of
from bot.store.base import StoredValue
from tests.bot.adapters.telegram.api_rules import too_many_requests
from tests.bot.adapters.telegram.chats import Chat
from tests.bot.talk import NOON, Clock, Outbox
from tests.faults.arranging import TelegramUser, start_at
from tests.processes import SECONDS, until

DUE = NOON + timedelta(days=1)
LOST = "may have been lost"
OTHERS = 6


@dataclass
class Morning:
    """Each of `chats` is owed one message at `DUE`."""

    store: object
    posts: list
    chats: list

    def arrived(self):
        return sum(len(chat.from_bot) for chat in self.chats)

    def missing(self):
        assert all(len(chat.from_bot) <= 1 for chat in self.chats), "doubled"
        return len(self.chats) - self.arrived()

    async def not_live(self):
        live = set()
        async for item in self.store.dump():
            if isinstance(item, StoredValue) and item.key.startswith("daily-message:"):
                shown = DailyMessage.decode(item.value)
                live.add((int(shown.chat), int(shown.message)))
        return len({(chat.id, m.id) for chat in self.posts for m in chat.from_bot} - live)

    async def until_over(self):
        async def left():
            queues = (live_queue("telegram"), posts_queue("telegram"))
            jobs = [job for name in queues for job in await self.store.top(name, 1000)]
            soon = score_of(DUE + timedelta(hours=2))
            return [j for j, due in jobs if due < soon and not j.startswith("scoreboard")]

        async with asyncio.timeout(SECONDS):
            while await left():  # noqa: ASYNC110
                await asyncio.sleep(0.05)


@pytest.fixture
async def morning(machine, telegram, on_each_store, kills):
    """Daily posts, race results, shares and reminders."""
    clock = Clock()
    store = machine.store(now=clock)
    app = App(store, now=clock, flood=None)
    posts = [telegram.group() for _ in range(10 * (kills + 1))]
    races, shares = ([telegram.group() for _ in range(OTHERS)] for _ in range(2))
    directs = [telegram.chats.setdefault(n, Chat(n, last_id=1)) for n in range(2, 2 + OTHERS)]
    ann = TelegramUser(app, "1", admin=True)
    for chat in directs:
        await TelegramUser(app, str(chat.id)).send("/settings reminder on")
    for chat in posts:
        await ann.at(str(chat.id)).send("/admin daily 12:00")
    clock.now = DUE - timedelta(minutes=10)
    for chat in races:
        chat.statuses[100] = "member"
        racer = TelegramUser(app, "100").at(str(chat.id))
        await racer.press((await racer.send("/race 1 10 min")).button("Join"))
    sharer = TelegramUser(app, "101")
    for chat in shares:
        chat.statuses[101] = "member"
        await sharer.at(str(chat.id)).join()
    won = await sharer.win_daily()
    async with app.delivering("telegram", Outbox()):
        app.wind_down("telegram")
        for button in (await sharer.press(won.button("Share"))).all_buttons:
            if "📣" in button.label:
                assert "on its way" in (await sharer.press(button)).text
    await app.close()
    return Morning(store, posts, [*posts, *races, *shares, *directs])


async def counted_as_lost(bot):
    address = re.search(
        r"http://\S+/metrics", await until(lambda: "/metrics" in bot.log and bot.log)
    )
    async with aiohttp.ClientSession() as http, http.get(address[0]) as response:
        counts = re.findall(r'freecell_jobs_total{.*"lost"} (\d+)', await response.text())
    return sum(map(int, counts))


@pytest.mark.parametrize("on_each_store", ["redis"], indirect=True)
async def test_a_kill_loses_only_what_was_on_the_wire_and_says_so(
    machine, telegram, morning, kills
):
    bots = []
    for turn in range(kills):
        bots.append(await start_at(machine, DUE + timedelta(minutes=turn)))
        more = min(morning.arrived() + 5, len(morning.chats) - MOST_ON_THE_WIRE * turn)
        await telegram.until(lambda more=more: morning.arrived() >= more)
        if turn == kills - 1:
            telegram.uploads_may_end.clear()
            await until(lambda: telegram.uploads >= MOST_ON_THE_WIRE - 1)
        await bots[-1].kill()
    await until(lambda: not telegram.uploads)
    telegram.uploads_may_end.set()

    last = await start_at(machine, DUE + timedelta(minutes=kills))
    await morning.until_over()
    await until(lambda: last.log.count(LOST) >= MOST_ON_THE_WIRE - 1)
    missing, not_live = morning.missing(), await morning.not_live()
    assert await counted_as_lost(last) == last.log.count(LOST)
    logged = sum(bot.log.count(LOST) for bot in [*bots, last])
    print(f"{len(morning.chats)} due, {kills} kills: {missing} lost, {not_live} not live")
    assert MOST_ON_THE_WIRE - 1 <= missing + not_live <= logged <= MOST_ON_THE_WIRE * kills


@pytest.mark.parametrize("on_each_store", ["sqlite"], indirect=True)
async def test_a_clean_stop_loses_none_though_telegram_is_slow(machine, telegram, morning):
    first = await start_at(machine, DUE)
    await telegram.until(morning.arrived)
    first.send_signal(signal.SIGTERM)
    assert (await first.finish()).code == 0

    telegram.uploads_may_end.clear()
    second = await start_at(machine, DUE + timedelta(minutes=1))
    await until(lambda: telegram.uploads)
    second.send_signal(signal.SIGTERM)
    await until(lambda: "Not everything finished" in second.log)
    telegram.uploads_may_end.set()
    assert (await second.finish()).code == 0

    last = await start_at(machine, DUE + timedelta(minutes=2))
    await morning.until_over()
    assert (morning.missing(), await morning.not_live()) == (0, 0)
    assert LOST not in first.log + second.log + last.log


@pytest.mark.parametrize("on_each_store", ["sqlite"], indirect=True)
async def test_messages_that_wait_for_a_paused_chat_hold_up_no_other_and_outlive_a_kill(
    machine, telegram, morning
):
    paused = [*morning.posts[:5], *morning.chats[len(morning.posts) :: 2]]
    for chat in paused:
        telegram.fail("send", too_many_requests(10**6), chat=chat)
    first = await start_at(machine, DUE)
    await telegram.until(lambda: morning.missing() == len(paused) == len(telegram.errors))
    async with asyncio.timeout(SECONDS):
        while any([b"on_the_wire" in getattr(i, "value", b"") async for i in morning.store.dump()]):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    await first.kill()

    last = await start_at(machine, DUE + timedelta(minutes=30))
    await morning.until_over()
    assert (morning.missing(), await morning.not_live()) == (0, 0)
    assert LOST not in last.log
