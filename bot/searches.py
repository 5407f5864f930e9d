"""Runs the solver on a few threads beside the event loop."""

import asyncio
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from subprocess import DEVNULL
from typing import ParamSpec, TypeVar

from bot import metrics
from core import advice, solver
from core.game import Start
from core.moves import Move

P = ParamSpec("P")
T = TypeVar("T")

#: Searches running or waiting, for each thread, before players are told to try again.
QUEUE_PER_THREAD = 12
_PAR_QUEUE = 64


class Busy(Exception):
    """The queue is full."""


class _Lane:
    def __init__(self, name: str, threads: int, limit: int) -> None:
        self.executor = ThreadPoolExecutor(threads, thread_name_prefix=name)
        self.room = limit


class Searches:
    """One player's requests take turns, so nobody has more than one search here."""

    def __init__(self, threads: int | None = None) -> None:
        # One core is left to the event loop, and each search may take its own memory.
        threads = threads or min(max((os.cpu_count() or 1) - 1, 1), 4)
        self._advice = _Lane("advice", threads, threads * QUEUE_PER_THREAD)
        # A winning move needs par, and must not queue behind other players' hints.
        self._par = _Lane("par", 1, _PAR_QUEUE)
        self._warming: asyncio.Task[None] | None = None

    async def run(self, search: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._run(self._advice, partial(search, *args, **kwargs))

    async def draw(self, animation: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Long work that needs no solver, and so doesn't wait for it."""
        return await self._run(self._advice, partial(animation, *args, **kwargs), solver=False)

    async def par_line(self, start: Start) -> tuple[Move, ...]:
        return await self._run(self._par, partial(advice.par_line, start))

    async def _run(self, lane: _Lane, search: Callable[[], T], *, solver: bool = True) -> T:
        if not lane.room:
            raise Busy
        lane.room -= 1
        try:
            with metrics.SOLVER_QUEUE.track_inprogress():
                if solver and self._warming:
                    await asyncio.wait([self._warming])
                return await asyncio.get_running_loop().run_in_executor(lane.executor, search)
        finally:
            lane.room += 1

    def warm_up(self) -> None:
        self._warming = self._warming or asyncio.create_task(self._compile_and_load())

    async def _compile_and_load(self) -> None:
        # Compiling holds the GIL for seconds and leaves much memory behind, so a child fills
        # the cache. If it can't, loading compiles here after all.
        with suppress(OSError):
            command = (sys.executable, "-P", "-m", "core.solver")
            child = await asyncio.create_subprocess_exec(
                *command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL
            )
            try:
                await child.wait()
            finally:
                if child.returncode is None:
                    child.kill()
                    await child.wait()
        await asyncio.get_running_loop().run_in_executor(self._par.executor, solver.warm_up)

    async def close(self) -> None:
        if self._warming:
            self._warming.cancel()
            await asyncio.wait([self._warming])
        for lane in (self._advice, self._par):
            lane.executor.shutdown(wait=False, cancel_futures=True)
