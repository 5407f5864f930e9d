"""What only Redis can do to us."""

import asyncio
from contextlib import ExitStack, asynccontextmanager, suppress

import pytest

from bot.store.base import Change, Ranked, StoreAway
from bot.store.redis import RedisStore
from bot.store.redis_keys import JOURNAL
from tests.bot.store.contents import contents, replay
from tests.redis_group import replica_of

WIN = Change(expect={"game": None}, put={"game": b"won"}, scores={("r", "ann"): 1}, receipt="game")


@pytest.fixture(autouse=True)
def no_rechecks(monkeypatch):
    """On a slow machine one would meet the fault that a test means for its commit."""
    monkeypatch.setattr("bot.store.redis_guard.RECHECK_SECONDS", 3600)


@pytest.fixture
async def store(own_redis):
    store = RedisStore(own_redis.url)
    await store.commit(Change())
    yield store
    await store.close()


class Wire:
    """Stands between the store and Redis, counts requests, and can lose an answer."""

    def __init__(self, port):
        self.port = port
        self.requests = 0
        self.lose_next_answer = None
        self.open = set()
        self.stale = set()

    async def _carry(self, reader, writer, is_request):
        with suppress(OSError):
            while (data := await reader.read(2**16)) and reader not in self.stale:
                self.requests += is_request
                if not is_request and (meanwhile := self.lose_next_answer):
                    self.lose_next_answer = None
                    meanwhile()
                    break
                writer.write(data)
        writer.close()

    async def serve(self, client_reader, client_writer):
        self.open.add(client_reader)
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        await asyncio.gather(
            self._carry(client_reader, writer, True), self._carry(reader, client_writer, False)
        )


@asynccontextmanager
async def through_a_wire(server):
    wire = Wire(server.port)
    async with await asyncio.start_server(wire.serve, "127.0.0.1", 0) as listener:
        port = listener.sockets[0].getsockname()[1]
        store = RedisStore(f"redis://127.0.0.1:{port}")
        await store.commit(Change())
        yield wire, store
        await store.close()


async def test_a_commit_is_one_round_trip(own_redis):
    async with through_a_wire(own_redis) as (wire, store):
        wire.requests = 0
        assert await store.commit(WIN)
        assert wire.requests == 1


async def test_a_commit_whose_answer_is_lost_still_succeeds(own_redis):
    async with through_a_wire(own_redis) as (wire, store):
        wire.lose_next_answer = lambda: None
        assert await store.commit(WIN)
        assert wire.lose_next_answer is None


async def test_a_lost_answer_is_never_taken_for_a_conflict(own_redis):
    async with through_a_wire(own_redis) as (wire, store):
        wire.lose_next_answer = lambda: own_redis.client.set("freecell:value:game", "later")
        with pytest.raises(StoreAway) as away:
            await store.commit(WIN)
        assert away.value.maybe_written


async def test_a_pool_of_connections_that_died_unnoticed_costs_no_call(own_redis):
    async with through_a_wire(own_redis) as (wire, store):
        await asyncio.gather(*(store.get(["a"]) for _ in range(10)))
        assert len(wire.open) >= 10
        wire.stale = set(wire.open)
        assert await asyncio.gather(*(store.commit(WIN) for _ in range(3))) == [True] * 3


async def test_the_first_call_after_a_restart_works(store, own_redis):
    await asyncio.gather(*(store.get(["a"]) for _ in range(10)))
    own_redis.kill()
    own_redis.start()
    assert await store.commit(WIN)


async def test_a_write_that_was_never_sent_is_surely_not_written(store, own_redis):
    own_redis.kill()
    with pytest.raises(StoreAway):
        await store.get(["game"])
    with pytest.raises(StoreAway) as away:
        await store.commit(WIN)
    assert not away.value.maybe_written


async def test_a_write_to_a_frozen_redis_may_be_written(store, own_redis):
    own_redis.freeze()
    with pytest.raises(StoreAway) as away:
        await store.commit(WIN)
    assert away.value.maybe_written
    own_redis.thaw()
    assert await store.commit(WIN)
    assert await store.top("r", 5) == [Ranked("ann", 1)]


async def test_a_full_redis_refuses_a_whole_change_but_still_reads_and_deletes(store, own_redis):
    await store.commit(Change(put={"old": b"1"}, scores={("r", "bob"): 2}))
    own_redis.client.config_set("maxmemory", 1)
    for change in (
        Change(put={"old": None, "game": b"won"}, scores={("r", "bob"): None, ("r", "ann"): 1}),
        Change(put={"old": None}, scores={("r", "ann"): 1}),
    ):
        with pytest.raises(StoreAway) as away:
            await store.commit(change)
        assert not away.value.maybe_written
    assert await store.get(["old", "game"]) == [b"1", None]
    assert await store.top("r", 5) == [Ranked("bob", 2)]
    assert await store.commit(Change(put={"old": None}))


async def test_keys_of_the_wrong_type_read_as_missing_and_are_set_aside(store, own_redis):
    own_redis.client.rpush("freecell:value:game", "stray")
    own_redis.client.set("freecell:ranking:r", "stray")
    assert await store.get(["game"]) == [None]
    assert await store.top("r", 5) == []
    assert await store.standing("r", "ann") is None
    assert await store.size("r") == 0
    assert await contents(store) == {}
    assert await store.commit(WIN)
    assert await contents(store) == {"game": b"won", ("r", "ann"): 1}
    assert len(own_redis.client.keys("freecell:damaged:*")) == 2


