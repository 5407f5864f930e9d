"""Where there are replicas, nothing counts until one holds it."""

import re

import pytest

from bot.app import App
from bot.messages import Request
from bot.store.base import Change, StoreAway
from bot.store.redis import RedisStore
from tests.bot.store.contents import contents
from tests.bot.talk import PLATFORM, Person
from tests.processes import CHECKOUT
from tests.redis_group import following, replica_of, wait_for

MOVE = Change(expect={"done": None}, put={"game": b"moved", "done": b"1"}, receipt="done")


@pytest.fixture
def replica(own_redis, tmp_path):
    with replica_of(own_redis, tmp_path / "replica") as replica:
        yield replica


@pytest.fixture
async def store(own_redis, replica):
    store = RedisStore(own_redis.url)
    await store.commit(Change(put={"game": b"dealt"}))
    yield store
    await store.close()


@pytest.fixture
async def app(store):
    app = App(store, flood=None)
    await Person(app, "ann").send("/new 1")
    yield app
    await app.close()


def typed(text, delivery=None):
    return Request(PLATFORM, "ann", "ann", text=text, id=delivery)


@pytest.fixture(autouse=True)
def patient_reads(monkeypatch):
    """Just after a failure the store waits only briefly, which a busy machine can't meet."""
    monkeypatch.setattr("bot.store.redis_connection._WARY_TIMEOUT", 1)


@pytest.fixture
def thaw(own_redis, replica, monkeypatch):
    def thaw():
        replica.thaw()
        wait_for(lambda: following(own_redis))
        monkeypatch.setattr("bot.store.redis_guard._WARY_WAIT", 1000)

    return thaw


async def failure(call):
    with pytest.raises(StoreAway) as away:
        await call
    return away.value


async def test_the_first_write_that_no_replica_holds_is_unsure_and_the_next_unmade(
    store, own_redis, replica, thaw
):
    replica.freeze()
    assert (await failure(store.commit(MOVE))).maybe_written
    away = await failure(store.commit(Change(put={"next": b"1"})))
    assert not away.maybe_written
    assert "FREECELL_REDIS_REPLICAS" in str(away)
    assert not own_redis.client.exists("freecell:value:next")
    thaw()
    assert await store.commit(MOVE)


async def test_a_commit_that_finds_its_receipt_waits_too(store, own_redis, replica):
    replica.freeze()
    own_redis.client.set("freecell:value:done", "1", ex=500)
    assert (await failure(store.commit(MOVE))).maybe_written
    assert own_redis.client.ttl("freecell:value:done") > 0


async def test_nobody_is_shown_or_told_of_a_move_that_no_replica_holds(app, replica, thaw):
    replica.freeze()
    move = typed("/move 1a", "1")
    assert "can't tell" in (await app.handle(move)).text
    assert "can't tell" in (await app.handle(move)).text
    for request in (typed("/board"), typed("/board", "2"), typed("/move 1a", "3")):
        reply = await app.handle(request)
        assert (reply.store_away, reply.shown) == (True, None)
    thaw()
    assert await app.handle(move) is None
    assert (await app.handle(typed("/board"))).shown.moves == 1


async def test_a_full_redis_with_its_replica_still_shows_a_board(app, own_redis):
    own_redis.client.config_set("maxmemory", 1)
    assert (await app.handle(typed("/move 1a", "1"))).store_away
    assert (await app.handle(typed("/board", "2"))).shown.moves == 0


async def test_what_has_changed_since_it_was_read_is_not_confirmed(store):
    assert await store.confirm({"game": b"dealt"})
    assert not await store.confirm({"game": b"as a lost primary had it"})


async def test_a_primary_whose_replica_was_promoted_acknowledges_nothing(
    store, own_redis, replica, thaw, monkeypatch
):
    replica.client.replicaof("NO", "ONE")
    await failure(store.commit(MOVE))
    monkeypatch.setattr("bot.store.redis_guard.RECHECK_SECONDS", 0)
    assert "0 online" in str(await failure(store.commit(MOVE)))

    own_redis.client.replicaof("127.0.0.1", replica.port)
    await failure(store.commit(MOVE))
    own_redis.client.replicaof("NO", "ONE")
    replica.client.replicaof("127.0.0.1", own_redis.port)
    thaw()
    assert await store.commit(MOVE)


async def test_the_operator_can_ask_for_more_replicas_or_for_none(own_redis, replica):
    two, none = RedisStore(own_redis.url, replicas=2), RedisStore(own_redis.url, replicas=0)
    assert not (await failure(two.commit(MOVE))).maybe_written
    assert "Nobody can play" in (await two.risks())[0]
    replica.freeze()
    assert await none.commit(MOVE)
    assert "can lose" in (await none.risks())[0]
    await two.close()
    await none.close()


async def test_a_user_who_may_not_wait_writes_nothing(store, own_redis):
    own_redis.client.execute_command("ACL SETUSER default -wait")
    assert (await failure(store.commit(MOVE))).maybe_written
    away = await failure(store.commit(Change(put={"next": b"1"})))
    assert ("WAIT" in str(away), away.maybe_written) == (True, False)


async def test_the_user_in_the_manual_may_do_all_that_the_bot_does(own_redis, replica):
    rule = re.search("`(ACL SETUSER .*?)`", (CHECKOUT / "docs/redis.md").read_text())[1]
    own_redis.client.execute_command(*rule.split())
    store = RedisStore(own_redis.url.replace("//", "//bot:PASSWORD@"), enforced=True)
    assert await store.commit(MOVE)
    assert await contents(store) == {"game": b"moved", "done": b"1"}
    assert len(await store.risks()) == 1
    await store.scrub()
    assert own_redis.client.acl_log() == []
    await store.close()


async def test_a_second_replica_is_advised(store, own_redis, tmp_path):
    [risk] = await store.risks()
    assert "two replicas" in risk
    with replica_of(own_redis, tmp_path / "second"):
        assert await store.risks() == []
