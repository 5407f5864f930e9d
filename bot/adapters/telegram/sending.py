"""One message, as calls to the Bot API."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any

from telegram import (
    Bot,
    InputFile,
    InputMediaAnimation,
    InputMediaPhoto,
    LinkPreviewOptions,
    ReplyParameters,
)
from telegram.constants import ParseMode
from telegram.error import TelegramError

from bot.adapters import delivery
from bot.adapters.telegram.destination import Destination
from bot.adapters.telegram.faults import Fault, best_effort, fault_of, report
from bot.adapters.telegram.formatting import Action, to_html, to_keyboard
from bot.adapters.telegram.outgoing import OutgoingMessage
from bot.app import App
from bot.messages import Button, Picture, Request

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


class Sender:
    def __init__(self, app: App, client: Bot, public_url: str | None) -> None:
        self._app = app
        self._client = client
        self._public_url = public_url or ""
        # Apart, so that no board waits for a chart, which takes thirty times as long to draw.
        self._boards = ThreadPoolExecutor(1, "telegram-board")
        self._others = ThreadPoolExecutor(1, "telegram-picture")

    def close(self) -> None:
        for threads in (self._boards, self._others):
            threads.shutdown(wait=False, cancel_futures=True)

    async def deliver(self, outgoing: OutgoingMessage) -> int | None:
        """Returns the message's id, or None if there was nothing left to send.

        Raises the `TelegramError`s that another kind of message can't get round.
        """
        table, is_newer = await self._app.chats.locate(outgoing.reply, str(outgoing.place.chat))
        if is_newer:
            if (refusal := delivery.refusal_in(outgoing.reply)) is None:
                return None
            outgoing = replace(outgoing, reply=refusal, edits=None)
        elif outgoing.request and table:
            outgoing = replace(outgoing, edits=int(table))
        message = await self._edit_or_post(outgoing)
        if outgoing.request:
            await self._note(outgoing, outgoing.request, message)
        return message

    async def _note(self, outgoing: OutgoingMessage, request: Request, message: int) -> None:
        app, reply, place = self._app, outgoing.reply, outgoing.place
        await delivery.note_own_board(
            app, request, reply, place.address, str(message), is_new=message != outgoing.edits
        )
        if place.is_group:
            old = await delivery.note_in_group(app, request, reply, str(message))
            if old and int(old) != outgoing.edits:
                await self._delete(outgoing, int(old))

    async def _edit_or_post(self, outgoing: OutgoingMessage) -> int:
        if outgoing.edits is None:
            return await self._post(outgoing)
        try:
            await self._edit(outgoing, outgoing.edits)
        except TelegramError as error:
            fault = fault_of(error)
            lost = fault in (Fault.MESSAGE_GONE, Fault.UNEDITABLE) and outgoing.request
            if not lost and fault is not Fault.NOT_MODIFIED:
                raise
            report(error)
            if lost:
                # A photo can't become text, for one. Its successor is posted before it goes.
                message = await self._post(outgoing)
                if fault is Fault.UNEDITABLE:
                    await self._delete(outgoing, outgoing.edits)
                return message
        return outgoing.edits

    async def _post(self, outgoing: OutgoingMessage) -> int:
        client, picture, document = self._client, outgoing.reply.picture, outgoing.reply.document
        html, options = self._dress(outgoing)
        options |= {"message_thread_id": outgoing.place.topic, "parse_mode": ParseMode.HTML}
        # A reminder has been asked for.
        if outgoing.request is None and outgoing.place.is_group:
            options["disable_notification"] = True
        if outgoing.answers:
            options["reply_parameters"] = ReplyParameters(
                outgoing.answers, allow_sending_without_reply=True
            )
        drawing = await self._draw(picture, outgoing) if picture else b""
        if outgoing.wire:
            await outgoing.wire.begin()
        if picture:
            file = InputFile(drawing, picture.filename)
            if is_animation(picture):
                sent = await client.send_animation(animation=file, caption=html, **options)
            else:
                sent = await client.send_photo(photo=file, caption=html, **options)
        elif document:
            file = InputFile(document.text, document.filename)
            sent = await client.send_document(document=file, caption=html, **options)
        else:
            sent = await client.send_message(text=html, link_preview_options=_NO_PREVIEW, **options)
        return sent.message_id

    async def _edit(self, outgoing: OutgoingMessage, message: int) -> None:
        html, options = self._dress(outgoing)
        options["message_id"] = message
        if picture := outgoing.reply.picture:
            file = InputFile(await self._draw(picture, outgoing), picture.filename, attach=True)
            kind = InputMediaAnimation if is_animation(picture) else InputMediaPhoto
            media = kind(file, caption=html, parse_mode=ParseMode.HTML)
            await self._client.edit_message_media(media, **options)
        else:
            await self._client.edit_message_text(
                html, parse_mode=ParseMode.HTML, link_preview_options=_NO_PREVIEW, **options
            )

    async def _delete(self, outgoing: OutgoingMessage, message: int) -> None:
        with best_effort():
            await self._client.delete_message(outgoing.place.chat, message)

    def _dress(self, outgoing: OutgoingMessage) -> tuple[str, dict[str, Any]]:
        place, reply, name = outgoing.place, outgoing.reply, self._client.username
        actions = self._mini_app_actions(reply.page_button, place)
        keyboard = {
            "reply_markup": to_keyboard(outgoing.buttons, place, name, actions, reply.to_copy)
        }
        html = to_html(reply.text, place, name, reply.link)
        return html, {"chat_id": place.chat, "api_kwargs": keyboard}

    def _mini_app_actions(self, button: Button | None, place: Destination) -> dict[str, Action]:
        """By button id. Empty where it must stay an ordinary button, which leads to a link."""
        # Telegram refuses a whole message for a Mini App that isn't on HTTPS.
        if button is None or not self._public_url.lower().startswith("https:"):
            return {}
        if not place.is_group:
            return {button.id: {"web_app": {"url": f"{self._public_url}/?start={button.id}"}}}
        # It does the same for `web_app` in a group.
        if (me := self._client.bot).has_main_web_app:
            return {button.id: {"url": f"https://t.me/{me.username}?startapp={button.id}"}}
        return {}

    async def _draw(self, picture: Picture, outgoing: OutgoingMessage) -> bytes:
        threads = self._boards if outgoing.reply.shown else self._others
        return await asyncio.get_running_loop().run_in_executor(threads, picture.draw)


def is_animation(picture: Picture) -> bool:
    return picture.filename.endswith(".gif")


def without_picture(outgoing: OutgoingMessage) -> OutgoingMessage:
    reply = outgoing.reply
    if reply.picture is None:
        return outgoing
    text = f"{reply.text}\n{reply.picture.fallback()}".strip()
    return replace(outgoing, reply=replace(reply, text=text, picture=None))
