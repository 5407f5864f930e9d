"""Which messages are meant for the bot, and the `Request` that a message or a tap makes."""

import re
from dataclasses import replace
from functools import partial

from telegram import Bot, ChatMember, Document, Message, User
from telegram.error import TelegramError

from bot.adapters.telegram.faults import PLATFORM, best_effort, report
from bot.adapters.telegram.places import Place
from bot.buttons import ButtonId, owner_tag
from bot.commands import menu
from bot.locales import DEFAULT_LANGUAGE
from bot.messages import Request, Upload

_COMMAND = re.compile(r"/(?P<name>\w+)(?:@(?P<bot>\w+))?(?P<rest>.*)", re.DOTALL)
# How a move starts: a number, a cell or a card. "Nice one!" under a board is only chat.
_MOVE = re.compile(r"\W*(\d|[a-d](\d|[a-dh]?\b)|[tjqk]\s*[♠♥♦♣])", re.IGNORECASE)


class Reader:
    def __init__(self, client: Bot) -> None:
        self._client = client
        entries = menu(DEFAULT_LANGUAGE)
        self._commands = {entry.name for entry in entries}
        self._file_command = next(f"/{e.name}" for e in entries if e.argument and e.argument.upload)

    def typed(self, delivery: int, message: Message) -> Request | None:
        """None for a message that isn't meant for the bot."""
        user, place = message.from_user, Place.of_message(message)
        text = self._words_for_us(message, user, place) if user else None
        if user is None or text is None:
            return None
        upload = None
        if text.lower().startswith(self._file_command):
            upload = _upload(message) or _upload(message.reply_to_message)
        return replace(self._request(delivery, user, place), text=text, upload=upload)

    def tapped(self, delivery: int, user: User, place: Place, button: str) -> Request:
        return replace(self._request(delivery, user, place), press=button)

    def _request(self, delivery: int, user: User, place: Place) -> Request:
        return Request(
            platform=PLATFORM,
            user=str(user.id),
            name=user.full_name,
            room=place.room,
            locale=user.language_code,
            # Each bot counts its own updates, and an operator may change bots.
            id=f"{self._client.id}.{delivery}",
            discreet=not place.is_group,
            is_admin=partial(self._is_admin, place, user.id),
        )

    def _words_for_us(self, message: Message, user: User, place: Place) -> str | None:
        text = (message.text or message.caption or "").strip()
        if place.is_group and message.forward_origin:
            return None
        if command := _COMMAND.fullmatch(text):
            if command["bot"]:
                ours = command["bot"].lower() == self._client.username.lower()
            else:
                ours = not place.is_group or command["name"].lower() in self._commands
            return f"/{command['name']}{command['rest']}" if ours else None
        if not place.is_group:
            return self._file_command if _upload(message) else message.text
        if _MOVE.match(text) and self._is_own_board(message.reply_to_message, user):
            return message.text
        return None

    def _is_own_board(self, message: Message | None, user: User) -> bool:
        """A move under somebody else's board is advice, and must not change the adviser's game."""
        if not (message and message.from_user and message.reply_markup):
            return False
        buttons = (button for row in message.reply_markup.inline_keyboard for button in row)
        ids = filter(None, (ButtonId.parse(str(button.callback_data)) for button in buttons))
        owner = owner_tag(f"{PLATFORM}:{user.id}")
        ours = message.from_user.id == self._client.id
        return ours and any(button.game and button.owner == owner for button in ids)

    async def _is_admin(self, place: Place, user: int) -> bool:
        if place.is_group:
            with best_effort():
                member = await self._client.get_chat_member(place.chat, user)
                return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
        return False


def _upload(message: Message | None) -> Upload | None:
    # Telegram also calls a GIF a document.
    if message is None or message.document is None or message.animation:
        return None
    return Upload(message.document.file_size or 0, partial(_download, message.document))


async def _download(document: Document) -> bytes:
    try:
        file = await document.get_file()
        return bytes(await file.download_as_bytearray())
    except TelegramError as error:
        raise OSError(f"Telegram didn't hand over the file ({report(error)})") from None
