"""A player's preferences."""

from typing import get_args

from bot.context import Context
from bot.locales import LANGUAGES, meaning
from bot.markup import quoted
from bot.messages import Button, Placement, Reply
from bot.records.players import AUTOMATIC, Preferences
from bot.refusals import Refusal
from bot.views.keyboards import in_rows

#: Each setting and its values, the default first.
CHOICES: dict[str, tuple[str, ...]] = {
    name: get_args(field.annotation) or (AUTOMATIC, *LANGUAGES)
    for name, field in Preferences.model_fields.items()
}


async def settings(ctx: Context, arguments: str) -> Reply:
    if not arguments:
        about = [ctx.tr("setting-about", name=name) for name in CHOICES]
        return _panel(ctx, "\n".join([ctx.tr("settings-heading"), *about]), Placement.NEW)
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
    return _panel(ctx, _change(ctx, name, value), Placement.REPLACE)


async def consent(ctx: Context, value: str) -> Reply:
    """The answer to the question that follows a first daily win."""
    if value not in CHOICES["name"]:
        raise ctx.stale()
    return Reply(_change(ctx, "name", value), private=True, placement=Placement.NOTE)


def _change(ctx: Context, name: str, value: str) -> str:
    setattr(ctx.player.preferences, name, value)
    ctx.player.chose_name |= name == "name"
    tr = ctx.tr
    return tr("setting-changed", setting=_label(ctx, name), name=name, value=value)


def _label(ctx: Context, name: str) -> str:
    tr = ctx.tr
    return f"{tr.word(name).capitalize()}: {tr.word(getattr(ctx.player.preferences, name))}"


def _panel(ctx: Context, text: str, placement: Placement) -> Reply:
    def switch(name: str) -> Button:
        values, value = CHOICES[name], getattr(ctx.player.preferences, name)
        following = (
            values[(values.index(value) + 1) % len(values)] if value in values else values[0]
        )
        return ctx.button(_label(ctx, name), "settings", f"{name} {following}")

    buttons = in_rows([switch(name) for name in CHOICES], 2)
    return Reply(text, private=True, buttons=buttons, placement=placement)
