"""Copies everything stored to a file, while the bot goes on running."""

from collections.abc import Callable
from contextlib import aclosing
from pathlib import Path

from bot.service import archive
from bot.store.base import Store


async def back_up(store: Store, path: Path, report: Callable[[int], None]) -> int:
    """Returns the number of items. `report` hears the count so far."""
    count = 0
    with archive.writing(path) as add:
        async with aclosing(store.dump()) as items:
            async for item in items:
                add(item)
                count += 1
                report(count)
    return count
