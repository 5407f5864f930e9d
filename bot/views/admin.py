"""A group's settings."""

from bot.locales import LANGUAGES, Translator
from bot.markup import Style, styled
from bot.messages import Button, Placement, Reply
from bot.messages.buttons import ButtonId
from bot.records.groups import Group
from bot.records.players import AUTOMATIC
from bot.views.settings import CHOICES
from bot.views.viewer import Viewer


def panel(viewer: Viewer, group: Group, channel: str) -> Reply:
    def button(label: str, arguments: str) -> Button:
        return Button(label, str(ButtonId("admin", arguments=arguments)))

    tr, post = viewer.tr, group.post
    language = group.language if group.language in LANGUAGES else AUTOMATIC
    lines = [tr("admin-heading"), tr("admin-post-off")]
    if post:
        where, left = _pointer(tr, post.channel), post.due - viewer.now
        lines[1] = tr("admin-post", at=f"{post.at:%H:%M}", zone=post.zone, where=where, left=left)
    lines.append(tr("admin-language", language=tr.word(language or AUTOMATIC)))
    confined = tr("admin-confined", where=channel_list(tr, group))
    lines += [confined if group.channels else tr("admin-everywhere"), "", tr("admin-how")]

    following = CHOICES["language"][CHOICES["language"].index(language) - 1]
    here = "remove" if channel in group.channels else "add"
    channels = [button(tr("button-channel", action=here), f"channels {here}")]
    if group.channels:
        channels.append(button(tr("button-channel", action="all"), "channels all"))
    buttons = [
        [button(tr("button-post", on=post is None), "daily off" if post else "daily on")],
        [button(tr("button-language", language=tr.word(following)), f"language {following}")],
        channels,
    ]
    return Reply("\n".join(lines), private=True, buttons=buttons, placement=Placement.REPLACE)


def channel_list(tr: Translator, group: Group) -> str:
    return tr.listing(_pointer(tr, channel) for channel in group.channels)


def _pointer(tr: Translator, channel: str) -> str:
    return styled(Style.CHANNEL, channel) if channel else tr("main-chat")
