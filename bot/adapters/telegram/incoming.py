"""Which messages are meant for the bot, and the `Request` that a message or a tap makes."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial

from telegram import (
    Bot,
    Chat,
    Document,
    MaybeInaccessibleMessage,
    Message,
    MessageEntity,
    Update,
    User,
)
from telegram.error import ChatMigrated, TelegramError

from bot.adapters.telegram.destination import Destination
from bot.adapters.telegram.faults import PLATFORM, best_effort, report
from bot.commands import is_meant_as_moves, is_our_command, takes_a_file
from bot.games.tables import is_table
from bot.locales import LANGUAGES
from bot.messages import Request, Upload
from bot.messages.buttons import ButtonId, owner_tag

_COMMAND = re.compile(r"/(?P<name>\w+)(?:@(?P<bot>\w+))?(?P<rest>.*)", re.DOTALL)


class Reader:
    def __init__(self, client: Bot) -> None:
        self._client = client

    def read(self, update: Update) -> Request | None:
        """None for an update that asks nothing of the bot."""
        if message := written(update):
            return self._typed(update.update_id, message)
        tap = update.callback_query
        if tap is None or tap.message is None or tap.data is None or tap.from_user.is_bot:
            return None
        return replace(self._request(update.update_id, tap.from_user, tap.message), press=tap.data)

    def _typed(self, delivery: int, message: Message) -> Request | None:
        # One who speaks as a group or a channel comes as a bot of Telegram's own.
        user = self._client.bot if message.chat.type == Chat.CHANNEL else message.from_user
        if user is None or (user.is_bot and not message.sender_chat):
            return None
        board = self._game_button(message.reply_to_message, user)
        if (text := self._words_for_us(message, under_a_board=board is not None)) is None:
            return None
        upload = None
        if _in_any_language(takes_a_file, text):
            upload = _upload(message) or _upload(message.reply_to_message)
        request = self._request(delivery, user, message)
        if message.sender_chat and message.sender_chat.id == message.chat.id:
            anonymous = f"anonymous{message.chat.id}"
            request = replace(request, user=anonymous, is_anonymous=True, is_admin=_surely)
        mentions = (e.user for e in message.entities if e.type == MessageEntity.TEXT_MENTION)
        return replace(
            request,
            text=text,
            upload=upload,
            replies_to=board,
            mentioned=tuple(str(user.id) for user in mentions if user),
            replied_to=_author(message.reply_to_message),
            message=f"{self._client.id} {message.chat.id} {message.message_id}",
            is_an_edit=message.edit_date is not None,
        )

    def _request(self, delivery: int, user: User, message: MaybeInaccessibleMessage) -> Request:
        place = Destination.of_message(message)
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
            may_pin=partial(self._may_pin, place),
            in_a_channel=message.chat.type == Chat.CHANNEL,
            group_name=message.chat.title or "",
            handle=user.username and user.username.lower(),
        )

    def _words_for_us(self, message: Message, *, under_a_board: bool) -> str | None:
        place = Destination.of_message(message)
        text = (message.text or message.caption or "").strip()
        if place.is_group and (message.forward_origin or message.is_automatic_forward):
            return None
        if command := _COMMAND.fullmatch(text):
            if command["bot"]:
                ours = command["bot"].lower() == self._client.username.lower()
            else:
                ours = not place.is_group or _in_any_language(is_our_command, text)
            return f"/{command['name']}{command['rest']}" if ours else None
        if not place.is_group:
            return "/import" if _upload(message) else message.text
        return message.text if under_a_board and _in_any_language(is_meant_as_moves, text) else None

    def _game_button(self, message: Message | None, user: User) -> str | None:
        """The id of one, if the message is this player's own board or the shared table.

        A move under somebody else's board is advice, and must not change the adviser's game.
        """
        if not (message and message.from_user and message.reply_markup):
            return None
        if message.from_user.id != self._client.id:
            return None
        buttons = (button for row in message.reply_markup.inline_keyboard for button in row)
        ids = filter(None, (ButtonId.parse(str(button.callback_data)) for button in buttons))
        owners = ("", owner_tag(f"{PLATFORM}:{user.id}"))
        return next((str(button) for button in ids if button.game and button.owner in owners), None)

    async def _is_admin(self, place: Destination, user: int) -> bool:
        # `getChatMember` is promised only to a bot that is an admin itself.
        try:
            admins = (
                await self._client.get_chat_administrators(place.chat) if place.is_group else ()
            )
        except ChatMigrated as error:
            return await self._is_admin(Destination(error.new_chat_id), user)
        except TelegramError as error:
            raise OSError(f"Telegram didn't list the admins ({report(error)})") from None
        return any(admin.user.id == user for admin in admins)

    async def _may_pin(self, place: Destination) -> bool:
        with best_effort():
            bot = await self._client.get_chat_member(place.chat, self._client.id)
            return bool(getattr(bot, "can_pin_messages", False))
        return False


def written(update: Update) -> Message | None:
    return (
        update.message or update.edited_message or update.channel_post or update.edited_channel_post
    )


def is_too_old_an_edit(message: Message) -> bool:
    """Whether the store may have forgotten that it was played."""
    return message.edit_date is not None and datetime.now(UTC) - message.date > timedelta(days=1)


def is_at_a_table(tap: Request) -> bool:
    button = ButtonId.parse(tap.press or "")
    return button is not None and is_table(button.game)


def leads_elsewhere(tap: Request) -> bool:
    """Whether it is Play or Join in a group, whose answer opens the direct chat."""
    button = ButtonId.parse(tap.press or "")
    return button is not None and button.verb == "join" and not tap.discreet


def _in_any_language(test: Callable[[str, str], bool], text: str) -> bool:
    """The sender's own is known only to the store."""
    return any(test(text, language) for language in LANGUAGES)


async def _surely() -> bool:
    return True


def _author(message: Message | None) -> str | None:
    """Nobody is meant by a topic's first message or a channel's post, to which all others reply."""
    if message is None or message.forum_topic_created or message.sender_chat:
        return None
    user = message.from_user
    return str(user.id) if user and not user.is_bot else None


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
