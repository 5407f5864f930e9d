from bot.records.jobs import JobId, Kind, schedule
from bot.records.notes import Note, note_key
from bot.store.transaction import Transaction
from tests.bot.talk import NOON


async def test_a_roll_back_drops_records_scores_and_jobs(sqlite_store):
    tx = Transaction(sqlite_store)
    (await tx.ensure(Note, note_key("menu"))).value = "new"
    tx.rank("all:everyone", "test:Ann", 1)
    schedule(tx, JobId(Kind.SHARE, "test", "Ann"), NOON)
    tx.roll_back()
    await tx.commit()
    assert [item async for item in sqlite_store.dump()] == []
