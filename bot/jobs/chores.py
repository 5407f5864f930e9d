"""The jobs that say nothing: preparing tomorrow's deal, finishing a `/forget`, and tidying."""

from datetime import datetime, timedelta
from functools import partial

from bot.accounts import forgetting, moving, removal, showing
from bot.backoff import Backoff
from bot.games import dailies
from bot.jobs.handler import Attempt, Handler
from bot.store.transaction import Transaction, atomically

_DAY = timedelta(days=1)
_ERASED_AT_ONCE = 200
_DAYS_AT_ONCE = 30


async def _prepare_tomorrow(attempt: Attempt) -> datetime:
    made = await dailies.prepare(attempt.services, attempt.now.date() + _DAY)
    return made.challenge.opens + dailies.HEAD_START


async def _try_tomorrow(attempt: Attempt, tx: Transaction, chat_gone: bool) -> datetime:
    return attempt.services.clock() + _DAY


async def _erase(attempt: Attempt) -> None:
    player, keys, rankings = (attempt.details[name] for name in ("player", "keys", "rankings"))
    for first in range(0, max(len(keys), len(rankings)), _ERASED_AT_ONCE):
        tx, batch = Transaction(attempt.services.store), slice(first, first + _ERASED_AT_ONCE)
        forgetting.erase(tx, player, keys[batch], rankings[batch])
        forgetting.scrub_soon(tx, attempt.services.clock())
        await tx.commit(even_if_full=True)


async def _scrub(attempt: Attempt) -> datetime | None:
    if (seconds := await attempt.services.store.scrub()) is not None:
        return attempt.services.clock() + timedelta(seconds=seconds)
    settled = datetime.fromisoformat(attempt.details["settled"])
    return settled if attempt.now < settled else None


async def _sweep(attempt: Attempt) -> None:
    store, ranking = attempt.services.store, attempt.id.subject
    while await atomically(store, partial(_sweep_some, ranking), even_if_full=True):
        pass


async def _sweep_some(ranking: str, tx: Transaction) -> bool:
    entries = await tx.top(ranking, _ERASED_AT_ONCE)
    for member, _ in entries:
        tx.rank(ranking, member, None)
    return bool(entries)


async def _restate(attempt: Attempt) -> None:
    first = 0
    while await atomically(attempt.services.store, partial(_restate_some, attempt, first)):
        first += _DAYS_AT_ONCE


async def _restate_some(attempt: Attempt, first: int, tx: Transaction) -> bool:
    scope, _, player = attempt.id.subject.partition(":")
    if (actor := await attempt.actor(tx, player)) is None:
        return False
    if days := (await showing.days_in(actor, scope))[first : first + _DAYS_AT_ONCE]:
        await showing.restate_days(actor, scope, days)
    return bool(days)


async def _merge(attempt: Attempt) -> None:
    await moving.merge_members(attempt.services, attempt.id.subject, attempt.details["into"])


async def _purge(attempt: Attempt) -> datetime | None:
    return await removal.purge(attempt.services)


NEXT_DAILY = Handler(_prepare_tomorrow, attempts=10, give_up=_try_tomorrow)
#: These go on for a month, since nothing else would ever do their work.
ERASE, SCRUB, SWEEP, RESTATE, MERGE, PURGE = (
    Handler(run, attempts=720, backoff=Backoff.doubling(5, 3600), frees=True)
    for run in (_erase, _scrub, _sweep, _restate, _merge, _purge)
)
