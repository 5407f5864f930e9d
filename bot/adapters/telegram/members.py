"""Who is in a group: what Telegram says unasked, and what it answers."""

import logging
import time

from telegram import Bot, Chat, ChatMember, Update, User
from telegram.error import ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.adapters.telegram.destination import Destination
from bot.adapters.telegram.faults import PLATFORM, pause_of, report
from bot.app import App
from bot.jobs.hello import Greeting
from bot.messages import ChatGone, Undelivered

_BOT_IS_OUT = ("bot was kicked", "bot is not a member", "chat was deleted")

log = logging.getLogger(__name__)


class TelegramMembers:
    def __init__(self, app: App, client: Bot, second: float) -> None:
        self._app = app
        self._client = client
        self._second = second
        self._paused_until = 0.0

    async def is_member(self, group: str, user: str) -> bool:
        """As `MemberCourier` has it. An answer is promised only to a bot that is an admin."""
        if time.monotonic() < self._paused_until:
            raise Undelivered("Telegram asked for a pause")
        try:
            return _is_in(await self._client.get_chat_member(int(group), int(user)))
        except ChatMigrated as error:
            report(error)
            await self._app.chats.moved(PLATFORM, group, str(error.new_chat_id))
            return await self.is_member(str(error.new_chat_id), user)
        except TelegramError as error:
            if isinstance(error, RetryAfter):
                report(error)
                self._paused_until = time.monotonic() + pause_of(error, 1) * self._second
            log.debug("Telegram didn't say whether someone is in a group: %s", error)
            is_out = any(words in error.message.lower() for words in _BOT_IS_OUT)
            raise ChatGone if is_out and isinstance(error, Forbidden) else Undelivered from None

    async def hear(self, update: Update) -> None:
        """Pass on any news of a group's chat id, or of who is in it."""
        message, change = update.message, update.my_chat_member or update.chat_member
        if move := _move_in(update):
            await self._app.chats.moved(PLATFORM, *map(str, move))
        elif message and message.left_chat_member:
            await self._note(message.chat.id, message.left_chat_member.id, is_in=False)
        elif message:
            for user in message.new_chat_members:
                await self._note(message.chat.id, user.id, is_in=True, by=message.from_user)
        elif change:
            member, is_new = change.new_chat_member, not _is_in(change.old_chat_member)
            by = change.from_user if is_new and change.chat.type != Chat.CHANNEL else None
            await self._note(change.chat.id, member.user.id, is_in=_is_in(member), by=by)

    def chats_changed_by(self, update: Update) -> tuple[int, ...]:
        """Those that it moves, or that it adds the bot to or removes it from."""
        message = update.message
        if update.my_chat_member:
            return (update.my_chat_member.chat.id,)
        users = filter(
            None, [message.left_chat_member, *message.new_chat_members] if message else ()
        )
        if message and any(user.id == self._client.id for user in users):
            return (message.chat.id,)
        return _move_in(update) or ()

    async def _note(self, chat: int, user: int, *, is_in: bool, by: User | None = None) -> None:
        """`by` is whoever has just added them."""
        if not Destination(chat).is_group:
            return  # A player has blocked or unblocked the bot.
        if user == self._client.id and is_in:
            greeting = Greeting("", by.language_code) if by else None
            await self._app.chats.added(PLATFORM, str(chat), greeting)
        elif user == self._client.id:
            await self._app.chats.left(PLATFORM, str(chat))
        else:
            await self._app.note_member(PLATFORM, str(chat), str(user), is_in=is_in)


def _move_in(update: Update) -> tuple[int, int] | None:
    """The old and the new id of a group that has become a supergroup."""
    message = update.message
    if not (message and (message.migrate_to_chat_id or message.migrate_from_chat_id)):
        return None
    here = message.chat.id
    return message.migrate_from_chat_id or here, message.migrate_to_chat_id or here


def _is_in(member: ChatMember) -> bool:
    # One who is restricted keeps that status after they have left.
    is_out = member.status in (ChatMember.LEFT, ChatMember.BANNED)
    return not is_out and getattr(member, "is_member", True)
