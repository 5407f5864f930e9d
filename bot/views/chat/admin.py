"""A group's settings."""

from collections.abc import Mapping

from bot.accounts.names import told_apart
from bot.locales import LANGUAGES, Translator
from bot.markup import Style, plain, styled
from bot.messages import Button, Placement, Reply
from bot.messages.actions import ChooseTime
from bot.messages.buttons import ButtonId, owner_tag
from bot.records.groups import Group
from bot.records.players import AUTOMATIC
from bot.views import zones
from bot.views.buttons import in_rows
from bot.views.refusals import Refusal
from bot.views.viewer import Viewer, name_of


def panel(viewer: Viewer, group: Group, channel: str, *, offers_pin: bool) -> Reply:
    def button(label: str, arguments: str) -> Button:
        return Button(label, str(ButtonId("admin", arguments=arguments)))

    tr, post, days = viewer.tr, group.post, group.days
    language = group.language if group.language in LANGUAGES else AUTOMATIC
    lines = [tr("admin-heading"), tr("admin-post-paused") if post else tr("admin-post-off")]
    if post and not post.is_paused:
        where, left = _pointer(tr, post.channel), post.due - viewer.now
        lines[1] = tr("admin-post", at=f"{post.at:%H:%M}", zone=post.zone, where=where, left=left)
    left = days.closes(viewer.today) - viewer.now
    lines.append(tr("admin-day", zone=tr.zone(days.zone), day=viewer.today, left=left))
    lines.append(tr("admin-language", language=tr.word(language or AUTOMATIC)))
    confined = tr("admin-confined", where=channel_list(tr, group))
    lines += [confined if group.channels else tr("admin-everywhere"), "", tr("admin-how")]

    here = "remove" if channel in group.channels else "add"
    channels = [button(tr("button-channel", action=here), f"channels {here}")]
    if group.channels:
        channels.append(button(tr("button-channel", action="all"), "channels all"))
    when = ChooseTime(whose="post", step="hour", hour=post.at.hour if post else 9)
    posting = [zones.button(viewer, tr("button-post", on=post is None), when)]
    posting += [button(tr("button-post-off"), "daily off")] if post else []
    pin = button(tr("button-pin", on=not group.pins), "pin off" if group.pins else "pin on")
    buttons = [
        posting,
        [zones.button(viewer, tr("button-zone"), when, whose="day"), *[pin] * offers_pin],
        [button(tr("button-language"), "language")],
        channels,
    ]
    return Reply("\n".join(lines), private=True, buttons=buttons, placement=Placement.REPLACE)


def which(viewer: Viewer, verb: str, points: Mapping[str, tuple[str, int | None]]) -> Refusal:
    """By player id: each one's name and all-time points or, if they are out, what was typed."""
    tr, names = viewer.tr, told_apart({player: name for player, (name, _) in points.items()})

    def label(name: str, total: int | None) -> str:
        if total is None:
            return tr("button-ex-member", name=name_of(tr, name))
        return tr("button-member", name=name_of(tr, name), points=total)

    buttons = [
        Button(plain(label(name, points[p][1])), str(ButtonId(verb, arguments=owner_tag(p))))
        for p, name in names.items()
    ]
    return Refusal(tr("admin-which", action=verb), in_rows(buttons, 1 if len(buttons) <= 5 else 2))


def moderated(viewer: Viewer, *, is_removed: bool, is_new: bool, tag: str | None) -> Reply:
    """It names nobody, since the whole group may see it. `tag` is for a button that undoes it."""
    tr = viewer.tr
    text = tr("admin-removed", new=is_new) if is_removed else tr("admin-restored", new=is_new)
    undo = Button(tr("button-restore"), str(ButtonId("restore", arguments=tag or "")))
    buttons = [[undo]] if is_removed and tag else []
    return Reply(text, private=True, buttons=buttons, placement=Placement.REPLACE)


def channel_list(tr: Translator, group: Group) -> str:
    return tr.listing(_pointer(tr, channel) for channel in group.channels)


def _pointer(tr: Translator, channel: str) -> str:
    return styled(Style.CHANNEL, channel) if channel else tr("main-chat")
