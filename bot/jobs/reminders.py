"""Reminds a player of the daily, in their direct chat."""

from dataclasses import replace
from datetime import datetime
from functools import partial

from bot.accounts import reminders
from bot.backoff import Backoff
from bot.games.actor import Actor
from bot.jobs.handler import Attempt, Handler, Post
from bot.messages import DirectCourier
from bot.records.players import Player
from bot.store.transaction import Transaction, atomically
from bot.views.chat.viewer import ChatViewer
from bot.views.invitations import reminder


async def _remind(attempt: Attempt) -> Post | datetime | None:
    if not isinstance(attempt.courier, DirectCourier):
        return None
    return await atomically(attempt.services.store, partial(_prepare, attempt))


async def _prepare(attempt: Attempt, tx: Transaction) -> Post | datetime | None:
    if (actor := await _player(attempt, tx)) is None:
        return None
    is_wanted, following = await reminders.take_turn(actor)
    if not is_wanted:
        return following
    # One that rests on a skipped deal being forgiven may lapse before they have won.
    streak = (await actor.statistics()).calendar.streak(actor.now.date())
    return Post(attempt.id.subject, reminder(ChatViewer(actor.id, actor.player, actor.now), streak))


async def _sent(attempt: Attempt, tx: Transaction, has_arrived: bool) -> datetime | None:
    actor = await _player(attempt, tx)
    return reminders.note_sent(actor) if actor else None


async def _give_up(attempt: Attempt, tx: Transaction, chat_gone: bool) -> datetime | None:
    if (actor := await _player(attempt, tx)) is None:
        return None
    if chat_gone:
        actor.player.preferences.reminder = "off"
    return None if chat_gone else reminders.next_time(actor)


async def _player(attempt: Attempt, tx: Transaction) -> Actor | None:
    player = f"{attempt.id.platform}:{attempt.id.subject}"
    if not await tx.has_any(Player.key(player)):
        return None
    return replace(await Actor.load(attempt.services, tx, player), now=attempt.now)


#: Fourteen tries, over two hours: Discord may bar a bot from writing for a while.
HANDLER = Handler(
    _remind, attempts=14, backoff=Backoff.doubling(5, 1200), sent=_sent, give_up=_give_up
)
