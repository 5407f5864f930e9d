"""How long a move at a shared table waits for its picture, under Telegram's limits.

The real adapter polls the loopback server, in real time. Run: python -m benchmarks.together
"""

import argparse
import asyncio
import sys
import time
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.targets import Target, report
from bot.adapters.telegram import TelegramAdapter
from bot.adapters.telegram.outbox import GROUP
from bot.app import App
from bot.messages import Reply, Request, Shown
from bot.records.games import GameVersion
from bot.settings import Settings
from bot.store.base import Store
from bot.store.redis import RedisStore
from core import tap
from core.board import Board
from core.game import Game, Start
from core.moves import Move
from core.solver import solve
from tests.bot.adapters.telegram.chats import Message
from tests.bot.adapters.telegram.loopback import TOKEN, Loopback
from tests.bot.adapters.telegram.people import Person
from tests.redis_server import RedisServer

DEAL = 617
CROWDS = (6, 30)
#: The mean seconds from one of a player's attempts to their next.
THINKING = 15
#: The share of attempts that are typed and refused, and so compete for the group's messages.
SLIPS = 0.25


class WatchedApp(App):
    """Notes which state of the table each picture is drawn from."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.answered = asyncio.Queue[Reply | None]()
        self.drawn = 0

    async def handle(self, request: Request) -> Reply | None:
        reply = await super().handle(request)
        self.answered.put_nowait(reply)
        if reply is None or reply.picture is None:
            return reply
        picture, revision = reply.picture, revision_of(reply)

        def draw() -> bytes:
            self.drawn = revision
            return picture.draw()

        return replace(reply, picture=replace(picture, draw=draw))


def revision_of(reply: Reply) -> int:
    return GameVersion.parse(reply.version).revision


class Table:
    """One group's game, and how long each of its moves waited."""

    def __init__(self, app: WatchedApp, telegram: Loopback, players: int) -> None:
        self.app, self.telegram, self.random = app, telegram, Random(players)
        self.people = [Person(telegram, f"Player {n}") for n in range(players)]
        self.group = telegram.group()
        self.line = winning_line()
        #: When each move that no picture shows yet was sent, by the revision that it made.
        self.unseen: dict[int, float] = {}
        self.waits: list[float] = []
        self.refused = 0
        telegram.on_message = self.arrived

    def arrived(self, message: Message) -> None:
        if message.kind == "photo":
            seen = [revision for revision in self.unseen if revision <= self.app.drawn]
            self.waits += [time.monotonic() - self.unseen.pop(revision) for revision in seen]

    async def play(self, seconds: float) -> None:
        message = await self.people[0].say(f"/together {DEAL}", self.group)
        dealt, end = await self.app.answered.get(), time.monotonic() + seconds
        assert dealt
        assert dealt.shown
        shown = dealt.shown
        while time.monotonic() < end and shown.status != "won":
            await asyncio.sleep(self.random.expovariate(len(self.people) / THINKING))
            sent = time.monotonic()
            self.attempt(message, shown)
            reply = await self.app.answered.get()
            if reply and reply.shown:
                shown, self.unseen[revision_of(reply)] = reply.shown, sent
            else:
                self.refused += 1
        await self.telegram.until(lambda: not self.unseen)

    def attempt(self, message: Message, shown: Shown) -> None:
        """A tap if the picture is up to date and one tap makes the move, and otherwise a reply."""
        person, board = self.random.choice(self.people), shown.scene.board
        move = self.line.get(board) or solve(board).moves[0]
        if self.random.random() < SLIPS:
            person.send("K♠ home", self.group, reply_to=message)
        elif (
            self.unseen or tap.is_a_guess(board, move.source) or tap.tap(board, move.source) != move
        ):
            person.send(str(move), self.group, reply_to=message)
        else:
            self.telegram.push(person.tapping(message, f"{move.source}·"))


def winning_line() -> dict[Board, Move]:
    game, line = Game.begin(Start(DEAL)), {}
    for move in solve(game.board).moves:
        line[game.board] = move
        game = game.play(move)
    return line


async def measure(redis: RedisServer, players: int, seconds: float) -> list[Target]:
    redis.client.flushall()
    store = RedisStore(redis.url)
    app = WatchedApp(store)
    async with Loopback() as telegram:
        table = Table(app, telegram, players)
        settings = Settings(telegram_token=TOKEN, telegram_api_url=telegram.url)
        stop = asyncio.Event()
        running = asyncio.create_task(TelegramAdapter(app, settings).run(stop))
        await table.play(seconds)
        stop.set()
        await running
    await app.close()
    await store.close()
    print(
        f"{players} players: {len(table.waits)} moves and {table.refused} refusals; "
        f"{telegram.calls['editMessageMedia']} pictures and {telegram.calls['sendMessage']} "
        f"other messages; the longest wait was {max(table.waits):.1f} s",
        flush=True,
    )
    limited = sum("Too Many Requests" in error for error in telegram.errors)
    return [
        Target(
            f"median seconds to a picture, {players} players",
            median(table.waits),
            1 / GROUP.per_second,
        ),
        Target(f"429s, {players} players", limited, 0),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=65, help="of play, for each crowd")
    seconds = parser.parse_args().seconds
    with TemporaryDirectory() as folder, RedisServer(Path(folder)) as redis:
        targets = [t for players in CROWDS for t in asyncio.run(measure(redis, players, seconds))]
    sys.exit(not report(targets))


if __name__ == "__main__":
    main()
