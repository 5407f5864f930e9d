"""A crowd in direct chats on the loopback Telegram server."""

import asyncio
from multiprocessing.connection import Connection

from benchmarks.load.crowd import Turn
from benchmarks.load.timing import each_timed
from tests.bot.adapters.telegram.chats import Message
from tests.bot.adapters.telegram.loopback import Loopback
from tests.bot.adapters.telegram.people import Person


async def serve(pipe: Connection) -> None:
    """Send the server's address, then answer each list of turns with their latencies."""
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
