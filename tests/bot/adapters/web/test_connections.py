"""Whose pages may connect, and how much they may send."""

import asyncio
import json
import subprocess
import sys

import aiohttp
import pytest
from yarl import URL

from bot.adapters.web import limits
from bot.flood import FloodLimit
from bot.settings import Address, BadSetting, Settings
from tests.bot.adapters.web.client import Closed, serving
from tests.bot.adapters.web.conftest import PUBLIC_URL

#: So slow to refill that no test depends on the time.
TEN_FRAMES = FloodLimit(burst=10, per_second=2**-10, longest_wait=1)


async def status(site, **options):
    try:
        await site.connect(**options)
    except aiohttp.WSServerHandshakeError as error:
        return error.status
    return 101


async def test_only_our_own_page_may_connect(site):
    for ours in (PUBLIC_URL, "https://4242.discordsays.com", site.url):
        assert await status(site, origin=ours) == 101
    others = ["https://evil.example", "http://cards.example.org", f"{PUBLIC_URL}.evil.example"]
    others += [f"{PUBLIC_URL}:8443", "https://1.discordsays.com", "http://127.0.0.1:1", "null", ""]
    for other in others:
        assert await status(site, headers={"Origin": other}) == 403, other


async def test_a_site_that_points_its_name_at_this_machine_is_refused(web_worker):
    site = await web_worker(public_url=None)
    headers = {"Origin": "http://evil.example:8652", "Host": "evil.example:8652"}
    assert await status(site, headers=headers) == 403
    assert await status(site, origin="https://4242.discordsays.com") == 403


@pytest.mark.parametrize(
    ("written", "origin"),
    [
        ("https://Cards.Example.org:443/a/", "https://cards.example.org"),
        ("https://kartü.example:8443", "https://xn--kart-3ra.example:8443"),
    ],
)
async def test_the_public_address_is_read_as_a_browser_does(web_worker, written, origin):
    assert await status(await web_worker(public_url=written), origin=origin) == 101


@pytest.mark.parametrize("prefix", ["", "/games/freecell"])
async def test_a_proxy_may_strip_the_path_or_keep_it(web_worker, ann, prefix):
    site = await web_worker(public_url=f"{PUBLIC_URL}/games/freecell")
    site.url += prefix
    assert (await site.open(ann)).state
    for path in ("/", "/words/id.json", "/config.json"):
        assert (await site.http.get(site.url + path)).status == 200
    assert (await site.http.get(f"{site.url}?a=1")).url.path_qs == f"{prefix}/?a=1"


async def test_the_public_port_has_no_metrics_health_or_source(site):
    for path in ("metrics", "health", "%2e%2e/adapter.py", "..%2fadapter.py"):
        response = await site.http.get(URL(f"{site.url}/{path}", encoded=True))
        assert response.status in (403, 404)
    config = await site.http.get(f"{site.url}/config.json")
    assert await config.json() == {"discordClientId": "4242"}


async def test_a_taken_port_gives_way_unless_something_depends_on_it(house, site):
    taken = Address("127.0.0.1", URL(site.url).port)
    async with serving(house, Settings.model_construct(set(), web_listen=taken)) as url:
        assert url != site.url
    proxied = Settings.model_construct({"public_url"}, web_listen=taken, public_url=PUBLIC_URL)
    for settings in (Settings(web_listen=taken), proxied):
        with pytest.raises(BadSetting, match="FREECELL_WEB_LISTEN"):
            async with serving(house, settings):
                pass


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{",
        "[" * 5000,
        "null",
        '{"t":"other"}',
        '{"t":"hello","page":"00000000","session":"\\ud800"}',
        '{"t":"press","n":-1,"id":"undo____"}',
        '{"t":"press","n":true,"id":"undo____"}',
        '{"t":"press","n":1,"id":"/forget"}',
        '{"t":"move","n":1,"game":"","card":"AS"}',
        '{"t":"move","n":1,"game":"g","card":"1S"}',
        '{"t":"move","n":1,"game":"g","card":"AS","to":"9"}',
    ],
    ids=lambda text: text[:50],
)
async def test_a_malformed_frame_is_refused(site, ann, text, caplog):
    for client in (await site.connect(), await site.open(ann)):
        await client.socket.send_str(text)
        assert await client.refusal() == "bad-message"
    assert not caplog.text


