"""A consistent copy of a Redis that is in use, without stalling it or writing to it.

A scan alone could catch a win's game before its commit and its ranking after. So while a dump
listens on a channel, every commit announces its writes there. The scan, with those writes played
over it, is the store as it stood when the scan ended.
"""

import asyncio
import math
from collections.abc import AsyncGenerator, AsyncIterator

from redis.asyncio.connection import AbstractConnection

from bot.store.base import PATIENCE, StoredScore, StoredValue
from bot.store.redis_link import Link

VALUES = "freecell:value:"
RANKINGS = "freecell:ranking:"
_PAGE = 500
_FOREVER = -1

Item = StoredValue | StoredScore


def channel_of(link: Link) -> str:
    # A server's databases share its channels.
    return f"freecell:changes:{link.pool.connection_kwargs.get('db', 0)}"


async def dump(link: Link) -> AsyncGenerator[Item, None]:
    async with link.own_connection() as listener:
        async with asyncio.timeout(PATIENCE):
            await listener.send_command("SUBSCRIBE", channel_of(link))
            await listener.read_response()
        async for page in _scan(link):
            for item in page + await _writes_so_far(listener):
                yield item


async def count(link: Link) -> int:
    [total] = await link.ask(("DBSIZE",))
    async for keys in _keys(link, RANKINGS, "zset"):
        if keys:
            total += sum(await link.ask(*(("ZCARD", key) for key in keys))) - len(keys)
    return int(total)


async def _scan(link: Link) -> AsyncIterator[list[Item]]:
    async for keys in _keys(link, VALUES, "string"):
        yield await _read_values(link, keys) if keys else []
    async for keys in _keys(link, RANKINGS, "zset"):
        yield []  # Even an empty page is a turn to take in the announcements.
        for key in keys:
            async for flat in _pages(link, ("ZSCAN", key), ()):
                yield [
                    StoredScore(_name(key, RANKINGS), member.decode(), int(float(score)))
                    for member, score in zip(flat[::2], flat[1::2], strict=True)
                ]


async def _read_values(link: Link, keys: list[bytes]) -> list[Item]:
    values, *lifetimes = await link.ask(("MGET", *keys), *(("PTTL", key) for key in keys))
    return [
        StoredValue(_name(key, VALUES), value, None if left == _FOREVER else math.ceil(left / 1000))
        for key, value, left in zip(keys, values, lifetimes, strict=True)
        if value is not None and (left == _FOREVER or left > 0)
    ]


def _keys(link: Link, prefix: str, kind: str) -> AsyncIterator[list[bytes]]:
    return _pages(link, ("SCAN",), ("MATCH", f"{prefix}*", "TYPE", kind))


async def _pages(
    link: Link, command: tuple[str | bytes, ...], options: tuple[str, ...]
) -> AsyncIterator[list[bytes]]:
    cursor = b"0"
    while True:
        [(cursor, page)] = await link.ask((*command, cursor, "COUNT", _PAGE, *options))
        yield page
        if cursor == b"0":
            return


async def _writes_so_far(listener: AbstractConnection) -> list[Item]:
    """Redis runs one thing at a time, so the answer to a ping falls between whole commits."""
    await listener.send_command("PING")
    writes: list[Item] = []
    while True:
        async with asyncio.timeout(PATIENCE):
            message = await listener.read_response()
        if message[0] == b"pong":
            return writes
        writes.append(_parse(message[-1]))


def _parse(announcement: bytes) -> Item:
    """The reverse of `announce` in commit.lua."""
    verb, key_size, detail_size, rest = announcement.split(b" ", 3)
    key, rest = rest[: int(key_size)], rest[int(key_size) :]
    detail, value = rest[: int(detail_size)], rest[int(detail_size) :]
    if verb in (b"score", b"unscore"):
        return StoredScore(_name(key, RANKINGS), detail.decode(), int(value) if value else None)
    lifetime = int(detail) if detail else None
    return StoredValue(_name(key, VALUES), value if verb == b"put" else None, lifetime)


def _name(key: bytes, prefix: str) -> str:
    return key.decode().removeprefix(prefix)
