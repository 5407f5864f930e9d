"""The store is away, slow, full or locked. The player is told, and nobody restarts the bot."""

import signal
import sqlite3
import time
from contextlib import closing

from bot.store import SQLITE_FILE
from tests.faults.ledger import stored_game


async def begin(machine, **how):
    chat = await machine.chat(**how)
    for text in ("/new 1", "/move 1a"):
        await chat.do("ann", text)
    return chat


async def refusal(chat):
    """What a move is told, within 2 seconds. A busy test machine gets three tries at that."""
    for _ in range(3):
        started = time.monotonic()
        reply = await chat.ask("ann", "/move 2b")
        assert not reply["ok"]
        assert "game" not in reply
        if (seconds := time.monotonic() - started) < 2:
            print(f"refused in {seconds:.2f} s")
            return reply["text"]
    raise AssertionError(f"the refusal took {seconds:.1f} s")


async def check_the_next_move_works(machine, chat):
    await chat.do("ann", "/move 3c")
    game = await stored_game(machine.store(), "terminal:ann")
    assert list(map(str, game.line)) == ["1a", "3c"]


async def test_redis_away(machine, on_redis):
    chat = await begin(machine)
    on_redis.kill()
    assert "/board" not in await refusal(chat)
    on_redis.start()
    await check_the_next_move_works(machine, chat)


async def test_the_terminal_starts_without_redis_and_never_falls_back(machine, on_redis):
    await (await begin(machine)).finish()
    on_redis.kill()
    chat = await machine.chat()
    assert not (await chat.ask("ann", "/new 2"))["ok"]
    on_redis.start()
    await check_the_next_move_works(machine, chat)
    assert not (machine.folder / "data").exists()


async def test_redis_frozen(machine, on_redis):
    chat = await begin(machine)
    on_redis.freeze()
    assert "/board" not in await refusal(chat)
    on_redis.thaw()
    await check_the_next_move_works(machine, chat)


async def test_redis_silent_between_the_read_and_the_write(machine, on_redis):
    chat = await begin(machine)
    on_redis.client.client_pause(60_000, all=False)
    assert "/board" in await refusal(chat)
    on_redis.client.client_unpause()
    shown = (await chat.ask("ann", "/board"))["game"]
    assert shown["moves"] == (await stored_game(machine.store(), "terminal:ann")).cursor


async def test_redis_full(machine, on_redis):
    chat = await begin(machine)
    on_redis.client.config_set("maxmemory", 1)
    assert "/board" not in await refusal(chat)
    assert (await chat.ask("ann", "/board"))["game"]["moves"] == 1
    on_redis.client.config_set("maxmemory", 0)
    await check_the_next_move_works(machine, chat)


async def test_sqlite_locked(machine):
    chat = await begin(machine)
    with closing(sqlite3.connect(machine.folder / "data" / SQLITE_FILE)) as db:
        db.execute("BEGIN EXCLUSIVE")
        assert "/board" not in await refusal(chat)
    await check_the_next_move_works(machine, chat)


async def test_sqlite_on_a_full_disk(machine):
    chat = await begin(machine, module="tests.faults.with_a_small_disk")
    chat.send_signal(signal.SIGUSR1)
    await chat.reply()
    assert "/board" not in await refusal(chat)
    assert (await chat.ask("ann", "/board"))["game"]["moves"] == 1
    chat.send_signal(signal.SIGUSR2)
    await chat.reply()
    await check_the_next_move_works(machine, chat)
