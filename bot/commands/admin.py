"""A group's settings: the daily post, the language, where the bot may be used, and by whom."""

from datetime import time

from bot.accounts import posts
from bot.commands import moderation
from bot.commands.context import Context, View
from bot.commands.reading.times import read_time, read_zone
from bot.locales.words import meaning, read_words
from bot.markup import quoted
from bot.messages import Room
from bot.messages.actions import ChooseTime
from bot.records.groups import Group
from bot.records.players import AUTOMATIC
from bot.views import zones as zone_views
from bot.views.chat import admin as views
from bot.views.refusals import Refusal
from bot.views.settings import CHOICES, languages
from core.notation.typed import undecorated

MAX_CHANNELS = 25


async def admin(ctx: Context, arguments: str) -> View:
    group, room = await _managed_group(ctx)
    topic, _, value = " ".join(undecorated(arguments).split()).partition(" ")
    match meaning(
        topic,
        ["daily", "day", "zone", "pin", "language", "channels", "remove", "restore"],
        ctx.tr.language,
    ):
        case "remove" | "restore" as action:
            name = "".join(arguments.split(maxsplit=1)[1:]).strip()
            return await moderation.by_name(ctx, group.id, name, is_removed=action == "remove")
        case "daily" | "day" | "zone" as what if not read_words(value, [], ctx.tr.language):
            return await choose_time(ctx, ChooseTime(whose="post" if what == "daily" else "day"))
        case "daily":
            await _set_post(ctx, group, room, value)
        case "day" | "zone":
            await _set_zone(ctx, group, await read_zone(ctx.tr, value))
        case "pin":
            await _set_pins(ctx, group, value)
        case "language" if not value:
            return ctx.view(languages, "admin")
        case "language":
            _set_language(ctx, group, value)
        case "channels":
            _set_channels(ctx, group, room, value)
        case _ if topic:
            raise Refusal(
                f"{ctx.tr('admin-unreadable', text=quoted(topic))}\n{ctx.tr('admin-how')}"
            )
    return await _panel(ctx, group, room)


async def choose_time(ctx: Context, action: ChooseTime) -> View:
    group, room = await _managed_group(ctx)
    if action.whose == "post":
        _check_can_post(ctx)
    if action.step != zone_views.SET:
        zone = action.zone and await read_zone(ctx.tr, action.zone)
        return ctx.view(zone_views.picker, action, zone, ctx.request.locale)
    await _set_zone(ctx, group, await read_zone(ctx.tr, action.zone))
    if action.whose == "post":
        posts.turn_on(group, time(action.hour), room.channel, ctx.tr.language, ctx.actor.now)
    return await _panel(ctx, group, room)


async def _panel(ctx: Context, group: Group, room: Room) -> View:
    # At every use, which also mends a post that a damaged record has stopped.
    await ctx.origin()
    await posts.plan(ctx.actor.tx, ctx.request.platform, group)
    offers_pin = group.pins or (group.post is not None and await ctx.request.may_pin())
    return ctx.view(views.panel, group, room.channel, offers_pin=offers_pin)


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
    switch = meaning(value, ["on", "off"], ctx.tr.language)
    if switch == "off":
        group.post = None
        return
    at, zone = (time(), None) if switch else await read_time(ctx.tr, value)
    _check_can_post(ctx)
    await _set_zone(ctx, group, zone or (group.post or group.days).zone)
    posts.turn_on(group, at, room.channel, ctx.tr.language, ctx.actor.now)


def _check_can_post(ctx: Context) -> None:
    tr, lacks = ctx.tr, ctx.request.lacks
    if "membership" in lacks:
        raise Refusal(tr("admin-not-a-member"))
    if lacks:
        missing = tr.listing(tr("permission", name=name) for name in lacks)
        raise Refusal(tr("admin-cannot-post", permissions=missing))


async def _set_zone(ctx: Context, group: Group, zone: str) -> None:
    """A post keeps its hour, on the new zone's clocks."""
    await posts.set_zone(ctx.actor.tx, ctx.request.platform, group, zone, ctx.actor.now)
    if (post := group.post) and post.zone != zone:
        due, tomorrow = (
            posts.next_due(group, post.at, zone, ctx.actor.now),
            group.days.closes(ctx.viewer.today),
        )
        # Today's is still to come, though its hour may have passed in the new zone.
        post.zone, post.due = zone, post.due if post.due < tomorrow <= due else due


async def _set_pins(ctx: Context, group: Group, value: str) -> None:
    if (switch := meaning(value, ["on", "off"], ctx.tr.language) if value else "on") is None:
        raise Refusal(ctx.tr("admin-pin-unreadable"))
    if switch == "on" and not await ctx.request.may_pin():
        raise Refusal(ctx.tr("admin-cannot-pin"))
    await posts.set_pins(ctx.actor, group, on=switch == "on")


def _set_language(ctx: Context, group: Group, value: str) -> None:
    language = meaning(value, CHOICES["language"], ctx.tr.language)
    if language is None:
        raise Refusal(ctx.tr("admin-language-unreadable", choices=", ".join(CHOICES["language"])))
    group.language = None if language == AUTOMATIC else language


def _set_channels(ctx: Context, group: Group, room: Room, value: str) -> None:
    others = [channel for channel in group.channels if channel != room.channel]
    match meaning(value, ["add", "remove", "all"], ctx.tr.language):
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
