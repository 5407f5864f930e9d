"""A group's crowd, and its days passing, in a real process."""

import asyncio
import signal
from datetime import UTC, datetime

from bot.app import App
from bot.records.players import Player
from tests.bot.adapters.telegram.people import Person
from tests.bot.store.contents import contents
from tests.bot.talk import Clock
from tests.faults.arranging import TelegramUser, start_at
from tests.processes import SECONDS


async def test_a_hundred_who_sit_down_at_once_are_all_seated(machine, telegram):
    await machine.start("run")
    club = telegram.group()
    people = [Person(telegram, f"P{n}") for n in range(100)]
    for each in people:
        each.send("/together", club)
    await telegram.until(lambda: club.from_bot and not telegram.updates)
    # Each player's requests are played in order.
    for each in people:
        each.send("/rules")
    await telegram.until(lambda: all(each.direct.from_bot for each in people))
    stored = await contents(machine.store())
    seats = [Player.decode(stored[f"player:telegram:{each.id}"]).seats for each in people]
    [table] = {table for each in seats for table in each}
    assert all(seats)
    assert len(stored[f"game:{table}:together"]) < 1000


async def test_the_post_goes_out_as_the_clocks_change_and_old_progress_is_swept(machine, telegram):
    clock, club = Clock(datetime(2027, 3, 25, 12, tzinfo=UTC)), telegram.group()
    store = machine.store(now=clock)
    app = App(store, now=clock, flood=None)
    ann = TelegramUser(app, "1", admin=True).at(str(club.id))
    await ann.send("/admin daily 00:30 Europe/London")
    await ann.press((await ann.send("/daily")).button("Play"))
    await app.close()

    async def is_ranked():
        return any(key[0].startswith("p20270325") for key in await contents(store))

    assert await is_ranked()
    # Half past midnight in London, on the 28th and then on the 29th.
    for posts, hour in enumerate((0, 23), 1):
        bot = await start_at(machine, datetime(2027, 3, 28, hour, 30, tzinfo=UTC))
        await telegram.until(lambda posts=posts: len(club.from_bot) == posts)
        async with asyncio.timeout(SECONDS):
            while await is_ranked():  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        bot.send_signal(signal.SIGTERM)
        await bot.finish()
