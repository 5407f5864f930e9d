"""What only SQLite can do to us."""

import asyncio
import fcntl
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import aclosing, closing
from random import Random

import pytest

from bot.store import sqlite_rankings
from bot.store.base import Change, StoreAway
from bot.store.sqlite import SqliteStore
from bot.store.sqlite_connection import SCHEMA_VERSION, SqliteConnection
from tests.bot.talk import Clock

ONE = Change(put={"a": b"1"})


@pytest.fixture
def path(tmp_path):
    return tmp_path / "freecell.sqlite3"


@pytest.fixture
async def outsider(sqlite_store, path):
    await sqlite_store.commit(Change())
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        yield db


async def test_every_commit_is_synced_to_a_write_ahead_log(path):
    link = SqliteConnection(path)
    query = "SELECT * FROM pragma_journal_mode, pragma_synchronous"
    assert await link.run(lambda db: db.execute(query).fetchone()) == ("wal", 2)
    await link.close()


async def test_many_stores_can_create_one_file_at_once(tmp_path):
    stores = [SqliteStore(tmp_path / "new" / "file") for _ in range(6)]
    claim = Change(expect={"a": None}, put={"a": b"1"})
    assert sum(await asyncio.gather(*(store.commit(claim) for store in stores))) == 1
    await asyncio.gather(*(store.close() for store in stores))


async def test_a_lock_refuses_writes_for_sure_and_holds_up_no_read(sqlite_store, outsider):
    outsider.execute("BEGIN IMMEDIATE")
    writes = [asyncio.create_task(sqlite_store.commit(ONE)) for _ in range(5)]
    assert await sqlite_store.get(["a"]) == [None]
    assert not any(write.done() for write in writes)
    errors = await asyncio.gather(*writes, return_exceptions=True)
    assert [error.maybe_written for error in errors] == [False] * 5
    outsider.rollback()
    assert await sqlite_store.get(["a"]) == [None]
    assert await sqlite_store.commit(ONE)


async def test_a_short_lock_is_waited_out(sqlite_store, outsider):
    outsider.execute("BEGIN IMMEDIATE")
    asyncio.get_running_loop().call_later(0.05, outsider.rollback)
    assert await sqlite_store.commit(ONE)


async def test_a_cancelled_write_doesnt_land_when_the_lock_ends(sqlite_store, outsider):
    outsider.execute("BEGIN IMMEDIATE")
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(sqlite_store.commit(ONE), 0.05)
    await asyncio.sleep(0.1)
    outsider.rollback()
    await sqlite_store.commit(Change())
    assert await sqlite_store.get(["a"]) == [None]


async def test_expired_keys_leave_the_file(path, outsider):
    clock = Clock()
    store = SqliteStore(path, now=clock)
    for batch in range(10):
        clock.advance(seconds=100)
        keys = [f"{batch} {n}" for n in range(50)]
        await store.commit(Change(put=dict.fromkeys(keys, b""), lifetimes=dict.fromkeys(keys, 60)))
    await store.close()
    assert outsider.execute("SELECT count(*) FROM records").fetchone() == (50,)


