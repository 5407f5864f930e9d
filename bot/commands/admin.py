"""A group's settings: the daily post, the language, and where the bot may be used."""

import asyncio
from datetime import time

from bot.buttons import ButtonId
from bot.context import Context
from bot.locales import LANGUAGES, meaning
from bot.markup import Style, quoted, styled
from bot.messages import Button, Placement, Reply, Room
from bot.play import agenda, post_times
from bot.records.groups import DailyPost, Group
from bot.records.players import AUTOMATIC
from bot.refusals import Refusal
from core.typed import fold

MAX_CHANNELS = 25
_LANGUAGE_CHOICES = (AUTOMATIC, *LANGUAGES)


async def admin(ctx: Context, arguments: str) -> Reply:
    group, room = ctx.group, ctx.request.room
    if group is None or room is None:
        raise Refusal(ctx.tr("admin-needs-group"))
    if not await ctx.request.is_admin():
        raise Refusal(ctx.tr("admin-only"))
    topic, _, value = " ".join(fold(arguments).split()).partition(" ")
    match meaning(topic, ["daily", "language", "channels"]):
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
    when = group.post.due if group.post else None
    agenda.plan(ctx.tx, ctx.request.platform, agenda.Errand.DAILY_POST, group.id, when)
    return _panel(ctx, group, room)


def channel_list(ctx: Context, group: Group) -> str:
    return ctx.tr.listing(_pointer(ctx, channel) for channel in group.channels)


async def _set_post(ctx: Context, group: Group, room: Room, value: str) -> None:
    switch = meaning(value, ["on", "off"])
    if switch == "off":
        group.post = None
    else:
        at, zone = (time(), "UTC") if switch else await _read_time(ctx, group, value)
        due = await asyncio.to_thread(post_times.next_occurrence, at, zone, ctx.now, group.posted)
        language = ctx.tr.language
        group.post = DailyPost(at=at, zone=zone, channel=room.channel, language=language, due=due)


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
    language = meaning(value, _LANGUAGE_CHOICES)
    if language is None:
        raise Refusal(ctx.tr("admin-language-unreadable", choices=", ".join(_LANGUAGE_CHOICES)))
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


def _panel(ctx: Context, group: Group, room: Room) -> Reply:
    def button(label: str, arguments: str) -> Button:
        return Button(label, str(ButtonId("admin", arguments=arguments)))

    tr, post = ctx.tr, group.post
    language = group.language if group.language in LANGUAGES else AUTOMATIC
    lines = [tr("admin-heading"), tr("admin-post-off")]
    if post:
        where, left = _pointer(ctx, post.channel), post.due - ctx.now
        lines[1] = tr("admin-post", at=f"{post.at:%H:%M}", zone=post.zone, where=where, left=left)
    lines.append(tr("admin-language", language=tr.word(language or AUTOMATIC)))
    confined = tr("admin-confined", where=channel_list(ctx, group))
    lines += [confined if group.channels else tr("admin-everywhere"), "", tr("admin-how")]

    following = _LANGUAGE_CHOICES[_LANGUAGE_CHOICES.index(language) - 1]
    here = "remove" if room.channel in group.channels else "add"
    channels = [button(tr("button-channel", action=here), f"channels {here}")]
    if group.channels:
        channels.append(button(tr("button-channel", action="all"), "channels all"))
    buttons = [
        [button(tr("button-post", on=post is None), "daily off" if post else "daily on")],
        [button(tr("button-language", language=tr.word(following)), f"language {following}")],
        channels,
    ]
    return Reply("\n".join(lines), private=True, buttons=buttons, placement=Placement.REPLACE)


def _pointer(ctx: Context, channel: str) -> str:
    return styled(Style.CHANNEL, channel) if channel else ctx.tr("main-chat")
