"""A player's preferences, and the question that comes before `/forget`."""

from typing import get_args

from bot.locales import LANGUAGES
from bot.messages import Button, Placement, Reply
from bot.records.players import AUTOMATIC, Preferences
from bot.views.keyboards import in_rows
from bot.views.viewer import Viewer

#: Each setting and its values, the default first.
CHOICES: dict[str, tuple[str, ...]] = {
    name: get_args(field.annotation) or (AUTOMATIC, *LANGUAGES)
    for name, field in Preferences.model_fields.items()
}


def overview(viewer: Viewer) -> Reply:
    about = [viewer.tr("setting-about", name=name) for name in _offered(viewer)]
    return _panel(viewer, "\n".join([viewer.tr("settings-heading"), *about]), Placement.NEW)


def changed(viewer: Viewer, name: str) -> Reply:
    if viewer.on_page:
        # Shorter words would move the buttons under the player's finger.
        return overview(viewer)
    return _panel(viewer, _change(viewer, name), Placement.REPLACE)


def noted(viewer: Viewer, name: str) -> Reply:
    return Reply(_change(viewer, name), private=True, placement=Placement.NOTE)


def ask_to_forget(viewer: Viewer) -> Reply:
    yes = viewer.button(viewer.tr("button-forget"), "erase", str(int(viewer.now.timestamp())))
    no = viewer.button(viewer.tr("button-keep"), "keep")
    return Reply(viewer.tr("forget-question"), private=True, buttons=[[yes, no]])


def kept(viewer: Viewer) -> Reply:
    return Reply(viewer.tr("forget-cancelled"), private=True, placement=Placement.REPLACE)


def forgotten(viewer: Viewer, *, all_gone: bool) -> Reply:
    text = viewer.tr("forgotten") if all_gone else viewer.tr("forgotten-soon")
    return Reply(text, private=True, placement=Placement.REPLACE)


def _offered(viewer: Viewer) -> list[str]:
    return [name for name in CHOICES if not (viewer.on_page and name == "board")]


def _change(viewer: Viewer, name: str) -> str:
    value = getattr(viewer.player.preferences, name)
    return viewer.tr("setting-changed", setting=_label(viewer, name), name=name, value=value)


def _label(viewer: Viewer, name: str) -> str:
    tr = viewer.tr
    return f"{tr.word(name).capitalize()}: {tr.word(getattr(viewer.player.preferences, name))}"


def _panel(viewer: Viewer, text: str, placement: Placement) -> Reply:
    def switch(name: str) -> Button:
        values, value = CHOICES[name], getattr(viewer.player.preferences, name)
        following = (
            values[(values.index(value) + 1) % len(values)] if value in values else values[0]
        )
        return viewer.button(_label(viewer, name), "settings", f"{name} {following}")

    buttons = in_rows([switch(name) for name in _offered(viewer)], 2)
    return Reply(text, private=True, buttons=buttons, placement=placement)
