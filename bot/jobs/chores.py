"""The jobs that say nothing: preparing tomorrow's deal, and finishing a `/forget`."""

from datetime import datetime, timedelta

from bot.backoff import Backoff
from bot.games import dailies, forgetting
from bot.jobs.handler import Attempt, Handler
from bot.store.transaction import Transaction

_DAY = timedelta(days=1)
_ERASED_AT_ONCE = 200


async def _prepare_tomorrow(attempt: Attempt) -> datetime:
    services = attempt.services
    tomorrow = services.clock().date() + _DAY
    made = await dailies.prepare(services, tomorrow)
    return made.challenge.opens + dailies.HEAD_START


async def _try_tomorrow(attempt: Attempt, tx: Transaction, chat_gone: bool) -> datetime:
    return attempt.services.clock() + _DAY


async def _erase(attempt: Attempt) -> None:
    player, keys, rankings = (attempt.details[name] for name in ("player", "keys", "rankings"))
    for first in range(0, max(len(keys), len(rankings)), _ERASED_AT_ONCE):
        tx, batch = Transaction(attempt.services.store), slice(first, first + _ERASED_AT_ONCE)
        forgetting.erase(tx, player, keys[batch], rankings[batch])
        await tx.commit(even_if_full=True)


NEXT_DAILY = Handler(_prepare_tomorrow, attempts=10, give_up=_try_tomorrow)
#: It goes on for a month, since nothing else would ever delete these.
ERASE = Handler(_erase, attempts=720, backoff=Backoff.doubling(5, 3600), frees=True)
