"""One request's view of the store: load records, change them, and commit all or nothing."""

import logging
import secrets
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import TypeVar

from bot import metrics
from bot.store.base import Change, Ranked, Standing, Store, StoreAway, StoreUnfit
from bot.store.record import Damaged, NewerFormat, Record

log = logging.getLogger(__name__)

R = TypeVar("R", bound=Record)
T = TypeVar("T")

ATTEMPTS = 20
# Telegram holds an undelivered update for a day. Other receipts only have to outlast a retry.
_DELIVERY_MEMORY = 25 * 3600
_RETRY_MEMORY = 60
#: Names the backup that is being restored. Nobody may play on a store that has this key.
UNFINISHED = "restore:unfinished"


class Conflict(Exception):
    """Something that the transaction loaded has changed since. Nothing was written."""


class Receipt(Record):
    """Written with each commit, so that it applies once."""

    LIFETIME = _DELIVERY_MEMORY

    by: str
    #: True where the request was refused, and the receipt only keeps it from being played later.
    refused: bool | None = None


def receipt_key(delivery: str) -> str:
    return f"done:{delivery}"


def set_aside_key(key: str) -> str:
    return f"damaged:{key}"


async def read_if_whole(store: Store, keys: Sequence[str]) -> list[bytes | None]:
    unfinished, *values = await store.get([UNFINISHED, *keys])
    if unfinished is not None:
        raise StoreUnfit("a restore into it was cut short; run `freecell restore` again")
    return values


