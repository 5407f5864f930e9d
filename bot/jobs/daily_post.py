"""A group's daily post: it goes out once, and `daily_updates` keeps it up to date."""

import asyncio
from datetime import datetime, timedelta
from functools import partial

from bot.backoff import Backoff
from bot.games import post_times
from bot.games.scoreboard import scoreboard
from bot.jobs import daily_updates
from bot.jobs.handler import Attempt, Handler
from bot.locales import translator
from bot.messages import Reply, Room
from bot.records.groups import DailyPost, Group, find_group
from bot.store.transaction import Transaction, atomically
from bot.views import scoreboard as views


async def _post(attempt: Attempt) -> datetime | None:
    store, courier = attempt.services.store, attempt.courier
    following, message = await atomically(store, partial(_prepare, attempt))
    if message:
        room, reply = message
        async with attempt.if_undelivered(_unmark):
            sent = await courier.post(room, reply)
        if sent and reply.live:
            clock = attempt.services.clock
            track = partial(daily_updates.track, reply.live, sent, None, reply.version, clock())
            await atomically(store, track)
    return following


async def _prepare(
    attempt: Attempt, tx: Transaction
) -> tuple[datetime | None, tuple[Room, Reply] | None]:
    services, found = attempt.services, await find_group(tx, attempt.id.subject)
    if found is None or found[0].post is None:
        return None, None
    (group, address), post, now = found, found[0].post, services.clock()
    if post.due > now:
        return post.due, None
    today, midnight = now.date(), now.replace(hour=0, minute=0, second=0, microsecond=0)
    # After downtime, a post whose deal has closed is dropped, and today's keeps to its hour.
    just_before = midnight - timedelta(microseconds=1)
    todays_time = await asyncio.to_thread(
        post_times.next_occurrence, post.at, post.zone, just_before
    )
    if todays_time > now or group.posted == today:
        return await _move_on(group, post, now), None
    if group.posted is None:
        group.first_post = group.first_post or today
    group.posted = today
    tr, board = (
        translator(group.language or post.language),
        await scoreboard(services, tx, group, today),
    )
    reply = views.scoreboard(tr, board, post.channel, now, has_page=bool(services.public_url))
    return await _move_on(group, post, now), (Room(address.chat, post.channel), reply)


async def _unmark(attempt: Attempt, tx: Transaction) -> None:
    if (found := await find_group(tx, attempt.id.subject)) and (post := found[0].post):
        found[0].posted, post.due = None, min(post.due, attempt.services.clock())


async def _give_up(attempt: Attempt, tx: Transaction, chat_gone: bool) -> datetime | None:
    """Today's is dropped. If the chat is gone, so are all later ones."""
    if (found := await find_group(tx, attempt.id.subject)) is None:
        return None
    group = found[0]
    if chat_gone or group.post is None:
        group.post = None
        return None
    return await _move_on(group, group.post, attempt.services.clock())


async def _move_on(group: Group, post: DailyPost, now: datetime) -> datetime:
    following = partial(post_times.next_occurrence, post.at, post.zone, now, group.posted)
    post.due = await asyncio.to_thread(following)
    return post.due


#: Ten tries, over about four hours.
HANDLER = Handler(_post, attempts=10, backoff=Backoff.doubling(60, 3600), give_up=_give_up)
