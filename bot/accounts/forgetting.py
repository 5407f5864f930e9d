"""Deleting everything that is stored about a player.

One commit takes the player and their recent games. Years of dailies would be too much for it, so
the older ones go by a job in that same commit. A `Bar` stays: it names nobody.
"""

from collections.abc import Iterable
from datetime import datetime, timedelta

from bot.accounts import reminders, sessions, showing, traces
from bot.games import races, tables
from bot.games.actor import Actor
from bot.games.saved import SavedGame
from bot.games.scores import progress
from bot.records.challenges import RACE_PREFIX, race_of
from bot.records.games import ORDINARY
from bot.records.jobs import JobId, Kind, schedule
from bot.records.memberships import check_job
from bot.records.players import Boards
from bot.records.sessions import Sessions
from bot.store.transaction import Transaction, set_aside_key

SCRUB = JobId(Kind.SCRUB, "", "store")
#: An adapter's list of unanswered requests may name them until its next renewal, and longer if
#: one of those was a review. So the files are wiped after each of these.
_RENEWED, _SETTLED = timedelta(seconds=2), timedelta(minutes=1)


async def forget(actor: Actor) -> JobId | None:
    """Returns the job that finishes the work, if there is more to do."""
    tx, me = actor.tx, actor.id
    recent, older = await traces.find(actor)

    # Loading refuses what a newer release wrote, which may list more than this one can find.
    await tx.fetch(*recent.records)
    records = [await tx.load(kind, key) for key, kind in recent.records.items()]
    still_open = {r.id for r in records if isinstance(r, SavedGame) and r.is_secret(actor.now)}
    boards = await actor.look_at(Boards)

    tx.roll_back()
    if any(isinstance(record, Sessions) for record in records):
        sessions.note_ended(actor)
    for key in recent.records:
        tx.delete(key)
    erase(tx, me, recent.records, recent.rankings)
    edits = [sessions.board_job(me, slot) for slot in {ORDINARY, *boards.slots}]
    restating = [showing.restate_job(me, scope) for scope in traces.scopes(actor.player)]
    for job in (reminders.job(me), progress.progress_job(me), check_job(me), *edits, *restating):
        schedule(tx, job, None)
        tx.overwrite(job.lease_key, None)
    scrub_soon(tx, actor.now)
    await tables.forget(actor)
    await progress.refresh_messages(actor, actor.player.groups)
    for race in still_open | actor.player.challenges.keys():
        if race.startswith(RACE_PREFIX):
            schedule(tx, races.update_job(actor.platform, race_of(race)), actor.now)
    keys, names = older.records.keys() - recent.records.keys(), older.rankings - recent.rankings
    if not (keys or names):
        return None
    job = JobId(Kind.ERASE, "", actor.services.random_id())
    schedule(tx, job, actor.now, player=me, keys=list(keys), rankings=list(names))
    return job


def scrub_soon(tx: Transaction, now: datetime) -> None:
    schedule(tx, SCRUB, now + _RENEWED, settled=(now + _SETTLED).isoformat())


def erase(tx: Transaction, player: str, keys: Iterable[str], names: Iterable[str]) -> None:
    for key in keys:
        tx.overwrite(key, None)
        tx.overwrite(set_aside_key(key), None)
    for name in names:
        tx.rank(name, player, None)
