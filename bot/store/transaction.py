"""One request's view of the store: load records, change them, and commit all or nothing."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot import metrics
from bot.store.base import Change, Entry, Standing, Store, StoreAway
from bot.store.record import Damaged, NewerFormat, Record

log = logging.getLogger(__name__)

R = TypeVar("R", bound=Record)
T = TypeVar("T")

#: Seconds that one request may spend waiting for the store, so that the player hears within 2.
PATIENCE = 1.7
ATTEMPTS = 20
# Telegram holds an undelivered update for a day. Other receipts only have to outlast a retry.
_DELIVERY_MEMORY = 25 * 3600
_RETRY_MEMORY = 60


class Conflict(Exception):
    """Something that the transaction loaded has changed since. Nothing was written."""


class Receipt(Record):
    by: str


def set_aside_key(key: str) -> str:
    return f"damaged:{key}"


class Transaction:
    """Whatever `load` returned is written back by `commit` if it has changed."""

    def __init__(self, store: Store, delivery: str | None = None) -> None:
        """`delivery` names a platform's message, which is then acted on only once."""
        self._store = store
        self._delivery = delivery
        self._patience = PATIENCE
        self._raw: dict[str, bytes | None] = {}
        self._records: dict[str, Record | None] = {}
        self._scores: dict[tuple[str, str], int | None] = {}
        #: Keys whose unreadable values this transaction moved out of the way.
        self.set_aside: list[str] = []
        #: Whether a commit has gone through, after which the work must not be run again.
        self.committed = False

    async def begin(self, *keys: str) -> bool:
        """Read `keys` ahead in one round trip. False if this delivery was acted on before."""
        if self._delivery is None:
            await self.fetch(*keys)
            return True
        await self.fetch(f"done:{self._delivery}", *keys)
        return self._raw[f"done:{self._delivery}"] is None

    async def fetch(self, *keys: str) -> None:
        if missing := [key for key in keys if key not in self._raw]:
            values = await self._ask(self._store.get(missing))
            self._raw.update(zip(missing, values, strict=True))

    async def has_any(self, *keys: str) -> bool:
        await self.fetch(*keys)
        return any(self._raw[key] is not None for key in keys)

    async def load(self, kind: type[R], key: str) -> R | None:
        """Raises `NewerFormat`. A damaged record is set aside and counts as missing."""
        if key not in self._records:
            await self.fetch(key)
            raw = self._raw[key]
            try:
                self._records[key] = None if raw is None else kind.decode(raw)
            except Damaged as damage:
                await self.move_aside(key, str(damage))
        record = self._records[key]
        assert record is None or isinstance(record, kind)
        return record

    async def ensure(self, kind: type[R], key: str) -> R:
        """Load a record, or start an empty one."""
        return await self.load(kind, key) or self.put(key, kind())

    async def peek(self, kind: type[R], *keys: str) -> list[R | None]:
        """Other people's records, just to look at. One that can't be read counts as missing."""
        await self.fetch(*keys)
        return [self._peek(kind, key) for key in keys]

    def _peek(self, kind: type[R], key: str) -> R | None:
        if isinstance(record := self._records.get(key), kind):
            return record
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

    def rank(self, ranking: str, member: str, score: int | None) -> None:
        self._scores[ranking, member] = score

    async def top(self, ranking: str, count: int) -> list[Entry]:
        return await self._ask(self._store.top(ranking, count))

    async def standing(self, ranking: str, member: str) -> Standing | None:
        return await self._ask(self._store.standing(ranking, member))

    async def size(self, ranking: str) -> int:
        return await self._ask(self._store.size(ranking))

    def roll_back(self) -> None:
        self._records.clear()
        self._scores.clear()

    async def commit(self) -> None:
        """Raises `Conflict` or `StoreAway`. The transaction can go on being used afterwards."""
        change = Change(scores=dict(self._scores))
        for key, record in self._records.items():
            change.expect[key] = self._raw[key]
            raw = None if record is None else record.encode()
            if raw != self._raw[key]:
                change.put[key] = raw
                if record and record.lifetime:
                    change.lifetimes[key] = record.lifetime
        matters = bool(change.put or change.scores)
        if not matters and self._delivery is None:
            return
        try:
            await self._write(change, self._delivery)
        except StoreAway:
            # A full store can still show a board.
            if matters:
                raise
        self.committed = True
        self._delivery = None
        self._scores.clear()

    async def move_aside(self, key: str, reason: str) -> None:
        """Keep a damaged value for the operator, under another key."""
        raw = self._raw[key]
        await self._write(Change({key: raw}, {key: None, set_aside_key(key): raw}))
        self._records[key] = None
        self.set_aside.append(key)
        metrics.DAMAGED_RECORDS.inc()
        log.error("Record %s is damaged (%s); it is now at %s", key, reason, set_aside_key(key))

    async def _write(self, change: Change, delivery: str | None = None) -> None:
        token = secrets.token_urlsafe(9)
        change.receipt = f"done:{delivery or token}"
        change.expect[change.receipt] = None
        change.put[change.receipt] = Receipt(by=token).encode()
        change.lifetimes[change.receipt] = _DELIVERY_MEMORY if delivery else _RETRY_MEMORY
        if not await self._ask(self._store.commit(change), writing=True):
            raise Conflict
        self._raw.update(change.put)

    async def _ask(self, call: Awaitable[T], *, writing: bool = False) -> T:
        started = time.monotonic()
        try:
            async with asyncio.timeout(self._patience):
                return await call
        except TimeoutError:
            raise StoreAway("the store is too slow", maybe_written=writing) from None
        finally:
            self._patience -= time.monotonic() - started


async def atomically(store: Store, work: Callable[[Transaction], Awaitable[T]]) -> T:
    """Run `work` and commit, again from the start whenever another writer came between."""
    for _ in range(ATTEMPTS):
        transaction = Transaction(store)
        try:
            result = await work(transaction)
            await transaction.commit()
        except Conflict:
            continue
        return result
    raise StoreAway("too many writers on one record")
