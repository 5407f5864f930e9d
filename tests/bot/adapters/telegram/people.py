"""Someone with the Telegram app, talking to the bot through the loopback server."""

from urllib.parse import parse_qs, urlsplit

from .chats import BOT, Chat, Message


class Person:
    def __init__(self, telegram, name, *, language="en", id=None, username=None):
        self.telegram = telegram
        self.id = id or 1000 + len(telegram.chats)
        self.user = {"id": self.id, "is_bot": False, "first_name": name, "language_code": language}
        self.user |= {"username": username} if username else {}
        self.direct = telegram.chats.setdefault(self.id, Chat(self.id))

    def _speaks_in(self, chat):
        if self.telegram.rates:
            self.telegram.rates.heard_from(chat.id)

    def typing(self, text, chat=None, *, file=None, **details):
        """The update for a message, not yet offered to the bot."""
        chat = chat or self.direct
        if file is not None:
            details |= {"kind": "document", "file": file, "filename": "game.txt"}
        if text.startswith("/"):
            length = len(text.split()[0])
            command = {"type": "bot_command", "offset": 0, "length": length}
            details["entities"] = [command, *details.get("entities", ())]
        message = chat.add(Message(chat, self.user, text=text, **details))
        self._speaks_in(chat)
        return self.telegram.update(message=message.json())

    def tapping(self, message, label=None, *, data=None):
        """The update for a tap, not yet offered to the bot."""
        update = self.telegram.update()
        query = str(update["update_id"])
        self.telegram.toasts[query] = None
        self._speaks_in(message.chat)
        message.chat.statuses.setdefault(self.id, "member")
        update["callback_query"] = {
            "id": query,
            "from": self.user,
            "chat_instance": str(message.chat.id),
            "message": message.json(),
            "data": data or message.button(label)["callback_data"],
        }
        return update

    def send(self, text, chat=None, **details):
        """Type a message without waiting for an answer."""
        return self.telegram.push(self.typing(text, chat, **details))

    async def say(self, text, chat=None, **details):
        """Type a message, and return the bot's next one in that chat."""
        chat = chat or self.direct
        sent = self.send(text, chat, **details)["message"]["message_id"]

        def answer():
            later = map(chat.messages.get, range(sent + 1, chat.last_id + 1))
            return next((m for m in later if m and m.sender == BOT), None)

        return await self.telegram.until(answer)

    async def tap(self, message, label=None, *, data=None):
        """Tap a button, and return the toast's text."""
        query = self.telegram.push(self.tapping(message, label, data=data))["callback_query"]["id"]
        await self.telegram.until(lambda: self.telegram.toasts[query] is not None)
        return self.telegram.toasts[query]

    async def press(self, message, label):
        """Tap a button, and return the message that it edits or the one that it brings."""
        chat, edits, last = message.chat, message.edits, message.chat.last_id
        toast = await self.tap(message, label)
        try:
            await self.telegram.until(lambda: message.edits > edits or chat.last_id > last)
        except TimeoutError:
            raise AssertionError(f"{label!r} brought only the toast {toast!r}") from None
        return message if message.edits > edits else chat.messages[last + 1]

    async def link_of(self, message, label):
        """Where a button takes them: its own link, or the one that a tap is answered with."""
        if link := message.button(label).get("url"):
            return link
        query = self.telegram.push(self.tapping(message, label))["callback_query"]["id"]
        await self.telegram.until(lambda: self.telegram.toasts[query] is not None)
        assert query in self.telegram.links, self.telegram.toasts[query]
        return self.telegram.links[query]

    async def open(self, link):
        """Open a deep link, and return the bot's answer in the direct chat."""
        parts = urlsplit(link)
        assert (parts.netloc, parts.path) == ("t.me", f"/{BOT['username']}")
        return await self.say(f"/start {parse_qs(parts.query)['start'][0]}")

    async def follow(self, message, label):
        return await self.open(await self.link_of(message, label))
