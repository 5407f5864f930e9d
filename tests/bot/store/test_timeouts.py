import asyncio
import time

import pytest

from bot.store.base import Change, StoreAway
from bot.store.redis import RedisStore


async def test_a_busy_event_loop_is_not_taken_for_a_silent_store(store):
    calls = [store.commit(Change(put={f"k{n}": b"1"})) for n in range(300)]
    tasks = [asyncio.create_task(call) for call in calls]
    for _ in range(2):
        await asyncio.sleep(0)
        time.sleep(1.6)  # noqa: ASYNC251 - the point of the test
    assert all(await asyncio.gather(*tasks))


async def test_calls_behind_one_that_went_unanswered_are_never_sent(own_redis, monkeypatch):
    monkeypatch.setattr("bot.store.redis_guard.RECHECK_SECONDS", 3600)
    store = RedisStore(own_redis.url)
    await asyncio.gather(*(store.get(["a"]) for _ in range(60)))
    own_redis.freeze()
    writes = [store.commit(Change(put={f"k{n}": b"1"})) for n in range(300)]
    errors = await asyncio.gather(*writes, return_exceptions=True)
    assert all(isinstance(error, StoreAway) for error in errors)
    assert sum(error.maybe_written for error in errors) == 50
    with pytest.raises(StoreAway):
        await store.get(["a"])
    own_redis.thaw()
    assert await store.commit(Change(put={"a": b"1"}))
    await store.close()


async def test_reads_that_follow_an_unanswered_one_give_up_much_sooner(own_redis):
    store, waits = RedisStore(own_redis.url), []
    own_redis.freeze()
    for _ in range(5):
        started = time.monotonic()
        with pytest.raises(StoreAway):
            await store.get(["a"])
        waits.append(time.monotonic() - started)
    assert min(waits[1:]) < waits[0] / 6
    own_redis.thaw()
    await store.close()
