"""Runs an operator's command on the store, which a bot may be using meanwhile."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.service.checks import check_fit, describe_store, using_store
from bot.service.logs import configure_logging
from bot.settings import load_settings
from bot.store.base import Store
from bot.store.record import NewerFormat

T = TypeVar("T")


class NotFound(Exception):
    """The message is a sentence without its end, which is to name the store."""


def run_on_store(work: Callable[[Store], Awaitable[T]]) -> T:
    """Exits with one line if the store is away or unfit, or lacks what was asked for."""
    settings = load_settings()
    configure_logging(settings)

    async def checked() -> T:
        async with using_store(settings) as store:
            await check_fit(store)
            return await work(store)

    try:
        return asyncio.run(checked())
    except NotFound as missing:
        raise SystemExit(f"{missing} in {describe_store(settings)}.") from None
    except NewerFormat:
        raise SystemExit("A newer release has written to this store. Upgrade this one.") from None
