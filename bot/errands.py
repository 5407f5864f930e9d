"""Speaks in groups unasked: daily posts and race updates. Every process runs this side by side."""

import asyncio
import logging
from contextlib import suppress
from datetime import timedelta

from bot.context import Services
from bot.daily_post import send_daily_post
from bot.messages import ChatGone, Reply, Room, Undelivered
from bot.play import agenda, challenges
from bot.play.agenda import Errand
from bot.records.challenges import RaceMessage, race_message_key
from bot.records.groups import Address, address_key
from bot.store.base import StoreAway
from bot.store.transaction import Transaction, atomically
from bot.views.invitations import race_table

log = logging.getLogger(__name__)

#: Also the least time between two edits of a race, well within Telegram's 20 a minute.
ROUND_SECONDS = 6
_AT_ONCE = 25
_SECONDS_TO_FINISH = 5
_RETRY = timedelta(minutes=1)
_GIVE_UP = timedelta(days=1)


async def keep_running(services: Services, platform: str, stop: asyncio.Event) -> None:
    more = False
    while True:
        with suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), 0.1 if more else ROUND_SECONDS)
        if stop.is_set():
            return
        more = await run_due(services, platform)


async def finish(rounds: asyncio.Task[None]) -> None:
    """Let a post that is on its way arrive."""
    with suppress(TimeoutError):
        await asyncio.wait_for(rounds, _SECONDS_TO_FINISH)


async def run_due(services: Services, platform: str) -> bool:
    """One round. True if it left errands for the next."""
    try:
        due = await agenda.due(Transaction(services.store), platform, services.clock(), _AT_ONCE)
    except StoreAway:
        return False
    done = await asyncio.gather(*(_run(services, platform, *errand) for errand in due))
    return len(due) == _AT_ONCE and all(done)


async def _run(services: Services, platform: str, errand: Errand, subject: str) -> bool:
    try:
        if errand is Errand.DAILY_POST:
            await send_daily_post(services, platform, subject)
        else:
            await _update_race(services, platform, subject)
    except StoreAway:
        return False
    except Exception:
        log.exception("The errand %s:%s failed", errand, subject)
        # Out of the way of the others, which it would otherwise hold up for ever.
        tx = Transaction(services.store)
        agenda.plan(tx, platform, errand, subject, services.clock() + _RETRY)
        with suppress(StoreAway):
            await tx.commit()
    return True


async def _update_race(services: Services, platform: str, race_id: str) -> None:
    now = services.clock()

    async def plan(when: timedelta | None) -> None:
        tx = Transaction(services.store)
        agenda.plan(tx, platform, Errand.RACE_UPDATE, race_id, None if when is None else now + when)
        await tx.commit()

    async def draft(tx: Transaction) -> tuple[Room, str, Reply, bool] | None:
        saved = await challenges.load(tx, race_id)
        where = await tx.load(RaceMessage, race_message_key(race_id))
        address = where and await tx.load(Address, address_key(where.group))
        if not (saved and where and where.message and address):
            return None
        race = saved.challenge
        if now > race.closes + _GIVE_UP:
            return None
        # Planned before the standings are read, so that a move made meanwhile plans another.
        await plan(race.closes - now if race.is_open(now) else _RETRY)
        reply = await race_table(tx, race, where, now)
        return Room(address.chat, where.channel), where.message, reply, race.is_open(now)

    is_open = False
    if update := await atomically(services.store, draft):
        room, message, reply, is_open = update
        try:
            await services.couriers[platform].edit(room, message, reply)
        except ChatGone:
            is_open = False
        except Undelivered:
            return await plan(_RETRY)
    if not is_open:
        await plan(None)
    return None
