"""Rankings in SQLite, at a cost that doesn't grow with their size.

COUNT(*) would walk every lower score. Instead `buckets` counts the members under each prefix of a
score, six bits at a time. A rank is then a sum over at most 63 buckets at each of 9 lengths.
"""

from sqlite3 import Connection

from bot.store.base import SCORE_LIMIT, Rank, Ranked, Standing

_BITS = 6
_SHIFTS = range(0, SCORE_LIMIT.bit_length(), _BITS)
_SUM = """SELECT coalesce(sum(members), 0) FROM buckets
          WHERE ranking = ? AND shift = ? AND prefix >= ? AND prefix < ?"""


def top(db: Connection, ranking: str, count: int) -> list[Ranked]:
    query = "SELECT member, score FROM scores WHERE ranking = ? ORDER BY score, member LIMIT ?"
    return [Ranked(*row) for row in db.execute(query, (ranking, max(count, 0)))]


def standing(db: Connection, ranking: str, member: str) -> Standing | None:
    score = _score(db, ranking, member)
    return None if score is None else Standing(_lower(db, ranking, score) + 1, score)


def rank_with(db: Connection, ranking: str, member: str, score: int) -> Rank:
    old = _score(db, ranking, member)
    others_lower = _lower(db, ranking, score) - (old is not None and old < score)
    return Rank(others_lower + 1, size(db, ranking) + (old is None))


def _lower(db: Connection, ranking: str, score: int) -> int:
    lower = 0
    for shift in _SHIFTS:
        prefix = score >> shift
        first_sibling = prefix >> _BITS << _BITS
        if first_sibling < prefix:
            lower += db.execute(_SUM, (ranking, shift, first_sibling, prefix)).fetchone()[0]
    return lower


def size(db: Connection, ranking: str) -> int:
    return int(db.execute(_SUM, (ranking, _SHIFTS[-1], 0, 1 << _BITS)).fetchone()[0])


def total_size(db: Connection) -> int:
    """The members of all rankings, found by hopping from each ranking's name to the next."""
    total, ranking = 0, ""
    query = "SELECT min(ranking) FROM buckets WHERE ranking > ?"
    while (ranking := db.execute(query, (ranking,)).fetchone()[0]) is not None:
        total += size(db, ranking)
    return total


def set_score(db: Connection, ranking: str, member: str, score: int | None) -> None:
    old = _score(db, ranking, member)
    if old == score:
        return
    if old is not None:
        db.execute("DELETE FROM scores WHERE ranking = ? AND member = ?", (ranking, member))
        buckets, where = _buckets(ranking, old), "WHERE ranking = ? AND shift = ? AND prefix = ?"
        db.executemany(f"DELETE FROM buckets {where} AND members = 1", buckets)
        db.executemany(f"UPDATE buckets SET members = members - 1 {where}", buckets)
    if score is not None:
        db.execute("INSERT INTO scores VALUES (?, ?, ?)", (ranking, member, score))
        db.executemany(
            """INSERT INTO buckets VALUES (?, ?, ?, 1)
               ON CONFLICT (ranking, shift, prefix) DO UPDATE SET members = members + 1""",
            _buckets(ranking, score),
        )


def _buckets(ranking: str, score: int) -> list[tuple[str, int, int]]:
    return [(ranking, shift, score >> shift) for shift in _SHIFTS]


def _score(db: Connection, ranking: str, member: str) -> int | None:
    query = "SELECT score FROM scores WHERE ranking = ? AND member = ?"
    row = db.execute(query, (ranking, member)).fetchone()
    return row[0] if row else None
