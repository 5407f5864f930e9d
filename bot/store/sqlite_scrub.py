"""Wipes what has been deleted from a SQLite file and its log.

`secure_delete` zeroes a deleted row, and emptying the log takes its earlier versions. But when
SQLite moves rows between pages it leaves scraps of them behind, which only a rewrite of the file
removes. Nobody can write during a rewrite, so the larger the file, the rarer they are.
"""

import math
import time
from sqlite3 import Connection, Error

#: While this key lives, the file was rewritten too lately.
_RESTING = "scrubbed"
#: Up to this size a rewrite is shorter than a commit will wait.
_SMALL_MEGABYTES = 50
_DAY = 24 * 3600
#: For a backup, whose snapshot keeps the log in use.
_TRY_AGAIN_SECONDS = 2


def scrub(db: Connection, now: float) -> int | None:
    """As `Store.scrub`. Call it as the only writer."""
    if not _empty_the_log(db):
        return _TRY_AGAIN_SECONDS
    query = "SELECT expires FROM records WHERE key = ? AND expires > ?"
    if resting := db.execute(query, (_RESTING, now)).fetchone():
        return math.ceil(float(resting[0]) - now)
    try:
        db.execute("VACUUM")
    except Error:
        _empty_the_log(db)  # It may have filled the disk.
        raise
    if rest := _rest(db):
        db.execute("REPLACE INTO records VALUES (?, ?, ?)", (_RESTING, b"{}", now + rest))
    return None if _empty_the_log(db) else _TRY_AGAIN_SECONDS


def _rest(db: Connection) -> int:
    """Seconds until the next rewrite: one for each megabyte of a small file."""
    query = "SELECT page_count * page_size / 1000000 FROM pragma_page_count, pragma_page_size"
    [megabytes] = db.execute(query).fetchone()
    return int(megabytes) if megabytes <= _SMALL_MEGABYTES else _DAY


def _empty_the_log(db: Connection) -> bool:
    """False if a reader keeps it in use. An ordinary read is over in a moment."""
    for _ in range(20):
        is_busy = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        if not is_busy:
            return True
        time.sleep(0.002)
    return False
