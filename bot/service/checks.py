"""Checks of the store, in the operator's words."""

import asyncio
import logging
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress

from bot.service.logs import redact
from bot.settings import BadSetting, RedisUrl, Settings
from bot.store import SQLITE_FILE, open_store
from bot.store.base import Change, Store, StoreAway, StoreUnfit
from bot.store.transaction import read_if_whole

#: A Redis Cluster keeps these in two slots, and so refuses them together as it would a move.
_PROBES = ("probe", "probe:2")
WATCH_SECONDS: float = 10

log = logging.getLogger(__name__)


def describe_store(settings: Settings) -> str:
    if not settings.redis_url:
        return f"SQLite at {settings.data_dir / SQLITE_FILE}"
    url = RedisUrl.parse(settings.redis_url.get_secret_value())
    return f"Redis {'through Sentinel ' if url.sentinels else ''}at {url.shown}"


def describe_failure(settings: Settings, away: StoreAway) -> str:
    """One line that names the setting."""
    reason = redact(str(away), settings)
    if settings.redis_url:
        return f"REDIS_URL: can't use {describe_store(settings)} ({reason})."
    return f"FREECELL_DATA_DIR: can't use SQLite ({reason})."


@asynccontextmanager
async def using_store(settings: Settings, *, to_copy: bool = False) -> AsyncIterator[Store]:
    """The store, for work that can't go on without it: a failure names the setting."""
    store = open_store(settings, to_copy=to_copy)
    try:
        yield store
    except StoreAway as away:
        raise BadSetting(describe_failure(settings, away)) from None
    finally:
        await store.close()


async def check_whole(store: Store) -> None:
    await read_if_whole(store, _PROBES)


async def check_fit(store: Store) -> None:
    """Raises `StoreUnfit` unless the store may be played on."""
    await store.check()
    await check_whole(store)


async def check_writable(store: Store) -> None:
    """A full store still reads, so only a write shows that moves can be saved."""
    probes = dict.fromkeys(_PROBES, b'{"version":1}')
    await store.commit(Change(put=dict(probes), lifetimes=dict.fromkeys(probes, 1)))


@asynccontextmanager
async def watching(settings: Settings, store: Store, risks: Collection[str]) -> AsyncIterator[None]:
    """Log any change in the store's settings. The operator has been told of `risks` already."""
    task = asyncio.create_task(_watch(settings, store, risks))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


async def _watch(settings: Settings, store: Store, told: Collection[str]) -> None:
    fault = None
    while True:
        await asyncio.sleep(WATCH_SECONDS)
        # The requests that an outage fails report it.
        with suppress(StoreAway):
            try:
                await check_fit(store)
            except StoreUnfit as unfit:
                if str(unfit) != fault:
                    log.error("No move is accepted. %s", describe_failure(settings, unfit))
                fault = str(unfit)
                continue
            if fault:
                log.warning("The store is mended, and moves are accepted again")
            fault, risks = None, await store.risks()
            for risk in risks:
                if risk not in told:
                    log.warning("%s", risk)
            told = risks