async def test_hello_comes_first_and_once(site, ann):
    stranger, page = await site.connect(), await site.open(ann)
    await stranger.send(t="press", id="new____")
    await page.send(t="hello", page=page.page, session=page.session)
    assert [await stranger.refusal(), await page.refusal()] == ["bad-message"] * 2


async def test_an_oversized_frame_closes_the_socket(site, ann):
    page, ping = await site.open(ann), json.dumps({"t": "ping"})
    await page.socket.send_str(ping.ljust(65_000))
    assert await page.frame() == {"t": "pong"}
    await page.socket.send_str(ping.ljust(65_537))
    assert await page.refusal() == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


async def test_a_flood_stops_that_player_on_every_page_and_nobody_else(
    web_worker, ann, bob, monkeypatch
):
    monkeypatch.setattr(limits, "RATE", TEN_FRAMES)
    site = await web_worker()
    page = await site.open(ann)
    for _ in range(10):
        await page.send(t="ping")
    assert await page.refusal() == "too-fast"
    assert page.heard.count('{"t":"pong"}') == 9
    with pytest.raises(Closed, match="too-fast"):
        await site.reopen(page)
    assert (await site.open(bob)).state


async def test_a_flood_of_websocket_pings_is_refused(site, monkeypatch):
    monkeypatch.setattr(limits, "RATE", TEN_FRAMES)
    client = await site.connect()
    for _ in range(11):
        await client.socket.ping()
    assert await client.refusal() == "too-fast"


async def test_only_so_many_requests_may_wait(web_worker, house, ann, monkeypatch):
    page, go_on = await (await web_worker(house)).open(ann), asyncio.Event()
    handle = house.handle

    async def held_up(request):
        await go_on.wait()
        return await handle(request)

    monkeypatch.setattr(house, "handle", held_up)
    for _ in range(limits.PENDING + 1):
        await page.send(t="press", id="board____")
    await page.send(t="ping")
    asyncio.get_running_loop().call_later(0.2, go_on.set)
    assert await page.refusal() == "too-fast"


async def test_pages_that_are_refused_sign_out_none_that_is_open(site, ann):
    pages = [await site.open(ann) for _ in range(8)]
    for _ in range(4):
        with pytest.raises(Closed, match="too-many"):
            await site.open(ann)
    for page in pages:
        assert (await page.control("menu")).ok


async def test_a_player_has_eight_pages(site, ann, bob):
    first = await site.open(ann)
    others = [await site.reopen(first) for _ in range(7)]
    with pytest.raises(Closed, match="too-many"):
        await site.reopen(first)
    await site.open(bob)
    await others[0].socket.close()
    await site.reopen(first)


async def test_a_full_worker_turns_connections_away(web_worker, ann, monkeypatch):
    monkeypatch.setattr(limits, "PAGES", 2)
    site = await web_worker()
    page, _ = await site.open(ann), await site.open(ann)
    assert await status(site) == 503
    assert (await page.control("menu")).ok


async def test_silent_connections_make_room_for_players(site, ann, monkeypatch):
    monkeypatch.setattr(limits, "AWAITING_HELLO", 3)
    monkeypatch.setattr(limits, "HELLO_SECONDS", 3600)
    silent = [await site.connect() for _ in range(3)]
    assert (await site.open(ann)).state
    assert await silent[0].refusal() == aiohttp.WSCloseCode.OK


async def test_a_connection_that_says_nothing_is_closed(site, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.01)
    assert await (await site.connect()).refusal() == aiohttp.WSCloseCode.OK


def test_the_limit_on_open_files_is_raised_and_pages_stay_under_it():
    code = (
        "import resource as r; from bot.adapters.web import limits;"
        "r.setrlimit(r.RLIMIT_NOFILE, (256, 1024));"
        "print(limits.make_room_for_pages(), r.getrlimit(r.RLIMIT_NOFILE)[0])"
    )
    assert subprocess.check_output([sys.executable, "-c", code]) == b"524 1024\n"
