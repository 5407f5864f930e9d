"""Fills an empty store from a backup, in a way that can be cut short and run again."""

import hashlib
import json
from collections.abc import Callable, Iterator
from contextlib import aclosing
from io import BufferedReader
from itertools import islice

from bot.service import archive
from bot.service.archive import BackupError
from bot.store.base import Change, Item, Store, StoredScore
from bot.store.transaction import UNFINISHED

_BATCH = 250


async def restore(store: Store, file: BufferedReader, report: Callable[[str], None]) -> int:
    """Returns the number of items. `report` hears the stage, as the file is read for each."""
    digest = hashlib.file_digest(file, "sha256").hexdigest()
    mark = json.dumps({"version": 1, "sha256": digest}).encode()
    count = 0
    for batch in _batches(file):
        count += len(batch)
        report("Checking")

    await _claim(store, mark)
    for batch in _batches(file):
        await _write(store, _change(batch), mark)
        report("Restoring")
    await _write(store, Change(put={UNFINISHED: None}), mark)
    return count


async def _claim(store: Store, mark: bytes) -> None:
    [held] = await store.get([UNFINISHED])
    if held == mark:
        return
    if held is None and await _holds_anything_lasting(store):
        raise BackupError(
            "The store isn't empty, so nothing was restored. "
            "Point REDIS_URL or FREECELL_DATA_DIR at an empty one."
        )
    if not await store.commit(Change(expect={UNFINISHED: None}, put={UNFINISHED: mark})):
        raise BackupError(
            "The store holds part of another backup. Restore that file, or use an empty store."
        )


async def _holds_anything_lasting(store: Store) -> bool:
    """A health check or a start of the bot leaves throw-away keys, which don't count."""
    async with aclosing(store.scan()) as items:
        async for item in items:
            if isinstance(item, StoredScore) or item.lifetime is None:
                return True
    return False


async def _write(store: Store, change: Change, mark: bytes) -> None:
    change.expect[UNFINISHED] = mark
    if not await store.commit(change):
        raise BackupError("Something else changed the store meanwhile, so this restore stopped.")


def _batches(file: BufferedReader) -> Iterator[list[Item]]:
    items = archive.read(file)
    while batch := list(islice(items, _BATCH)):
        yield batch


def _change(batch: list[Item]) -> Change:
    change = Change()
    for item in batch:
        if isinstance(item, StoredScore):
            change.scores[item.ranking, item.member] = item.score
        else:
            change.put[item.key] = item.value
            change.lifetimes.pop(item.key, None)
            if item.lifetime is not None:
                change.lifetimes[item.key] = item.lifetime
    return change