class Transaction:
    """Whatever `load` returned is written back by `commit` if it has changed.

    Its own changes to records and rankings show in what it reads.
    """

    def __init__(self, store: Store, delivery: str | None = None) -> None:
        """`delivery` names a platform's message, which is then acted on only once."""
        self._store = store
        self._delivery = delivery
        self._raw: dict[str, bytes | None] = {}
        self._records: dict[str, Record | None] = {}
        self._overwritten: dict[str, Record | None] = {}
        self._scores: dict[tuple[str, str], int | None] = {}
        #: Called once the changes are stored.
        self.after_commit: list[Callable[[], object]] = []
        #: Whether `commit` has been called, here or for an earlier copy of the delivery.
        self.committed = False
        #: Keys whose unreadable values the commit moves out of the way, each with the reason.
        self.damaged: dict[str, str] = {}

    async def begin(self, *keys: str) -> bool:
        """Read `keys` ahead in one round trip. False if this delivery was acted on before."""
        if self._delivery is None:
            await self.fetch(*keys)
            return True
        key = receipt_key(self._delivery)
        await self.fetch(key, *keys)
        if self._raw[key] is None:
            return True
        self.committed = True
        try:
            # The first copy may have got no further than a primary that is about to be lost.
            await self._confirm({key: self._raw[key]})
        except StoreAway as away:
            away.maybe_written = True
            raise
        return False

    async def fetch(self, *keys: str) -> None:
        if missing := [key for key in keys if key not in self._raw]:
            read = self._store.get if self._raw else partial(read_if_whole, self._store)
            self._raw.update(zip(missing, await read(missing), strict=True))

    async def has_any(self, *keys: str) -> bool:
        await self.fetch(*keys)
        return any(self._raw[key] is not None for key in keys)

    async def load(self, kind: type[R], key: str) -> R | None:
        """Raises `NewerFormat`. A damaged record is set aside and counts as missing."""
        if key not in self._records:
            await self.fetch(key)
            self._records[key] = None
            if (raw := self._raw[key]) is not None:
                await self._read(kind, key, raw)
        record = self._records[key]
        assert record is None or isinstance(record, kind)
        return record

    async def _read(self, kind: type[Record], key: str, raw: bytes) -> None:
        try:
            record, fields = kind.decode_with_fields(raw)
        except Damaged as damage:
            self.set_aside(key, str(damage))
            return
        except NewerFormat:
            del self._records[key]
            raise
        self._records[key] = record
        if fields["v"] < kind.VERSION:
            # It knows every record, and they know this module.
            from bot.migrations.related import upgrade_related

            await upgrade_related(self, key, record, fields)

    @property
    def loaded(self) -> list[str]:
        """The keys that have been loaded, whether or not they hold anything."""
        return list(self._records)

    async def ensure(self, kind: type[R], key: str) -> R:
        """Load a record, or start an empty one."""
        return await self.load(kind, key) or self.put(key, kind())

    async def peek(self, kind: type[R], *keys: str) -> list[R | None]:
        """Records just to look at, which may change meanwhile. An unreadable one is missing."""
        await self.fetch(*keys)
        return [self._peek(kind, key) for key in keys]

    def _peek(self, kind: type[R], key: str) -> R | None:
        if key in self._records:
            record = self._records[key]
            return record if isinstance(record, kind) else None
        try:
            return None if (raw := self._raw[key]) is None else kind.decode(raw)
        except (Damaged, NewerFormat):
            return None

    def put(self, key: str, record: R) -> R:
        assert key in self._records, "load it first, or a newer format could be overwritten"
        self._records[key] = record
        return record

    def delete(self, key: str) -> None:
        assert key in self._raw, "fetch it first"
        self._records[key] = None

    def overwrite(self, key: str, record: Record | None) -> None:
        """Write or delete whatever the key holds, so that many writers never conflict."""
        self._overwritten[key] = record

    def set_aside(self, key: str, reason: str) -> None:
        """Keep a damaged value for the operator, under another key. No roll-back undoes this."""
        self._records[key] = None
        self.damaged[key] = reason

    def rank(self, ranking: str, member: str, score: int | None) -> None:
        self._scores[ranking, member] = score

    async def top(self, ranking: str, count: int) -> list[Ranked]:
        changed = {member: s for (name, member), s in self._scores.items() if name == ranking}
        scores = dict(await self._store.top(ranking, count + len(changed))) | changed
        entries = (Ranked(member, score) for member, score in scores.items() if score is not None)
        return sorted(entries, key=lambda entry: (entry.score, entry.member.encode()))[:count]

    async def standing(self, ranking: str, member: str) -> tuple[Standing | None, int]:
        """Where a member stands, and the size of the ranking."""
        if (score := self._scores.get((ranking, member))) is None:
            return await self._store.standing(ranking, member), await self._store.size(ranking)
        rank = await self._store.rank_with(ranking, member, score)
        return Standing(rank.rank, score), rank.of

    async def size(self, ranking: str) -> int:
        """As it is stored, without this transaction's changes."""
        return await self._store.size(ranking)

    def roll_back(self) -> None:
        self._records = dict.fromkeys(self.damaged)
        self._overwritten.clear()
        self._scores.clear()
        self.after_commit.clear()

    async def commit(self, *, refused: bool = False, even_if_full: bool = False) -> None:
        """Raises `Conflict` or `StoreAway`. A transaction commits once."""
        assert not self.committed, "one commit a transaction"
        self.committed = True
        change = Change(scores=self._scores, even_if_full=even_if_full)
        change.put = {set_aside_key(key): self._raw[key] for key in self.damaged}
        for key, record in self._records.items():
            change.expect[key] = self._raw[key]
            if (raw := record.encode() if record else None) != self._raw[key]:
                _put(change, key, raw, record)
        for key, record in self._overwritten.items():
            _put(change, key, record.encode() if record else None, record)
        if not (change.put or change.scores or self._delivery):
            await self._confirm(change.expect)
            return
        receipt = Receipt(by=secrets.token_hex(8), refused=refused or None)
        change.receipt = receipt_key(self._delivery or receipt.by)
        change.expect[change.receipt] = None
        change.put[change.receipt] = receipt.encode()
        change.lifetimes[change.receipt] = _DELIVERY_MEMORY if self._delivery else _RETRY_MEMORY
        if not await self._store.commit(change):
            raise Conflict
        for call in self.after_commit:
            call()
        for key, reason in self.damaged.items():
            metrics.DAMAGED_RECORDS.inc()
            log.error("Record %s is damaged (%s); it is now at %s", key, reason, set_aside_key(key))

    async def _confirm(self, read: dict[str, bytes | None]) -> None:
        if read and not await self._store.confirm(read):
            raise Conflict


def _put(change: Change, key: str, raw: bytes | None, record: Record | None) -> None:
    change.put[key] = raw
    if record and record.lifetime:
        change.lifetimes[key] = record.lifetime


async def atomically(
    store: Store, work: Callable[[Transaction], Awaitable[T]], *, even_if_full: bool = False
) -> T:
    """Run `work` and commit, again from the start whenever another writer came between."""
    for _ in range(ATTEMPTS):
        transaction = Transaction(store)
        try:
            result = await work(transaction)
            await transaction.commit(even_if_full=even_if_full)
        except Conflict:
            continue
        return result
    raise StoreAway("too many writers on one record")
