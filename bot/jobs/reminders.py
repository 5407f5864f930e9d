"""Reminds a player of the daily, in their direct chat."""

from dataclasses import replace
from datetime import datetime

from bot.accounts import reminders
from bot.backoff import Backoff
from bot.games import zones
from bot.games.actor import Actor
from bot.jobs.handler import Attempt, Handler, Post, in_one_commit
from bot.messages import DirectCourier
from bot.store.transaction import Transaction
from bot.views.chat.viewer import ChatViewer
from bot.views.invitations import reminder


@in_one_commit
async def _remind(attempt: Attempt, tx: Transaction) -> Post | datetime | None:
    if not isinstance(attempt.courier, DirectCourier):
        return None
    if (actor := await _player(attempt, tx)) is None:
        return None
    is_wanted, following = await reminders.take_turn(actor)
    if not is_wanted:
        return following
    # One that rests on a skipped deal being forgiven may lapse before they have won.
    streak = (await actor.statistics()).calendar.streak(actor.today)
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
    if actor := await attempt.actor(tx):
        await zones.follow(actor)
    return replace(actor, now=attempt.now) if actor else None


#: Fourteen tries, over two hours: Discord may bar a bot from writing for a while.
HANDLER = Handler(
    _remind, attempts=14, backoff=Backoff.doubling(5, 1200), sent=_sent, give_up=_give_up
)
