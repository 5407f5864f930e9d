"""The life of `freecell run` and `freecell web`, from the first check to a clean stop."""

import asyncio
import logging
import signal
from collections.abc import Callable, Sequence
from functools import partial

from bot.adapters.terminal.local import DEFAULT_USER, PLATFORM, system_locale
from bot.app import App
from bot.service.checks import check_fit, describe_store, using_store, watching
from bot.service.logs import holding_back
from bot.service.monitor import monitoring
from bot.service.platforms import WEB, enabled_platforms
from bot.service.restarts import Restarts
from bot.service.supervisor import Supervisor, supervise
from bot.settings import LOOPBACK, Address, Settings

log = logging.getLogger(__name__)


async def serve(settings: Settings) -> None:
    stop = _stop_on_signals()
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


async def serve_web(settings: Settings, announce: Callable[[str], None]) -> None:
    """`announce` gets the address, which signs the local player in unless there is a public one."""
    from bot.adapters.web import WebAdapter

    stop = _stop_on_signals()
    async with using_store(settings) as store:
        await check_fit(store)
        risks = await store.risks()
        app = App(store, public_url=settings.public_url, proof_megabytes=settings.proof_megabytes)
        adapter = WebAdapter(app, settings)
        async with monitoring(settings, store, [adapter]) as url, watching(settings, store, risks):
            serving = asyncio.create_task(adapter.run(stop))
            app.warm_up()
            try:
                while not (serving.done() or adapter.address):
                    await asyncio.wait([serving], timeout=0.01)
                if adapter.address:
                    address = settings.public_url or await _local_link(app, adapter.address)
                    _log_health(settings, url, risks)
                    announce(address)
                await serving
            finally:
                serving.cancel()
                await app.close()


async def _local_link(app: App, address: Address) -> str:
    token = await app.pages.link_for(f"{PLATFORM}:{DEFAULT_USER}", DEFAULT_USER, system_locale())
    here = address._replace(host=LOOPBACK) if address.host in ("0.0.0.0", "::") else address
    return f"http://{here}/#link={token}"


def _stop_on_signals() -> asyncio.Event:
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
    _log_health(settings, url, risks)


def _log_health(settings: Settings, url: str | None, risks: list[str]) -> None:
    """`url` is what `monitoring` gave."""
    if url:
        log.info("Health is at %s/health, and metrics are at %s/metrics", url, url)
    else:
        log.warning(
            "%s is taken, so this worker has no health or metrics. Set FREECELL_METRICS_LISTEN.",
            settings.metrics_listen,
        )
    for risk in risks:
        log.warning("%s", risk)
