"""Each day's deal and par, which are worked out once for everyone."""

import asyncio
import logging
import secrets
from datetime import UTC, date, datetime, time, timedelta
from functools import partial

from bot.games import zones
from bot.games.errors import NoSuchDaily
from bot.games.services import Services
from bot.records.challenges import (
    SECRET_KEY,
    Challenge,
    DailyClaim,
    DailySecret,
    SavedChallenge,
    challenge_key,
    daily_id,
)
from bot.records.jobs import JobId, Kind, schedule
from bot.store.transaction import Transaction, atomically
from core.daily import FIRST_DAY, daily_deal
from core.game import Start
from core.moves import Move
from core.solver import shortest

NEXT_DAILY = JobId(Kind.NEXT_DAILY, "", "next")
#: How long into a UTC day the next one's deal is worked out. It opens at 10:00 at the earliest.
HEAD_START = timedelta(minutes=1)
_LOOK_AGAIN_SECONDS = 0.1

log = logging.getLogger(__name__)


def check_day(day: date, latest: date) -> None:
    if not FIRST_DAY <= day <= latest:
        raise NoSuchDaily(FIRST_DAY, latest)


async def closing_at(services: Services, tx: Transaction, day: date, closes: datetime) -> Challenge:
    """The day's deal as it is for a group or a player."""
    challenge, revealed = (
        (await daily(services, tx, day)).challenge,
        await zones.revealed_at(tx, day),
    )
    return challenge.model_copy(update={"closes": closes, "revealed": max(revealed, closes)})


async def daily(services: Services, tx: Transaction, day: date) -> SavedChallenge:
    """The day's deal and par. One that isn't stored yet is stored apart from `tx`, for everyone."""
    [stored] = await tx.peek(SavedChallenge, challenge_key(daily_id(day)))
    if stored:
        return stored
    if day not in services.making:
        services.making[day] = asyncio.create_task(_make(services, day))
        services.making[day].add_done_callback(lambda _: services.making.pop(day))
    return await asyncio.shield(services.making[day])


async def _make(services: Services, day: date) -> SavedChallenge:
    claim = partial(_claim, services, day)
    while (found := await atomically(services.store, claim)) is None:  # noqa: ASYNC110
        await asyncio.sleep(_LOOK_AGAIN_SECONDS)
    if isinstance(found, SavedChallenge):
        return found
    start = await _start(found, day)
    return await _keep(services, day, start, await services.solver.par_line(start), proven=False)


async def prepare(services: Services, day: date) -> SavedChallenge:
    """Work a day out ahead, with time for a proof. Nobody who asks meanwhile waits for it."""
    tx = Transaction(services.store)
    [stored] = await tx.peek(SavedChallenge, challenge_key(daily_id(day)))
    [secret] = await tx.peek(DailySecret, SECRET_KEY)
    if stored or secret is None or not services.proof_megabytes:
        return await daily(services, tx, day)
    start = await _start(secret, day)
    line = await services.solver.par_line(start)
    search = partial(shortest, start.board, megabytes=services.proof_megabytes, known=line)
    try:
        best = await services.prover.run(search)
    except (EOFError, MemoryError, OSError):
        log.warning(
            "A proof of par was cut short. If memory ran out, lower FREECELL_PROOF_MEGABYTES"
        )
        return await _keep(services, day, start, line, proven=False)
    return await _keep(services, day, start, best.moves, proven=best.proven)


async def _start(secret: DailySecret, day: date) -> Start:
    return Start(await asyncio.to_thread(daily_deal, secret.hex.encode(), day))


async def _keep(
    services: Services, day: date, start: Start, line: tuple[Move, ...], *, proven: bool
) -> SavedChallenge:
    """A par that is stored already stands."""
    opens = datetime.combine(day, time(), UTC)
    challenge = Challenge(
        id=daily_id(day),
        start=start,
        par=len(line) or None,
        proven=proven,
        opens=opens,
        closes=opens + timedelta(days=1),
    )
    made = SavedChallenge(challenge=challenge, line=line)
    return await atomically(services.store, partial(_store, made, services.clock()))


async def _claim(
    services: Services, day: date, tx: Transaction
) -> SavedChallenge | DailySecret | None:
    """The daily if it is there, or else the secret to make it by; None if another process is."""
    key = _claim_key(daily_id(day))
    if stored := await tx.load(SavedChallenge, challenge_key(daily_id(day))):
        return stored
    claim = await tx.load(DailyClaim, key)
    if claim and claim.by != services.name:
        return None
    tx.put(key, DailyClaim(by=services.name))
    secret = await tx.load(DailySecret, SECRET_KEY)
    return secret or tx.put(SECRET_KEY, DailySecret(hex=secrets.token_hex(32)))


async def _store(made: SavedChallenge, now: datetime, tx: Transaction) -> SavedChallenge:
    key = challenge_key(made.challenge.id)
    tx.overwrite(_claim_key(made.challenge.id), None)
    if made.challenge.day in zones.dates_somewhere(now):
        schedule(tx, NEXT_DAILY, now + HEAD_START)
    return await tx.load(SavedChallenge, key) or tx.put(key, made)


def _claim_key(challenge_id: str) -> str:
    return f"making:{challenge_id}"
