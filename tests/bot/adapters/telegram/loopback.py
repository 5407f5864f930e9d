"""A Bot API server on 127.0.0.1 that enforces Telegram's limits and gives its errors.

async with Loopback() as telegram:      # TELEGRAM_API_URL=telegram.url, TELEGRAM_TOKEN=TOKEN
    ann = Person(telegram, "Ann")       # from .people
    board = await ann.say("/new 1")
    toast = await ann.tap(board, "1·")
"""

import asyncio
import itertools
import json
import time
from collections import Counter, deque
from contextlib import suppress

from aiohttp import web

from tests.processes import SECONDS

from . import api_rules
from .api_rules import ApiError, utf16_length
from .chats import BOT, Chat, Message, member_json

TOKEN = "4242:loopback-token-that-no-log-may-show"
_SOMEONE = {"id": 1, "is_bot": False, "first_name": "Someone"}
_ADMIN_RIGHTS = (
    "can_be_edited is_anonymous can_manage_chat can_delete_messages can_manage_video_chats "
    "can_restrict_members can_promote_members can_change_info can_invite_users can_post_stories "
    "can_edit_stories can_delete_stories"
)


class Loopback:
    def __init__(self, *, limits=True, second=1.0, port=0):
        """`second` is how long a second of the rate limits lasts."""
        self.rates = api_rules.Rates(second) if limits else None
        self.port = port
        self.token = TOKEN
        self.chats = {}
        #: By callback query: None until it is answered, and then the toast's text.
        self.toasts = {}
        #: By callback query: the link that its answer has the app open.
        self.links = {}
        #: By scope and language code; "" is for any language.
        self.menus = {}
        #: By field and language code.
        self.profile = {}
        self.webhook = {}
        #: As last asked for. None stands for the default, which is all but `chat_member`.
        self.allowed_updates = None
        self.has_main_web_app = False
        self.calls = Counter()
        #: The description of every error that was returned.
        self.errors = []
        #: Updates that the bot hasn't confirmed.
        self.updates = deque()
        #: Called with each message that the bot sends or edits.
        self.on_message = lambda message: None
        #: Uploads under way. A test clears the event to make them slow.
        self.uploads, self.uploads_may_end = 0, asyncio.Event()
        self.uploads_may_end.set()
        # Two servers in turn on one store must not reuse an id.
        self._update_ids = itertools.count(time.time_ns() // 1000)
        self._failures = []
        self._poll = None
        self._handed_out = 0
        self._changed = asyncio.Event()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    async def __aenter__(self):
        server = web.Application(client_max_size=50 * 2**20)
        server.router.add_post("/bot{token}/{method}", self._serve)
        server.router.add_get("/file/bot{token}/documents/{file}", self._download)
        self._runner = web.AppRunner(
            server, access_log=None, handler_cancellation=True, shutdown_timeout=0.05
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    # What a test does.

    def group(self, type="supergroup", **details):
        number = len(self.chats) + 1
        chat = Chat(-number if type == "group" else -(10**12) - number, type, **details)
        self.chats[chat.id] = chat
        return chat

    def update(self, **content):
        return {"update_id": next(self._update_ids), **content}

    def push(self, update):
        """Offer an update to the bot; offering the same one again is a repeated delivery."""
        self.updates.append(update)
        self._wake()
        return update

    def set_status(self, chat, user, status):
        """Someone joins, leaves, or is banned or restricted. The bot is told what it would be."""
        before, is_the_bot = chat.statuses.get(user["id"], "left"), user == BOT
        chat.statuses[user["id"]] = status
        was_in, is_in = (each in ("member", "restricted") for each in (before, status))
        if is_the_bot:
            was_in = chat.refusal is None
            before = "member" if was_in else "kicked"
            chat.refusal = (
                None if is_in else ApiError(403, f"bot was kicked from the {chat.type} chat")
            )
        if is_the_bot or chat.bot_is_admin:
            change = {"chat": chat.json(), "from": _SOMEONE, "date": 1}
            change["old_chat_member"] = member_json(user, before)
            change["new_chat_member"] = member_json(user, status)
            self._announce("my_chat_member" if is_the_bot else "chat_member", change)
        if was_in != is_in and not chat.hides_members:
            news = {"new_chat_members": [user]} if is_in else {"left_chat_member": user}
            self._service_message(chat, news)

    def make_supergroup(self, old):
        """Returns the new chat. The bot hears of it by `announce_move`, or from an error."""
        new = self.group(title=old.title, admins=old.admins, statuses=old.statuses)
        old.refusal = api_rules.migrated(new.id)
        return new

    def announce_move(self, old, new):
        self._service_message(old, {"migrate_to_chat_id": new.id})
        self._service_message(new, {"migrate_from_chat_id": old.id})

    def _service_message(self, chat, news):
        chat.last_id += 1
        body = {"message_id": chat.last_id, "date": 1, "chat": chat.json(), "from": _SOMEONE}
        self._announce("message", body | news)

    def _announce(self, kind, content):
        if kind in self.allowed_updates if self.allowed_updates else kind != "chat_member":
            self.push(self.update(**{kind: content}))

    async def heard(self):
        """Wait until the bot has confirmed every update, which for news means it is stored."""
        await self.until(lambda: not self.updates)

    def pass_time(self, seconds):
        """Updates that wait for the bot don't wait for ever: a tap 150 seconds, others a day."""
        waits = {True: 150, False: 24 * 3600}
        self.updates = deque(u for u in self.updates if waits["callback_query" in u] > seconds)
        self._handed_out = 0

    def fail(self, method, error, *, chat=None, times=1):
        """Answer the next calls whose method starts with `method` with this error."""
        self._failures += [(method, chat and str(chat.id), error)] * times

    async def until(self, condition, seconds=SECONDS):
        """The condition's first true value. It is tried after every call from the bot."""
        async with asyncio.timeout(seconds):
            while not (value := condition()):
                await self._changed.wait()
        return value

    def _wake(self):
        self._changed.set()
        self._changed = asyncio.Event()

    # HTTP.

    async def _serve(self, request):
        method, form = request.match_info["method"], dict(await request.post())
        self.calls[method] += 1
        try:
            if request.match_info["token"] != self.token:
                raise ApiError(401, "Unauthorized")
            for failure in self._failures:
                if method.startswith(failure[0]) and failure[1] in (None, form.get("chat_id")):
                    self._failures.remove(failure)
                    raise failure[2]
            if not hasattr(self, method):
                raise ApiError(404, "Not Found")
            if any(isinstance(value, web.FileField) for value in form.values()):
                await self._upload()
            result = getattr(self, method)(form)
            result = await result if asyncio.iscoroutine(result) else result
            return web.json_response({"ok": True, "result": result})
        except ApiError as error:
            self.errors.append(str(error))
            return web.json_response(error.body(), status=error.code)
        finally:
            self._wake()

    async def _upload(self):
        self.uploads += 1
        try:
            if self.uploads > api_rules.UPLOADS_AT_ONCE:
                raise api_rules.too_many_requests(60)
            await self.uploads_may_end.wait()
        finally:
            self.uploads -= 1

    async def _download(self, request):
        self.calls["download"] += 1
        if request.match_info["token"] != self.token:
            raise web.HTTPNotFound
        chat, message = map(int, request.match_info["file"].split("_"))
        return web.Response(body=self.chats[chat].messages[message].file)

    # The Bot API's methods, under their own names.

    def getMe(self, form):
        return BOT | {"can_join_groups": True, "has_main_web_app": self.has_main_web_app}

    def setMyCommands(self, form):
        commands = json.loads(form["commands"])
        api_rules.check_commands(commands)
        scope = json.loads(form.get("scope", '{"type": "default"}'))["type"]
        self.menus[scope, form.get("language_code", "")] = commands
        return True

    def getMyDescription(self, form):
        return self._described("description", form)

    def getMyShortDescription(self, form):
        return self._described("short_description", form)

    def setMyDescription(self, form):
        return self._describe("description", form, 512)

    def setMyShortDescription(self, form):
        return self._describe("short_description", form, 120)

    def _described(self, field, form):
        return {field: self.profile.get((field, form.get("language_code", "")), "")}

    def _describe(self, field, form, longest):
        key, text = (field, form.get("language_code", "")), form.get(field, "")
        if len(text) > longest:
            raise ApiError(400, "BOT_DESCRIPTION_INVALID")
        self.profile.pop(key, None)
        self.profile |= {key: text} if text else {}
        return True

    def setWebhook(self, form):
        self.webhook = form
        self._note_allowed(form)
        return True

    def _note_allowed(self, form):
        if "allowed_updates" in form:
            self.allowed_updates = json.loads(form["allowed_updates"])

    def deleteWebhook(self, form):
        self.webhook = {}
        return True

    def getWebhookInfo(self, form):
        told = {key: self.webhook[key] for key in self.webhook.keys() & {"last_error_message"}}
        return told | {
            "url": self.webhook.get("url", ""),
            "has_custom_certificate": False,
            "pending_update_count": len(self.updates),
        }

    async def getUpdates(self, form):
        if self.webhook:
            raise ApiError(409, "Conflict: can't use getUpdates method while webhook is active")
        self._note_allowed(form)
        confirmed = int(form.get("offset", 0))
        # A test may repeat updates out of order, so an offset confirms by place in the last batch.
        handed_out = itertools.islice(self.updates, self._handed_out)
        below = [n for n, update in enumerate(handed_out, 1) if update["update_id"] < confirmed]
        for _ in range(max(below, default=0)):
            self.updates.popleft()
            self._handed_out -= 1
        self._poll = this = object()
        self._wake()
        with suppress(TimeoutError):
            wait = float(form.get("timeout", 0))
            await self.until(lambda: self.updates or self._poll is not this, wait)
        if self._poll is not this:
            raise ApiError(409, api_rules.CONFLICT)
        batch = list(itertools.islice(self.updates, int(form.get("limit", 100))))
        self._handed_out = len(batch)
        return batch

    def getChatAdministrators(self, form):
        users = (
            {"id": id, "is_bot": False, "first_name": "Admin"} for id in self._chat(form).admins
        )
        return [{"status": "creator", "user": user, "is_anonymous": False} for user in users]

    def getChatMember(self, form):
        """It is promised only to a bot that is an admin."""
        chat, user = self._chat(form), int(form["user_id"])
        if user == BOT["id"] and chat.bot_may_pin:
            rights = dict.fromkeys(_ADMIN_RIGHTS.split(), False) | {"can_pin_messages": True}
            return {"status": "administrator", "user": BOT, **rights}
        if not (chat.answers_about_members or chat.bot_is_admin):
            raise ApiError(400, "CHAT_ADMIN_REQUIRED")
        return member_json(_SOMEONE | {"id": user}, chat.statuses.get(user, "left"))

    def getFile(self, form):
        name = form["file_id"]
        return {"file_id": name, "file_unique_id": name, "file_path": f"documents/{name}"}

    def answerCallbackQuery(self, form):
        query, text = form["callback_query_id"], form.get("text", "")
        if self.toasts.get(query, "unknown") is not None:
            raise ApiError(400, api_rules.QUERY_TOO_OLD)
        if utf16_length(text) > 200:
            raise ApiError(400, "MESSAGE_TOO_LONG")
        if link := form.get("url"):
            if not link.startswith(f"https://t.me/{BOT['username']}?start="):
                raise ApiError(400, "URL_INVALID")
            self.links[query] = link
        self.toasts[query] = text
        return True

    def sendMessage(self, form):
        return self._send(form, "text")

    def sendPhoto(self, form):
        return self._send(form, "photo")

    def sendAnimation(self, form):
        return self._send(form, "animation")

    def sendDocument(self, form):
        return self._send(form, "document")

    def editMessageText(self, form):
        return self._edit(form, "text")

    def editMessageMedia(self, form):
        media = json.loads(form["media"])
        file = form[media["media"].removeprefix("attach://")]
        return self._edit(form | media | {media["type"]: file}, media["type"])

    def pinChatMessage(self, form):
        assert json.loads(form["disable_notification"])
        self._pins(form).append(int(form["message_id"]))
        return True

    def unpinChatMessage(self, form):
        self._pins(form).remove(int(form["message_id"]))
        return True

    def _pins(self, form):
        if not self._chat(form).bot_may_pin:
            raise ApiError(400, "not enough rights to manage pinned messages in the chat")
        return self._chat(form).pinned

    def deleteMessage(self, form):
        if self._chat(form).messages.pop(int(form["message_id"]), None) is None:
            raise ApiError(400, "message to delete not found")
        return True

    def _chat(self, form):
        chat = self.chats.get(int(form["chat_id"]))
        if chat is None:
            raise ApiError(400, "chat not found")
        if chat.refusal:
            raise chat.refusal
        return chat

    def _content(self, form, chat, kind):
        source = form.get("text" if kind == "text" else "caption", "")
        styled = form.get("parse_mode") == "HTML"
        text, entities = api_rules.parse_html(source) if styled else (source, [])
        keyboard = json.loads(form.get("reply_markup", '{"inline_keyboard": []}'))
        api_rules.check_keyboard(keyboard, chat)
        content = {"kind": kind, "text": text, "entities": entities}
        content["keyboard"] = keyboard["inline_keyboard"]
        if kind == "text":
            if not text.strip():
                raise ApiError(400, "message text is empty")
            if utf16_length(text) > 4096:
                raise ApiError(400, "message is too long")
            preview = json.loads(form.get("link_preview_options", "{}"))
            return content | {"previews_links": not preview.get("is_disabled")}
        if utf16_length(text) > 1024:
            raise ApiError(400, "message caption is too long")
        if kind != "document" and not chat.allows_photos:
            raise ApiError(400, f"not enough rights to send {kind}s to the chat")
        with form[kind].file as upload:
            file = upload.read()
        if not file.startswith({"photo": b"\x89PNG", "animation": b"GIF8"}.get(kind, b"")):
            raise ApiError(400, "IMAGE_PROCESS_FAILED")
        return content | {"file": file, "filename": form[kind].filename}

    def _send(self, form, kind):
        chat = self._chat(form)
        if chat.type == "private" and not chat.last_id:
            raise ApiError(403, "bot can't initiate conversation with a user")
        topic = int(form.get("message_thread_id", 0)) or None
        if topic and topic not in chat.topics:
            raise ApiError(400, "message thread not found")
        if topic in chat.closed_topics:
            raise ApiError(400, "TOPIC_CLOSED")
        answered = json.loads(form.get("reply_parameters", "{}"))
        reply_to = chat.messages.get(answered.get("message_id"))
        if answered and not reply_to and not answered.get("allow_sending_without_reply"):
            raise ApiError(400, "message to be replied not found")
        content = self._content(form, chat, kind)
        if self.rates:
            self.rates.spend(chat.id)
        message = chat.add(Message(chat, BOT, topic=topic, reply_to=reply_to, **content))
        message.is_silent = json.loads(form.get("disable_notification", "false"))
        self.on_message(message)
        return message.json()

    def _edit(self, form, kind):
        chat = self._chat(form)
        message = chat.messages.get(int(form["message_id"]))
        if message is None:
            raise ApiError(400, "message to edit not found")
        if message.sender != BOT:
            raise ApiError(400, "message can't be edited")
        if kind == "text" and message.kind != "text":
            raise ApiError(400, "there is no text in the message to edit")
        content = self._content(form, chat, kind)
        if all(getattr(message, key) == value for key, value in content.items()):
            raise ApiError(400, api_rules.NOT_MODIFIED)
        if self.rates:
            self.rates.spend(chat.id)
        vars(message).update(content, edits=message.edits + 1)
        self.on_message(message)
        return message.json()
