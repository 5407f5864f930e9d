"""Reads everything that the bot keeps in a Redis, a page at a time."""

import math
import re
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager
from typing import Any

from bot.store.base import Item, StoredScore, StoredValue
from bot.store.redis_connection import Command, RedisCall
from bot.store.redis_keys import JOURNAL, RANKINGS, VALUES

_PAGE = 500
_FOREVER = -1
_WILDCARDS = re.compile(r"[*?[\]\\]")


class Scanner:
    def __init__(self, call: Callable[[], AbstractAsyncContextManager[RedisCall]]) -> None:
        """`call` is from `RedisConnections.pinned`."""
        self.call = call

    async def ask(self, *commands: Command) -> list[Any]:
        async with self.call() as call:
            return await call.ask(*commands)

    async def pages(self, prefix: str = "") -> AsyncIterator[list[Item]]:
        async for keys in self._keys(VALUES + _WILDCARDS.sub(r"\\\g<0>", prefix), "string"):
            yield await self._values(keys) if keys else []
        if prefix:
            return
        async for keys in self._keys(RANKINGS, "zset"):
            yield []  # Even an empty page is a turn to keep a journal open.
            for key in keys:
                async for flat in self._cursor(("ZSCAN", key), ()):
                    yield [
                        StoredScore(name_in(key, RANKINGS), member.decode(), int(float(score)))
                        for member, score in zip(flat[::2], flat[1::2], strict=True)
                    ]

    async def count(self) -> int:
        [total] = await self.ask(("DBSIZE",))
        async for keys in self._keys(RANKINGS, "zset"):
            if keys:
                total += sum(await self.ask(*(("ZCARD", key) for key in keys))) - len(keys)
        return int(total)

    async def _values(self, keys: list[bytes]) -> list[Item]:
        values, *lifetimes = await self.ask(("MGET", *keys), *(("PTTL", key) for key in keys))
        return [
            StoredValue(
                name_in(key, VALUES), value, None if ms == _FOREVER else math.ceil(ms / 1000)
            )
            for key, value, ms in zip(keys, values, lifetimes, strict=True)
            if value is not None and (ms == _FOREVER or ms > 0)
        ]

    async def _keys(self, prefix: str, kind: str) -> AsyncIterator[list[bytes]]:
        async for keys in self._cursor(("SCAN",), ("MATCH", f"{prefix}*", "TYPE", kind)):
            yield [key for key in keys if key != JOURNAL.encode()]

    async def _cursor(
        self, command: tuple[str | bytes, ...], options: tuple[str, ...]
    ) -> AsyncIterator[list[bytes]]:
        cursor = b"0"
        while True:
            [(cursor, page)] = await self.ask((*command, cursor, "COUNT", _PAGE, *options))
            yield page
            if cursor == b"0":
                return


def name_in(key: bytes, prefix: str) -> str:
    return key.decode().removeprefix(prefix)
