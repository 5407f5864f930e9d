"""A player's preferences, and the download of their data."""

from bot.accounts import export, reminders, sessions
from bot.commands import admin
from bot.commands.context import Context, Later, View
from bot.commands.reading.times import read_zone
from bot.games import zones
from bot.games.actor import Actor
from bot.games.errors import OutOfDate
from bot.locales.words import read_words
from bot.messages.actions import ChooseTime
from bot.store.base import StoreAway
from bot.views import settings as views
from bot.views import zones as zone_views
from bot.views.settings import CHOICES


async def settings(ctx: Context, change: tuple[str, str] | None) -> View:
    match change:
        case "zone", "":
            return await choose_time(ctx, ChooseTime(whose="own"))
        case "language", "":
            return ctx.view(views.languages, "settings")
        case "zone", typed:
            is_auto = read_words(typed, ["auto"], ctx.tr.language)[-1:] == ["auto"]
            zone = None if is_auto else await read_zone(ctx.tr, typed, "settings zone")
            await zones.choose(ctx.actor, zone)
            reminders.plan(ctx.actor)
        case name, value:
            _change(ctx.actor, name, value)
    groups = await ctx.groups()
    return lambda: ctx.viewer.settings(change[0] if change else None, groups)


async def choose_time(ctx: Context, action: ChooseTime) -> View:
    if action.whose != "own":
        return await admin.choose_time(ctx, action)
    if action.step == zone_views.SET:
        return await settings(ctx, ("zone", action.zone))
    return ctx.view(zone_views.picker, action, "", ctx.request.locale)


async def sign_out(ctx: Context, _: None) -> View:
    await sessions.end_all(ctx.actor)
    return lambda: ctx.viewer.farewell(ctx.tr("signed-out"))


async def download(ctx: Context, _: None) -> View | Later:
    if not ctx.request.discreet:
        return ctx.view(views.data_elsewhere)

    async def work() -> View:
        try:
            return ctx.view(views.data, await export.as_json(ctx.actor.services, ctx.actor.id))
        except StoreAway:
            return ctx.view(views.data_unavailable)

    return Later(work)


async def consent(ctx: Context, value: str) -> View:
    """The answer to the question that follows a first daily win."""
    return _by_button(ctx, "name", value)


async def remind(ctx: Context, value: str) -> View:
    return _by_button(ctx, "reminder", value)


def _by_button(ctx: Context, name: str, value: str) -> View:
    if value not in CHOICES[name]:
        raise OutOfDate
    _change(ctx.actor, name, value)
    return ctx.view(views.noted, name)


def _change(actor: Actor, name: str, value: str) -> None:
    setattr(actor.player.preferences, name, value)
    actor.player.chose_name |= name == "name"
    if name == "reminder":
        reminders.switch(actor, on=value == "on")
