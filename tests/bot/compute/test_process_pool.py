import asyncio
import os
import time
from functools import partial

import psutil
import pytest

from bot.compute import Busy, process_pool
from bot.compute.process_pool import ProcessPool
from core.errors import DoesNotFit
from core.importing import read_game
from core.importing.errors import BadMove
from tests.processes import until


@pytest.fixture
async def pool():
    pool = ProcessPool()
    yield pool
    await pool.close()


async def test_work_runs_in_another_process_at_a_lower_priority(pool):
    process = psutil.Process(await pool.run(os.getpid))
    assert process.pid != os.getpid()
    assert process.nice() > psutil.Process().nice()
    assert await pool.run(os.getpid) == process.pid


async def test_an_error_comes_back_with_its_facts(pool):
    with pytest.raises(BadMove) as raised:
        await pool.run(partial(read_game, "#6729\n2h 53"))
    assert (raised.value.number, type(raised.value.reason)) == (2, DoesNotFit)
    assert str(raised.value.reason.card) == "9♦"


async def test_an_idle_process_ends(pool, monkeypatch):
    monkeypatch.setattr(process_pool, "IDLE_SECONDS", 0.01)
    pid = await pool.run(os.getpid)
    await until(lambda: not psutil.pid_exists(pid))
    assert await pool.run(os.getpid) != pid


async def test_a_process_that_dies_fails_its_own_work_alone(pool):
    with pytest.raises(EOFError):
        await pool.run(partial(os._exit, 1))
    assert await pool.run(partial(pow, 2, 3)) == 8


async def test_work_that_is_called_off_leaves_no_answer_for_the_next(pool):
    await pool.run(os.getpid)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(pool.run(partial(time.sleep, 0.5)), 0.05)
    assert await pool.run(partial(pow, 2, 3)) == 8


async def test_a_full_queue_is_busy(monkeypatch):
    monkeypatch.setattr(process_pool, "QUEUE", 1)
    pool = ProcessPool()
    working = [asyncio.create_task(pool.run(os.getpid)) for _ in range(4)]
    await asyncio.sleep(0)
    with pytest.raises(Busy):
        pool.check_room()
    await asyncio.gather(*working)
    pool.check_room()
    await pool.close()
