"""Speaks to the touch table's server as its page does, over a real WebSocket."""

import asyncio
import itertools
import secrets
from contextlib import asynccontextmanager, suppress

import aiohttp

from bot.adapters.web import WebAdapter, assets
from core.board import Board
from core.cards import CARDS
from core.moves import move_from
from tests.bot.screens import buttons_in, words_in
from tests.bot.store.contents import contents
from tests.bot.talk import winning
from tests.processes import SECONDS


class Closed(Exception):
    """The server closed the socket."""

    def __init__(self, reason, code):
        super().__init__(reason or code)
        #: From its last frame, if that was a refusal.
        self.reason, self.code = reason, code


class Answer:
    """A `reply` frame."""

    def __init__(self, frame):
        self.frame, self.ok, self.state = frame, frame["ok"], frame.get("state")
        self.screen = frame.get("screen")
        self.text = "".join(text for text, _ in frame["text"]) + words_in(self.screen)
        self.buttons = dict(buttons_in([frame["buttons"], self.screen]))

    def __repr__(self):
        return f"Answer({self.frame})"

    def button(self, label):
        return next(button for text, button in self.buttons.items() if label in text)


class Client:
    def __init__(self, socket, page=None):
        self.socket, self.page = socket, page or secrets.token_hex(8)
        self.session = self.state = None
        #: Every frame that came, as text.
        self.heard = []
        self._numbers = itertools.count()
        # A browser answers the server's pings even while its page reads nothing.
        self._inbox = asyncio.Queue()
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        with suppress(ConnectionError):
            async for message in self.socket:
                if message.type is aiohttp.WSMsgType.TEXT:
                    self._inbox.put_nowait(message)
        self._inbox.put_nowait(None)

    @property
    def board(self):
        columns = (tuple(CARDS[code] for code in each.split()) for each in self.state["columns"])
        cells = (CARDS.get(code) for code in self.state["cells"])
        return Board(tuple(columns), tuple(cells), tuple(self.state["homes"]))

    async def frame(self):
        if (message := await asyncio.wait_for(self._inbox.get(), SECONDS)) is None:
            raise Closed(None, self.socket.close_code)
        self.heard.append(message.data)
        frame = message.json()
        if frame["t"] == "refused":
            assert await asyncio.wait_for(self._inbox.get(), SECONDS) is None
            raise Closed(frame["reason"], self.socket.close_code)
        self.state = frame.get("state", self.state)
        return frame

    async def hello(self, **fields):
        await self.socket.send_json(
            {"t": "hello", "page": self.page, "version": assets.version()} | fields
        )
        self.session = (await self.frame())["session"]
        self.first = await self.answer()
        return self

    async def answer(self, number=None):
        """To that request; or with no number, the next change that was made elsewhere."""
        while (frame := await self.frame())["t"] != "reply" or frame["n"] != number:
            pass
        return Answer(frame)

    async def until(self, condition):
        while not condition(self.state):
            await self.frame()

    async def refusal(self):
        """Read until the server closes the socket."""
        try:
            while True:
                await self.frame()
        except Closed as closed:
            return closed.reason or closed.code

    async def send(self, **frame):
        frame = {"n": next(self._numbers)} | frame
        await self.socket.send_json(frame)
        return frame["n"]

    async def ask(self, **frame):
        return await self.answer(await self.send(**frame))

    async def press(self, button):
        return await self.ask(t="press", id=button)

    async def control(self, name):
        return await self.press(self.state["controls"][name])

    async def choose(self, label):
        return await self.press((await self.control("menu")).button(label))

    async def drop(self, card, to=None, **more):
        return await self.ask(t="move", game=self.state["game"], card=card, to=to, **more)

    def dropping(self, move, board=None):
        """The frame that plays `move`."""
        board = board or self.board
        onto = board.exposed(move.target) if move.target.is_column else None
        card, game = board.carried(move)[0].code, self.state["game"]
        return {
            "t": "move",
            "game": game,
            "card": card,
            "source": move.source,
            "to": move.target,
            "onto": onto and onto.code,
        }

    async def play(self, line):
        for move in line.split():
            answer = await self.ask(**self.dropping(move_from(move)))
            assert answer.ok, answer
        return answer

    async def win(self):
        return await self.play(winning(self.board))


class Browser:
    """Opens pages on one server."""

    def __init__(self, http, url):
        self.http, self.url = http, url

    async def connect(self, page=None, **options):
        return Client(await self.http.ws_connect(f"{self.url}/ws", **options), page)

    async def hello(self, page=None, **fields):
        return await (await self.connect(page)).hello(**fields)

    async def refusal(self, **fields):
        client = await self.connect()
        await client.socket.send_json({"t": "hello", "page": client.page, **fields})
        try:
            return await client.frame()
        except Closed as closed:
            return closed.reason

    async def follow(self, link, **fields):
        return await self.hello(link=token_in(link), **fields)

    async def open(self, person, **fields):
        """As a player does who sends `/open`."""
        return await self.follow((await person.send("/open")).link, **fields)

    async def reopen(self, client):
        """As the same page does when its connection has dropped."""
        again = await self.hello(client.page, session=client.session, start=client.state["address"])
        again._numbers = client._numbers
        return again


def token_in(link):
    return link.partition("#link=")[2]


def unlimited_http():
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))


@asynccontextmanager
async def serving(app, settings):
    """Gives the server's own address."""
    adapter, stop = WebAdapter(app, settings), asyncio.Event()
    running = asyncio.create_task(adapter.run(stop))
    try:
        while not adapter.connected:
            if (await asyncio.wait([running], timeout=0.005))[0]:
                running.result()
        yield f"http://{adapter.address}"
    finally:
        stop.set()
        await running


async def stored(store, prefix, count=1):
    """Wait for so many keys, which the server writes after a page has gone."""
    async with asyncio.timeout(SECONDS):
        while sum(str(key).startswith(prefix) for key in await contents(store)) < count:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
