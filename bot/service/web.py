"""The life of `freecell web`: the touch table alone."""

import asyncio
import logging
from collections.abc import Callable

from bot.adapters.terminal.local import DEFAULT_USER, PLATFORM, system_locale
from bot.adapters.web import WebAdapter
from bot.app import App
from bot.service.checks import check_fit, using_store
from bot.service.monitor import log_address, monitoring
from bot.service.process import stop_on_signals
from bot.service.store_watch import watching
from bot.settings import LOOPBACK, Address, Settings

log = logging.getLogger(__name__)


async def serve(settings: Settings, announce: Callable[[str], None]) -> None:
    """`announce` gets the address, which signs the local player in unless there is a public one."""
    stop = stop_on_signals()
    async with using_store(settings) as store:
        await check_fit(store)
        risks = await store.risks()
        app = App(store, public_url=settings.public_url)
        adapter = WebAdapter(app, settings)
        async with monitoring(settings, store, [adapter]) as url, watching(settings, store, risks):
            serving = asyncio.create_task(adapter.run(stop))
            app.warm_up()
            try:
                while not (serving.done() or adapter.address):
                    await asyncio.wait([serving], timeout=0.01)
                if adapter.address:
                    address = settings.public_url or await _local_link(app, adapter.address)
                    log_address(settings, url)
                    for risk in risks:
                        log.warning("%s", risk)
                    announce(address)
                await serving
            finally:
                serving.cancel()
                await app.close()


async def _local_link(app: App, address: Address) -> str:
    token = await app.pages.link_for(f"{PLATFORM}:{DEFAULT_USER}", DEFAULT_USER, system_locale())
    here = address._replace(host=LOOPBACK) if address.host in ("0.0.0.0", "::") else address
    return f"http://{here}/#link={token}"
