"""A player's preferences, and the download of their data."""

from bot.accounts import export
from bot.commands.context import Context, Later, View
from bot.games import reminders
from bot.games.actor import Actor
from bot.games.errors import OutOfDate
from bot.locales.words import meaning
from bot.markup import quoted
from bot.store.base import StoreAway
from bot.views import settings as views
from bot.views.refusals import Refusal
from bot.views.settings import CHOICES


async def settings(ctx: Context, arguments: str) -> View:
    if not arguments:
        return ctx.view(views.overview)
    typed_name, _, typed_value = " ".join(arguments.replace("=", " ").split()).partition(" ")
    name = meaning(typed_name.rstrip(":"), CHOICES)
    if name is None:
        names = ", ".join(map(ctx.tr.word, CHOICES))
        raise Refusal(ctx.tr("setting-unknown", text=quoted(typed_name), names=names))
    value = meaning(typed_value, CHOICES[name])
    if value is None:
        tr = ctx.tr
        ways = (tr("setting-way", name=tr.word(name), value=tr.word(v)) for v in CHOICES[name])
        raise Refusal(tr("setting-needs-value", ways="\n".join(ways)))
    _change(ctx.actor, name, value)
    return ctx.view(views.changed, name)


async def download(ctx: Context, _: str) -> View | Later:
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
