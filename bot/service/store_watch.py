"""Tells the log when the store's settings change under a running bot, even an idle one."""

import asyncio
import logging
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress

from bot.service.checks import check_fit, describe_failure
from bot.settings import Settings
from bot.store.base import Store, StoreAway, StoreUnfit

SECONDS_APART: float = 10

log = logging.getLogger(__name__)


@asynccontextmanager
async def watching(settings: Settings, store: Store, risks: Collection[str]) -> AsyncIterator[None]:
    """`risks` are those that the operator has been told of."""
    task = asyncio.create_task(_watch(settings, store, risks))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


async def _watch(settings: Settings, store: Store, told: Collection[str]) -> None:
    fault = None
    while True:
        await asyncio.sleep(SECONDS_APART)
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
