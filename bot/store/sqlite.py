"""The store in a SQLite file, which needs no server. Processes on one machine can share it."""

import math
from collections.abc import AsyncGenerator, Iterator, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path
from sqlite3 import Connection

from bot.clock import Clock, utc_now
from bot.store import sqlite_connection, sqlite_scrub
from bot.store import sqlite_rankings as rankings
from bot.store.base import Change, Item, Rank, Ranked, Standing, StoredScore, StoredValue

_PAGE = 500
_LIVE = "(expires IS NULL OR expires > ?)"
# The cast turns a value that was edited by hand into a damaged record, not a crash.
_VALUE = "CAST(value AS BLOB)"


class SqliteStore:
    def __init__(self, path: Path, *, now: Clock = utc_now) -> None:
        self._path = path
        self._now = now
        # Two connections, so that reading never waits behind a write.
        self._reader = sqlite_connection.SqliteConnection(path)
        self._writer = sqlite_connection.SqliteConnection(path)

    async def get(self, keys: Sequence[str]) -> list[bytes | None]:
        return await self._reader.run(lambda db: [_read(db, key, self._clock()) for key in keys])

    async def commit(self, change: Change) -> bool:
        return await self._writer.run(lambda db: _apply(db, change, self._clock()), writes=True)

    async def confirm(self, read: Mapping[str, bytes | None]) -> bool:
        """A reader sees only what is on disk."""
        return True

    async def check(self) -> None:
        """Each connection chooses the safe settings itself."""

    async def top(self, ranking: str, count: int) -> list[Ranked]:
        return await self._reader.run(lambda db: rankings.top(db, ranking, count))

    async def standing(self, ranking: str, member: str) -> Standing | None:
        return await self._reader.run(lambda db: rankings.standing(db, ranking, member))

    async def rank_with(self, ranking: str, member: str, score: int) -> Rank:
        return await self._reader.run(lambda db: rankings.rank_with(db, ranking, member, score))

    async def size(self, ranking: str) -> int:
        return await self._reader.run(lambda db: rankings.size(db, ranking))

    def dump(self) -> AsyncGenerator[Item, None]:
        return self.scan()

    async def scan(self, prefix: str = "") -> AsyncGenerator[Item, None]:
        snapshot = sqlite_connection.SqliteConnection(self._path)
        try:
            items = await snapshot.run(lambda db: _items(db, prefix, self._clock()), hold=True)
            while page := await snapshot.run(lambda _: list(islice(items, _PAGE)), hold=True):
                for item in page:
                    yield item
        finally:
            await snapshot.close()

    async def count(self) -> int:
        # Counting the rows of a large file would take longer than a call may.
        query = "SELECT coalesce(max(rowid), 0) FROM records"
        return await self._reader.run(
            lambda db: int(db.execute(query).fetchone()[0]) + rankings.total_size(db)
        )

    async def scrub(self) -> int | None:
        # Not on the writer's thread, where a commit that is kept waiting couldn't give up.
        scrubber = sqlite_connection.SqliteConnection(self._path)
        try:
            return await scrubber.maintain(lambda db: sqlite_scrub.scrub(db, self._clock()))
        finally:
            await scrubber.close()

    async def risks(self) -> list[str]:
        """None: each connection chooses the safe settings itself."""
        return []

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()

    def _clock(self) -> float:
        return self._now().timestamp()


def _read(db: Connection, key: str, now: float) -> bytes | None:
    query = f"SELECT {_VALUE} FROM records WHERE key = ? AND {_LIVE}"
    row = db.execute(query, (key, now)).fetchone()
    return row[0] if row else None


def _apply(db: Connection, change: Change, now: float) -> bool:
    if change.receipt is not None:
        held = _read(db, change.receipt, now)
        if held is not None and held == change.put[change.receipt]:
            return True
    if any(_read(db, key, now) != value for key, value in change.expect.items()):
        return False
    for key, value in change.put.items():
        if value is None:
            db.execute("DELETE FROM records WHERE key = ?", (key,))
        else:
            expires = now + change.lifetimes[key] if key in change.lifetimes else None
            db.execute("REPLACE INTO records VALUES (?, ?, ?)", (key, value, expires))
    for (ranking, member), score in change.scores.items():
        rankings.set_score(db, ranking, member, score)
    # Each commit sweeps out more expired keys than it can add, so they never pile up.
    db.execute(
        "DELETE FROM records WHERE rowid IN (SELECT rowid FROM records WHERE expires <= ? LIMIT ?)",
        (now, len(change.lifetimes) + 20),
    )
    return True


def _items(db: Connection, prefix: str, now: float) -> Iterator[Item]:
    # Not a generator: the queries must run now, to fix the snapshot before any page is read.
    query = f"SELECT key, {_VALUE}, expires FROM records WHERE {_LIVE}"
    if prefix:
        after = prefix[:-1] + chr(ord(prefix[-1]) + 1)
        records = db.execute(f"{query} AND key >= ? AND key < ?", (now, prefix, after))
    else:
        records = db.execute(query, (now,))
    scores = () if prefix else db.execute("SELECT ranking, member, score FROM scores")
    values = (
        StoredValue(key, value, None if expires is None else math.ceil(expires - now))
        for key, value, expires in records
    )
    return chain(values, map(StoredScore._make, scores))
