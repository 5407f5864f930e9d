"""A crowd in direct chats on a loopback Discord, whose payloads are as full as the real ones."""

import asyncio
import itertools
import json
from multiprocessing.connection import Connection
from typing import Any

from aiohttp import web

from benchmarks.load.crowd import Turn
from benchmarks.load.timing import each_timed
from tests.bot.adapters.discord.loopback import DISPATCH, USER, Loopback
from tests.redis_server import free_port

Json = dict[str, Any]

COMMAND, TAP = 2, 3
DEFERRALS = (5, 6)
KEEP_ALIVE_SECONDS = 10


class Players(Loopback):
    """An interaction's token is its player's number."""

    def __init__(self) -> None:
        super().__init__()
        self.web.router.add_patch("/webhooks/42/{token}/messages/@original", self._fill_in)
        self._ids = itertools.count(10**18)
        self._boards: dict[int, Json] = {}
        self._awaited: dict[int, asyncio.Future[Json]] = {}

    async def move(self, turn: Turn) -> None:
        board = self._awaited[turn.player] = asyncio.get_running_loop().create_future()
        action = self._typed(turn) if turn.typed else self._tapped(turn)
        event = {"op": DISPATCH, "s": 1, "t": "INTERACTION_CREATE"}
        await self.sockets[-1].send_json(event | {"d": self._interaction(turn.player) | action})
        self._boards[turn.player] = await board
        assert self._boards[turn.player]["attachments"], self._boards[turn.player]["content"]

    async def keep_alive(self) -> None:
        """discord.py leaves a gateway that is silent for a minute, as while another crowd plays."""
        while True:
            await asyncio.sleep(KEEP_ALIVE_SECONDS)
            for socket in self.sockets[-1:]:
                await socket.send_json({"op": DISPATCH, "s": 1, "t": "NOTHING", "d": {}})

    def _typed(self, turn: Turn) -> Json:
        option = {"name": self._move_option, "type": 3, "value": turn.pile}
        data = {"id": "1", "name": "move", "type": 1, "options": [option]}
        return {"type": COMMAND, "data": data}

    def _tapped(self, turn: Turn) -> Json:
        board = self._boards[turn.player]
        buttons = (button for row in board["components"] for button in row["components"])
        button = next(each for each in buttons if f"{turn.pile}·" in each["label"])
        data = {"component_type": button["type"], "custom_id": button["custom_id"]}
        return {"type": TAP, "data": data, "message": board}

    def _interaction(self, player: int) -> Json:
        user = {"id": str(player), "username": f"p{player}", "discriminator": "0", "avatar": None}
        return {
            "id": str(next(self._ids)),
            "application_id": "42",
            "token": str(player),
            "version": 1,
            "context": 1,
            "locale": "en-US",
            "attachment_size_limit": 10 * 2**20,
            "authorizing_integration_owners": {"0": "0"},
            "user": user,
            "channel": {"id": str(player), "type": 1, "recipients": [user]},
        }

    async def _sync(self, request: web.Request) -> web.Response:
        [move] = (command for command in await request.json() if command["name"] == "move")
        self._move_option = move["options"][0]["name"]
        return _json([])

    async def _answer(self, request: web.Request) -> web.Response:
        body, picture = await _read(request)
        answer: Json = {"interaction": {"id": request.match_info["id"], "type": TAP}}
        if body["type"] not in DEFERRALS:
            message = self._show(request, body["data"], picture)
            answer["interaction"]["response_message_id"] = message["id"]
            answer["resource"] = {"type": body["type"], "message": message}
        return _json(answer)

    async def _fill_in(self, request: web.Request) -> web.Response:
        return _json(self._show(request, *await _read(request)))

    def _show(self, request: web.Request, sent: Json, picture: bytes) -> Json:
        player = request.match_info["token"]
        file = {"id": player, "filename": "board.png", "size": len(picture)}
        file |= {"url": str(request.url), "proxy_url": str(request.url)}
        message = {
            "id": player,
            "channel_id": player,
            "type": 20,
            "author": USER,
            "content": sent["content"],
            "components": sent.get("components", []),
            "attachments": [sent["attachments"][0] | file] if picture[1:4] == b"PNG" else [],
            "embeds": [],
            "mentions": [],
            "mention_roles": [],
            "flags": 0,
            "edited_timestamp": None,
        }
        # A slow upload that arrived after all is filled in a second time.
        if board := self._awaited.pop(int(player), None):
            board.set_result(message)
        return message


async def _read(request: web.Request) -> tuple[Json, bytes]:
    if request.content_type == "application/json":
        return await request.json(), b""
    form = await request.post()
    with form["files[0]"].file as upload:
        return json.loads(form["payload_json"]), upload.read()


def _json(body: object) -> web.Response:
    # discord.py wants this type exactly, with no charset.
    return web.Response(body=json.dumps(body).encode(), content_type="application/json")


async def serve(pipe: Connection) -> None:
    """Send the server's address, then answer each list of turns with their latencies."""
    players, port = Players(), free_port()
    runner = web.AppRunner(players.web, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port).start()
    pipe.send(f"http://127.0.0.1:{port}")
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(players.keep_alive())
        while True:
            pipe.send(await each_timed(await asyncio.to_thread(pipe.recv), players.move))
