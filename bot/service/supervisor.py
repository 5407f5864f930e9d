"""Keeps each platform's adapter running, whatever happens to the others."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress

from bot.adapters.base import Adapter
from bot.metrics import PLATFORM_ERRORS
from bot.service.restarts import Restarts
from bot.settings import BadSetting

log = logging.getLogger(__name__)

#: Seconds to finish what is under way. Docker kills after ten.
GRACE = 7


class Supervisor:
    """An `Adapter` that outlives the crashes of those that it makes."""

    def __init__(self, platform: str, make_adapter: Callable[[], Adapter], restarts: Restarts):
        self.platform = platform
        self._make_adapter = make_adapter
        self._restarts = restarts
        self._adapter: Adapter | None = None
        self._ran_to_the_stop = False

    @property
    def connected(self) -> bool:
        return self._adapter is not None and self._adapter.connected

    async def run(self, stop: asyncio.Event) -> None:
        """Run adapters, one after another, until `stop` is set or one raises `BadSetting`."""
        while await self._wait_for_turn(stop):
            await self._restarts.note_start()
            try:
                self._adapter = self._make_adapter()
                await self._adapter.run(stop)
                self._ran_to_the_stop = stop.is_set()
            except BadSetting:
                raise
            except Exception:
                PLATFORM_ERRORS.labels(self.platform, "crash").inc()
                log.exception("The %s adapter crashed", self.platform)
            finally:
                self._adapter = None

    async def note_clean_stop(self) -> None:
        # A stop during the wait takes back no start.
        if self._ran_to_the_stop:
            await self._restarts.note_clean_stop()

    async def _wait_for_turn(self, stop: asyncio.Event) -> bool:
        if not stop.is_set() and (delay := await self._restarts.delay()):
            if delay > 2:
                log.warning("%s keeps restarting, so it waits %.0f s", self.platform, delay)
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), delay)
        return not stop.is_set()


async def supervise(
    supervisors: Sequence[Supervisor], stop: asyncio.Event, *, grace: float = GRACE
) -> None:
    """Run them all until `stop` is set. A `BadSetting` from one stops the rest, and is raised."""
    tasks = [asyncio.create_task(supervisor.run(stop)) for supervisor in supervisors]
    for task in tasks:
        task.add_done_callback(lambda _: stop.set())
    await stop.wait()
    done, late = await asyncio.wait(tasks, timeout=grace)
    if late:
        log.warning("Not everything finished within %.0f s of the stop", grace)
        for task in late:
            task.cancel()
        await asyncio.wait(late, timeout=1)
    for error in [task.exception() for task in done]:
        if error:
            raise error
    for supervisor in supervisors:
        await supervisor.note_clean_stop()
