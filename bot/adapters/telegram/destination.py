"""Telegram's chats and topics, and the `Room`s that the commands know them as."""

from typing import NamedTuple, Self

from telegram import MaybeInaccessibleMessage, Message

from bot.messages import Room

#: A forum's first topic, which is its main chat. No message may be sent to it by number.
GENERAL = 1


class Destination(NamedTuple):
    chat: int
    topic: int | None = None

    @classmethod
    def of_message(cls, message: MaybeInaccessibleMessage) -> Self:
        # Outside forums, `message_thread_id` marks a chain of replies.
        if isinstance(message, Message) and message.is_topic_message:
            return cls.of_room(Room(str(message.chat.id), str(message.message_thread_id or "")))
        return cls(message.chat.id)

    @classmethod
    def of_room(cls, room: Room) -> Self:
        topic = int(room.channel or GENERAL)
        return cls(int(room.group), None if topic == GENERAL else topic)

    @property
    def is_group(self) -> bool:
        return self.chat < 0

    @property
    def room(self) -> Room | None:
        return self.address if self.is_group else None

    @property
    def address(self) -> Room:
        """What `of_room` turns back into this, for a direct chat too."""
        return Room(str(self.chat), str(self.topic or ""))

    def link_to(self, topic: str) -> str:
        return f"t.me/c/{str(self.chat).removeprefix('-100')}/{topic}"
