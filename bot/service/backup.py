"""Copies everything stored to a file, while the bot goes on running."""

from collections.abc import Callable
from contextlib import aclosing
from pathlib import Path

from bot.service import archive
from bot.store.base import Store


async def back_up(store: Store, path: Path, report: Callable[[int], None]) -> int:
    """Returns the number of items. `report` hears the count so far."""
    # A slip of the hand mustn't put a backup in the place of `.env`, or nothing in a backup's.
    count, replaces_items = 0, archive.holds_items(path)
    with archive.writing(path) as add:
        async with aclosing(store.dump()) as items:
            async for item in items:
                add(item)
                count += 1
                report(count)
        if replaces_items and not count:
            raise archive.BackupError(
                f"The store is empty, so {path} was kept. Check REDIS_URL and FREECELL_DATA_DIR."
            )
    return count
