"""A group's settings: the daily post, the language, where the bot may be used, and by whom."""

import asyncio
from datetime import time

from bot.accounts import post_times
from bot.commands import moderation
from bot.commands.context import Context, View
from bot.locales.words import meaning
from bot.markup import quoted
from bot.messages import Room
from bot.records.groups import DailyPost, Group
from bot.records.jobs import JobId, Kind, schedule_afresh
from bot.records.players import AUTOMATIC
from bot.views.chat import admin as views
from bot.views.refusals import Refusal
from bot.views.settings import CHOICES
from core.notation.typed import fold

MAX_CHANNELS = 25


async def admin(ctx: Context, arguments: str) -> View:
    group, room = await _managed_group(ctx)
    topic, _, value = " ".join(fold(arguments).split()).partition(" ")
    match meaning(topic, ["daily", "language", "channels", "remove", "restore"]):
        case "remove" | "restore" as action:
            name = "".join(arguments.split(maxsplit=1)[1:]).strip()
            return await moderation.by_name(ctx, group.id, name, is_removed=action == "remove")
        case "daily":
            await _set_post(ctx, group, room, value)
        case "language":
            _set_language(ctx, group, value)
        case "channels":
            _set_channels(ctx, group, room, value)
        case _ if topic:
            raise Refusal(
                f"{ctx.tr('admin-unreadable', text=quoted(topic))}\n{ctx.tr('admin-how')}"
            )
    # At every use, which also mends a post that a damaged record has stopped.
    await ctx.origin()
    job = JobId(Kind.DAILY_POST, ctx.request.platform, group.id)
    await schedule_afresh(ctx.actor.tx, job, group.post.due if group.post else None)
    return ctx.view(views.panel, group, room.channel)


async def remove(ctx: Context, tag: str) -> View:
    return await moderation.by_tag(ctx, (await _managed_group(ctx))[0].id, tag, is_removed=True)


async def restore(ctx: Context, tag: str) -> View:
    return await moderation.by_tag(ctx, (await _managed_group(ctx))[0].id, tag, is_removed=False)


async def _managed_group(ctx: Context) -> tuple[Group, Room]:
    """Refuses anyone but an admin of the group that they are in."""
    if ctx.group is None or ctx.request.room is None:
        raise Refusal(ctx.tr("admin-needs-group"))
    try:
        is_admin = await ctx.request.is_admin()
    except OSError:
        raise Refusal(ctx.tr("admin-unchecked")) from None
    if not is_admin:
        raise Refusal(ctx.tr("admin-only"))
    return ctx.group, ctx.request.room


async def _set_post(ctx: Context, group: Group, room: Room, value: str) -> None:
    switch = meaning(value, ["on", "off"])
    if switch == "off":
        group.post = None
        return
    at, zone = (time(), "UTC") if switch else await _read_time(ctx, group, value)
    tr, lacks = ctx.tr, ctx.request.lacks
    if "membership" in lacks:
        raise Refusal(tr("admin-not-a-member"))
    if lacks:
        missing = tr.listing(tr("permission", name=name) for name in lacks)
        raise Refusal(tr("admin-cannot-post", permissions=missing))
    due = await asyncio.to_thread(post_times.next_occurrence, at, zone, ctx.actor.now, group.posted)
    group.post = DailyPost(at=at, zone=zone, channel=room.channel, language=tr.language, due=due)


async def _read_time(ctx: Context, group: Group, value: str) -> tuple[time, str]:
    hour = post_times.read_hour(value.removeprefix("on "))
    if hour is None:
        raise Refusal(ctx.tr("admin-hour-unreadable"))
    at, typed_zone = hour
    if not typed_zone:
        return at, group.post.zone if group.post else "UTC"
    zone = await asyncio.to_thread(post_times.read_zone, typed_zone)
    if zone is None:
        raise Refusal(ctx.tr("admin-zone-unreadable", text=quoted(typed_zone)))
    return at, zone


def _set_language(ctx: Context, group: Group, value: str) -> None:
    language = meaning(value, CHOICES["language"])
    if language is None:
        raise Refusal(ctx.tr("admin-language-unreadable", choices=", ".join(CHOICES["language"])))
    group.language = None if language == AUTOMATIC else language


def _set_channels(ctx: Context, group: Group, room: Room, value: str) -> None:
    others = [channel for channel in group.channels if channel != room.channel]
    match meaning(value, ["add", "remove", "all"]):
        case "add" if len(others) >= MAX_CHANNELS:
            raise Refusal(ctx.tr("admin-too-many-channels", limit=MAX_CHANNELS))
        case "add":
            group.channels = [*others, room.channel]
        case "remove":
            group.channels = others
        case "all":
            group.channels = []
        case _:
            raise Refusal(ctx.tr("admin-channels-unreadable"))
