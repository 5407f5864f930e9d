"""The HTTP server for /health and /metrics."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import Gauge
from prometheus_client.aiohttp import make_aiohttp_handler

from bot.adapters.base import Adapter
from bot.service.checks import check_fit, check_writable
from bot.service.logs import redact
from bot.service.platforms import WEB
from bot.settings import BadSetting, Settings
from bot.store.base import Store, StoreAway

CONNECTED = Gauge("freecell_platform_connected", "1 while the platform is heard", ["platform"])


@asynccontextmanager
async def monitoring(
    settings: Settings, store: Store, parts: Sequence[Adapter]
) -> AsyncIterator[str | None]:
    """Serve while inside. Gives the URL, or None if another worker has the default port."""

    async def health(_: web.Request) -> web.Response:
        return await _health(settings, store, parts)

    for part in parts:
        _watch(part)
    routes = web.Application()
    routes.add_routes([web.get("/health", health), web.get("/metrics", make_aiohttp_handler())])
    runner = web.AppRunner(routes, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        yield await _listen(runner, settings)
    finally:
        await runner.cleanup()


def _watch(part: Adapter) -> None:
    CONNECTED.labels(part.platform).set_function(lambda: part.connected)


async def _listen(runner: web.AppRunner, settings: Settings) -> str | None:
    address = settings.metrics_listen
    try:
        await web.TCPSite(runner, address.host, address.port).start()
    except OSError as error:
        if "metrics_listen" in settings.model_fields_set:
            raise BadSetting(
                f"FREECELL_METRICS_LISTEN: can't listen on {address} ({error.strerror})."
            ) from None
        return None
    return f"http://{address._replace(port=runner.addresses[0][1])}"


async def _health(settings: Settings, store: Store, parts: Sequence[Adapter]) -> web.Response:
    """Down only when nobody can play: restarting for one platform would drop the other."""
    platforms = {part.platform: part.connected for part in parts}
    trouble = {}
    try:
        await check_fit(store)
        await check_writable(store)
    except StoreAway as away:
        trouble["reason"] = redact(str(away), settings)
    # Players come to the touch table through a chat, unless it is served alone.
    ways_in = [name for name in platforms if name != WEB] or list(platforms)
    up = not trouble and any(platforms[name] for name in ways_in)
    status = "down" if not up else "ok" if all(platforms.values()) else "degraded"
    return web.json_response(
        {"status": status, "store": not trouble, **platforms, **trouble}, status=200 if up else 503
    )
