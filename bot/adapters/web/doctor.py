"""Checks that the public address leads to the touch table, with its WebSocket."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import aiohttp
from aiohttp import web

from bot.adapters.web.origins import origin_of
from bot.adapters.web.socket import PageSocket
from bot.settings import Address, BadSetting, Settings

_SECONDS = 10
_REFUSAL = {"t": "refused", "reason": "bad-message"}


async def check(url: str, settings: Settings) -> None:
    """Raises `BadSetting`. It signs nobody in, and works whether or not the bot is running."""
    async with _standing_in(settings.web_listen):
        fault = await _fault(url)
    if fault:
        raise BadSetting(
            f"FREECELL_PUBLIC_URL: {url} {fault}. It must lead, with WebSockets, to"
            f" {settings.web_listen} (FREECELL_WEB_LISTEN)."
        )


async def _fault(url: str) -> str | None:
    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=_SECONDS)) as http,
            http.ws_connect(f"{url}/ws", origin=origin_of(url)) as socket,
        ):
            await socket.send_json({})
            if await socket.receive_json(timeout=_SECONDS) == _REFUSAL:
                return None
    except aiohttp.ClientSSLError:
        return "has no valid certificate"
    except aiohttp.WSServerHandshakeError as error:
        return f"answers a WebSocket with HTTP {error.status}"
    except (aiohttp.ClientError, TimeoutError):
        return "can't be reached from here"
    except (TypeError, ValueError):
        pass
    return "is some other server"


@asynccontextmanager
async def _standing_in(address: Address) -> AsyncIterator[None]:
    """Answer as the touch table would, unless it has the port already."""
    site = web.Application()
    site.add_routes([web.get("/{path:.*}", _refuse)])
    runner = web.AppRunner(site, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        with suppress(OSError):
            await web.TCPSite(runner, address.host, address.port).start()
        yield
    finally:
        await runner.cleanup()


async def _refuse(request: web.Request) -> web.StreamResponse:
    socket = PageSocket()
    await socket.response.prepare(request)
    await socket.response.receive(_SECONDS)
    await socket.refuse("bad-message")
    return socket.response
