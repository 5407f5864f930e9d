"""One parcel, as calls to the Bot API."""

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

from bot.adapters.telegram.faults import Fault, best_effort, fault_of, report
from bot.adapters.telegram.formatting import to_html, to_keyboard
from bot.adapters.telegram.parcels import Parcel
from bot.app import App
from bot.messages import Picture

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


class Sender:
    def __init__(self, app: App, client: Bot) -> None:
        self._chats = app.chats
        self._client = client
        # Apart, so that no board waits for an animation.
        self._boards = ThreadPoolExecutor(1, "telegram-board")
        self._animations = ThreadPoolExecutor(1, "telegram-animation")

    def close(self) -> None:
        for threads in (self._boards, self._animations):
            threads.shutdown(wait=False, cancel_futures=True)

    async def deliver(self, parcel: Parcel) -> None:
        """Raises the `TelegramError`s that another kind of message can't get round."""
        message = await self._edit_or_post(parcel)
        if parcel.reply.live:
            await self._chats.track(parcel.reply.live, str(message))
        if parcel.request and parcel.is_board and parcel.place.is_group:
            # A win stays in the group: the next game's board doesn't remove it.
            removable = "" if parcel.is_win else str(message)
            previous = await self._chats.swap_board(parcel.request, removable)
            if previous and int(previous) not in (message, parcel.edits):
                await self._delete(parcel, int(previous))

    async def _edit_or_post(self, parcel: Parcel) -> int:
        if parcel.edits is None:
            return await self._post(parcel)
        try:
            await self._edit(parcel, parcel.edits)
        except TelegramError as error:
            fault = fault_of(error)
            lost = fault in (Fault.MESSAGE_GONE, Fault.UNEDITABLE) and parcel.request
            if not lost and fault is not Fault.NOT_MODIFIED:
                raise
            report(error)
            if lost:
                # A photo can't become text, for one. Its successor is posted before it goes.
                message = await self._post(parcel)
                if fault is Fault.UNEDITABLE:
                    await self._delete(parcel, parcel.edits)
                return message
        return parcel.edits

    async def _post(self, parcel: Parcel) -> int:
        client, picture, document = self._client, parcel.reply.picture, parcel.reply.document
        html, options = self._dress(parcel)
        options |= {"message_thread_id": parcel.place.thread, "parse_mode": ParseMode.HTML}
        if parcel.answers:
            options["reply_parameters"] = ReplyParameters(
                parcel.answers, allow_sending_without_reply=True
            )
        if picture:
            file = InputFile(await self._draw(picture), picture.filename)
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

    async def _edit(self, parcel: Parcel, message: int) -> None:
        html, options = self._dress(parcel)
        options["message_id"] = message
        if picture := parcel.reply.picture:
            file = InputFile(await self._draw(picture), picture.filename, attach=True)
            kind = InputMediaAnimation if is_animation(picture) else InputMediaPhoto
            media = kind(file, caption=html, parse_mode=ParseMode.HTML)
            await self._client.edit_message_media(media, **options)
        else:
            await self._client.edit_message_text(
                html, parse_mode=ParseMode.HTML, link_preview_options=_NO_PREVIEW, **options
            )

    async def _delete(self, parcel: Parcel, message: int) -> None:
        with best_effort():
            await self._client.delete_message(parcel.place.chat, message)

    def _dress(self, parcel: Parcel) -> tuple[str, dict[str, Any]]:
        place, reply, name = parcel.place, parcel.reply, self._client.username
        keyboard = {"reply_markup": to_keyboard(reply.buttons, place, name)}
        return to_html(reply.text, place, name), {"chat_id": place.chat, "api_kwargs": keyboard}

    async def _draw(self, picture: Picture) -> bytes:
        threads = self._animations if is_animation(picture) else self._boards
        return await asyncio.get_running_loop().run_in_executor(threads, picture.draw)


def is_animation(picture: Picture) -> bool:
    return picture.filename.endswith(".gif")


def without_picture(parcel: Parcel) -> Parcel:
    reply = parcel.reply
    if reply.picture is None:
        return parcel
    text = f"{reply.text}\n{reply.picture.fallback()}".strip()
    return replace(parcel, reply=replace(reply, text=text, picture=None))
