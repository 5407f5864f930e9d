"""Two ways to put a crowd's moves to the bot. Each returns every move's latency in seconds."""

import asyncio
import itertools
import multiprocessing
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from multiprocessing.connection import Connection
from time import perf_counter
from typing import TypeVar

from benchmarks.load.crowd import Turn
from bot.adapters.telegram import TelegramAdapter
from bot.app import App
from bot.messages import Reply, Request
from bot.settings import Settings
from tests.bot.adapters.telegram.chats import Message
from tests.bot.adapters.telegram.loopback import TOKEN, Loopback
from tests.bot.adapters.telegram.people import Person

T = TypeVar("T")
Driver = Callable[[Sequence[Turn]], Awaitable[list[float]]]

#: Moves in flight. Each is followed by the next as soon as its board has arrived.
AT_ONCE = 16
GIVE_UP_SECONDS = 30

_deliveries = itertools.count(100_000_000)


async def each_timed(items: Iterable[T], act: Callable[[T], Awaitable[object]]) -> list[float]:
    waiting, latencies = iter(items), []

    async def work() -> None:
        for item in waiting:
            started = perf_counter()
            async with asyncio.timeout(GIVE_UP_SECONDS):
                await act(item)
            latencies.append(perf_counter() - started)

    await asyncio.gather(*(work() for _ in range(AT_ONCE)))
    return latencies


async def say(app: App, player: int, text: str) -> Reply:
    """A typed message in a direct chat, as the Telegram adapter would put it."""
    delivery = f"4242.{next(_deliveries)}"
    reply = await app.handle(
        Request("telegram", str(player), f"Player {player}", text, id=delivery)
    )
    assert reply, f"{text} got no answer"
    assert reply.ok, f"{text} was refused: {reply.text}"
    return reply


@asynccontextmanager
async def directly(app: App) -> AsyncIterator[Driver]:
    """Typed moves, straight into the command layer, with each picture drawn on a thread."""

    async def move(turn: Turn) -> None:
        reply = await say(app, turn.player, f"/move {turn.pile}")
        assert reply.picture
        await asyncio.get_running_loop().run_in_executor(painter, reply.picture.draw)

    with ThreadPoolExecutor(1) as painter:
        yield lambda turns: each_timed(turns, move)


@asynccontextmanager
async def through_telegram(app: App) -> AsyncIterator[Driver]:
    """The real adapter, at its real pace, polling a loopback server in another process."""
    processes = multiprocessing.get_context("spawn")
    ours, theirs = processes.Pipe()
    server = processes.Process(target=_run_server, args=(theirs,), daemon=True)
    server.start()
    theirs.close()

    async def play(turns: Sequence[Turn]) -> list[float]:
        ours.send(turns)
        return await asyncio.to_thread(ours.recv)

    url = await asyncio.to_thread(ours.recv)
    adapter = TelegramAdapter(app, Settings(telegram_token=TOKEN, telegram_api_url=url))
    stop = asyncio.Event()
    running = asyncio.create_task(adapter.run(stop))
    try:
        yield play
    finally:
        stop.set()
        await running
        server.terminate()
        server.join()


def _run_server(pipe: Connection) -> None:
    asyncio.run(_be_the_players(pipe))


async def _be_the_players(pipe: Connection) -> None:
    people: dict[int, Person] = {}
    boards: dict[int, Message] = {}
    awaited: dict[int, asyncio.Future[Message]] = {}

    def arrived(message: Message) -> None:
        message.file = b""  # Ten thousand pictures would fill the memory.
        awaited.pop(message.chat.id).set_result(message)

    async def move(turn: Turn) -> None:
        board = awaited[turn.player] = asyncio.get_running_loop().create_future()
        if turn.typed:
            people[turn.player] = Person(telegram, f"Player {turn.player}", id=turn.player)
            people[turn.player].send(turn.pile)
        else:
            telegram.push(people[turn.player].tapping(boards[turn.player], f"{turn.pile}·"))
        boards[turn.player] = await board
        assert boards[turn.player].kind == "photo"

    async with Loopback() as telegram:
        telegram.on_message = arrived
        pipe.send(telegram.url)
        while True:
            latencies = await each_timed(await asyncio.to_thread(pipe.recv), move)
            assert not telegram.errors, telegram.errors
            pipe.send(latencies)
