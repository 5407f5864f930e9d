"""The store that `open_store` gives writes nothing to a Redis that could lose it."""

import pytest

from bot.app import App
from bot.settings import Settings
from bot.store import open_store
from bot.store.base import Change, StoreUnfit
from tests.bot.talk import Person
from tests.processes import until
from tests.redis_group import replica_of
from tests.redis_server import DURABLE, RedisServer

MOVE = Change(put={"game": b"moved"})
PERSISTENCE = [
    ("appendonly no", "appendonly yes"),
    ("appendfsync everysec", "appendfsync always"),
    ("no-appendfsync-on-rewrite yes", "no-appendfsync-on-rewrite no"),
]
EVICTION = ("maxmemory-policy volatile-lru", "maxmemory-policy noeviction")


@pytest.fixture
async def connect(own_redis):
    stores = []

    def connect(url=own_redis.url, **settings):
        stores.append(open_store(Settings(redis_url=url, **settings)))
        return stores[-1]

    yield connect
    for store in stores:
        await store.close()


@pytest.mark.parametrize(("wrong", "right"), [*PERSISTENCE, EVICTION])
async def test_a_setting_that_changes_stops_writes_until_it_is_mended(
    connect, own_redis, monkeypatch, wrong, right
):
    store = connect()
    await store.commit(Change(put={"game": b"dealt"}))
    own_redis.client.config_set(*wrong.split())
    monkeypatch.setattr("bot.store.redis_guard.RECHECK_SECONDS", 0)
    with pytest.raises(StoreUnfit, match=f"`{wrong}`.*CONFIG SET {right}`") as unfit:
        await store.commit(MOVE)
    assert not unfit.value.maybe_written
    assert await store.get(["game"]) == [b"dealt"]

    monkeypatch.setattr("bot.store.redis_guard.RECHECK_SECONDS", 3600)
    own_redis.client.config_set(*right.split())
    await until(lambda: not own_redis.client.info()["aof_rewrite_in_progress"])
    assert await store.commit(MOVE)


async def test_a_log_that_was_just_turned_on_counts_only_once_it_is_written(connect, own_redis):
    store, client = connect(), own_redis.client
    await store.commit(MOVE)
    client.config_set("appendonly", "no", "rdb-key-save-delay", 600 * 10**6)
    with pytest.raises(StoreUnfit, match="appendonly no"):
        await store.check()
    client.config_set("appendonly", "yes")
    with pytest.raises(StoreUnfit, match="first append-only file"):
        await store.check()
    client.config_set("appendonly", "no")  # Ends the child that is writing it.


async def test_a_server_that_comes_back_with_other_settings_gets_no_write(
    connect, own_redis, monkeypatch
):
    monkeypatch.setattr("bot.store.redis_guard.RECHECK_SECONDS", 3600)
    store = connect()
    await store.commit(MOVE)
    own_redis.kill()
    own_redis.options = ()
    own_redis.start()
    await store.get(["game"])
    with pytest.raises(StoreUnfit, match="appendonly no"):
        await store.commit(MOVE)


@pytest.mark.parametrize(("wrong", "_"), PERSISTENCE)
async def test_the_check_on_persistence_can_be_waived(connect, own_redis, wrong, _):
    own_redis.client.config_set(*wrong.split())
    assert await connect(redis_check="off").commit(MOVE)


@pytest.mark.parametrize("denied", ["-config", "-config -info"])
async def test_hidden_settings_are_refused_unless_waived(connect, own_redis, denied):
    own_redis.client.execute_command(f"ACL SETUSER default {denied}")
    with pytest.raises(StoreUnfit, match=r"hides.*appendfsync always.*FREECELL_REDIS_CHECK=off"):
        await connect().commit(MOVE)
    assert await connect(redis_check="off").commit(MOVE)


async def test_eviction_that_only_info_shows_is_refused_even_if_waived(connect, tmp_path):
    options = ("--maxmemory-policy", "allkeys-lru", "--rename-command", "CONFIG", "")
    with RedisServer(tmp_path / "hosted", *DURABLE, *options) as hosted:
        with pytest.raises(StoreUnfit, match="allkeys-lru") as unfit:
            await connect(hosted.url, redis_check="off").commit(MOVE)
        assert "FREECELL_REDIS_CHECK" not in str(unfit.value)


async def test_a_replica_is_refused_even_if_waived_and_hidden(connect, own_redis, tmp_path):
    with replica_of(own_redis, tmp_path / "replica") as replica:
        replica.client.config_set("replica-read-only", "no")
        replica.client.execute_command("ACL SETUSER default -config -info")
        store = connect(replica.url, redis_check="off")
        with pytest.raises(StoreUnfit, match="replica"):
            await store.commit(MOVE)
        with pytest.raises(StoreUnfit, match="replica"):
            await store.get(["game"])


async def test_a_program_of_ones_own_is_refused_too(connect, own_redis, caplog):
    own_redis.client.config_set("appendonly", "no")
    app = App(connect())
    assert (await Person(app, "ann").send("/new 1")).unsaved
    await app.close()
    assert "appendonly yes" in caplog.text
    assert own_redis.client.dbsize() == 0
