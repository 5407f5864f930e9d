"""A group's daily post: yesterday's recap, then today's table."""

import asyncio
from datetime import date, datetime, timedelta
from functools import partial

from bot.context import Services
from bot.locales import Translator, translator
from bot.markup import Style, styled
from bot.messages import ChatGone, Reply, Room, Undelivered
from bot.play import agenda, challenges, post_times, rankings
from bot.records.challenges import daily_id
from bot.records.games import Origin, SavedGame, game_key
from bot.records.groups import Address, Group, address_key, group_key
from bot.store.transaction import Transaction, atomically
from bot.views import standings
from bot.views.invitations import daily_table
from core.scoring import Result, Tier

_DAY = timedelta(days=1)
_RETRY = timedelta(minutes=1)
_PODIUM = 3


async def send_daily_post(services: Services, platform: str, group_id: str) -> None:
    """The post is claimed in the store and then sent, so no two processes send it.

    A claim is given back when the platform certainly didn't take the post. Where that can't be
    known it stands: a group forgives a missing post sooner than a doubled one.
    """
    now = services.clock()
    claimed = await atomically(services.store, partial(_claim, services, platform, group_id, now))
    if claimed is None:
        return
    try:
        await services.couriers[platform].post(*claimed)
    except Undelivered as error:
        again = None if isinstance(error, ChatGone) else now + _RETRY
        await atomically(services.store, partial(_give_back, platform, group_id, again))


async def _find(tx: Transaction, platform: str, group_id: str) -> tuple[Group | None, str]:
    address = await tx.load(Address, address_key(group_id))
    group = await tx.load(Group, group_key(platform, address.chat)) if address else None
    return (group, address.chat) if address and group and group.id == group_id else (None, "")


async def _claim(
    services: Services, platform: str, group_id: str, now: datetime, tx: Transaction
) -> tuple[Room, Reply] | None:
    plan = partial(agenda.plan, tx, platform, agenda.Errand.DAILY_POST, group_id)
    group, chat = await _find(tx, platform, group_id)
    if group is None or group.post is None or group.post.due > now:
        plan(group.post.due if group and group.post else None)
        return None
    post, today = group.post, now.date()
    following = partial(post_times.next_occurrence, post.at, post.zone)
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
    # After downtime, a post whose deal has closed is dropped, and today's keeps to its hour.
    todays_time = await asyncio.to_thread(following, midnight - timedelta(microseconds=1))
    is_due = todays_time <= now and group.posted != today
    if is_due:
        group.posted = today
    post.due = await asyncio.to_thread(following, now, group.posted)
    plan(post.due)
    if not is_due:
        return None
    tr = translator(group.language or post.language)
    recap = await _recap(services, tx, tr, group, today - _DAY)
    daily = (await challenges.daily(services, tx, today)).challenge
    origin = Origin(group=group_id, channel=post.channel)
    return Room(chat, post.channel), daily_table(tr, daily, origin, now, [*recap, ""])


async def _give_back(platform: str, group_id: str, again: datetime | None, tx: Transaction) -> None:
    group, _ = await _find(tx, platform, group_id)
    if group is None or group.post is None:
        return
    group.posted = None
    if again:
        group.post.due = again
    else:
        group.post = None
    agenda.plan(tx, platform, agenda.Errand.DAILY_POST, group_id, again)


async def _recap(
    services: Services, tx: Transaction, tr: Translator, group: Group, day: date
) -> list[str]:
    saved = await challenges.daily(services, tx, day)
    rows = await standings.leaders(tx, rankings.ranking(daily_id(day), group.id), _PODIUM)
    podium = [row for row in rows if Result.from_score(row.score).tier is not Tier.UNRANKED]
    line, by = saved.line, tr("recap-solver")
    if podium:
        [game] = await tx.peek(SavedGame, game_key(podium[0].member, daily_id(day)))
        if game and game.entry and game.entry.winning_line:
            line, by = game.entry.winning_line, podium[0].name(tr)
    challenge = saved.challenge
    return [
        tr("recap-heading", number=str(challenge.start.number), par=challenge.par or "?"),
        *(standings.listed(tr, podium, standings.daily_row) or [tr("recap-nobody")]),
        tr("recap-streak", days=await _streak(tx, group, day)),
        tr("recap-line", moves=len(line), by=by),
        styled(Style.SPOILER, " ".join(map(str, line))),
    ]


async def _streak(tx: Transaction, group: Group, last: date) -> int:
    """Days in a row, up to `last`, on which someone of the group won the daily."""
    length, day = 0, last
    while await tx.size(rankings.ranking(daily_id(day), group.id)):
        if day == group.streak_day and group.streak:
            length += group.streak
            break
        length, day = length + 1, day - _DAY
    group.streak, group.streak_day = length, last
    return length
