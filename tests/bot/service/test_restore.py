import gzip

import pytest

from bot.service.archive import BackupError, back_up
from bot.service.checks import check_whole, check_writable
from bot.service.restore import restore
from bot.store.base import Change, StoreAway
from bot.store.sqlite import SqliteStore
from tests.bot.store.contents import contents

DATA = Change(
    put={f"game é\n{n}": bytes([n % 256]) * (n % 9) for n in range(600)},
    lifetimes={"game é\n7": 500},
    scores={("daily", f"p{n}"): 2**53 - 1 - n for n in range(300)},
)
EVERYTHING = DATA.put | DATA.scores


class PowerCut(Exception):
    pass


def unheard(_):
    pass


async def load(store, path, report=unheard):
    with path.open("rb") as file:
        return await restore(store, file, report)


@pytest.fixture
async def backup(tmp_path):
    source = SqliteStore(tmp_path / "source")
    await source.commit(DATA)
    await back_up(source, tmp_path / "backup", unheard)
    await source.close()
    return tmp_path / "backup"


async def test_everything_moves_from_sqlite_to_redis_and_back(backup, redis_store, sqlite_store):
    assert await load(redis_store, backup) == await redis_store.count() == 900
    await back_up(redis_store, backup, unheard)
    assert await load(sqlite_store, backup) == 900
    assert await contents(redis_store) == await contents(sqlite_store) == EVERYTHING
    assert await sqlite_store.standing("daily", "p0") == (300, 2**53 - 1)
    assert 900 <= await sqlite_store.count() <= 901
    expiring = [item async for item in sqlite_store.dump() if getattr(item, "lifetime", None)]
    assert [item.key for item in expiring] == ["game é\n7"]


async def test_changes_made_during_a_backup_are_restored_in_order(
    redis_store, sqlite_store, tmp_path
):
    await redis_store.commit(Change(put={"a": b"1", "b": b"1"}, lifetimes={"b": 50}))
    later = Change(put={"a": None, "b": b"2"}, scores={("r", "ann"): 1, ("r", "bob"): None})

    class Busy:
        async def dump(self):
            async for item in redis_store.dump():
                yield item
                if await redis_store.get(["a"]) != [None]:
                    await redis_store.commit(later)

    await back_up(Busy(), tmp_path / "backup", unheard)
    await load(sqlite_store, tmp_path / "backup")
    assert {item async for item in sqlite_store.dump()} == {("b", b"2", None), ("r", "ann", 1)}


def relined(change):
    return lambda data: gzip.compress(b"".join(change(gzip.decompress(data).splitlines(True))))


DAMAGE = {
    "empty": lambda data: b"",
    "not gzip": lambda data: b"hello",
    "cut short": lambda data: data[: len(data) // 2],
    "last byte gone": lambda data: data[:-1],
    "checksum": lambda data: data[:-8] + bytes([data[-8] ^ 1]) + data[-7:],
    "bit flipped": lambda data: data[:900] + bytes([data[900] ^ 4]) + data[901:],
    "doubled": lambda data: data * 2,
    "no end": relined(lambda lines: lines[:-1]),
    "line gone": relined(lambda lines: lines[:5] + lines[6:]),
    "bad score": relined(lambda lines: [*lines[:-2], lines[-2].replace(b":9", b":-9"), lines[-1]]),
    "newer": relined(lambda lines: [lines[0].replace(b"1", b"2"), *lines[1:]]),
}


@pytest.mark.parametrize("damage", DAMAGE)
async def test_a_damaged_file_is_refused_before_any_write(backup, sqlite_store, damage):
    backup.write_bytes(DAMAGE[damage](backup.read_bytes()))
    with pytest.raises(BackupError, match="newer release" if damage == "newer" else "damaged"):
        await load(sqlite_store, backup)
    assert await contents(sqlite_store) == {}


@pytest.mark.parametrize("held", [Change(put={"a": b"1"}), Change(scores={("r", "ann"): 1})])
async def test_a_store_that_isnt_empty_is_refused(backup, store, held):
    await store.commit(held)
    with pytest.raises(BackupError, match="isn't empty"):
        await load(store, backup)
    assert await contents(store) == held.put | held.scores


async def test_a_store_that_only_the_doctor_has_seen_is_empty(backup, store):
    await check_writable(store)
    assert await load(store, backup) == 900


async def test_an_interrupted_restore_blocks_the_bot_until_it_is_run_again(backup, store, tmp_path):
    def cut(stage):
        if stage == "Restoring":
            raise PowerCut

    await back_up(store, tmp_path / "another", unheard)
    with pytest.raises(PowerCut):
        await load(store, backup, cut)
    with pytest.raises(StoreAway, match="freecell restore"):
        await check_whole(store)
    with pytest.raises(BackupError, match="another backup"):
        await load(store, tmp_path / "another")
    await load(store, backup)
    assert await contents(store) == EVERYTHING


async def test_an_interrupted_backup_leaves_the_last_one_and_no_litter(backup, redis_store):
    def cut(count):
        if count == 700:
            raise PowerCut

    await redis_store.commit(DATA)
    before = backup.read_bytes(), set(backup.parent.iterdir())
    with pytest.raises(PowerCut):
        await back_up(redis_store, backup, cut)
    assert (backup.read_bytes(), set(backup.parent.iterdir())) == before
