import pytest

from bot.service.restarts import STEADY, Restarts
from bot.store.base import Change

DAY = 24 * 3600


class Machine:
    """Each start is a new process, which shares only the store with the last."""

    def __init__(self, store, shards=1):
        self.store, self.shards, self.now = store, shards, 1000.0

    async def start(self, runs_for, *, stops_cleanly=False):
        backoff = Restarts(self.store, "discord", logins=self.shards, clock=lambda: self.now)
        delay = await backoff.delay()
        self.now += delay
        await backoff.note_start()
        self.now += runs_for
        if stops_cleanly:
            await backoff.note_clean_stop()
        return delay


@pytest.mark.parametrize(("shards", "runs_for"), [(1, 0), (1, 80), (4, 0), (4, 300), (16, 700)])
async def test_a_day_of_crashes_stays_under_discords_thousand_logins(redis_store, shards, runs_for):
    machine, starts = Machine(redis_store, shards), 0
    while machine.now < DAY / 4:
        await machine.start(runs_for)
        starts += 1
    assert 4 * (starts - 10) * shards + 10 * shards < 1000


async def test_a_few_kills_in_a_row_cost_almost_nothing(sqlite_store):
    machine = Machine(sqlite_store)
    assert [await machine.start(2) for _ in range(5)] == [0] * 5


async def test_ordinary_restarts_never_wait(sqlite_store):
    machine = Machine(sqlite_store)
    assert [await machine.start(1, stops_cleanly=True) for _ in range(20)] == [0] * 20


async def test_a_steady_run_ends_the_backing_off(sqlite_store):
    machine = Machine(sqlite_store)
    assert [await machine.start(0) for _ in range(12)][-1] > 90
    await machine.start(STEADY + 1)
    assert [await machine.start(2) for _ in range(3)] == [0] * 3


async def test_a_damaged_count_doesnt_stop_the_start(sqlite_store):
    await sqlite_store.commit(Change(put={"starts:discord": b"\xff"}))
    assert await Machine(sqlite_store).start(0) == 0