async def test_other_programs_keys_are_left_out(store, own_redis):
    await store.commit(WIN)
    assert own_redis.client.keys("*") == own_redis.client.keys("freecell:*")
    own_redis.client.set("game", "theirs")
    assert await contents(store) == {"game": b"won", ("r", "ann"): 1}


async def test_a_dump_ignores_commits_to_another_database(store, own_redis):
    await store.commit(Change(put={"a": b"1"}, scores={("r", "bob"): 2}))
    items = []
    other = RedisStore(own_redis.url.replace("/0", "/1"))
    async for item in store.dump():
        items.append(item)
        await other.commit(WIN)
    await other.close()
    assert replay(items) == {"a": b"1", ("r", "bob"): 2}


async def test_a_dump_that_lost_its_journal_fails(store, own_redis):
    await store.commit(WIN)
    items = store.dump()
    await anext(items)
    own_redis.client.delete(JOURNAL)
    with pytest.raises(StoreAway, match="try again"):
        [item async for item in items]


@pytest.mark.parametrize(
    "rights",
    [
        "~* +@all",
        "~freecell:value:* ~freecell:ranking:* +mget +set +del +type +eval +evalsha +@sortedset",
    ],
)
async def test_a_dump_is_whole_whichever_user_the_bot_runs_as(store, own_redis, rights):
    own_redis.client.execute_command(f"ACL SETUSER bot on >secret resetchannels {rights}")
    bot = RedisStore(own_redis.url.replace("//", "//bot:secret@"))
    await store.commit(Change(put={"game": b"playing"}, scores={("r", "bob"): 2}))
    items = []
    async for item in store.dump():
        items.append(item)
        if len(items) == 1:
            await bot.commit(Change(put={"game": b"won"}, scores={("r", "ann"): 1}))
    await bot.close()
    assert replay(items) == {"game": b"won", ("r", "ann"): 1, ("r", "bob"): 2}


async def test_two_dumps_at_once_are_both_whole_and_leave_no_journal(store, own_redis):
    await store.commit(Change(put={"game": b"playing"}))
    longer = store.dump()
    items = [await anext(longer)]
    assert await contents(store) == {"game": b"playing"}
    await store.commit(Change(put={"game": b"won"}))
    assert replay(items + [item async for item in longer]) == {"game": b"won"}
    assert not own_redis.client.exists(JOURNAL)


async def test_a_dump_that_outlives_its_server_fails(store, own_redis):
    """The journal comes back with the rest, but the scan's cursor means nothing there."""
    await store.commit(WIN)
    items = store.dump()
    await anext(items)
    own_redis.kill()
    own_redis.start()
    with pytest.raises(StoreAway, match="try again"):
        [item async for item in items]


@pytest.fixture(params=["replica", "read-only user", "evicting"])
async def without_a_journal(request, own_redis, tmp_path):
    """A store to dump, and a function that changes it."""
    with ExitStack() as stack:
        url = own_redis.url
        if request.param == "replica":
            url = stack.enter_context(replica_of(own_redis, tmp_path / "replica")).url
        elif request.param == "evicting":
            own_redis.client.config_set("maxmemory-policy", "volatile-ttl", "maxmemory", "1gb")
        else:
            own_redis.client.execute_command("ACL SETUSER reader on >secret %R~* +@all")
            url = url.replace("//", "//reader:secret@")
        source, writer = RedisStore(url), RedisStore(own_redis.url)
        yield source, writer.commit
        await source.close()
        await writer.close()


async def test_a_dump_without_a_journal_is_whole(without_a_journal, own_redis):
    source, commit = without_a_journal
    await commit(Change(put={"game": b"playing", "gone": b"1"}, scores={("r", "bob"): 2}))
    items = []
    async for item in source.dump():
        items.append(item)
        assert not own_redis.client.exists(JOURNAL)
        if len(items) == 1:
            await commit(Change(put={"game": b"won", "gone": None}, scores={("r", "ann"): 1}))
    assert replay(items) == {"game": b"won", ("r", "ann"): 1, ("r", "bob"): 2}


async def test_a_dump_without_a_journal_fails_if_play_never_stops(without_a_journal):
    source, commit = without_a_journal
    await commit(Change(put={"game": b"1"}))

    async def dump_under_play():
        async for item in source.dump():
            await commit(Change(put={"game": item.value + b"1"}))

    with pytest.raises(StoreAway, match="stop the bot"):
        await dump_under_play()


async def test_a_full_redis_can_be_dumped(store, own_redis):
    await store.commit(WIN)
    own_redis.client.config_set("maxmemory", 1)
    assert await contents(store) == {"game": b"won", ("r", "ann"): 1}


@pytest.mark.parametrize(
    "setting", ["appendonly no", "appendfsync everysec", "maxmemory-policy allkeys-lru"]
)
async def test_a_setting_that_can_lose_moves_is_a_risk(store, own_redis, setting):
    assert await store.risks() == []
    own_redis.client.config_set(*setting.split())
    [risk] = await store.risks()
    assert setting in risk


async def test_a_hosted_redis_that_hides_its_settings_works_with_a_warning(store, own_redis):
    own_redis.client.execute_command("ACL SETUSER default -config -@pubsub")
    [risk] = await store.risks()
    assert "appendfsync always" in risk
    assert await store.commit(WIN)
