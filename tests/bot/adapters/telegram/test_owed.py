"""An update that Telegram was told is taken gets played or refused aloud, and never both."""

import asyncio
from datetime import timedelta

import pytest

from bot.store.base import StoreAway
from tests.bot.store.contents import contents

from .api_rules import too_many_requests
from .bots import eventually
from .people import Person

SORRY = "restarted before I could answer"


def hang(bot, word):
    """Requests with this word wait for ever, as they might behind slow work."""
    handle, waiting = bot.app.handle, []

    async def hanging(request):
        if word in request.text:
            waiting.append(request)
            await asyncio.Event().wait()
        return await handle(request)

    bot.app.handle = hanging
    return waiting


async def listed(store):
    return [value for key, value in (await contents(store)).items() if "job:unanswered" in key]


async def test_a_stop_refuses_aloud_what_it_had_no_time_for(
    bots, bot, telegram, ann, bob, group, monkeypatch
):
    monkeypatch.setattr("bot.adapters.telegram.adapter.FLUSH_SECONDS", 3)
    for player in (ann, bob):
        await player.say("/new 1", group)
        await player.say("/board")
    boards = len(group.from_bot)
    waiting = hang(bot, "1a")
    moves = [ann.send("/move 1a", group), bob.send("/move 1a", group), bob.send("1a")]
    await eventually(lambda: len(waiting) == 3)
    await bot.stop()
    assert not telegram.updates
    [apology] = group.from_bot[boards:]
    assert (apology.text.partition(": ")[0], SORRY in apology.text) == ("Ann and Bob", True)
    assert SORRY in bob.direct.from_bot[-1].text

    bot = await bots.start()
    for update in moves:
        telegram.push(update)
    assert ["0 moves" in (await player.say("/board")).text for player in (ann, bob)] == [True] * 2
    await bot.stop()  # An update is struck off the list just after its answer.
    assert await listed((await bots.start()).store) == []


async def test_what_is_owed_is_stored_before_telegram_is_told_and_holds_no_words(
    bot, telegram, ann, short_flush
):
    hang(bot, "secret")
    ann.send("/import my secret words")
    await telegram.until(lambda: not telegram.updates)
    [stored] = await listed(bot.store)
    assert str(ann.id).encode() in stored
    assert b"secret" not in stored


async def test_slow_work_holds_up_nobody_elses_updates(bot, telegram, bob, short_flush):
    hang(bot, "/review")
    for number in range(150):
        Person(telegram, f"P{number}").send("/review")
    assert (await bob.say("/new 1")).kind == "photo"


async def test_a_process_that_is_only_late_refuses_nothing(bots, bot, telegram, ann, short_flush):
    hang(bot, "/review")
    ann.send("/review")
    await telegram.until(lambda: not telegram.updates)
    bots.now += timedelta(minutes=1)
    for _ in range(2):
        await bot.app.deliver_due("telegram")
    assert ann.direct.from_bot == []


async def test_a_refusal_that_left_no_trace_is_said_only_once_telegram_has_let_go(
    bot, telegram, ann
):
    async def away(*_):
        raise StoreAway("away")

    await ann.say("/new 1")
    still_held = []
    telegram.on_message = lambda _: still_held.append(len(telegram.updates))
    bot.store.get = bot.store.commit = away
    assert "wasn't saved" in (await ann.say("1a")).text
    assert still_held == [0]


@pytest.mark.usefixtures("short_flush")
async def test_a_refusal_that_a_stop_could_not_send_is_made_by_the_next_start(
    bots, bot, telegram, ann
):
    await ann.say("/new 1")
    telegram.fail("send", too_many_requests(10**6))
    ann.send("1 h")
    await telegram.until(lambda: telegram.errors)
    await bot.stop()
    bots.now += timedelta(minutes=1)
    await bots.start()
    await telegram.until(lambda: SORRY in ann.direct.from_bot[-1].text)
