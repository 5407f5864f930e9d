"""Both platforms in one real process, with one of them failing."""

import signal
import time

import pytest
from aiohttp.test_utils import TestServer

from bot.service.restarts import BACKOFF, Starts
from bot.store.base import Change
from tests.bot.adapters.discord import loopback as discord_loopback
from tests.bot.adapters.telegram.api_rules import ApiError
from tests.bot.adapters.telegram.people import Person
from tests.processes import until

REPLY, DEFERRED_REPLY = 4, 5


@pytest.fixture
async def discord(machine):
    service = discord_loopback.Loopback()
    async with TestServer(service.web) as service.server:
        yield service
        await machine.shut_down()  # The server would wait for the bot to hang up.


@pytest.fixture
def start_both(machine, discord, telegram):
    return lambda: machine.start(
        "run",
        module="tests.faults.with_a_loopback_discord",
        LOOPBACK_DISCORD=str(discord.server.make_url("")),
        DISCORD_TOKEN=discord_loopback.TOKEN,
        DISCORD_SHARD_COUNT="1",
    )


async def test_telegram_plays_while_discord_is_down_and_discord_comes_back(
    start_both, discord, telegram
):
    discord.outage = 10**6
    bot = await start_both()
    await until(lambda: discord.sign_ins)
    assert (await Person(telegram, "Ann").say("/new 1")).kind == "photo"
    discord.outage = 0
    await until(lambda: discord.identified)
    bot.send_signal(signal.SIGTERM)
    assert (await bot.finish()).code == 0


async def test_discord_answers_while_telegram_is_down(start_both, discord, telegram):
    telegram.fail("", ApiError(502, "Bad Gateway"), times=1000)
    await start_both()
    await until(lambda: discord.identified and telegram.errors)
    await discord.send_command("rules")
    [answer] = await until(lambda: discord.answers)
    assert answer["type"] in (REPLY, DEFERRED_REPLY)


async def test_a_crash_loop_is_remembered_across_kills_and_holds_back_only_discord(
    machine, start_both, discord, telegram
):
    store = machine.store()
    almost = Starts(in_a_row=len(BACKOFF.steps) - 1, last=time.time() - BACKOFF.steps[-2])
    await store.commit(Change(put={"starts:discord:0": almost.model_dump_json().encode()}))
    bot = await start_both()
    await until(lambda: discord.identified)
    await bot.kill()

    bot, sign_ins = await start_both(), discord.sign_ins
    await until(lambda: "discord keeps restarting" in bot.log)
    assert (await Person(telegram, "Ann").say("/new 1")).kind == "photo"
    assert discord.sign_ins == sign_ins
