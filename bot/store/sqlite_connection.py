"""Transactions on a SQLite file, in a thread of their own, that end on time."""

import asyncio
import os
import sqlite3
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import TypeVar

from bot.store.base import StoreAway
from bot.store.timeouts import CallQueue, StoreSilent, timeout

T = TypeVar("T")

SCHEMA_VERSION = 1
_SCHEMA = (
    "CREATE TABLE records (key TEXT PRIMARY KEY, value BLOB NOT NULL, expires REAL)",
    "CREATE INDEX records_by_expiry ON records (expires) WHERE expires IS NOT NULL",
    """CREATE TABLE scores (ranking TEXT, member TEXT, score INTEGER NOT NULL,
                            PRIMARY KEY (ranking, member)) WITHOUT ROWID""",
    "CREATE INDEX scores_in_order ON scores (ranking, score, member)",
    """CREATE TABLE buckets (ranking TEXT, shift INTEGER, prefix INTEGER, members INTEGER NOT NULL,
                             PRIMARY KEY (ranking, shift, prefix)) WITHOUT ROWID""",
    f"PRAGMA user_version = {SCHEMA_VERSION}",
)
#: Seconds after which a call gives up, so that the player hears within two.
_TIMEOUT = 1.5
#: Shorter, so that a lock ends in a definite "not saved"; and less when it has just done so.
_LOCK_WAIT, _WARY_LOCK_WAIT = 1.2, 0.2
_BAD_FILE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_READONLY")


class SqliteConnection:
    """One connection and its thread."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite")
        self._calls = CallQueue(1)
        self._db: sqlite3.Connection | None = None

    async def run(
        self, work: Callable[[sqlite3.Connection], T], *, writes: bool = False, hold: bool = False
    ) -> T:
        """Do `work` in a transaction. With `hold` it stays open, so the next sees the same data."""
        async with self._calls.turn() as wary:
            give_up = time.monotonic() + (_WARY_LOCK_WAIT if wary else _LOCK_WAIT)
            abandoned = threading.Event()
            attempt = partial(self._transaction, work, writes=writes, hold=hold)
            job = self._thread.submit(
                self._until_unlocked, attempt, give_up, abandoned, writes=writes
            )
            try:
                async with timeout(_TIMEOUT):
                    return await asyncio.wrap_future(job)
            except TimeoutError:
                began = not job.cancel()
                reason = f"{self._path}: no answer in time"
                raise StoreSilent(reason, maybe_written=writes and began) from None
            finally:
                abandoned.set()

    async def maintain(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Do `work` as the only writer, outside any transaction, for as long as it takes."""

        def attempt() -> T:
            db = self._connected()
            with _only_writer(self._path):
                return work(db)

        give_up, abandoned = time.monotonic() + _LOCK_WAIT, threading.Event()
        job = self._thread.submit(self._until_unlocked, attempt, give_up, abandoned, writes=False)
        return await asyncio.wrap_future(job)

    async def close(self) -> None:
        await asyncio.wrap_future(self._thread.submit(self._disconnect))

    def _until_unlocked(
        self, attempt: Callable[[], T], give_up: float, abandoned: threading.Event, *, writes: bool
    ) -> T:
        # SQLite's own waiting can't be called off, and doesn't cover the switch to WAL.
        while True:
            try:
                return attempt()
            except (sqlite3.Error, OSError) as error:
                code = getattr(error, "sqlite_errorname", "")
                locked = code.startswith("SQLITE_BUSY") or isinstance(error, BlockingIOError)
                if locked and time.monotonic() < give_up and not abandoned.wait(0.002):
                    continue
                if locked:
                    raise StoreSilent(f"{self._path}: database is locked") from error
                if code.startswith(_BAD_FILE):
                    self._disconnect()  # The operator may put another in its place.
                # After these two errors the commit may be whole in the log.
                unsure = code.startswith(("SQLITE_IOERR_FSYNC", "SQLITE_IOERR_SHM"))
                reason = f"{self._path}: {getattr(error, 'strerror', error)}"
                raise StoreAway(reason, maybe_written=writes and unsure) from error

    def _transaction(
        self, work: Callable[[sqlite3.Connection], T], *, writes: bool, hold: bool
    ) -> T:
        db = self._connected()
        with _only_writer(self._path) if writes else nullcontext():
            try:
                if not db.in_transaction:
                    db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                result = work(db)
                if not hold:
                    db.commit()
            except BaseException:
                db.rollback()
                raise
        return result

    def _connected(self) -> sqlite3.Connection:
        self._db = self._db or _connect(self._path)
        return self._db

    def _disconnect(self) -> None:
        if self._db:
            self._db.close()
            self._db = None


@contextmanager
def _only_writer(path: Path) -> Iterator[None]:
    """Keeps every other writer out, in any process. Raises `BlockingIOError` if one is at work.

    A commit ends by copying the log into the file, after it has let go of SQLite's write lock.
    Before SQLite 3.51.3, another connection's commit at that instant could corrupt the file:
    https://sqlite.org/wal.html#walresetbug. This lock covers the copying too. It is on the folder,
    because closing any other handle on the file would drop SQLite's own locks.
    """
    if sys.platform == "win32":  # It has no such lock, and the bot isn't offered for it.
        yield
        return
    import fcntl

    folder = os.open(path.parent, os.O_RDONLY)
    try:
        fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
    finally:
        # A child that is being forked shares the handle, so closing it might not be enough.
        fcntl.flock(folder, fcntl.LOCK_UN)
        os.close(folder)


def _connect(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    db = sqlite3.connect(path, timeout=0, isolation_level=None)
    try:
        if _version(db) > SCHEMA_VERSION:
            raise StoreAway(f"{path} was written by a newer release, so upgrade the bot")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA fullfsync = ON")  # On macOS a plain fsync stops at the drive's cache.
        db.execute("PRAGMA secure_delete = ON")  # Zeroes what is deleted; see `sqlite_scrub`.
        if _version(db) == 0:
            db.execute("BEGIN IMMEDIATE")
            if _version(db) == 0:  # Another process may have been quicker.
                for statement in _SCHEMA:
                    db.execute(statement)
            db.commit()
    except BaseException:
        db.close()
        raise
    return db


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])
