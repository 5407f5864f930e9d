"""A player at the touch table, with no browser or socket between them and the app."""

import asyncio
from secrets import token_hex

from bot.jobs.pages import Identity
from bot.messages import Button, Page, Request
from bot.messages.actions import DropCard
from core.moves import move_from
from core.solver import solve

PUBLIC_URL = "https://cards.example.org/free_cell"


def from_a_page(session, owner, wanted):
    """A request's fields, for a button's id or a drop."""
    if isinstance(wanted, DropCard):
        return {"page": Page(session, owner, wanted)}
    return {
        "page": Page(session, owner),
        "press": str(wanted.id if isinstance(wanted, Button) else wanted),
    }


def dropping(shown, move):
    board, move = shown.scene.board, move_from(str(move))
    onto = board.exposed(move.target) if move.target.is_column else None
    card, onto = board.carried(move)[0], onto.code if onto else ""
    return DropCard(game=shown.game, card=card, source=move.source, target=move.target, onto=onto)


class AtThePage:
    def __init__(self, app, visit):
        self._app, self._visit, self._owner = app, visit, ""
        self.shown = None

    @classmethod
    async def by_link(cls, app, link):
        return await cls._open(app, await app.pages.by_link(link.partition("#link=")[2]))

    @classmethod
    async def by_platform(cls, app, player, name, start=""):
        visit = await app.pages.by_platform(Identity(player, name, None, token_hex()))
        return await cls._open(app, visit, start)

    @classmethod
    async def _open(cls, app, visit, start=""):
        page = cls(app, visit)
        await page.press(start or visit.start)
        return page

    async def ask(self, wanted):
        platform, _, user = self._visit.player.partition(":")
        fields = from_a_page(self._visit.session, self._owner, wanted)
        return await self._app.handle(Request(platform, user, "", **fields))

    async def press(self, button):
        reply = await self.ask(button)
        assert reply.ok, reply.text
        self.shown, self._owner = reply.shown, reply.page.owner

    async def play(self, moves=None):
        """So many moves of a winning line, or all of it."""
        solution = await asyncio.to_thread(solve, self.shown.scene.board)
        for move in solution.moves[:moves]:
            await self.press(dropping(self.shown, move))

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
