"""A consistent copy of a Redis that is in use, without stalling it.

A scan alone could catch a win's game before its commit and its ranking after. So a dump opens a
journal, and while that exists every commit notes its writes there. The scan, with those writes
played over it, is the store as it stood when the scan ended.
"""

import math
import secrets
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from redis.exceptions import NoPermissionError, ReadOnlyError, ResponseError

from bot.store.base import StoreAway, StoredScore, StoredValue
from bot.store.redis_connection import READ_TIMEOUT, Connections, Refused
from bot.store.timeouts import timeout

VALUES = "freecell:value:"
RANKINGS = "freecell:ranking:"
#: A sorted set: each dump's name at score 0, then the writes, numbered from 1.
JOURNAL = f"{RANKINGS}:journal"
#: The journal of a dump that was killed is gone after this many seconds.
_JOURNAL_LIFETIME = 30
_PAGE = 500
_FOREVER = -1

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

Item = StoredValue | StoredScore


async def dump(redis: Connections) -> AsyncGenerator[Item, None]:
    async with _journal(redis) as new_writes, _refusing_format_1_writers(redis):
        async for page in _scan(redis):
            for item in page + await new_writes():
                yield item
        for item in await new_writes():
            yield item


async def scan(redis: Connections) -> AsyncGenerator[Item, None]:
    async for page in _scan(redis):
        for item in page:
            yield item


async def count(redis: Connections) -> int:
    [total] = await redis.ask(("DBSIZE",))
    async for keys in _keys(redis, RANKINGS, "zset"):
        if keys:
            total += sum(await redis.ask(*(("ZCARD", key) for key in keys))) - len(keys)
    return int(total)


@asynccontextmanager
async def _journal(redis: Connections) -> AsyncIterator[Callable[[], Awaitable[list[Item]]]]:
    """Gives a function that returns the writes since it was last called, in whole commits."""
    mine = (1, JOURNAL, secrets.token_hex(8), _JOURNAL_LIFETIME)
    try:
        [last] = await redis.ask(("EVAL", _OPEN, *mine))
    except Refused as refusal:
        if isinstance(refusal.__cause__, ReadOnlyError) or "READONLY" in str(refusal):
            raise StoreAway("it is a replica; a whole backup needs the primary") from None
        if isinstance(refusal.__cause__, NoPermissionError | ResponseError):
            needs = "a whole backup needs a user who may write to freecell:*"
            raise StoreAway(f"{refusal}; {needs}") from None
        raise

    async def new_writes() -> list[Item]:
        nonlocal last
        [entries] = await redis.ask(("EVAL", _READ, *mine, last))
        if entries is None:
            raise StoreAway("the list of changes made during the backup was lost; try again")
        last = entries[-1].partition(b" ")[0] if entries else last
        return list(map(_parse, entries))

    try:
        yield new_writes
    finally:
        with suppress(StoreAway):
            await redis.ask(("EVAL", _CLOSE, *mine))


@asynccontextmanager
async def _refusing_format_1_writers(redis: Connections) -> AsyncIterator[None]:
    """A bot of that release keeps no journal, but announces its commits to whoever listens."""
    channel = f"freecell:changes:{redis.pool.connection_kwargs.get('db', 0)}"
    async with redis.own_connection() as listener:
        listening = False
        with suppress(ResponseError):  # This user may have no channels.
            async with timeout(READ_TIMEOUT):
                await listener.send_command("SUBSCRIBE", channel)
                listening = bool(await listener.read_response())
        yield
        if listening:
            async with timeout(READ_TIMEOUT):
                await listener.send_command("PING")
                if (await listener.read_response())[0] != b"pong":
                    raise StoreAway("an older release is writing to it; restart that bot first")


async def _scan(redis: Connections) -> AsyncIterator[list[Item]]:
    async for keys in _keys(redis, VALUES, "string"):
        yield await _read_values(redis, keys) if keys else []
    async for keys in _keys(redis, RANKINGS, "zset"):
        yield []  # Even an empty page is a turn to keep the journal open.
        for key in keys:
            async for flat in _pages(redis, ("ZSCAN", key), ()):
                yield [
                    StoredScore(_name(key, RANKINGS), member.decode(), int(float(score)))
                    for member, score in zip(flat[::2], flat[1::2], strict=True)
                ]


async def _read_values(redis: Connections, keys: list[bytes]) -> list[Item]:
    values, *lifetimes = await redis.ask(("MGET", *keys), *(("PTTL", key) for key in keys))
    return [
        StoredValue(_name(key, VALUES), value, None if left == _FOREVER else math.ceil(left / 1000))
        for key, value, left in zip(keys, values, lifetimes, strict=True)
        if value is not None and (left == _FOREVER or left > 0)
    ]


async def _keys(redis: Connections, prefix: str, kind: str) -> AsyncIterator[list[bytes]]:
    async for keys in _pages(redis, ("SCAN",), ("MATCH", f"{prefix}*", "TYPE", kind)):
        yield [key for key in keys if key != JOURNAL.encode()]


async def _pages(
    redis: Connections, command: tuple[str | bytes, ...], options: tuple[str, ...]
) -> AsyncIterator[list[bytes]]:
    cursor = b"0"
    while True:
        [(cursor, page)] = await redis.ask((*command, cursor, "COUNT", _PAGE, *options))
        yield page
        if cursor == b"0":
            return


def _parse(entry: bytes) -> Item:
    """The reverse of `note` in commit.lua."""
    _, verb, key_size, detail_size, rest = entry.split(b" ", 4)
    key, rest = rest[: int(key_size)], rest[int(key_size) :]
    detail, value = rest[: int(detail_size)], rest[int(detail_size) :]
    if verb in (b"score", b"unscore"):
        return StoredScore(_name(key, RANKINGS), detail.decode(), int(value) if value else None)
    lifetime = int(detail) if detail else None
    return StoredValue(_name(key, VALUES), value if verb == b"put" else None, lifetime)


def _name(key: bytes, prefix: str) -> str:
    return key.decode().removeprefix(prefix)
