"""A group's daily post: it goes out once, and `daily_updates` keeps it up to date."""

import asyncio
import logging
from datetime import date, datetime, timedelta
from functools import partial

from bot.accounts import post_times
from bot.backoff import Backoff
from bot.games.scores.scoreboard import scoreboard
from bot.jobs import daily_updates
from bot.jobs.handler import Attempt, Handler, Post, in_one_commit
from bot.locales import translator
from bot.messages import Reply, Room
from bot.records.groups import DailyPost, Group, find_group
from bot.store.transaction import Transaction

#: A post that a queue or a restart has carried past midnight still goes out, with the new deal.
_LATE = timedelta(hours=3)

log = logging.getLogger(__name__)


@in_one_commit
async def _post(attempt: Attempt, tx: Transaction) -> Post | datetime | None:
    found, now = await find_group(tx, attempt.id.subject), attempt.now
    if found is None or (post := found[0].post) is None:
        return None
    if post.due > now:
        return post.due
    group, address = found
    if not await _is_time(group, post, now):
        log.info("A daily post's deal closed while the bot was away, so it is left out")
        return await _move_on(group, post, now)
    # Nothing is stored until it has been sent.
    posted = group.model_copy()
    _note_posted(posted, now.date(), now)
    board = await scoreboard(attempt.services, tx, posted, now.date())
    tr = translator(group.language or post.language)
    reply = await daily_updates.message_for(attempt, tr, board, post.channel)
    arrived = partial(_arrived, attempt, posted, reply, address.chat)
    return Post(Room(address.chat, post.channel), reply, arrived)


async def _is_time(group: Group, post: DailyPost, now: datetime) -> bool:
    """After downtime, a post whose deal has closed is dropped, and today's keeps to its hour."""
    if _day_of(post, now) < now.date():
        return True
    yesterday = now.replace(hour=0, minute=0, second=0, microsecond=0) - timedelta(microseconds=1)
    return await _next(group, post, yesterday) <= now


def _day_of(post: DailyPost | None, now: datetime) -> date:
    """The day whose post goes out now."""
    return (post.due if post and now - _LATE <= post.due <= now else now).date()


def _note_posted(group: Group, day: date, now: datetime) -> None:
    if group.posted is None:
        group.first_post = group.first_post or now.date()
    group.posted = day


async def _arrived(
    attempt: Attempt, posted: Group, reply: Reply, chat: str, message: str, tx: Transaction
) -> None:
    if found := await find_group(tx, posted.id):
        found[0].streak, found[0].streak_day = posted.streak, posted.streak_day
    await daily_updates.note_posted(attempt, reply, chat, message, tx)


async def _sent(attempt: Attempt, tx: Transaction, has_arrived: bool) -> datetime | None:
    if (found := await find_group(tx, attempt.id.subject)) is None:
        return None
    group = found[0]
    _note_posted(group, _day_of(group.post, attempt.now), attempt.now)
    return await _move_on(group, group.post, attempt.now) if group.post else None


async def _give_up(attempt: Attempt, tx: Transaction, chat_gone: bool) -> datetime | None:
    """Today's is dropped. If the chat is gone, so are all later ones."""
    if (found := await find_group(tx, attempt.id.subject)) is None:
        return None
    group = found[0]
    if chat_gone or group.post is None:
        group.post = None
        return None
    return await _move_on(group, group.post, attempt.now)


async def _move_on(group: Group, post: DailyPost, now: datetime) -> datetime:
    post.due = await _next(group, post, now)
    return post.due


async def _next(group: Group, post: DailyPost, after: datetime) -> datetime:
    find = partial(post_times.next_occurrence, post.at, post.zone, after, group.posted)
    return await asyncio.to_thread(find)


#: Ten tries, over about four hours.
HANDLER = Handler(
    _post, attempts=10, backoff=Backoff.doubling(60, 3600), sent=_sent, give_up=_give_up
)
