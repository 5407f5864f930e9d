"""Lets pages in, within the limits, and serves each until it leaves."""

import asyncio
import time
from collections import Counter

from aiohttp import web

from bot.accounts.moderation import Blocked
from bot.adapters.web import assets, discord_oauth, limits
from bot.adapters.web.open_page import OpenPage
from bot.adapters.web.origins import is_our_page
from bot.adapters.web.protocol import Hello, Incoming, Ping
from bot.adapters.web.sign_in import sign_in
from bot.adapters.web.socket import PageSocket, Refused
from bot.app import App
from bot.flood import FloodGate
from bot.jobs.pages import Visit
from bot.settings import Settings
from bot.store.base import StoreAway
from bot.store.record import NewerFormat


class Connections:
    def __init__(self, app: App, settings: Settings) -> None:
        self._app = app
        self._settings = settings
        self._discord = discord_oauth.DiscordOAuth(settings)
        self._most_sockets = limits.make_room_for_pages()
        self._rate = FloodGate(limits.RATE)
        self._sockets: set[PageSocket] = set()
        self._awaiting_hello: dict[PageSocket, asyncio.Timeout] = {}
        self._pages_by_player = Counter[str]()

    async def serve(self, request: web.Request) -> web.StreamResponse:
        if not is_our_page(request, self._settings):
            raise web.HTTPForbidden(text="This socket is for the touch table's own page.")
        if len(self._sockets) >= self._most_sockets:
            raise web.HTTPServiceUnavailable(text="Too many tables are open. Try again soon.")
        socket = PageSocket()
        await socket.response.prepare(request)
        self._sockets.add(socket)
        try:
            if greeted := await self._greet(socket):
                with self._app.pages.in_use(greeted[0]):
                    await self._play(socket, *greeted)
        except Refused as refusal:
            await socket.refuse(refusal.reason)
        except Blocked:
            await socket.refuse("blocked")
        except (StoreAway, NewerFormat):
            await socket.refuse("store-away")
        finally:
            self._sockets.discard(socket)
        await socket.close()
        return socket.response

    async def close(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self._sockets))

    async def _greet(self, socket: PageSocket) -> tuple[Visit, Hello] | None:
        if (hello := await self._first_frame(socket)) is None:
            return None
        if not isinstance(hello, Hello):
            raise Refused("bad-message")
        visit = await sign_in(hello, self._app.pages, self._settings, self._discord)
        if visit is None:
            raise Refused("signed-out" if hello.session and not hello.link else "sign-in")
        return visit, hello

    async def _first_frame(self, socket: PageSocket) -> Incoming | None:
        """None for one that is slow. It is given no reason, so a page would try again."""
        # The oldest makes room, so that silent connections can't keep players out.
        if len(self._awaiting_hello) >= limits.AWAITING_HELLO:
            oldest = self._awaiting_hello.pop(next(iter(self._awaiting_hello)))
            if not oldest.expired():
                oldest.reschedule(0)
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS) as self._awaiting_hello[socket]:
                return await socket.receive()
        except TimeoutError:
            return None
        finally:
            self._awaiting_hello.pop(socket, None)

    async def _play(self, socket: PageSocket, visit: Visit, hello: Hello) -> None:
        await socket.send({"t": "welcome", "session": visit.session, "version": assets.version()})
        self._check_rate(visit.player)
        if self._pages_by_player[visit.player] >= limits.PAGES_A_PLAYER:
            raise Refused("too-many")
        self._pages_by_player[visit.player] += 1
        page = OpenPage(self._app, socket, visit, hello)
        try:
            await page.begin()
            while frame := await socket.receive():
                self._check_rate(visit.player)
                if isinstance(frame, Hello):
                    raise Refused("bad-message")
                if isinstance(frame, Ping):
                    await socket.send({"t": "pong"})
                else:
                    page.enqueue(frame)
        finally:
            self._pages_by_player[visit.player] -= 1
            if not self._pages_by_player[visit.player]:
                del self._pages_by_player[visit.player]
            await page.end()

    def _check_rate(self, player: str) -> None:
        if self._rate.admit(player, time.monotonic()) is None:
            raise Refused("too-fast")
