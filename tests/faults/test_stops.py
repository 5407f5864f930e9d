"""A real process is stopped or killed with reviews under way and moves behind them."""

import asyncio
import signal

import pytest

from tests.bot.adapters.telegram.people import Person
from tests.bot.talk import solution
from tests.faults.ledger import stored_game

pytestmark = pytest.mark.usefixtures("on_redis")
SORRY = "restarted before I could answer"
LONG_GAME = "#1\n1a " + "ab ba " * 2400


def said(person, words):
    return any(words in message.text for message in person.direct.from_bot)


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
async def test_every_update_is_played_or_refused_aloud(machine, telegram, how):
    bot, store = await machine.start("run"), machine.store()
    reviewers = [Person(telegram, f"R{n}") for n in range(5)]
    importers = [Person(telegram, f"I{n}") for n in range(5)]
    await asyncio.gather(*(each.say(f"/import 617 {solution(617)}") for each in reviewers))
    await asyncio.gather(*(each.say("/new 2") for each in importers))
    for each in reviewers:
        each.send("/review")
        each.send("/undo")
    for each in importers:
        each.send("/import", file=LONG_GAME.encode())
        each.send("/move 2c")
    await telegram.until(lambda: not telegram.updates)
    bot.send_signal(how)
    await (bot.finish() if how is signal.SIGTERM else bot.kill())

    await machine.start("run")
    for each in reviewers:
        await telegram.until(lambda each=each: said(each, "Review") or said(each, SORRY), 60)
        assert (await stored_game(store, f"telegram:{each.id}")).undone == 1 or said(each, SORRY)
    for each in importers:
        await telegram.until(lambda each=each: said(each, "4,802") or said(each, SORRY), 60)
    if how is signal.SIGKILL:
        assert any(said(each, SORRY) for each in importers)


async def test_a_move_refused_for_a_frozen_store_is_not_played_after_a_kill(
    machine, telegram, on_redis
):
    bot, ann = await machine.start("run"), Person(telegram, "Ann")
    await ann.say("/new 1")
    on_redis.freeze()
    assert "wasn't saved" in (await ann.say("1a")).text
    await bot.kill()
    on_redis.thaw()
    await machine.start("run")
    assert "0 moves" in (await ann.say("/board")).text
