"""A group's daily post: it goes out once, and `daily_updates` keeps it up to date."""

import logging
from datetime import date, datetime, timedelta
from functools import partial

from bot.accounts import posts
from bot.backoff import Backoff
from bot.games.scores.scoreboard import scoreboard
from bot.jobs import daily_updates
from bot.jobs.handler import Attempt, Handler, Post, in_one_commit
from bot.locales import translator
from bot.messages import Reply, Room
from bot.records.games import Origin
from bot.records.groups import DailyPost, Group, PostedMessage, find_group
from bot.store.transaction import Transaction
from bot.views.chat import scoreboard as views

#: A post that a queue or a restart has carried past midnight still goes out, with the new deal.
_LATE = timedelta(hours=3)

log = logging.getLogger(__name__)


@in_one_commit
async def _post(attempt: Attempt, tx: Transaction) -> Post | datetime | None:
    found, now = await find_group(tx, attempt.id.subject), attempt.now
    if found is None or (post := found[0].post) is None or post.is_paused:
        return None
    if post.due > now:
        return post.due
    group, address = found
    if post.due < now - _LATE:
        post.played = None  # Nobody could have played while the bot was away.
    if not _is_time(group, post, now):
        log.info("A daily post's deal closed while the bot was away, so it is left out")
        return _move_on(group, post, now)
    await posts.set_zone(tx, address.platform, group, post.zone, now)
    today, room = group.days.date_at(now), Room(address.chat, post.channel)
    tr = translator(group.language or post.language)
    await posts.look_for_players(tx, group, post, today)
    if posts.is_idle(post, today):
        return Post(room, views.paused(tr, Origin(group=group.id, channel=post.channel)))
    # Nothing more is stored until it has been sent.
    posted = group.model_copy()
    _note_posted(posted, today, now)
    board = await scoreboard(attempt.services, tx, posted, today)
    reply = await daily_updates.message_for(attempt, tr, board, post.channel)
    return Post(room, reply, partial(_arrived, attempt, posted, reply, room))


def _is_time(group: Group, post: DailyPost, now: datetime) -> bool:
    """After downtime, a post whose deal has closed is dropped, and today's keeps to its hour."""
    today = group.days.date_at(now)
    if _day_of(group, now) < today or post.due >= group.days.opens(today):
        return True
    yesterday = group.days.opens(today) - timedelta(microseconds=1)
    return posts.next_due(group, post.at, post.zone, yesterday) <= now


def _day_of(group: Group, now: datetime) -> date:
    """The day whose post goes out now."""
    post = group.post
    return group.days.date_at(post.due if post and now - _LATE <= post.due <= now else now)


def _note_posted(group: Group, day: date, now: datetime) -> None:
    if group.posted is None:
        group.first_post = group.first_post or group.days.date_at(now)
    group.posted = day


async def _arrived(
    attempt: Attempt, posted: Group, reply: Reply, room: Room, message: str, tx: Transaction
) -> None:
    if found := await find_group(tx, posted.id):
        group, day = found[0], posted.days.date_at(attempt.now)
        group.streak, group.streak_day = posted.streak, posted.streak_day
        group.month_recapped = posted.month_recapped
        if group.pins:
            group.to_pin = PostedMessage(
                day=day, chat=room.group, channel=room.channel, message=message
            )
    await daily_updates.note_posted(attempt, reply, room.group, message, tx)


async def _sent(attempt: Attempt, tx: Transaction, has_arrived: bool) -> datetime | None:
    if (found := await find_group(tx, attempt.id.subject)) is None:
        return None
    group, now = found[0], attempt.now
    _note_posted(group, _day_of(group, now), now)
    if post := group.post:
        post.is_paused = posts.is_idle(post, group.days.date_at(now))
    return _move_on(group, post, now) if post and not post.is_paused else None


async def _give_up(attempt: Attempt, tx: Transaction, chat_gone: bool) -> datetime | None:
    """Today's is dropped. If the chat is gone, so are all later ones."""
    if (found := await find_group(tx, attempt.id.subject)) is None:
        return None
    group = found[0]
    if chat_gone or group.post is None:
        group.post = None
        return None
    return _move_on(group, group.post, attempt.now)


def _move_on(group: Group, post: DailyPost, now: datetime) -> datetime:
    post.due = posts.next_due(group, post.at, post.zone, now)
    return post.due


#: Ten tries, over about four hours.
HANDLER = Handler(
    _post, attempts=10, backoff=Backoff.doubling(60, 3600), sent=_sent, give_up=_give_up
)
