import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.adapters.web.doctor import check
from bot.settings import BadSetting, Settings


async def test_it_finds_a_running_touch_table(site):
    await check(site.url, Settings(web_listen=site.url.removeprefix("http://")))


async def without_websockets(request):
    return web.Response(status=502)


async def another_websocket(request):
    socket = web.WebSocketResponse()
    await socket.prepare(request)
    await socket.receive()
    await socket.send_str("hello")
    return socket


@pytest.mark.parametrize(
    ("handler", "scheme", "fault"),
    [
        (without_websockets, "http", "HTTP 502"),
        (another_websocket, "http", "some other server"),
        (another_websocket, "https", "certificate"),
    ],
)
async def test_it_says_what_answers_instead(handler, scheme, fault):
    routes = web.Application()
    routes.add_routes([web.get("/ws", handler)])
    async with TestServer(routes) as server:
        with pytest.raises(BadSetting, match=fault):
            await check(f"{scheme}://127.0.0.1:{server.port}", Settings(web_listen="0"))
