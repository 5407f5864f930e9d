"""Keeps a race's message up to date, and announces its close."""

from datetime import datetime, timedelta
from functools import partial

from bot.games import duels, races
from bot.games.races import RaceStandings
from bot.jobs.handler import Attempt, Handler, Post, in_one_commit
from bot.locales import translator
from bot.messages import DirectCourier, Room
from bot.records.challenges import RaceMessage, race_message_key
from bot.records.groups import GroupAddress, address_key
from bot.records.jobs import schedule
from bot.store.transaction import Transaction
from bot.views.chat.races import announcement, race_message, time_left, your_turn
from bot.views.chat.viewer import ChatViewer

#: After longer downtime than this, a race's close is no longer announced.
_NEWS_FOR = timedelta(hours=6)


async def track(
    live: str, message: str, chat: str, version: str, now: datetime, tx: Transaction
) -> None:
    if where := await tx.load(RaceMessage, race_message_key(live)):
        where.message, where.chat = message, chat
        state, due = await races.standings(tx, live), now
        # With nobody in it, only the time left can change. An edit now would waste a group's turn.
        if state and not state.rows and state.race.is_open(now):
            due = time_left(state.race, now)[1]
        schedule(tx, races.update_job(where.platform, live), due)


async def _update(attempt: Attempt) -> Post | datetime | None:
    found = await _find(attempt)
    if found is None:
        return None
    (state, room, message), now = found, attempt.services.clock()
    reply = race_message(state, now, has_page=bool(attempt.services.public_url))
    is_open = state.race.is_open(now)
    if state.where.chat not in (None, room.group):
        # The group has moved, and left the message behind.
        return Post(room, reply, partial(_note_posted, attempt, room.group)) if is_open else None
    await attempt.courier.edit(room, message, reply)
    return time_left(state.race, now)[1] if is_open else None


async def _note_posted(attempt: Attempt, chat: str, message: str, tx: Transaction) -> None:
    await track(attempt.id.subject, message, chat, "", attempt.services.clock(), tx)


@in_one_commit
async def _find(attempt: Attempt, tx: Transaction) -> tuple[RaceStandings, Room, str] | None:
    state = await races.standings(tx, attempt.id.subject)
    if state is None or state.where.message is None:
        return None
    where = state.where
    address = await tx.load(GroupAddress, address_key(where.group))
    return (state, Room(address.chat, where.channel), state.where.message) if address else None


def _is_news(state: RaceStandings, now: datetime) -> bool:
    return bool(state.rows) and not state.where.announced and now < state.race.closes + _NEWS_FOR


@in_one_commit
async def _announce(attempt: Attempt, tx: Transaction) -> Post | None:
    state = await races.standings(tx, attempt.id.subject)
    if state is None or not _is_news(state, attempt.now):
        return None
    address = await tx.load(GroupAddress, address_key(state.where.group))
    reply = announcement(state, attempt.now, translator(state.where.language))
    return Post(Room(address.chat, state.where.channel), reply) if address else None


async def _announced(attempt: Attempt, tx: Transaction, has_arrived: bool) -> None:
    if where := await tx.load(RaceMessage, race_message_key(attempt.id.subject)):
        where.announced = True


@in_one_commit
async def _tell_of_duel(attempt: Attempt, tx: Transaction) -> Post | None:
    race_id, _, place = attempt.id.subject.partition(":")
    state = await races.standings(tx, race_id)
    if state is None or len(state.rows) < duels.PLAYERS or not _is_news(state, attempt.now):
        return None
    actor = await attempt.actor(tx, state.rows[int(place)].member)
    if actor is None or not isinstance(attempt.courier, DirectCourier):
        return None
    tr = ChatViewer(actor.id, actor.player, actor.now).tr
    view = announcement if _is_decided(state, attempt.now) else your_turn
    return Post(actor.user, view(state, attempt.now, tr))


async def _told_of_duel(attempt: Attempt, tx: Transaction, has_arrived: bool) -> datetime | None:
    state = await races.standings(tx, attempt.id.subject.partition(":")[0])
    return state.race.closes if state and not _is_decided(state, attempt.now) else None


def _is_decided(duel: RaceStandings, now: datetime) -> bool:
    return duels.is_over([row.score for row in duel.rows], duel.race.closes, now)


async def _give_up(attempt: Attempt, tx: Transaction, chat_gone: bool) -> datetime | None:
    state = await races.standings(tx, attempt.id.subject)
    address = state and await tx.load(GroupAddress, address_key(state.where.group))
    if state and address and state.where.chat not in (None, address.chat) and chat_gone:
        return None  # If it was the edit that found the group moved, the job is due again.
    if state and chat_gone:
        state.where.message = None
    elif state and state.race.is_open(attempt.services.clock()):
        return state.race.closes
    return None


#: With the worker's poll, a race is at most five seconds behind when its edit is handed over.
HANDLER = Handler(_update, attempts=8, give_up=_give_up, rest=timedelta(seconds=4))
RESULT = Handler(_announce, attempts=8, sent=_announced)
DUEL_RESULT = Handler(_tell_of_duel, attempts=8, sent=_told_of_duel)
