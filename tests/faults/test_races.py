"""Two processes on one game, and one update delivered to both."""

import asyncio

import pytest

from tests.bot.adapters.telegram.loopback import Loopback
from tests.bot.adapters.telegram.people import Person
from tests.faults.ledger import stored_game

pytestmark = pytest.mark.usefixtures("on_each_store")

#: In deal 1 these move a card into a cell, and then from cell to cell for ever.
FIRST, THERE_AND_BACK = "1a", "ab ba "


async def test_every_undo_from_two_processes_takes_back_one_move_of_its_own(machine):
    chats = [await machine.chat(), await machine.chat()]
    await chats[0].ask("ann", "/new 1")
    played = await chats[1].ask("ann", f"/move {FIRST} {THERE_AND_BACK * 60}")
    assert played["game"]["moves"] == 121

    async def undo_many(chat):
        for _ in range(50):
            chat.send("ann", "/undo")
        return [await chat.reply() for _ in range(50)]

    first, second = await asyncio.gather(*map(undo_many, chats))
    assert all(reply["ok"] for reply in first + second)
    assert sorted(reply["game"]["moves"] for reply in first + second) == list(range(21, 121))
    assert (await stored_game(machine.store(), "terminal:ann")).cursor == 21


async def test_of_two_moves_into_one_cell_exactly_one_is_played(machine):
    chats, store = [await machine.chat(), await machine.chat()], machine.store()
    for user in map(str, range(20)):
        await chats[0].ask(user, "/new 1")
        await chats[1].ask(user, "/board")
        replies = await asyncio.gather(chats[0].ask(user, "1a"), chats[1].ask(user, "2a"))
        [winner] = [move for move, reply in zip(("1a", "2a"), replies, strict=True) if reply["ok"]]
        game = await stored_game(store, f"terminal:{user}")
        assert list(map(str, game.moves)) == [winner]


async def test_an_update_that_reaches_two_processes_or_comes_late_is_played_once(machine):
    async with Loopback(limits=False) as one, Loopback(limits=False) as other:
        for telegram in (one, other):
            machine.use_telegram(telegram)
            await machine.start("run")
        ann, ann_again = Person(one, "Ann", id=7), Person(other, "Ann", id=7)
        await ann.say("/new 1")
        await ann_again.say(f"/move {FIRST} {THERE_AND_BACK * 10}")
        undos = [ann.typing("/undo") for _ in range(8)]
        for update in undos + undos[::-1]:
            one.push(update)
            other.push(update)
        for person in (ann, ann_again):
            person.send("/rules")
            chat = person.direct
            await person.telegram.until(lambda chat=chat: chat.from_bot[-1].kind == "text")
    assert (await stored_game(machine.store(), "telegram:7")).cursor == 21 - 8
