"""Plans the jobs that earlier storage formats lack."""

from contextlib import aclosing
from datetime import UTC, datetime
from functools import partial

from bot.games import dailies, rankings
from bot.games.services import Services
from bot.records.challenges import SECRET_KEY
from bot.records.jobs import JobId, Kind, schedule
from bot.records.notes import Note, note_key
from bot.store.base import StoredScore
from bot.store.transaction import Transaction, atomically

_AT_ONCE = 200
_EXPIRIES_PLANNED = note_key("expiries-planned")


async def adopt(services: Services, platform: str) -> None:
    while await atomically(services.store, partial(_adopt_some, platform)):
        pass
    await atomically(services.store, partial(_plan_the_dailies, services.clock()))
    await _plan_expiries(services)


async def _plan_expiries(services: Services) -> None:
    """Format 2 kept the rankings of those who were playing for good. Only a scan finds them."""
    secret, planned = await services.store.get([SECRET_KEY, _EXPIRIES_PLANNED])
    if planned or not secret:
        return
    async with aclosing(services.store.scan()) as items:
        names = list({item.ranking async for item in items if isinstance(item, StoredScore)})
    for first in range(0, len(names), _AT_ONCE):
        tx = Transaction(services.store)
        for name in names[first : first + _AT_ONCE]:
            rankings.plan_expiry(tx, name)
        await tx.commit()
    tx = Transaction(services.store)
    tx.overwrite(_EXPIRIES_PLANNED, Note())
    await tx.commit()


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
