"""Runs the solver on threads beside the event loop, where it searches without the GIL.

Nearly every search ends within a small budget. The few that don't start again in a lane of their
own, so that no hint waits behind a proof that takes seconds.
"""

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TypeVar

from bot import metrics
from bot.compute import Busy
from bot.compute.process_pool import ProcessPool, spare_cores
from core import advice, review, solver
from core.board import Board
from core.game import Game, Start
from core.moves import Move
from core.solver import Solution, Verdict

T = TypeVar("T")
#: A first answer holds the GIL for most of its 60 ms, so a stream of them would slow every move.
SECONDS_BETWEEN_FIRST_ANSWERS = 3

#: Searches running or waiting, for each thread, before players are told to try again.
QUICK_QUEUE, LONG_QUEUE = 64, 8
#: Loading the solver takes a second, and a start has the requests that piled up to answer first.
_LOAD_AFTER_SECONDS = 10


class _Threads:
    def __init__(self, name: str, threads: int, queue: int) -> None:
        self.executor = ThreadPoolExecutor(threads, thread_name_prefix=name)
        self.room = threads * queue


class SolverPool:
    def __init__(self) -> None:
        self._quick = _Threads("hint", spare_cores(), QUICK_QUEUE)
        self._long = _Threads("long", spare_cores(), LONG_QUEUE)
        # A move waits for these: a win's par, and whether a puzzle is spoiled.
        self._par = _Threads("par", 1, 64)
        self._reviews = _Threads("review", 1, LONG_QUEUE)
        self._next_first_answer = 0.0
        self._warming: asyncio.Task[None] | None = None
        self._is_wanted = asyncio.Event()

    async def winning_line(self, board: Board, *, autoplay: bool) -> Solution:
        return await self._search(partial(advice.winning_line, board, autoplay=autoplay))

    async def verdict(self, board: Board, *, autoplay: bool, quickly: bool = False) -> Verdict:
        """`quickly` settles for `UNKNOWN` where the answer would take a long search."""
        search = partial(solver.solve, board, autoplay=autoplay)
        if quickly:
            found = await self._run(self._quick, partial(search, budget=advice.QUICK_BUDGET))
            return found.verdict
        return (await self._search(search)).verdict

    async def par_line(self, start: Start) -> tuple[Move, ...]:
        """Empty if no win was found."""
        return (await self._search(partial(advice.par_line, start), self._par)).moves

    async def line_within(self, board: Board, moves: int) -> tuple[Move, ...] | None:
        return await self._run(self._par, partial(solver.line_within, board, moves))

    async def rescue(self, game: Game) -> advice.Rescue:
        return await self._run(self._long, partial(advice.rescue, game))

    def claim_a_first_answer(self) -> bool:
        """Whether a `quick_review` may be made now."""
        if (now := time.monotonic()) < self._next_first_answer or not self._reviews.room:
            return False
        self._next_first_answer = now + SECONDS_BETWEEN_FIRST_ANSWERS
        return True

    async def quick_review(self, game: Game, known: Sequence[Move]) -> review.Review:
        """Here, since a process would take ten times as long to start as this does to run."""
        return await self._run(self._reviews, partial(review.quick_review, game, known))

    async def try_again(self, judge: Callable[[], review.Retry]) -> review.Retry:
        return await self._run(self._reviews, judge)

    async def _search(
        self, search: Callable[..., Solution], lane: _Threads | None = None
    ) -> Solution:
        found = await self._run(lane or self._quick, partial(search, budget=advice.QUICK_BUDGET))
        return await self._run(self._long, search) if found.verdict is Verdict.UNKNOWN else found

    async def _run(self, lane: _Threads, search: Callable[[], T]) -> T:
        if not lane.room:
            raise Busy
        lane.room -= 1
        try:
            with metrics.SOLVER_QUEUE.track_inprogress():
                await self.ready()
                return await asyncio.get_running_loop().run_in_executor(lane.executor, search)
        finally:
            lane.room += 1

    def warm_up(self) -> None:
        self._warming = self._warming or asyncio.create_task(self._compile_and_load())

    async def ready(self) -> None:
        self._is_wanted.set()
        if self._warming and not self._warming.done():
            await asyncio.wait([self._warming])

    async def _compile_and_load(self) -> None:
        if await asyncio.to_thread(solver.was_ever_compiled):
            with suppress(TimeoutError):
                await asyncio.wait_for(self._is_wanted.wait(), _LOAD_AFTER_SECONDS)
        on_a_thread = partial(asyncio.get_running_loop().run_in_executor, self._par.executor)
        if not await on_a_thread(solver.is_compiled):
            await _compile_in_a_child()
        await on_a_thread(solver.warm_up)

    async def close(self) -> None:
        if self._warming:
            self._warming.cancel()
            await asyncio.wait([self._warming])
        for lane in (self._quick, self._long, self._par, self._reviews):
            lane.executor.shutdown(wait=False, cancel_futures=True)


async def _compile_in_a_child() -> None:
    """Compiling holds the GIL for seconds, and leaves much memory behind.

    If the child can't fill the cache, loading compiles in this process after all.
    """
    pool = ProcessPool(size=1, niceness=0)
    try:
        with suppress(OSError, EOFError):
            await pool.run(solver.warm_up)
    finally:
        await pool.close()
