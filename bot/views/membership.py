"""What a player is told of their place in a group."""

from collections.abc import Sequence
from dataclasses import replace

from bot.locales import Translator
from bot.markup import plain, quoted, utf16_length
from bot.messages import Button, Placement, Reply
from bot.messages.buttons import ButtonId
from bot.records.groups import Group
from bot.views.buttons import in_rows
from bot.views.viewer import Viewer

_CAPTION, _MESSAGE = 1024, 2000


def with_notice(reply: Reply, notice: str, *, has_aside: bool) -> Reply:
    """Under the reply's own words where it can be, and otherwise as an aside.

    `has_aside` is for where that costs the group no message: a toast, or a private reply.
    """
    text = f"{reply.text}\n{notice}".strip()
    fits = utf16_length(text) <= (_CAPTION if reply.picture else _MESSAGE)
    is_the_groups = bool(reply.live) or reply.shown is None
    is_misplaced = not reply.private and has_aside and is_the_groups
    if is_misplaced or not fits or reply.placement is Placement.NOTE:
        return replace(reply, aside=notice)
    return replace(reply, text=text, notice=notice)


def joined(viewer: Viewer, group: Group) -> str:
    if viewer.group:
        return viewer.tr("joined-here")
    return viewer.tr("joined", group=_title(viewer.tr, group))


def lapsing(tr: Translator, group: Group | None) -> str:
    return tr("lapsing", group=_title(tr, group)) if group else tr("lapsing-elsewhere")


def left(viewer: Viewer, group: Group) -> Reply:
    buttons = [[viewer.button(viewer.tr("button-rejoin"), "rejoin", group.id)]]
    return Reply(viewer.tr("left"), private=True, buttons=buttons, placement=Placement.REPLACE)


def rejoined(viewer: Viewer) -> Reply:
    tr = viewer.tr
    text = tr("not-a-member", why="hidden") if viewer.player.sanction else tr("joined-here")
    return Reply(text, private=True, placement=Placement.REPLACE)


def groups(viewer: Viewer, listed: Sequence[Group], page: int, *, has_more: bool) -> Reply:
    """In a direct chat: a button for each, to leave it or to rejoin it."""
    tr, buttons, lines = viewer.tr, list[Button](), list[str]()
    for number, group in enumerate(listed, page * viewer.LISTED + 1):
        is_in = viewer.player.belongs_to(group.id)
        title = quoted(group.title) if group.title else tr("group-numbered", number=number)
        label = plain(tr("button-group", member=is_in, group=title))
        buttons.append(viewer.button(label, "quit" if is_in else "rejoin", f"{group.id} {page}"))
        lines.append(tr("group-row", member=is_in, group=title))
    rows = in_rows(buttons, 1 if len(buttons) <= 4 else 2)
    if has_more or page:
        turn = str(ButtonId("groups", arguments=str(page + 1 if has_more else 0)))
        rows = [*rows, [Button(tr("button-more-groups"), turn)]]
    text = "\n".join([tr("groups-heading"), *lines]) if listed else tr("groups-none")
    return Reply(text, private=True, buttons=rows, placement=Placement.REPLACE)


def _title(tr: Translator, group: Group) -> str:
    return quoted(group.title) if group.title else tr("your-group")
