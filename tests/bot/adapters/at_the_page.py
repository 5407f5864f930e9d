"""A player at the touch table, with no browser or socket between them and the app."""

import asyncio
from secrets import token_hex

from bot.messages import Page, Request
from bot.messages.buttons import ButtonId
from core.solver import solve

PUBLIC_URL = "https://cards.example.org/free_cell"


class AtThePage:
    def __init__(self, app, visit):
        self._app, self._visit, self._owner = app, visit, ""
        self.shown = None

    @classmethod
    async def by_link(cls, app, link):
        return await cls._open(app, await app.pages.by_link(link.partition("#link=")[2]))

    @classmethod
    async def by_platform(cls, app, player, name, start=""):
        visit = await app.pages.by_platform(player, name, None, token_hex())
        return await cls._open(app, visit, start)

    @classmethod
    async def _open(cls, app, visit, start=""):
        page = cls(app, visit)
        await page.press(start or visit.start)
        return page

    async def ask(self, button):
        platform, _, user = self._visit.player.partition(":")
        page = Page(self._visit.session, self._owner)
        return await self._app.handle(Request(platform, user, "", press=str(button), page=page))

    async def press(self, button):
        reply = await self.ask(button)
        assert reply.ok, reply.text
        self.shown, self._owner = reply.shown, reply.page.owner

    async def play(self, moves=None):
        """So many moves of a winning line, or all of it."""
        solution = await asyncio.to_thread(solve, self.shown.scene.board)
        for move in solution.moves[:moves]:
            board = self.shown.scene.board
            onto = board.exposed(move.target) if move.target.is_column else None
            drop = f"{board.carried(move)[0].code} {move.target} {onto.code if onto else ''}"
            await self.press(ButtonId("drop", game=self.shown.game, arguments=drop.strip()))

    async def leave(self):
        await self._app.pages.left(self._visit.player, [self.shown.game])


def spy_on_notes(app, monkeypatch):
    """The messages that are noted as boards from now on."""
    noted, note_board = [], app.chats.note_board

    async def spy(request, reply, where, message):
        await note_board(request, reply, where, message)
        noted.append(int(message))

    monkeypatch.setattr(app.chats, "note_board", spy)
    return noted
