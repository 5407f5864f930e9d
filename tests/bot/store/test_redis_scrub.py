import pytest

from bot.store.base import Change
from bot.store.redis import RedisStore
from bot.store.redis_keys import REWRITTEN
from bot.store.redis_scrub import SECONDS_APART
from tests.bot.store.contents import contents
from tests.processes import until


@pytest.fixture
async def store(own_redis):
    store = RedisStore(own_redis.url)
    await store.commit(Change(put={"player": b"Zebedee", "other": b"Ann"}))
    await store.commit(Change(put={"player": None}))
    yield store
    await store.close()


def on_disk(server):
    return b"".join(file.read_bytes() for file in server.folder.rglob("*.aof*"))


def rewrites(server):
    return server.client.info()["aof_rewrites"]


async def test_a_deleted_value_leaves_the_files_even_of_a_full_redis(store, own_redis):
    assert b"Zebedee" in on_disk(own_redis)
    own_redis.client.config_set("maxmemory", 1)
    assert await store.risks() == []
    assert await store.scrub() is None
    await until(lambda: not own_redis.client.info()["aof_rewrite_in_progress"])
    assert b"Zebedee" not in on_disk(own_redis)
    assert await contents(store) == {"other": b"Ann"}


async def test_all_processes_share_one_rewrite_in_ten_minutes(store, own_redis):
    assert await store.scrub() is None
    await until(lambda: not own_redis.client.info()["aof_rewrite_in_progress"])
    another, before = RedisStore(own_redis.url), rewrites(own_redis)
    assert SECONDS_APART / 2 < await another.scrub() <= SECONDS_APART
    assert rewrites(own_redis) == before
    own_redis.client.delete(REWRITTEN)
    assert await another.scrub() is None
    assert rewrites(own_redis) == before + 1
    await another.close()


@pytest.mark.parametrize("info", ["+info", "-info"])
async def test_a_rewrite_that_is_under_way_doesnt_count(store, own_redis, info):
    own_redis.client.config_set("rdb-key-save-delay", 600 * 10**6)
    own_redis.client.bgrewriteaof()
    own_redis.client.execute_command(f"ACL SETUSER default {info}")
    wait = await store.scrub()
    own_redis.client.config_set("appendonly", "no")  # Ends the child that is rewriting.
    assert 0 < wait < SECONDS_APART / 2
    assert not own_redis.client.exists(REWRITTEN)


async def test_a_user_who_may_not_rewrite_is_a_risk_found_without_trying(store, own_redis):
    before = rewrites(own_redis)
    assert await store.risks() == []
    own_redis.client.execute_command("ACL SETUSER default -multi")
    assert "unchecked" in (await store.risks())[0]
    own_redis.client.execute_command("ACL SETUSER default +multi -bgrewriteaof")
    assert "may not run BGREWRITEAOF" in (await store.risks())[0]
    assert [await store.scrub(), await store.scrub()] == [None, None]
    assert rewrites(own_redis) == before


async def test_a_redis_without_a_log_is_not_made_to_write_one(store, own_redis):
    own_redis.client.config_set("appendonly", "no")
    before = rewrites(own_redis)
    assert await store.scrub() is None
    assert rewrites(own_redis) == before
