"""Reminds a player of the daily, in their direct chat."""

from datetime import datetime
from functools import partial

from bot.games import reminders
from bot.games.actor import Actor
from bot.jobs.handler import Attempt, Handler
from bot.messages import DirectCourier, Reply
from bot.records.players import player_key
from bot.store.transaction import Transaction, atomically
from bot.views.invitations import reminder
from bot.views.viewer import Viewer


async def _remind(attempt: Attempt) -> datetime | None:
    store, courier = attempt.services.store, attempt.courier
    if not isinstance(courier, DirectCourier):
        return None
    reply, following = await atomically(store, partial(_prepare, attempt))
    if reply:
        async with attempt.if_undelivered(_uncount):
            await courier.tell(attempt.id.subject, reply)
    return following


async def _prepare(attempt: Attempt, tx: Transaction) -> tuple[Reply | None, datetime | None]:
    if (actor := await _player(attempt, tx)) is None:
        return None, None
    is_wanted, following = await reminders.take_turn(actor)
    viewer = Viewer(actor.id, actor.player, actor.now)
    # One that rests on a skipped deal being forgiven may lapse before they have won.
    streak = (await actor.history()).calendar.streak(actor.now.date())
    return reminder(viewer, streak) if is_wanted else None, following


async def _uncount(attempt: Attempt, tx: Transaction) -> None:
    if actor := await _player(attempt, tx):
        actor.player.reminders_ignored = max(actor.player.reminders_ignored - 1, 0)


async def _give_up(attempt: Attempt, tx: Transaction, chat_gone: bool) -> datetime | None:
    if (actor := await _player(attempt, tx)) is None:
        return None
    if chat_gone:
        actor.player.preferences.reminder = "off"
    return None if chat_gone else reminders.next_time(actor)


async def _player(attempt: Attempt, tx: Transaction) -> Actor | None:
    player = f"{attempt.id.platform}:{attempt.id.subject}"
    exists = await tx.has_any(player_key(player))
    return await Actor.load(attempt.services, tx, player) if exists else None


HANDLER = Handler(_remind, attempts=5, give_up=_give_up, repeatable=False)
