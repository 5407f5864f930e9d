"""Every way in, on a store that mustn't be played on."""

import asyncio
import re

import aiohttp
import pytest

from bot.store.base import Change
from bot.store.transaction import UNFINISHED
from tests.bot.adapters.telegram.loopback import Loopback
from tests.bot.cli.test_run import check_one_line
from tests.processes import until
from tests.redis_group import replica_of


@pytest.fixture
def on_redis(machine, own_redis):
    machine.settings |= {"REDIS_URL": own_redis.url, "FREECELL_WEB_LISTEN": "0"}
    return own_redis


async def test_only_doctor_and_backup_run_on_a_stock_redis(machine, on_redis):
    on_redis.client.config_set("appendonly", "no", "appendfsync", "everysec")
    await (await machine.chat(FREECELL_REDIS_CHECK="off")).do("ann", "/new 1")
    async with Loopback(limits=False) as telegram:
        token = {"TELEGRAM_TOKEN": telegram.token, "TELEGRAM_API_URL": telegram.url}
        # With no command and no token, it is `freecell chat`.
        ways = (machine.run("run", **token), machine.run("web"), machine.run("chat", "--json"))
        for result in await asyncio.gather(*ways, machine.run()):
            check_one_line(result, "CONFIG SET appendonly yes appendfsync always")

    doctor, backup = await asyncio.gather(machine.run("doctor"), machine.run("backup", "games.gz"))
    assert (doctor.code, doctor.out.count("appendonly no"), backup.code) == (1, 1, 0)
    assert re.search("problem.*REDIS_URL.*appendonly no", doctor.out)
    on_redis.client.flushall()
    check_one_line(await machine.run("restore", "games.gz"), "appendonly no")
    assert on_redis.client.dbsize() == 0


async def test_games_can_be_moved_off_a_replica(machine, on_redis, tmp_path):
    with replica_of(on_redis, tmp_path / "replica") as replica:
        await (await machine.chat()).do("ann", "/new 7")
        on_redis.kill()
        machine.settings |= {"REDIS_URL": replica.url, "FREECELL_REDIS_CHECK": "off"}
        check_one_line(await machine.run("chat"), "replica")
        backup = await machine.run("backup", "games.gz")
        assert (backup.code, "only what has reached it" in backup.err) == (0, True)
    machine.settings["REDIS_URL"] = ""
    assert (await machine.run("restore", "games.gz")).code == 0
    assert "#7" in (await (await machine.chat()).do("ann", "/board"))["text"]


async def test_nothing_starts_or_plays_on_a_restore_that_was_cut_short(machine):
    machine.settings["FREECELL_WEB_LISTEN"] = "0"
    running = await machine.chat()
    await running.do("ann", "/new 1")
    await machine.store().commit(Change(put={UNFINISHED: b"{}"}))
    assert not (await running.ask("ann", "1a"))["ok"]
    for result in await asyncio.gather(machine.run("chat"), machine.run("web")):
        check_one_line(result, "run `freecell restore` again")


async def test_an_idle_web_server_tells_of_a_changed_setting_in_health_and_the_log(
    machine, on_redis
):
    server = await machine.start("web")
    await server.line()
    address = re.search(r"http://(\S+)/health", server.log)[1]
    assert (await machine.run("health", FREECELL_METRICS_LISTEN=address)).code == 0
    async with aiohttp.request("GET", f"http://{address}/metrics") as response:
        assert 'freecell_platform_connected{platform="web"} 1' in await response.text()

    on_redis.client.config_set("appendfsync", "no")
    health = await machine.run("health", FREECELL_METRICS_LISTEN=address)
    assert (health.code, "appendfsync no" in health.out) == (1, True)
    await until(lambda: re.search("ERROR.*appendfsync no", server.log))
    on_redis.client.config_set("appendfsync", "always")
    async with aiohttp.request("GET", f"http://{address}/health") as response:
        assert await response.json() == {"status": "ok", "store": True, "web": True}
