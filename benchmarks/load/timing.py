"""Keeps a fixed number of moves in flight, and times each."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")

#: Moves in flight. Each is followed by the next as soon as its board has arrived.
AT_ONCE = 16
GIVE_UP_SECONDS = 30


async def each_timed(items: Iterable[T], act: Callable[[T], Awaitable[object]]) -> list[float]:
    waiting, latencies = iter(items), []

    async def work() -> None:
        for item in waiting:
            started = perf_counter()
            async with asyncio.timeout(GIVE_UP_SECONDS):
                await act(item)
            latencies.append(perf_counter() - started)

    await asyncio.gather(*(work() for _ in range(AT_ONCE)))
    return latencies
