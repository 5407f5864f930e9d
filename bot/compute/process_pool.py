"""Runs work that would hold the GIL for long in other processes, at a lower priority.

A process starts when it is needed and ends when it has been idle, so a quiet bot pays no memory for
it. Not `ProcessPoolExecutor`, whose workers never end, outlive a killed parent, and run the main
module of whichever program embeds the bot.
"""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, cast

from bot import metrics
from bot.compute import Busy, subprocess_main

T = TypeVar("T")

#: Pieces of work running or waiting, for each process, before players are told to try again.
QUEUE = 12
IDLE_SECONDS = 20


def spare_cores() -> int:
    """One core is left to the event loop, and each piece of work takes its own memory."""
    return min(max((os.cpu_count() or 1) - 1, 1), 4)


class ProcessPool:
    def __init__(self, *, size: int | None = None, niceness: int = 15) -> None:
        self._niceness = niceness
        self._places = asyncio.Semaphore(size or spare_cores())
        self._room = spare_cores() * QUEUE
        self._idle: dict[Process, asyncio.TimerHandle] = {}
        self._started: list[Process] = []

    def check_room(self) -> None:
        """Raises `Busy`. Ask before committing to work that `run` is to do."""
        if self._room <= 0:
            raise Busy

    async def run(self, work: Callable[[], T]) -> T:
        """`work` and what it returns or raises must be picklable."""
        self._room -= 1
        try:
            with metrics.SOLVER_QUEUE.track_inprogress():
                async with self._places:
                    result, error = await self._ask(pickle.dumps(work))
        finally:
            self._room += 1
        if error:
            raise error
        return cast(T, result)

    async def close(self) -> None:
        for process in self._started:
            self._end(process)
        await asyncio.gather(*(process.wait() for process in self._started))

    async def _ask(self, question: bytes) -> tuple[object, Exception | None]:
        process = await self._take()
        assert process.stdin and process.stdout  # noqa: PT018
        try:
            process.stdin.write(subprocess_main.SIZE.pack(len(question)) + question)
            header = await process.stdout.readexactly(subprocess_main.SIZE.size)
            answer = await process.stdout.readexactly(*subprocess_main.SIZE.unpack(header))
        except BaseException:
            self._end(process)
            raise
        loop = asyncio.get_running_loop()
        self._idle[process] = loop.call_later(IDLE_SECONDS, self._end, process)
        return cast(tuple[object, Exception | None], pickle.loads(answer))

    async def _take(self) -> Process:
        while self._idle:
            process, timer = self._idle.popitem()
            timer.cancel()
            if process.returncode is None:
                return process
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", subprocess_main.__name__, str(self._niceness)),
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            stdin=PIPE,
            stdout=PIPE,
            stderr=DEVNULL,
        )
        self._started = [*(old for old in self._started if old.returncode is None), process]
        return process

    def _end(self, process: Process) -> None:
        if timer := self._idle.pop(process, None):
            timer.cancel()
        with suppress(ProcessLookupError):
            process.kill()
