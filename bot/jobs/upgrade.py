"""Turns what storage format 1 had planned into jobs."""

from datetime import UTC, datetime
from functools import partial

from bot.games import dailies
from bot.games.services import Services
from bot.records.challenges import SECRET_KEY
from bot.records.jobs import JobId, Kind, schedule
from bot.store.transaction import Transaction, atomically

_AT_ONCE = 200


async def adopt(services: Services, platform: str) -> bool:
    """Returns True, once all of it is in the queue."""
    while await atomically(services.store, partial(_adopt_some, platform)):
        pass
    await atomically(services.store, partial(_plan_the_dailies, services.clock()))
    return True


async def _adopt_some(platform: str, tx: Transaction) -> bool:
    """It kept one ranking for each platform, of `post:GROUP` and `race:ID` by time in seconds."""
    agenda = f"agenda:{platform}"
    entries = await tx.top(agenda, _AT_ONCE)
    for member, seconds in entries:
        kind, _, subject = member.partition(":")
        job = JobId(Kind.DAILY_POST if kind == "post" else Kind.RACE_UPDATE, platform, subject)
        if not await tx.has_any(job.key):
            schedule(tx, job, datetime.fromtimestamp(seconds, UTC))
        tx.rank(agenda, member, None)
    return bool(entries)


async def _plan_the_dailies(now: datetime, tx: Transaction) -> None:
    # A store where nobody has played stays empty, so that a backup can be restored into it.
    if await tx.has_any(SECRET_KEY) and not await tx.has_any(dailies.NEXT_DAILY.key):
        schedule(tx, dailies.NEXT_DAILY, now)
