"""Three ways to put a crowd's moves to the bot. Each returns every move's latency in seconds."""

import asyncio
import itertools
import multiprocessing
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from multiprocessing.connection import Connection

import discord
from yarl import URL

from benchmarks.load import discord_players, telegram_players
from benchmarks.load.crowd import Turn
from benchmarks.load.timing import each_timed
from bot.adapters.base import Adapter
from bot.adapters.discord import DiscordAdapter
from bot.adapters.telegram import TelegramAdapter
from bot.app import App
from bot.messages import Reply, Request
from bot.settings import Settings
from tests.bot.adapters.discord.loopback import TOKEN as DISCORD_TOKEN
from tests.bot.adapters.telegram.loopback import TOKEN as TELEGRAM_TOKEN

Driver = Callable[[Sequence[Turn]], Awaitable[list[float]]]
Server = Callable[[Connection], Coroutine[None, None, None]]

_deliveries = itertools.count(100_000_000)


async def say(app: App, player: int, text: str, platform: str = "telegram") -> Reply:
    """A typed message in a direct chat, as an adapter would put it."""
    delivery = f"4242.{next(_deliveries)}"
    reply = await app.handle(Request(platform, str(player), f"Player {player}", text, id=delivery))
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
    """The real adapter, at its real pace, polling a loopback server."""
    async with _in_another_process(telegram_players.serve) as (url, play):
        settings = Settings(telegram_token=TELEGRAM_TOKEN, telegram_api_url=url)
        async with _running(TelegramAdapter(app, settings)):
            yield play


@asynccontextmanager
async def through_discord(app: App) -> AsyncIterator[Driver]:
    """The real adapter, as one shard on a loopback gateway."""
    async with _in_another_process(discord_players.serve) as (url, play):

        async def play_here(turns: Sequence[Turn]) -> list[float]:
            _point_discord_at(url)
            return await play(turns)

        _point_discord_at(url)
        settings = Settings(discord_token=DISCORD_TOKEN, discord_shard_count=1)
        async with _running(DiscordAdapter(app, settings)):
            yield play_here


def _point_discord_at(url: str) -> None:
    """discord.py has one address for the whole process, and each crowd has its own server."""
    discord.http.Route.BASE = url
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(url).with_scheme("ws") / "gateway"


@asynccontextmanager
async def _running(adapter: Adapter) -> AsyncIterator[None]:
    stop = asyncio.Event()
    running = asyncio.create_task(adapter.run(stop))
    try:
        while not adapter.connected:
            await asyncio.wait([running], timeout=0.05)
            assert not running.done(), "the adapter didn't connect"
        yield
    finally:
        stop.set()
        await running


@asynccontextmanager
async def _in_another_process(serve: Server) -> AsyncIterator[tuple[str, Driver]]:
    """The platform and its players, whose CPU must not count as the bot's."""
    processes = multiprocessing.get_context("spawn")
    ours, theirs = processes.Pipe()
    server = processes.Process(target=_run_server, args=(serve, theirs), daemon=True)
    server.start()
    theirs.close()

    async def play(turns: Sequence[Turn]) -> list[float]:
        ours.send(turns)
        return await asyncio.to_thread(ours.recv)

    try:
        yield await asyncio.to_thread(ours.recv), play
    finally:
        server.terminate()
        server.join()


def _run_server(serve: Server, pipe: Connection) -> None:
    asyncio.run(serve(pipe))
