import asyncio

import pytest

from bot.service.restarts import Restarts
from bot.service.supervisor import Supervisor, supervise
from bot.settings import BadSetting


class Scripted:
    """An adapter that fails in the given ways, one for each run, and then serves."""

    def __init__(self, *failures):
        self.failures = list(failures)
        self.serving = asyncio.Event()
        self.runs = self.finished = 0

    @property
    def connected(self):
        return self.serving.is_set()

    async def run(self, stop):
        self.runs += 1
        if self.failures:
            raise self.failures.pop(0)
        self.serving.set()
        await stop.wait()
        self.finished += 1


class Counting(Restarts):
    def __init__(self, seconds=0):
        super().__init__()
        self.seconds = seconds
        self.clean_stops = 0

    async def delay(self):
        return self.seconds if await super().delay() else 0

    async def note_clean_stop(self):
        self.clean_stops += 1


def watch(adapter, backoff=None):
    return Supervisor("test", lambda: adapter, backoff or Counting())


async def test_a_crashed_adapter_runs_again_and_the_other_never_notices():
    shaky, steady, stop = Scripted(KeyError(), OSError()), Scripted(), asyncio.Event()
    running = asyncio.create_task(supervise([watch(shaky), watch(steady)], stop))
    await shaky.serving.wait()
    assert (shaky.runs, steady.runs, steady.finished) == (3, 1, 0)
    stop.set()
    await running
    assert shaky.finished == steady.finished == 1


async def test_a_crash_is_followed_by_a_wait_that_a_stop_cuts_short():
    shaky, backoff, stop = Scripted(KeyError()), Counting(3600), asyncio.Event()
    supervisor = watch(shaky, backoff)
    running = asyncio.create_task(supervise([supervisor], stop))
    await asyncio.sleep(0.05)
    assert not supervisor.connected
    stop.set()
    await running
    assert (shaky.runs, backoff.clean_stops) == (1, 0)


async def test_a_rejected_token_stops_both_and_counts_as_a_crash_for_the_other():
    steady, backoff = Scripted(), Counting()
    supervisors = [watch(steady, backoff), watch(Scripted(BadSetting("TELEGRAM_TOKEN")))]
    with pytest.raises(BadSetting, match="TELEGRAM_TOKEN"):
        await supervise(supervisors, asyncio.Event())
    assert (steady.finished, backoff.clean_stops) == (1, 0)


async def test_an_adapter_that_ignores_the_stop_is_cancelled():
    class Deaf(Scripted):
        async def run(self, stop):
            stop.set()
            try:
                await asyncio.Event().wait()
            finally:
                self.finished += 1

    deaf = Deaf()
    await supervise([watch(deaf)], asyncio.Event(), grace=0.01)
    assert deaf.finished == 1
