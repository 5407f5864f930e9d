"""A consistent copy of a Redis that is in use, without stalling it.

A scan alone could catch a win's game before its commit and its ranking after. So a dump opens a
journal, and while that exists every commit notes its writes there. The scan, with those writes
played over it, is the store as it stood when the scan ended.

A server that can't keep a journal, such as a replica, is scanned until two scans in a row agree.
"""

import hashlib
import secrets
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, suppress

from bot.store.base import Item, StoreAway, StoredScore, StoredValue
from bot.store.redis_connection import RedisConnections, RedisDropped
from bot.store.redis_facts import read_facts
from bot.store.redis_keys import JOURNAL, RANKINGS, VALUES
from bot.store.redis_scan import Scanner, name_in

#: The journal of a dump that was killed is gone after this many seconds.
_JOURNAL_LIFETIME = 30
_MOST_SCANS = 5

# The removal comes first because a full Redis then allows the rest.
_OPEN = """
redis.call('ZREM', KEYS[1], ARGV[1])
redis.call('ZADD', KEYS[1], 0, ARGV[1])
redis.call('EXPIRE', KEYS[1], ARGV[2])
return redis.call('ZRANGE', KEYS[1], -1, -1, 'WITHSCORES')[2]
"""
_READ = """
if not redis.call('ZSCORE', KEYS[1], ARGV[1]) then return false end
redis.call('EXPIRE', KEYS[1], ARGV[2])
return redis.call('ZRANGEBYSCORE', KEYS[1], '(' .. ARGV[3], '+inf')
"""
_CLOSE = """
redis.call('ZREM', KEYS[1], ARGV[1])
if redis.call('ZCOUNT', KEYS[1], 0, 0) == 0 then redis.call('DEL', KEYS[1]) end
"""


async def dump(redis: RedisConnections) -> AsyncGenerator[Item, None]:
    mine = (1, JOURNAL, secrets.token_hex(8), _JOURNAL_LIFETIME)
    async with redis.pinned() as pinned:
        scanner, last = Scanner(pinned), None
        async with pinned() as call:
            facts = await read_facts(call)
            # A write could make it evict a game, or the journal itself.
            may_evict = facts.evicts and facts.info.get("maxmemory") != "0"
            if not (facts.is_replica or may_evict):
                [last] = await call.ask_if_allowed(("EVAL", _OPEN, *mine))
        items = _until_still(scanner) if last is None else _journalled(scanner, mine, last)
        try:
            async with aclosing(items):
                async for item in items:
                    yield item
        except RedisDropped as dropped:
            raise StoreAway(f"{dropped}, during the backup; try again") from None


async def _journalled(
    scanner: Scanner, mine: tuple[int | str, ...], last: bytes
) -> AsyncGenerator[Item, None]:
    async def new_writes() -> list[Item]:
        """Those since it was last called, in whole commits."""
        nonlocal last
        [entries] = await scanner.ask(("EVAL", _READ, *mine, last))
        if entries is None:
            raise StoreAway("the list of changes made during the backup was lost; try again")
        last = entries[-1].partition(b" ")[0] if entries else last
        return list(map(_parse, entries))

    try:
        async for page in scanner.pages():
            for item in page + await new_writes():
                yield item
        for item in await new_writes():
            yield item
    finally:
        with suppress(StoreAway):
            await scanner.ask(("EVAL", _CLOSE, *mine))


async def _until_still(scanner: Scanner) -> AsyncGenerator[Item, None]:
    """Gives the first scan and then what each later one finds changed, until one finds nothing."""
    before: dict[Item, tuple[bytes | int | None, bool]] = {}
    for number in range(_MOST_SCANS):
        found, changed = {}, number == 0
        async for item in _worth_keeping(scanner):
            removal, state = _summary(item)
            found[removal] = state
            if before.get(removal) != state:
                changed, before[removal] = True, state
                yield item
        for removal in before.keys() - found.keys():
            # Throw-away keys run out all the time, with nobody playing.
            changed |= before[removal][1]
            yield removal
        if not changed:
            return
        before = found
    raise StoreAway(
        "it keeps changing, and can't note its changes for a backup; "
        "stop the bot, or back up the primary as a user who may write to freecell:*"
    )


async def _worth_keeping(scanner: Scanner) -> AsyncIterator[Item]:
    """Leaves out keys in their last second, such as those of a health check."""
    async for page in scanner.pages():
        for item in page:
            if isinstance(item, StoredScore) or item.lifetime != 1:
                yield item


def _summary(item: Item) -> tuple[Item, tuple[bytes | int | None, bool]]:
    """The item that would remove this one; and its content in brief, with whether it lasts."""
    if isinstance(item, StoredScore):
        return item._replace(score=None), (item.score, True)
    digest = hashlib.blake2b(item.value or b"", digest_size=16).digest()
    return StoredValue(item.key, None, None), (digest, item.lifetime is None)


def _parse(entry: bytes) -> Item:
    """The reverse of `note` in commit.lua."""
    _, verb, key_size, detail_size, rest = entry.split(b" ", 4)
    key, rest = rest[: int(key_size)], rest[int(key_size) :]
    detail, value = rest[: int(detail_size)], rest[int(detail_size) :]
    if verb in (b"score", b"unscore"):
        return StoredScore(name_in(key, RANKINGS), detail.decode(), int(value) if value else None)
    lifetime = int(detail) if detail else None
    return StoredValue(name_in(key, VALUES), value if verb == b"put" else None, lifetime)
