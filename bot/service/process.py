"""The life of `freecell run`, from the first check to a clean stop."""

import asyncio
import logging
import signal
from collections.abc import Sequence
from functools import partial

from bot.app import App
from bot.service.checks import check_fit, describe_store, using_store
from bot.service.logs import holding_back
from bot.service.monitor import log_address, monitoring
from bot.service.platforms import WEB, enabled_platforms
from bot.service.restarts import Restarts
from bot.service.store_watch import watching
from bot.service.supervisor import Supervisor, supervise
from bot.settings import Settings

log = logging.getLogger(__name__)


async def serve(settings: Settings) -> None:
    stop = stop_on_signals()
    async with using_store(settings) as store:
        await check_fit(store)
        risks = await store.risks()
        app = App(store, public_url=settings.public_url, proof_megabytes=settings.proof_megabytes)
        supervisors = [
            Supervisor(each.name, partial(each.adapter, app, settings), each.restarts(store))
            for each in enabled_platforms(settings)
        ]
        if settings.public_url:
            from bot.adapters.web import WebAdapter

            supervisors.append(Supervisor(WEB, partial(WebAdapter, app, settings), Restarts()))
        async with (
            monitoring(settings, store, supervisors) as url,
            watching(settings, store, risks),
        ):
            with holding_back() as release_logs:
                _greet(settings, supervisors, url, risks)
                started = asyncio.create_task(_connected_or_slow(supervisors))
                started.add_done_callback(lambda _: stop.is_set() or release_logs())
                app.warm_up()
                try:
                    await supervise(supervisors, stop)
                finally:
                    started.cancel()
                    await app.close()
    log.info("Stopped")


def stop_on_signals() -> asyncio.Event:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


async def _connected_or_slow(supervisors: Sequence[Supervisor]) -> None:
    for _ in range(50):
        if all(supervisor.connected for supervisor in supervisors):
            return
        await asyncio.sleep(0.1)


def _greet(
    settings: Settings, supervisors: Sequence[Supervisor], url: str | None, risks: list[str]
) -> None:
    names = " and ".join(supervisor.platform for supervisor in supervisors)
    log.info("Running %s, with games in %s", names, describe_store(settings))
    if settings.public_url:
        log.info("The touch table listens on %s, for %s", settings.web_listen, settings.public_url)
    log_address(settings, url)
    for risk in risks:
        log.warning("%s", risk)
