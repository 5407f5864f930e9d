"""The chats and messages that the loopback server keeps."""

import time
from dataclasses import dataclass, field

BOT = {"id": 4242, "is_bot": True, "first_name": "FreeCell", "username": "FreeCellBot"}
_RIGHTS = (
    "change_info invite_users pin_messages manage_topics edit_tag react_to_messages send_messages "
    "send_polls send_other_messages add_web_page_previews send_audios send_documents send_photos "
    "send_videos send_video_notes send_voice_notes"
)


@dataclass(eq=False)
class Message:
    chat: "Chat"
    sender: dict
    id: int = 0
    #: The text, or the caption of anything else.
    text: str = ""
    entities: list = field(default_factory=list)
    #: text, photo, animation or document.
    kind: str = "text"
    file: bytes = b""
    filename: str = ""
    keyboard: list = field(default_factory=list)
    topic: int | None = None
    reply_to: "Message | None" = None
    previews_links: bool = False
    #: The channel, or the group itself, in whose name it was sent.
    sender_chat: dict | None = None
    edits: int = 0
    is_silent: bool = False

    @property
    def buttons(self):
        return [button for row in self.keyboard for button in row]

    def button(self, label):
        """The first button whose label holds these words."""
        found = [button for button in self.buttons if label in button["text"]]
        assert found, f"no {label!r} among {[b['text'] for b in self.buttons]} under {self.text!r}"
        return found[0]

    def marked(self, *kinds):
        """The stretches of text under entities of these kinds."""
        units = self.text.encode("utf-16-le")
        chosen = (entity for entity in self.entities if entity["type"] in kinds)
        return [units[2 * e["offset"] :][: 2 * e["length"]].decode("utf-16-le") for e in chosen]

    def json(self, nested=False):
        body = {"message_id": self.id, "date": int(time.time())}
        body |= {"chat": self.chat.json(), "from": self.sender}
        if self.kind == "text":
            body |= {"text": self.text, "entities": self.entities}
        else:
            name = f"{self.chat.id}_{self.id}"
            file = {"file_id": name, "file_unique_id": name, "file_size": len(self.file)}
            size = {"width": 720, "height": 720}
            body[self.kind] = {
                "photo": [file | size],
                "animation": file | size | {"duration": 1},
                "document": file | {"file_name": self.filename},
            }[self.kind]
            if self.text:
                body |= {"caption": self.text, "caption_entities": self.entities}
        if self.keyboard:
            body["reply_markup"] = {"inline_keyboard": self.keyboard}
        if self.sender_chat:
            body["sender_chat"] = self.sender_chat
        if self.topic:
            body |= {"message_thread_id": self.topic, "is_topic_message": True}
        if self.reply_to and not nested:
            body["reply_to_message"] = self.reply_to.json(nested=True)
        elif self.topic and not nested:
            body["reply_to_message"] = self._first_in_topic()
        return body

    def _first_in_topic(self):
        """Any other message in a topic comes as a reply to this, which an admin made."""
        admin = {"id": min(self.chat.admins, default=1), "is_bot": False, "first_name": "Admin"}
        body = {"message_id": self.topic, "date": 1, "chat": self.chat.json(), "from": admin}
        return body | {"forum_topic_created": {"name": "Games", "icon_color": 7322096}}


@dataclass(eq=False)
class Chat:
    id: int
    #: private, group or supergroup.
    type: str = "private"
    title: str = "Card club"
    topics: set = field(default_factory=set)
    closed_topics: set = field(default_factory=set)
    admins: set = field(default_factory=set)
    #: By user: member, left, kicked, restricted, or "restricted and left". Whoever types in it
    #: is a member.
    statuses: dict = field(default_factory=dict)
    answers_about_members: bool = True
    #: Only then is it sent `chat_member` updates.
    bot_is_admin: bool = False
    #: As in a large group, no message says that someone has left.
    hides_members: bool = False
    allows_photos: bool = True
    bot_may_pin: bool = False
    pinned: list = field(default_factory=list)
    #: The error for anything sent here, once the bot is blocked or removed or the group has moved.
    refusal: Exception | None = None
    messages: dict = field(default_factory=dict, repr=False)
    last_id: int = 0

    def add(self, message):
        self.last_id = message.id = self.last_id + 1
        self.messages[message.id] = message
        self.statuses[message.sender["id"]] = "member"
        return message

    @property
    def from_bot(self):
        """The bot's messages that are still there, oldest first."""
        return [message for message in self.messages.values() if message.sender == BOT]

    def json(self):
        body = {"id": self.id, "type": self.type}
        body |= {} if self.type == "private" else {"title": self.title}
        return body | {"is_forum": True} if self.topics else body


def member_json(user, status):
    member = {"status": status.split()[0], "user": user}
    if status.startswith("restricted"):
        member |= {f"can_{right}": False for right in _RIGHTS.split()}
        return member | {"until_date": 0, "is_member": status == "restricted"}
    return member | {"until_date": 0} if status == "kicked" else member