async def test_a_newer_file_is_refused_and_untouched(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute(f"PRAGMA user_version = {SCHEMA_VERSION + 1}")
    before, store = path.read_bytes(), SqliteStore(path)
    for call in (store.get(["a"]), store.commit(ONE)):
        with pytest.raises(StoreAway, match="newer release"):
            await call
    await store.close()
    assert path.read_bytes() == before


async def test_a_file_that_is_no_database_is_refused_until_it_is_moved(path, sqlite_store):
    path.write_bytes(b"notes " * 100)
    with pytest.raises(StoreAway, match="not a database"):
        await sqlite_store.commit(ONE)
    path.unlink()
    assert await sqlite_store.commit(ONE)


async def test_a_removed_member_leaves_no_bucket(sqlite_store, outsider):
    for score in (5, 2**40, None):
        await sqlite_store.commit(Change(scores={("r", "ann"): score}))
    assert outsider.execute("SELECT count(*) FROM buckets").fetchone() == (0,)


def test_ten_times_the_members_cost_about_the_same_steps(outsider):
    rng = Random(3)

    def steps_with(members):
        ranking, steps = str(members), []
        outsider.execute("BEGIN")
        for member in range(members):
            score = rng.randrange(60, 120) << 20 | rng.randrange(60, 400)
            sqlite_rankings.set_score(outsider, ranking, str(member), score)
        outsider.set_progress_handler(lambda: steps.append(1), 1)
        for member in range(100):
            sqlite_rankings.top(outsider, ranking, 10)
            sqlite_rankings.standing(outsider, ranking, str(member))
            sqlite_rankings.size(outsider, ranking)
        outsider.set_progress_handler(None, 1)
        outsider.rollback()
        return len(steps)

    assert steps_with(10_000) < 1.5 * steps_with(1_000)


def on_disk(path):
    """Read by another process, since closing the file here would drop SQLite's locks."""
    files = [file for file in path.parent.glob(f"{path.name}*") if file.is_file()]
    return subprocess.run(["cat", *files], capture_output=True, check=True).stdout


async def test_a_scrub_leaves_no_scrap_of_a_row_that_was_moved_about(sqlite_store, path):
    rng, names = Random(1), [f"NAME{n:03}" for n in range(300)]
    for _ in range(100):
        put = {}
        for n in {*rng.sample(range(20), 10), *rng.sample(range(300), 30)}:
            put[f"player:{n}"] = names[n].encode() + b"." * rng.randrange(200, 600)
            put[f"game:{n}"] = b"." * rng.randrange(300, 900)
            put[f"done:{rng.random()}"] = b"." * 40
        await sqlite_store.commit(Change(put=put))
    await sqlite_store.commit(Change(put={f"player:{n}": None for n in range(0, 300, 2)}))
    assert await sqlite_store.scrub() is None
    assert set(re.findall(r"NAME\d{3}", on_disk(path).decode("latin-1"))) == set(names[1::2])


async def test_a_scrub_waits_for_a_backup(sqlite_store, path):
    await sqlite_store.commit(Change(put={"a": b"1", "b": b"Annabel"}))
    async with aclosing(sqlite_store.dump()) as items:
        await anext(items)
        await sqlite_store.commit(Change(put={"b": None}))
        assert await sqlite_store.scrub() > 0
    assert await sqlite_store.scrub() is None
    assert b"Annabel" not in on_disk(path)


@pytest.mark.parametrize(("small", "rest"), [(50, 3), (2, 24 * 3600)])
async def test_a_larger_file_is_rewritten_less_often_and_its_log_emptied_all_the_same(
    path, monkeypatch, small, rest
):
    monkeypatch.setattr("bot.store.sqlite_scrub._SMALL_MEGABYTES", small)
    store = SqliteStore(path, now=(clock := Clock()))
    await store.commit(Change(put={"filling": bytes(3_100_000), "b": b"Annabel"}))
    assert await store.scrub() is None
    await store.commit(Change(put={"b": None}))
    assert await store.scrub() == rest
    assert b"Annabel" not in on_disk(path)
    clock.advance(seconds=rest)
    assert await store.scrub() is None
    await store.close()


async def test_nothing_writes_or_checkpoints_beside_another_writer(sqlite_store, path, monkeypatch):
    monkeypatch.setattr("bot.store.sqlite_connection._LOCK_WAIT", 0.05)
    await sqlite_store.commit(ONE)
    folder = os.open(path.parent, os.O_RDONLY)
    fcntl.flock(folder, fcntl.LOCK_EX)
    for work in (sqlite_store.commit(Change(put={"a": b"2"})), sqlite_store.scrub()):
        with pytest.raises(StoreAway, match="locked") as raised:
            await work
        assert not raised.value.maybe_written
    assert await sqlite_store.get(["a"]) == [b"1"]
    os.close(folder)
    assert await sqlite_store.commit(Change(put={"a": b"3"}))


async def test_a_rewrite_that_runs_out_of_room_gives_the_room_back(sqlite_store, path):
    await sqlite_store.commit(Change(put={f"k{n}": bytes(100_000) for n in range(30)}))
    assert await sqlite_store.scrub() is None
    await sqlite_store.commit(Change(put={"scrubbed": None}))
    await sqlite_store.close()
    scrub = f"""
import asyncio, pathlib, resource, signal
from bot.store.base import StoreAway
from bot.store.sqlite import SqliteStore
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
async def main(store):
    await store.get(["k1"])
    resource.setrlimit(resource.RLIMIT_FSIZE, (size := {path.stat().st_size}, size))
    try:
        await store.scrub()
    except StoreAway:
        print(pathlib.Path("{path}-wal").stat().st_size)
asyncio.run(main(SqliteStore(pathlib.Path("{path}"))))
"""
    done = await asyncio.to_thread(
        subprocess.run, [sys.executable, "-c", scrub], capture_output=True
    )
    assert done.stdout == b"0\n", done.stderr
