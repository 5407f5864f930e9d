"""The Settings screen: a player's choices, their groups and their data."""

from collections.abc import Sequence

from bot.messages import Button, Reply
from bot.records.groups import Group
from bot.views.page import blocks
from bot.views.page.blocks import Block, Entry, pressing
from bot.views.page.menu import group_name
from bot.views.settings import CHOICES, about_zone, zone_button
from bot.views.viewer import Viewer

#: These change only what a chat shows or sends.
_FOR_THE_CHAT = ("board", "reminder")


def settings(viewer: Viewer, groups: Sequence[Group], *more: Button, note: str = "") -> Reply:
    """`more` leads to other groups."""
    tr = viewer.tr
    # Without a chat, there is nowhere to send a reminder.
    for_the_chat = _FOR_THE_CHAT[: None if viewer.has_page else 1]
    off, on = (_capital(tr.word(value)) for value in ("off", "on"))
    return blocks.screen(
        "settings",
        tr("screen-settings"),
        *(_setting(viewer, name) for name in CHOICES if name not in _FOR_THE_CHAT),
        blocks.text(about_zone(viewer)),
        {
            "kind": "zone",
            "zone": viewer.player.days.zone,
            "use": blocks.button(pressing(tr("screen-use-zone", zone="{}"), "settings")),
            "other": blocks.button(zone_button(viewer)),
        },
        {"kind": "sound", "label": blocks.spans(tr("screen-sound")), "off": off, "on": on},
        blocks.heading(tr("screen-in-chat")),
        *(_setting(viewer, name) for name in for_the_chat),
        blocks.heading(tr("screen-groups")),
        blocks.text(tr("screen-groups-see") if groups else tr("groups-none"), is_small=True),
        blocks.entries(_group(viewer, group) for group in groups),
        blocks.buttons(*more),
        blocks.heading(tr("screen-data")),
        blocks.buttons(pressing(tr("button-data"), "data")),
        blocks.buttons(pressing(tr("button-sign-out"), "signout")),
        blocks.buttons(pressing(tr("screen-forget"), "forget")),
        note=note,
    )


def _setting(viewer: Viewer, name: str) -> Block:
    tr, chosen = viewer.tr, getattr(viewer.player.preferences, name)
    options = (
        pressing(_capital(tr.word(value)), "settings", f"{name} {value}", primary=value == chosen)
        for value in sorted(CHOICES[name], key=lambda value: value != "off")
    )
    return blocks.choice(tr("setting-about", name=name), options)


def _group(viewer: Viewer, group: Group) -> Entry:
    tr, is_in = viewer.tr, viewer.player.belongs_to(group.id)
    label, verb = (tr("button-leave"), "quit") if is_in else (tr("button-rejoin"), "rejoin")
    return Entry(group_name(viewer, group), buttons=[pressing(label, verb, group.id)])


def _capital(word: str) -> str:
    return word[:1].upper() + word[1:]
