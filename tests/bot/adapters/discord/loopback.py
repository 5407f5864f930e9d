"""Discord's sign-in and gateway on a loopback port, since simcord stands in for both."""

import asyncio
import json

from aiohttp import web

TOKEN = "right.token"
USER = {"id": "42", "username": "FreeCell", "discriminator": "0", "avatar": None, "bot": True}
PLAYER = {"id": "7", "username": "ann", "discriminator": "0", "avatar": None}
DISPATCH, IDENTIFY, HELLO = 0, 2, 10


def _json(body, status=200):
    # discord.py wants this type exactly, with no charset.
    return web.Response(body=json.dumps(body), status=status, content_type="application/json")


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
        self.sign_ins = 0
        self.identified = []
        self.answers = []
        self.sockets = []
        self.web = web.Application()
        self.web.add_routes(
            [
                web.get("/users/@me", self._sign_in),
                web.get("/oauth2/applications/@me", self._application),
                web.put("/applications/42/commands", self._sync),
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

    async def _sync(self, request):
        return _json([])

    async def _limits(self, request):
        url = str(request.url.with_scheme("ws").with_path("/gateway"))
        return _json({"url": url, "shards": 2, "session_start_limit": self.sessions})

    async def _answer(self, request):
        self.answers.append(await request.json())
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
            ready = {"user": USER, "guilds": [], "session_id": "s", "shard": identity["shard"]}
            url = str(request.url.with_scheme("ws").with_query(None))
            await _dispatch(socket, "READY", {**ready, "resume_gateway_url": url})
        return socket


async def _dispatch(socket, event, body):
    await socket.send_json({"op": DISPATCH, "s": 1, "t": event, "d": body})


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
