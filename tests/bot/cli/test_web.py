"""The touch table under `freecell web`, `run` and `doctor`, as real processes."""

import re
import signal

import pytest

from tests.bot.adapters.telegram.loopback import Loopback
from tests.bot.adapters.telegram.people import Person
from tests.bot.adapters.web.client import Browser, unlimited_http
from tests.processes import until
from tests.redis_server import free_port


@pytest.fixture
async def http():
    async with unlimited_http() as http:
        yield http


@pytest.fixture
def public_url(machine):
    port = free_port()
    url = f"http://127.0.0.1:{port}/cards"
    machine.settings |= {"FREECELL_PUBLIC_URL": url, "FREECELL_WEB_LISTEN": str(port)}
    return url


@pytest.fixture
async def telegram(machine):
    async with Loopback(limits=False) as telegram:
        machine.use_telegram(telegram)
        yield telegram


async def health(http, bot):
    address = (await until(lambda: re.search(r"(http://\S+/health)", bot.log)))[1]
    return await (await http.get(address)).json()


async def test_alone_it_signs_the_local_player_in_and_shares_sqlite_with_a_chat(machine, http):
    server = await machine.start("web", FREECELL_WEB_LISTEN="0", FREECELL_LOG_LEVEL="debug")
    chat, link = await machine.chat(), await server.line()
    browser = Browser(http, link.partition("/#")[0])
    page = await browser.follow(link)
    await chat.do("you", "/new 1")
    await chat.do("you", "1a")
    await page.until(lambda state: state["cells"][0] == "6S")
    await (await browser.reopen(page)).play("2b")
    assert (await chat.do("you", "/board"))["game"]["cells"][:2] == ["6S", "9C"]

    server.send_signal(signal.SIGINT)
    await page.refusal()
    code, out, log = await server.finish()
    assert (code, out) == (0, "")
    assert "For a new link" in log
    for unwanted in (link[-32:], page.session[-32:], "Traceback"):
        assert unwanted not in log


async def test_with_a_public_address_it_signs_nobody_in(machine, http, public_url):
    server, chat = await machine.start("web"), await machine.chat()
    assert await server.line() == public_url
    link = (await chat.do("ann", "/open"))["link"]
    assert link.startswith(f"{public_url}/#link=")
    assert (await Browser(http, public_url).follow(link)).state


async def test_run_serves_it_beside_the_chats(machine, http, public_url, telegram):
    bot, ann = await machine.start("run"), Person(telegram, "Ann")
    await ann.say("/new 1")
    token = re.search(r"#link=[0-9a-f.]+", (await ann.say("/open")).text)[0]
    page = await Browser(http, public_url).follow(token)
    assert (await page.win()).state["status"] == "won"
    assert await health(http, bot) == {"status": "ok", "store": True, "telegram": True, "web": True}

    second = await machine.run("run")
    assert second.code == 1
    assert "FREECELL_WEB_LISTEN" in second.err
    bot.send_signal(signal.SIGTERM)
    await page.refusal()
    assert (await bot.finish()).code == 0


async def test_without_a_public_address_run_opens_no_port_for_it(machine, http, telegram):
    port = free_port()
    bot = await machine.start("run", FREECELL_WEB_LISTEN=str(port))
    await Person(telegram, "Ann").say("/new 1")
    assert "web" not in await health(http, bot)
    with pytest.raises(OSError, match="Cannot connect"):
        await http.get(f"http://127.0.0.1:{port}/")


@pytest.mark.usefixtures("telegram")
async def test_the_doctor_follows_the_public_address(machine, public_url):
    code, out, _ = await machine.run("doctor")
    assert code == 0
    assert f"{public_url} leads to the touch table" in out
    code, out, _ = await machine.run("doctor", FREECELL_WEB_LISTEN="0")
    assert code == 1
    assert re.search("problem.*FREECELL_PUBLIC_URL.*can't be reached", out)
