"""Keeps a group's message for the day up to date, until the day has closed."""

from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import partial

from bot.backoff import Backoff
from bot.games.scores import progress
from bot.games.scores.scoreboard import Scoreboard, scoreboard
from bot.jobs.handler import Attempt, Handler, Post, in_one_commit
from bot.locales import Translator, translator
from bot.messages import PinCourier, Reply, Room, Undelivered
from bot.records.challenges import DailyMessage, daily_message_key
from bot.records.groups import Group, GroupAddress, PostedMessage, address_key, find_group
from bot.records.jobs import schedule
from bot.store.transaction import Transaction, atomically
from bot.views.chat import scoreboard as views

#: The least time from one edit to the next.
GAP = timedelta(minutes=1)
#: Of those that were replaced since the last edit, so many are made to point to the live one.
_MOST_REPLACED = 3


async def track(
    live: str, message: str, chat: str, version: str, now: datetime, tx: Transaction
) -> None:
    """This message takes over from any other in its group."""
    challenge_id, group_id, language, channel = live.split(":", 3)
    address = await tx.load(GroupAddress, address_key(group_id))
    if address is None or chat != address.chat:
        return
    key, day = daily_message_key(group_id), date.fromisoformat(challenge_id[1:])
    if (old := await tx.load(DailyMessage, key)) and old.day > day:
        return
    shown = DailyMessage(
        day=day,
        platform=address.platform,
        chat=address.chat,
        channel=channel,
        language=language,
        message=message,
        version=version,
        sent=now,
    )
    if old and old.chat == chat:
        shown.replaced = [*old.replaced, *[old.posted] * (old.message != message)][-_MOST_REPLACED:]
    tx.put(key, shown)
    schedule(tx, progress.update_job(address.platform, group_id), now + GAP)


async def note_posted(
    attempt: Attempt, reply: Reply, chat: str, message: str, tx: Transaction
) -> None:
    assert reply.live is not None
    await track(reply.live, message, chat, reply.version, attempt.services.clock(), tx)


async def message_for(
    attempt: Attempt, tr: Translator, board: Scoreboard, channel: str, unless: str | None = None
) -> Reply:
    """Its picture is left undrawn if its version is `unless`."""
    has_page = bool(attempt.services.public_url)
    reply = views.scoreboard(tr, board, channel, attempt.now, has_page=has_page)
    # Until somebody plays, all groups share one picture, which is drawn once.
    if reply.version == unless or not (board.finished or board.playing):
        return reply
    return await attempt.painter.prepare(reply, attempt.now)


@in_one_commit
async def _report(attempt: Attempt, tx: Transaction) -> datetime | None:
    actor = await attempt.actor(tx, attempt.id.subject)
    return await progress.report(actor, actor.player.groups) if actor else None


async def _update(attempt: Attempt) -> Post | datetime | None:
    services, key = attempt.services, daily_message_key(attempt.id.subject)
    tx, now = Transaction(services.store), attempt.now
    shown = await tx.load(DailyMessage, key)
    if shown is None or (found := await find_group(tx, attempt.id.subject)) is None:
        return None
    (group, address), is_left_behind = found, shown.chat != found[1].chat
    if is_left_behind and shown.day < group.days.date_at(now):
        return None
    if now < shown.sent + GAP and not is_left_behind:
        return shown.sent + GAP
    board = await scoreboard(services, tx, group, shown.day)
    tr = translator(group.language or shown.language)
    if is_left_behind:
        reply = await message_for(attempt, tr, board, shown.channel)
        arrived = partial(note_posted, attempt, reply, address.chat)
        return Post(Room(address.chat, shown.channel), reply, arrived)
    reply = await message_for(attempt, tr, board, shown.channel, unless=shown.version)
    reply = replace(reply, can_wait=True)
    if reply.version != shown.version:
        await attempt.courier.edit(Room(shown.chat, shown.channel), shown.message, reply)
        note = partial(_note_edit, key, shown.message, reply.version, services.clock())
        await atomically(services.store, note)
    await _point_to(attempt, tr, group, shown)
    if group.to_pin != group.pinned and isinstance(attempt.courier, PinCourier):
        await _move_pin(attempt, attempt.courier, group)
    return board.changes_at(now)


async def _point_to(attempt: Attempt, tr: Translator, group: Group, live: DailyMessage) -> None:
    """Each message that it has replaced gets one try."""
    store, key = attempt.services.store, daily_message_key(group.id)
    for old in live.replaced:
        board = await scoreboard(attempt.services, Transaction(store), group, old.day)
        reply = views.replaced(tr, board, old.channel, attempt.now, live.posted)
        if board.finished or board.playing:
            reply = await attempt.painter.prepare(reply, attempt.now)
        with suppress(Undelivered):
            await attempt.courier.edit(Room(old.chat, old.channel), old.message, reply)
        await atomically(store, partial(_note_pointed, key, old))


async def _note_pointed(key: str, old: PostedMessage, tx: Transaction) -> None:
    if shown := await tx.load(DailyMessage, key):
        shown.replaced = [each for each in shown.replaced if each != old]


async def _move_pin(attempt: Attempt, courier: PinCourier, group: Group) -> None:
    for post, is_pinned in ((group.pinned, False), (group.to_pin, True)):
        with suppress(Undelivered):
            if post:
                await courier.pin(Room(post.chat, post.channel), post.message, is_pinned=is_pinned)

    async def note(tx: Transaction) -> None:
        if found := await find_group(tx, group.id):
            found[0].pinned = group.to_pin

    await atomically(attempt.services.store, note)


async def _note_edit(key: str, message: str, version: str, now: datetime, tx: Transaction) -> None:
    if shown := await tx.load(DailyMessage, key):
        shown.sent = now
        if shown.message == message:
            shown.version = version


REPORT = Handler(_report, attempts=5)
#: A failed edit may have arrived, so the next try waits out the gap too.
HANDLER = Handler(_update, attempts=8, backoff=Backoff.doubling(60, 120))
