"""Deleting everything that is stored about a player.

One commit takes the player and their recent games. Years of dailies would be too much for it, so
the older ones go by a job in that same commit. A `Bar` stays: it names nobody.
"""

from collections.abc import Iterable, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from itertools import product

from bot.accounts import showing
from bot.games import progress, races, rankings, reminders, sessions, together
from bot.games.actor import Actor
from bot.records.bests import every_bests_key
from bot.records.challenges import RACE_PREFIX, daily_id
from bot.records.games import ORDINARY, PUZZLE, REPLACED, TUTORIAL, SavedGame, game_key
from bot.records.helped import Helped, helped_key
from bot.records.history import Slots, history_key, slots_key, week_key
from bot.records.jobs import JobId, Kind, schedule
from bot.records.memberships import check_job, roster_name
from bot.records.players import Boards, boards_key, player_key
from bot.records.puzzles import solving_key
from bot.records.sessions import sessions_key
from bot.store.base import StoredScore
from bot.store.transaction import Transaction, set_aside_key

SCRUB = JobId(Kind.SCRUB, "", "store")
_RECENT = 10
#: An adapter's list of unanswered requests may name them until its next renewal, and longer if
#: one of those was a review. So the files are wiped after each of these.
_RENEWED, _SETTLED = timedelta(seconds=2), timedelta(minutes=1)


@dataclass
class _Traces:
    keys: set[str] = field(default_factory=set)
    rankings: set[str] = field(default_factory=set)


async def forget(actor: Actor) -> JobId | None:
    """Returns the job that finishes the work, if there is more to do."""
    tx, me = actor.tx, actor.id
    days = [day for day, _ in (await actor.history()).calendar.days()]
    slots = (await tx.load(Slots, slots_key(me)) or Slots()).names
    recent = _traces(
        actor, days[-_RECENT:], [*slots[-_RECENT:], ORDINARY, REPLACED, TUTORIAL, PUZZLE]
    )
    recent.keys |= {player_key(me), history_key(me), slots_key(me), helped_key(me), boards_key(me)}
    recent.keys |= {*every_bests_key(me), sessions_key(me), solving_key(me)}
    recent.rankings |= set(map(roster_name, actor.player.memberships))
    older = _traces(actor, days[:-_RECENT], slots[:-_RECENT])

    # Loading refuses what a newer release wrote, which may list more than this one can find.
    await tx.fetch(*recent.keys)
    await tx.load(Helped, helped_key(me))
    boards = await tx.load(Boards, boards_key(me)) or Boards()
    keys_of_games = (key for key in recent.keys if key.startswith(game_key(me, "")))
    games = [await tx.load(SavedGame, key) for key in keys_of_games]
    still_open = {saved.id for saved in games if saved and saved.in_open_challenge(actor.now)}
    # These three list the rest. If one was ever damaged, only a search finds it all.
    lists = (player_key(me), history_key(me), slots_key(me))
    if await tx.has_any(*map(set_aside_key, lists)) or tx.damaged.keys() & lists:
        await _search_the_store(actor, older)

    tx.roll_back()
    for key in recent.keys:
        tx.delete(key)
    erase(tx, me, recent.keys, recent.rankings)
    edits = [sessions.board_job(me, slot) for slot in {ORDINARY, *boards.slots}]
    restating = [showing.restate_job(me, scope) for scope in _scopes(actor)]
    for job in (reminders.job(me), progress.progress_job(me), check_job(me), *edits, *restating):
        schedule(tx, job, None)
        tx.overwrite(job.lease_key, None)
    scrub_soon(tx, actor.now)
    await together.forget(actor)
    await progress.refresh_messages(actor, actor.player.groups)
    for race in still_open | actor.player.contests.keys():
        if race.startswith(RACE_PREFIX):
            schedule(tx, races.update_job(actor.platform, race), actor.now)
    keys, names = older.keys - recent.keys, older.rankings - recent.rankings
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


def _scopes(actor: Actor) -> list[str]:
    return [rankings.EVERYONE, *actor.player.memberships]


def _traces(actor: Actor, days: Sequence[date], slots: Sequence[str]) -> _Traces:
    keys = {game_key(actor.id, slot) for slot in (*slots, *map(daily_id, days))}
    names = {rankings.ranking(*pair) for pair in product(rankings.periods(days), _scopes(actor))}
    return _Traces(
        keys | {week_key(actor.id, day) for day in days},
        names | {rankings.ranking(slot) for slot in slots if slot.startswith(RACE_PREFIX)},
    )


async def _search_the_store(actor: Actor, traces: _Traces) -> None:
    prefixes = (game_key(actor.id, ""), f"results:{actor.id}:")
    async with aclosing(actor.services.store.scan()) as items:
        async for item in items:
            if isinstance(item, StoredScore):
                if item.member == actor.id:
                    traces.rankings.add(item.ranking)
            elif (key := item.key.removeprefix(set_aside_key(""))).startswith(prefixes):
                traces.keys.add(key)
