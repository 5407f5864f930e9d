"""A page that has signed in: its requests go to the app, and changes come back to it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from functools import partial

from bot.adapters.web import assets, limits, protocol
from bot.adapters.web.protocol import Drop, Press
from bot.adapters.web.socket import PageSocket, Refused
from bot.app import App
from bot.jobs.pages import Visit
from bot.jobs.watcher import Watch
from bot.locales import translator
from bot.messages import Page, PageState, Reply, Request, Shown
from bot.messages.actions import DropCard
from bot.messages.buttons import ButtonId
from bot.records.sessions import Sessions, digest
from bot.store.base import StoreAway
from bot.views.page.blocks import only_looks

_CURRENT_GAME = str(ButtonId("open"))

log = logging.getLogger(__name__)


class OpenPage:
    def __init__(self, app: App, socket: PageSocket, visit: Visit, hello: protocol.Hello) -> None:
        self._app = app
        self._socket = socket
        self._visit = visit
        self._hello = hello
        #: Discord doesn't reload an Activity that is launched a second time.
        self._follows_launches = hello.instance is not None
        self._showing: PageState | None = None
        self._four_colours = False
        self._watch: Watch | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._turn = asyncio.Lock()
        self._is_refreshing = self._is_over = False
        #: The ids of the player's own games that they have changed here.
        self._played: set[str] = set()

    async def begin(self) -> None:
        wanted = ButtonId.parse(self._hello.start or "")
        is_an_opening = wanted is not None and wanted.verb in ("open", "look")
        reply = await self._ask(
            str(wanted) if is_an_opening else self._visit.start or _CURRENT_GAME
        )
        if reply.page is None and not (reply.unsaved or reply.signed_out):
            # Say why that can't be opened, over a game that can.
            instead = await self._ask(_CURRENT_GAME)
            await self._send(instead, None)
        await self._send(reply, None)
        if self._hello.version != assets.version():
            # A page that can't reload itself shows this.
            tr = translator(self._showing.language if self._showing else self._hello.language)
            await self._send(Reply(tr("page-outdated")), None)

    def enqueue(self, request: Drop | Press) -> None:
        """Requests are played and answered in the order in which they come."""
        if len(self._tasks) >= limits.PENDING:
            raise Refused("too-fast")
        is_a_look = isinstance(request, Press) and only_looks(request.id)
        self._spawn(partial(self._answer, request), in_turn=not is_a_look)

    async def end(self) -> None:
        """What hasn't begun is dropped: the page sends it again if it comes back."""
        self._is_over = True
        if self._tasks:
            await asyncio.wait(self._tasks)
        if self._watch:
            self._app.pages.watcher.remove(self._watch)
        if self._played:
            with suppress(StoreAway):
                await self._app.pages.left(self._visit.player, self._played)

    def _spawn(self, work: Callable[[], Awaitable[None]], *, in_turn: bool = True) -> None:
        if not self._is_over:
            task = asyncio.create_task(self._or_close(work, in_turn=in_turn))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _or_close(self, work: Callable[[], Awaitable[None]], *, in_turn: bool) -> None:
        try:
            async with self._turn if in_turn else nullcontext():
                if not self._is_over:
                    await work()
        except Refused as refusal:
            self._is_over = True
            await self._socket.refuse(refusal.reason)
        except Exception:
            self._is_over = True
            log.exception("Couldn't answer a page")
            await self._socket.close()

    async def _answer(self, request: Drop | Press) -> None:
        before = self._showing.version if self._showing else None
        # The receipt outlives `/forget`, so it must not lead back to the player.
        sender = digest(f"{self._visit.player} {self._hello.page}")[:16]
        wanted, text = (
            (request.id, request.text) if isinstance(request, Press) else (request.action, "")
        )
        reply = await self._ask(wanted, f"{sender}.{request.n}", text)
        page, shown = reply.page, reply.shown
        if page and shown and page.owner == self._visit.player and page.version != before:
            self._played.add(shown.game)
        await self._send(reply, request.n)
        is_shared = self._showing is not None and self._showing.owner != self._visit.player
        if page is None and (reply.ok or is_shared):
            # A setting may have changed how the game looks, or they may no longer be a member.
            self._refresh_soon()

    async def _ask(
        self, wanted: str | DropCard, delivery: str | None = None, text: str = ""
    ) -> Reply:
        platform, _, user = self._visit.player.partition(":")
        button, drop = (wanted, None) if isinstance(wanted, str) else (None, wanted)
        owner, game = (self._watch.owner, self._watch.game) if self._watch else ("", "")
        page = Page(self._visit.session, owner, drop, game)
        language = self._hello.language
        request = Request(platform, user, "", text, button, locale=language, id=delivery, page=page)
        # None is for a request that was played before its answer was lost.
        return await self._app.handle(request) or await self._look()

    async def _look(self) -> Reply:
        return await self._ask(self._showing.address if self._showing else _CURRENT_GAME)

    def _refresh_soon(self) -> None:
        if not self._is_refreshing:
            self._is_refreshing = True
            self._spawn(self._refresh)

    async def _refresh(self) -> None:
        self._is_refreshing = False
        if self._follows_launches and (
            start := await self._app.pages.take_launch(self._visit.player)
        ):
            await self._send(await self._ask(start), None)
        reply = await self._look()
        # The same position again would wipe a hint off the page.
        if reply.page != self._showing or reply.shown is None or self._is_recoloured(reply.shown):
            await self._send(reply, None)

    def _is_recoloured(self, shown: Shown) -> bool:
        return shown.scene.four_colours != self._four_colours

    async def _send(self, reply: Reply, number: int | None) -> None:
        if reply.signed_out:
            raise Refused("blocked" if reply.text else "signed-out")
        if reply.store_away:
            # The page then sends the request again, which settles whether it was saved.
            raise Refused("store-away")
        frame = protocol.reply_frame(reply, number)
        if reply.page and reply.shown:
            self._follow(reply.page, reply.shown)
        await self._socket.send(frame)

    def _follow(self, page: PageState, shown: Shown) -> None:
        self._showing, self._four_colours = page, shown.scene.four_colours
        watch, watcher = self._watch, self._app.pages.watcher
        if watch and (watch.owner, watch.game) == (page.owner, shown.game):
            watch.version, watch.checksum = page.version, None
            return
        if watch:
            watcher.remove(watch)
        facts = self._visit.player, page.owner, shown.game, page.version
        self._watch = Watch(*facts, self._refresh_soon, self._is_content)
        watcher.add(self._watch)

    def _is_content(self, sessions: Sessions) -> bool:
        is_called = self._follows_launches and sessions.launch is not None
        return digest(self._visit.session) in sessions.sessions and not is_called
