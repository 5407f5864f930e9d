"""What the Bot API refuses: its errors, its rates, and its checks on text and buttons."""

import html
import math
import re
import time
from collections import defaultdict, deque


class ApiError(Exception):
    def __init__(self, code, description, **parameters):
        prefix = {400: "Bad Request: ", 403: "Forbidden: "}.get(code, "")
        super().__init__(prefix + description)
        self.code, self.parameters = code, parameters

    def body(self):
        body = {"ok": False, "error_code": self.code, "description": str(self)}
        return body | {"parameters": self.parameters} if self.parameters else body


def too_many_requests(seconds):
    return ApiError(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)


def migrated(chat):
    return ApiError(400, "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat)


NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the "
    "same as a current content and reply markup of the message"
)
UPLOADS_AT_ONCE = 100
#: How the server says that the bot may not write somewhere. Each is a 400.
NO_RIGHTS = (
    "have no write access to the chat",
    "not enough rights to send text messages to the chat",
    "CHAT_WRITE_FORBIDDEN",
    "CHAT_SEND_PLAIN_FORBIDDEN",
    "CHAT_RESTRICTED",
    "TOPIC_CLOSED",
)
QUERY_TOO_OLD = "query is too old and response timeout expired or query ID is invalid"
CONFLICT = (
    "Conflict: terminated by other getUpdates request; "
    "make sure that only one bot instance is running"
)


class Rates:
    """One message a second in a chat, in bursts of five at most; 20 a minute in a group; and 30
    a second across the chats where nobody has spoken to the bot for a minute."""

    def __init__(self, second):
        self._second = second
        self._owed = defaultdict(float)
        self._in_group = defaultdict(lambda: deque(maxlen=20))
        self._heard = {}

    def _now(self):
        return time.monotonic() / self._second

    def heard_from(self, chat):
        self._heard[chat] = self._now()

    def spend(self, chat):
        now = self._now()
        buckets = {chat: (1, 5)}
        if now - self._heard.get(chat, -math.inf) > 60:
            buckets["broadcast"] = (1 / 30, 30)
        waits = [self._owed[key] - (burst - 1) * gap - now for key, (gap, burst) in buckets.items()]
        if chat < 0 and len(self._in_group[chat]) == 20:
            waits.append(self._in_group[chat][0] + 60 - now)
        if max(waits) > 0:
            raise too_many_requests(math.ceil(max(waits)))
        for key, (gap, _) in buckets.items():
            self._owed[key] = max(self._owed[key], now) + gap
        if chat < 0:
            self._in_group[chat].append(now)


_TAGS = {"b": "bold", "code": "code", "pre": "pre", "tg-spoiler": "spoiler", "a": "text_link"}
_TAG = re.compile(r'<(/?)([\w-]*)(?: href="([^"]*)")?(>?)')
_DETECTED = {
    "url": re.compile(r"\w+://\S+|\b[\w-]+\.[a-zA-Z]{2,}\b\S*"),
    "mention": re.compile(r"(?<![\w/])@\w{3,}"),
    "hashtag": re.compile(r"(?<!\w)#\w*[^\W\d]\w*"),
    "cashtag": re.compile(r"(?<!\w)\$[A-Z]{3,8}\b"),
    "bot_command": re.compile(r"(?<![\w/])/[a-zA-Z]\w*(@\w+)?"),
    "phone_number": re.compile(r"\+\d[\d -]{7,}"),
}


def utf16_length(text):
    return len(text.encode("utf-16-le")) // 2


def _entity(kind, text, start, end, **more):
    offset, length = utf16_length(text[:start]), utf16_length(text[start:end])
    return {"type": kind, "offset": offset, "length": length, **more}


def parse_html(source):
    """The text and its entities, among them the links and mentions that Telegram finds itself."""
    text, entities, opened, closed, position = "", [], [], [], 0
    for tag in _TAG.finditer(source):
        text += html.unescape(source[position : tag.start()])
        position = tag.end()
        closing, name, url, complete = tag.groups()
        if name not in _TAGS or not complete:
            raise ApiError(400, f'can\'t parse entities: Unsupported start tag "{name}"')
        if not closing:
            opened.append((name, len(text), url))
            continue
        if not opened or opened[-1][0] != name:
            raise ApiError(400, "can't parse entities: Unmatched end tag")
        _, start, url = opened.pop()
        closed.append((name, start, len(text), url))
    if opened:
        raise ApiError(400, "can't parse entities: Can't find end tag")
    text += html.unescape(source[position:])

    monospace = [(start, end) for name, start, end, _ in closed if name in ("code", "pre")]

    def in_monospace(start, end):
        return any(start < last and first < end for first, last in monospace)

    for name, start, end, url in closed:
        # No other style survives where it meets monospace text.
        if name in ("code", "pre") or not in_monospace(start, end):
            entities.append(_entity(_TAGS[name], text, start, end, **({"url": url} if url else {})))
    for kind, pattern in _DETECTED.items():
        found = (match.span() for match in pattern.finditer(text))
        entities += [_entity(kind, text, *span) for span in found if not in_monospace(*span)]
    return text, entities


_ACTIONS = {"url", "callback_data", "web_app", "copy_text"}


def check_keyboard(markup, chat):
    rows = markup["inline_keyboard"]
    if sum(map(len, rows)) > 100 or any(len(row) > 8 for row in rows):
        raise ApiError(400, "reply markup is too long")
    for button in (button for row in rows for button in row):
        if not button.get("text") or len(button.keys() & _ACTIONS) != 1:
            raise ApiError(400, "can't parse inline keyboard button")
        if "callback_data" in button and not 1 <= len(button["callback_data"].encode()) <= 64:
            raise ApiError(400, "BUTTON_DATA_INVALID")
        if "copy_text" in button and not 1 <= utf16_length(button["copy_text"]["text"]) <= 256:
            raise ApiError(400, "BUTTON_COPY_TEXT_INVALID")
        if "web_app" in button and chat.type != "private":
            raise ApiError(400, "BUTTON_TYPE_INVALID")
        if "web_app" in button and not button["web_app"]["url"].startswith("https://"):
            raise ApiError(400, "inline keyboard button Web App URL is invalid: Only HTTPS links")


def check_commands(commands):
    for command in commands:
        if not re.fullmatch("[a-z0-9_]{1,32}", command["command"]):
            raise ApiError(400, "BOT_COMMAND_INVALID")
        if not 1 <= len(command["description"]) <= 256:
            raise ApiError(400, "BOT_COMMAND_DESCRIPTION_INVALID")
