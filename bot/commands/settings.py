"""A player's preferences, and the download of their data."""

from bot.accounts import export, reminders, sessions
from bot.commands.context import Context, Later, View
from bot.games.actor import Actor
from bot.games.errors import OutOfDate
from bot.store.base import StoreAway
from bot.views import settings as views
from bot.views.settings import CHOICES


async def settings(ctx: Context, change: tuple[str, str] | None) -> View:
    if change:
        _change(ctx.actor, *change)
    groups = await ctx.groups()
    return lambda: ctx.viewer.settings(change[0] if change else None, groups)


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
