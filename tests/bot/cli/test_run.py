"""`freecell run`, `doctor` and `health`, as real processes."""

import re
import signal

import aiohttp
import pytest

from bot.service.checks import check_writable
from bot.store.base import StoreAway
from tests.bot.adapters.telegram.loopback import TOKEN, Loopback
from tests.bot.adapters.telegram.people import Person
from tests.processes import until
from tests.redis_server import RedisServer, free_port


@pytest.fixture
async def telegram(machine):
    async with Loopback(limits=False) as telegram:
        machine.use_telegram(telegram)
        yield telegram


def check_one_line(result, setting):
    assert result.code == 1
    line = result.out + result.err
    assert line.count("\n") == 1, line
    assert setting in line
    assert "hunter2" not in line


async def test_without_a_token_it_says_which_to_set(machine):
    check_one_line(await machine.run("run", TELEGRAM_TOKEN=""), "DISCORD_TOKEN or TELEGRAM_TOKEN")


@pytest.mark.usefixtures("telegram")
@pytest.mark.parametrize(
    ("setting", "value"),
    [
        ("TELEGRAM_TOKEN", "1:hunter2"),
        ("REDIS_URL", "hunter2"),
        ("FREECELL_DATA_DIR", "a-file/data"),
    ],
)
async def test_a_bad_setting_stops_it_with_one_line(machine, setting, value):
    (machine.folder / "a-file").touch()
    check_one_line(await machine.run("run", **{setting: value}), setting)


@pytest.mark.usefixtures("telegram")
async def test_a_redis_that_refuses_or_is_away_stops_it_with_one_line(machine, own_redis):
    url = own_redis.url.replace("//", "//nobody:hunter2@")
    check_one_line(await machine.run("run", REDIS_URL=url), "REDIS_URL")
    check_one_line(await machine.run("run", REDIS_URL=f"{own_redis.url}?odd=1"), "REDIS_URL")
    own_redis.kill()
    check_one_line(await machine.run("run", REDIS_URL=url), "REDIS_URL")


async def test_it_plays_reports_keeps_secrets_and_stops_cleanly(machine, telegram, own_redis):
    own_redis.client.config_set("appendfsync", "everysec")
    own_redis.client.config_set("requirepass", "hunter2")
    machine.settings["REDIS_URL"] = own_redis.url.replace("//", "//:hunter2@")
    machine.settings["FREECELL_REDIS_CHECK"] = "off"
    bot, ann = await machine.start("run", FREECELL_LOG_LEVEL="debug"), Person(telegram, "Ann")
    assert (await ann.say("/new 1")).kind == "photo"
    await ann.say("/move my-private-words")

    address = (await until(lambda: re.search(r"http://(\S+)/metrics", bot.log)))[1]
    async with aiohttp.request("GET", f"http://{address}/metrics") as response:
        metrics = await response.text()
    assert re.search(r'freecell_commands_total\{command="new".*\} 1', metrics)
    assert 'freecell_platform_connected{platform="telegram"} 1' in metrics
    assert (await machine.run("health", FREECELL_METRICS_LISTEN=address)).code == 0

    own_redis.kill()
    await ann.say("/move 1a")
    assert (await machine.run("health", FREECELL_METRICS_LISTEN=address)).code == 1

    bot.send_signal(signal.SIGTERM)
    code, out, log = await bot.finish()
    assert (code, out) == (0, "")
    assert "appendfsync everysec" in log
    for secret in (TOKEN.partition(":")[2], "hunter2", "my-private-words", "Traceback"):
        assert secret not in log


@pytest.mark.usefixtures("telegram")
async def test_the_doctor_prints_the_invite_link_and_what_could_lose_moves(machine, own_redis):
    own_redis.client.config_set("appendonly", "no")
    code, out, _ = await machine.run("doctor", REDIS_URL=own_redis.url, FREECELL_REDIS_CHECK="off")
    assert code == 0
    assert "https://t.me/FreeCellBot?startgroup" in out
    assert re.search("warning.*appendonly no", out)


@pytest.mark.usefixtures("telegram")
async def test_the_doctor_reports_every_problem(machine, own_redis):
    own_redis.client.config_set("maxmemory", 1)
    code, out, err = await machine.run(
        "doctor", REDIS_URL=own_redis.url, TELEGRAM_TOKEN="1:hunter2"
    )
    assert code == 1
    assert re.search("problem.*REDIS_URL.*maxmemory", out)
    assert re.search("problem.*TELEGRAM_TOKEN", out)
    assert "hunter2" not in out + err


@pytest.mark.usefixtures("telegram")
async def test_a_redis_cluster_is_named_by_the_doctor_and_stops_the_start(machine, tmp_path):
    cluster = ("--cluster-enabled", "yes", "--cluster-port", str(free_port()))
    with RedisServer(tmp_path / "cluster", *cluster) as node:
        node.client.execute_command("CLUSTER ADDSLOTSRANGE 0 16383")
        await until(lambda: "state changed: ok" in (node.folder / "redis.log").read_text())
        machine.settings["REDIS_URL"] = node.url
        check_one_line(await machine.run("run"), "Redis Cluster")
        assert re.search("problem.*Redis Cluster", (await machine.run("doctor")).out)
        with pytest.raises(StoreAway, match="Redis Cluster"):
            await check_writable(machine.store())
