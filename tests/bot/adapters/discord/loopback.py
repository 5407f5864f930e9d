"""Discord on a loopback port, for what simcord bypasses: sign-in, the gateway and HTTP itself."""

import asyncio
import json
from contextlib import asynccontextmanager

from aiohttp import web

from bot.adapters.discord import DiscordAdapter
from bot.settings import Settings
from tests.processes import SECONDS

TOKEN = "right.token"
SETTINGS = Settings(discord_token=TOKEN)
USER = {"id": "42", "username": "FreeCell", "discriminator": "0", "avatar": None, "bot": True}
PLAYER = {"id": "7", "username": "ann", "discriminator": "0", "avatar": None}
DISPATCH, IDENTIFY, HELLO = 0, 2, 10
ENTRY_POINT = 4


def _json(body, status=200):
    # discord.py wants this type exactly, with no charset.
    return web.Response(body=json.dumps(body), status=status, content_type="application/json")


def _error(status, code=0, message="Refused"):
    return _json({"message": message, "code": code}, status)


async def _payload(request):
    if request.content_type == "application/json":
        return await request.json()
    return json.loads((await request.post())["payload_json"])


def _message(payload):
    return {"id": "5", "channel_id": "9", "type": 0, "author": USER, "content": payload["content"]}


class Loopback:
    def __init__(self):
        self.application = {
            "id": "42",
            "name": "FreeCell",
            "description": "",
            "icon": None,
            "bot_public": True,
            "bot_require_code_grant": False,
            "owner": PLAYER,
            "verify_key": "",
            "integration_types_config": {"0": {}, "1": {}},
        }
        self.sessions = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        #: How many more sign-ins fail.
        self.outage = 0
        #: Closes each session with this code.
        self.close_code = None
        #: The status and code of the next calls that list or replace the commands.
        self.command_errors = []
        #: What becomes of the next posts: whether each arrives, then its status and code. With no
        #: status the connection is cut.
        self.post_errors = []
        #: A first response with a file is never answered.
        self.stall_uploads = False
        self.stalled = 0
        #: The status of the next calls that change the application.
        self.profile_errors = []
        self.profile_edits = 0
        #: The next questions about a member meet a global rate limit of so many seconds.
        self.global_limits = []
        self.questions = 0
        #: The ids of the first shard's servers.
        self.servers = []
        self.commands = []
        #: The command that Discord adds when Activities are enabled.
        self.entry_point = None
        self.syncs = 0
        self.posts = []
        self.edits = []
        self.sign_ins = 0
        self.identified = []
        self.answers = []
        self.sockets = []
        self.web = web.Application()
        self.web.add_routes(
            [
                web.get("/users/@me", self._sign_in),
                web.get("/oauth2/applications/@me", self._application),
                web.patch("/applications/@me", self._describe),
                web.put("/applications/42/commands", self._sync),
                web.get("/applications/42/commands", self._commands),
                web.post("/channels/{id}/messages", self._post),
                web.get("/guilds/{server}/members/{user}", self._member),
                web.patch("/webhooks/42/{token}/messages/@original", self._edit),
                web.get("/gateway/bot", self._limits),
                web.get("/gateway", self._gateway),
                web.post("/interactions/{id}/{token}/callback", self._answer),
            ]
        )

    async def send_command(self, name, *, direct=True):
        interaction = {
            "id": "1",
            "application_id": "42",
            "type": 2,
            "token": "interaction-token",
            "version": 1,
            "context": 1 if direct else 2,
            "attachment_size_limit": 2**20,
            "user": PLAYER,
            "channel": {"id": "9", "type": 1, "recipients": [PLAYER]},
            "data": {"id": "1", "name": name, "type": 1},
        }
        await _dispatch(self.sockets[0], "INTERACTION_CREATE", interaction)

    async def _sign_in(self, request):
        self.sign_ins += 1
        if self.outage:
            self.outage -= 1
            return _json({"message": "upstream connect error"}, 503)
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return _json({"message": "401: Unauthorized", "code": 0}, 401)
        return _json(USER)

    async def _application(self, request):
        return _json(self.application)

    async def _describe(self, request):
        self.profile_edits += 1
        changes = await request.json()
        if self.profile_errors or len(changes["description"]) > 400:
            return _error(self.profile_errors.pop(0) if self.profile_errors else 400)
        self.application |= changes
        return _json(self.application)

    async def _sync(self, request):
        self.syncs += 1
        if self.command_errors:
            return _error(*self.command_errors.pop(0))
        commands = await request.json()
        entry_points = [each for each in commands if each["type"] == ENTRY_POINT]
        if self.entry_point and not entry_points:
            return _error(400, 50240, "You cannot remove this app's Entry Point command")
        commands = [each for each in commands if each not in entry_points]
        supported = {int(kind) for kind in self.application["integration_types_config"]}
        for command in commands:
            installs = set(command["integration_types"])
            if installs - supported or (2 in command["contexts"] and 1 not in installs):
                return _error(400, 50035, "Invalid Form Body")
        self.commands = [{**each, "id": "1", "application_id": "42"} for each in commands]
        self.entry_point = next(iter(entry_points), None)
        return _json([])

    async def _commands(self, request):
        if self.command_errors:
            return _error(*self.command_errors.pop(0))
        listed = [{**each, "options": []} for each in self.commands]
        listed += filter(None, [self.entry_point])
        if request.query.get("with_localizations") != "true":
            listed = [{**each, "name_localizations": None} for each in listed]
        return _json(listed)

    async def _post(self, request):
        post = await _payload(request)
        arrives, status, code = self.post_errors.pop(0) if self.post_errors else (True, 200, 0)
        nonces = [each.get("nonce") for each in self.posts]
        if arrives and not (post.get("enforce_nonce") and post["nonce"] in nonces):
            self.posts.append(post)
        if status is None:
            request.transport.abort()
        return _json(_message(post)) if status == 200 else _error(status or 500, code)

    async def _member(self, request):
        self.questions += 1
        if not self.global_limits:
            return _json({"user": PLAYER})
        limit = _json({"global": True, "retry_after": self.global_limits.pop(0)}, 429)
        limit.headers["Via"] = "1.1 google"
        return limit

    async def _edit(self, request):
        edit = await _payload(request)
        self.edits.append(edit)
        return _json(_message(edit))

    async def _limits(self, request):
        url = str(request.url.with_scheme("ws").with_path("/gateway"))
        return _json({"url": url, "shards": 2, "session_start_limit": self.sessions})

    async def _answer(self, request):
        answer = await _payload(request)
        if self.stall_uploads and request.content_type != "application/json":
            self.stalled += 1
            await asyncio.Event().wait()
        self.answers.append(answer)
        return _json({"interaction": {"id": "1", "type": 2}})

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 600_000}})
        async for frame in socket:
            if frame.json()["op"] != IDENTIFY:
                continue
            identity = frame.json()["d"]
            self.identified.append(identity)
            self.sockets.append(socket)
            if self.close_code:
                await socket.close(code=self.close_code)
                break
            servers = self.servers if identity["shard"][0] == 0 else []
            named = [{"id": server, "unavailable": True} for server in servers]
            ready = {"user": USER, "guilds": named, "session_id": "s", "shard": identity["shard"]}
            url = str(request.url.with_scheme("ws").with_query(None))
            await _dispatch(socket, "READY", {**ready, "resume_gateway_url": url})
            for server in servers:
                await _dispatch(socket, "GUILD_CREATE", {"id": server, "unavailable": False})
        return socket


async def _dispatch(socket, event, body):
    await socket.send_json({"op": DISPATCH, "s": 1, "t": event, "d": body})


@asynccontextmanager
async def running(app, settings=SETTINGS):
    bot, stop = DiscordAdapter(app, settings), asyncio.Event()
    run = asyncio.create_task(bot.run(stop))
    try:
        yield bot
    finally:
        stop.set()
        await asyncio.wait_for(run, 30)
    assert not bot.connected


async def until(condition):
    async with asyncio.timeout(SECONDS):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
