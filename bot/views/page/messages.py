"""Replies that have no screen of their own: the rules, a question, text to take away."""

from dataclasses import replace

from bot.locales import Translator
from bot.markup import plain
from bot.messages import Placement, Reply
from bot.views.page import blocks


def as_screen(tr: Translator, reply: Reply) -> Reply:
    """One with nothing to press or to copy is left as a passing note."""
    is_passing = not (reply.buttons or reply.export) or (
        reply.ok and reply.placement is Placement.NOTE
    )
    if reply.shown or reply.screen or is_passing:
        return reply
    taken: blocks.Block | None
    words, title, taken = reply.text, "", None
    if reply.export:
        # In a chat, the export is in the lines that follow.
        words, name = words.partition("\n")[0], reply.document and reply.document.filename
        taken = {"kind": "copy", "text": reply.export, "file": name or "freecell.txt"}
    elif reply.aside and reply.to_copy:  # An invitation, to be passed on.
        taken = {"kind": "copy", "text": plain(words), "isResult": True}
        words, reply = reply.aside, replace(reply, aside="")
    first, _, rest = words.partition("\n")
    if [style for _, style in blocks.spans(first)] == ["b"]:
        title, words = first, rest
    rows = (blocks.buttons(*row) for row in reply.buttons)
    shown = blocks.screen(
        "message", title or tr("screen-message"), blocks.text(words), taken, *rows
    )
    return replace(reply, text="", buttons=(), screen=shown.screen)
