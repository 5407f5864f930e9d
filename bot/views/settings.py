"""A player's preferences, the download of their data, and the question before `/forget`."""

from typing import get_args

from bot.locales import LANGUAGES
from bot.markup import Style, styled
from bot.messages import Button, Document, Placement, Reply
from bot.messages.actions import ChooseTime
from bot.messages.buttons import ButtonId
from bot.records.players import AUTOMATIC, Preferences
from bot.views.buttons import in_rows
from bot.views.viewer import Viewer

#: Each setting and its values, the default first.
CHOICES: dict[str, tuple[str, ...]] = {
    name: get_args(field.annotation) or (AUTOMATIC, *LANGUAGES)
    for name, field in Preferences.model_fields.items()
}
#: Discord takes a file of 10 MiB, and Telegram one of 50 MB.
LARGEST_FILE = 10_000_000


def overview(viewer: Viewer, names: list[str]) -> Reply:
    about = [viewer.tr("setting-about", name=name) for name in names]
    return panel(
        viewer, "\n".join([viewer.tr("settings-heading"), *about, about_zone(viewer)]), names
    )


def about_zone(viewer: Viewer) -> str:
    return viewer.tr("setting-zone", zone=viewer.tr.zone(viewer.player.days.zone))


def zone_button(viewer: Viewer) -> Button:
    return viewer.button_for(viewer.tr("button-zone"), ChooseTime(whose="own", step="world"))


def languages(viewer: Viewer, verb: str) -> Reply:
    """For `settings` or `admin`. Each is named in itself."""
    make = viewer.button if verb == "settings" else _for_anyone
    buttons = [make(viewer.tr.word(each), verb, f"language {each}") for each in CHOICES["language"]]
    text = viewer.tr("choose-language")
    return Reply(text, private=True, buttons=in_rows(buttons, 2), placement=Placement.REPLACE)


def _for_anyone(label: str, verb: str, arguments: str) -> Button:
    return Button(label, str(ButtonId(verb, arguments=arguments)))


def noted(viewer: Viewer, name: str) -> Reply:
    return Reply(change(viewer, name), private=True, placement=Placement.NOTE)


def data(viewer: Viewer, text: str) -> Reply:
    """`text` is ASCII, so its length is its size."""
    if len(text) > LARGEST_FILE:
        return Reply(
            viewer.tr("data-too-big", id=styled(Style.CODE, viewer.id)), ok=False, private=True
        )
    document = Document("freecell-data.json", text)
    return Reply(viewer.tr("data-file"), private=True, document=document, export=text)


def data_elsewhere(viewer: Viewer) -> Reply:
    button = _data_button(viewer)
    return Reply(viewer.tr("data-elsewhere"), buttons=[[button]], leads_to=button.id)


def data_unavailable(viewer: Viewer) -> Reply:
    return Reply(viewer.tr("data-unavailable"), ok=False, private=True)


def ask_to_forget(viewer: Viewer) -> Reply:
    yes = viewer.button(viewer.tr("button-forget"), "erase", str(int(viewer.now.timestamp())))
    no = viewer.button(viewer.tr("button-keep"), "keep")
    return Reply(viewer.tr("forget-question"), private=True, buttons=[[yes, no]])


def kept(viewer: Viewer) -> Reply:
    return Reply(viewer.tr("forget-cancelled"), private=True, placement=Placement.REPLACE)


def _data_button(viewer: Viewer) -> Button:
    """Whoever presses it gets their own data."""
    return Button(viewer.tr("button-data"), str(ButtonId("data")), private=True)


def change(viewer: Viewer, name: str) -> str:
    if name == "zone":
        days, tr = viewer.player.days, viewer.tr
        left = days.closes(days.date_at(viewer.now)) - viewer.now
        return tr("zone-changed", zone=tr.zone(days.zone), left=left)
    value = getattr(viewer.player.preferences, name)
    return viewer.tr("setting-changed", setting=_label(viewer, name), name=name, value=value)


def _label(viewer: Viewer, name: str) -> str:
    tr = viewer.tr
    return f"{tr.word(name).capitalize()}: {tr.word(getattr(viewer.player.preferences, name))}"


def panel(viewer: Viewer, text: str, names: list[str]) -> Reply:
    def switch(name: str) -> Button:
        values, value = CHOICES[name], getattr(viewer.player.preferences, name)
        following = (
            values[(values.index(value) + 1) % len(values)] if value in values else values[0]
        )
        words = name if name == "language" else f"{name} {following}"
        return viewer.button(_label(viewer, name), "settings", words)

    buttons = [*map(switch, names), zone_button(viewer), _data_button(viewer)]
    buttons += [viewer.button(viewer.tr("button-sign-out"), "signout")] * viewer.has_page
    return Reply(text, private=True, buttons=in_rows(buttons, 3))
