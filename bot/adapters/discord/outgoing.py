"""A reply as the parts of a Discord message."""

import asyncio
import io
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

import discord

from bot.adapters.discord.errors import Failure, classify, report
from bot.adapters.discord.markdown import fits, legible, to_markdown
from bot.locales import translator
from bot.markup import plain
from bot.messages import Keyboard, Reply

MAX_ROWS = MAX_IN_A_ROW = 5
MAX_LABEL = 80
MAX_ALT_TEXT = 1024
#: Parts a button's id from its place. Discord refuses a message in which two ids are the same.
PLACE_MARK = "."

log = logging.getLogger(__name__)
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Attachment:
    filename: str
    data: bytes
    alt_text: str | None = None


@dataclass(frozen=True, slots=True)
class Draft:
    """A message that is ready to send. discord.py uses up files, so each try gets new ones."""

    content: str
    buttons: Keyboard = ()
    attachments: tuple[Attachment, ...] = ()

    def files(self) -> list[discord.File]:
        return [
            discord.File(io.BytesIO(each.data), each.filename, description=each.alt_text)
            for each in self.attachments
        ]

    def view(self) -> discord.ui.View:
        view = discord.ui.View(timeout=None)
        for row, buttons in enumerate(self.buttons):
            for column, button in enumerate(buttons):
                style = discord.ButtonStyle.primary if button.primary else discord.ButtonStyle.grey
                view.add_item(
                    discord.ui.Button(
                        label=legible(plain(button.label))[:MAX_LABEL],
                        custom_id=f"{button.id}{PLACE_MARK}{row}{column}",
                        style=style,
                        row=row,
                    )
                )
        # discord.py keeps no stopped view in memory. A tap needs none: its id says everything.
        view.stop()
        return view


async def deliver(
    reply: Reply,
    send: Callable[[Draft], Awaitable[T]],
    *,
    may_attach: bool = True,
    locale: str | None = None,
) -> T:
    """Send a reply with its files, or in words alone where they aren't taken."""
    draft = await _with_files(reply) if may_attach else None
    if draft is not None:
        try:
            return await send(draft)
        except discord.HTTPException as error:
            refused = classify(error) in (Failure.FORBIDDEN, Failure.REJECTED)
            if not (refused and draft.attachments):
                raise
            report(error)
    return await send(_in_words(reply, locale))


async def _with_files(reply: Reply) -> Draft | None:
    attachments = []
    if picture := reply.picture:
        try:
            drawing = await asyncio.to_thread(picture.draw)
            alt_text = picture.describe()[:MAX_ALT_TEXT]
        except Exception:
            # The move is saved already, so the player must still hear of it.
            log.exception("Could not draw %s", picture.filename)
            return None
        attachments.append(Attachment(picture.filename, drawing, alt_text))
    if document := reply.document:
        attachments.append(Attachment(document.filename, document.text.encode()))
    if not fits(reply.text):
        attachments.append(Attachment("message.txt", plain(reply.text).encode()))
    return Draft(to_markdown(reply.text, reply.link), _buttons(reply), tuple(attachments))


def _in_words(reply: Reply, locale: str | None) -> Draft:
    instead = reply.picture.fallback() if reply.picture else ""
    if reply.document:
        instead = translator(locale)("no-files")
    text = "\n".join(filter(None, [reply.text, instead]))
    return Draft(to_markdown(text, reply.link), _buttons(reply))


def _buttons(reply: Reply) -> Keyboard:
    """The touch table's gets a row of its own, or else ends the lowest row that has room."""
    if reply.page_button is None:
        return reply.buttons
    rows = [list(row) for row in reply.buttons if row]
    if len(rows) < MAX_ROWS:
        rows.append([])
    if with_room := [row for row in rows if len(row) < MAX_IN_A_ROW]:
        with_room[-1].append(reply.page_button)
    return rows
