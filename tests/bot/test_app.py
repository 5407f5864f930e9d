import asyncio
import json
import subprocess
import sys
import threading

import pytest

from bot import searches
from bot.app import App
from bot.flood import FloodGate, FloodLimit
from bot.store.base import Change
from core import advice
from tests.bot.talk import Person

GAME = "game:test:Ann:main"


async def test_a_repeated_delivery_does_nothing_even_if_it_was_refused(ann):
    await ann.send("/new 6729")
    assert not (await ann.send("ab", id="1")).ok
    assert (await ann.send("5a", id="2")).ok
    for delivery, text in (("1", "ab"), ("2", "5a")):
        assert await ann.app.handle(ann.request(text=text, id=delivery)) is None
    assert (await ann.send("/board")).moves == 1


async def test_one_players_requests_are_served_in_order(ann):
    typed = ["/new 1", "1a", *["ab", "bc", "ca"] * 5]
    replies = await asyncio.gather(*map(ann.send, typed))
    assert [seen.moves for seen in replies] == list(range(len(typed)))


@pytest.mark.parametrize(
    "damage",
    [
        lambda raw: raw[:40],
        lambda raw: b"\xff\xfe",
        lambda raw: b"[]",
        lambda raw: b'{"v":1}',
        lambda raw: raw.replace(b'"cursor":2', b'"cursor":9'),
        lambda raw: raw.replace(b"KC", b"QC"),
        lambda raw: raw.replace(b'"2h 52"', b'"3h 52"'),
    ],
)
async def test_a_damaged_game_is_set_aside_and_reported(ann, bob, redis_store, caplog, damage):
    for player in (ann, bob):
        await player.send("/new 6729")
        await player.send("2h 52")
    [raw] = await redis_store.get([GAME])
    await redis_store.commit(Change(put={GAME: damage(raw)}))
    assert "set aside" in (await ann.send("/undo")).text
    assert await redis_store.get([GAME, f"damaged:{GAME}"]) == [None, damage(raw)]
    assert GAME in caplog.text
    assert (await ann.send("/new")).ok
    assert (await bob.send("/undo")).moves == 1


@pytest.mark.parametrize("value", [b"{", b'{"v":99}'])
async def test_an_unreadable_player_does_not_break_a_ranking(ann, bob, redis_store, value):
    await ann.at("club").win_daily()
    await redis_store.commit(Change(put={"player:test:Ann": value}))
    assert "· A player" in (await bob.at("club").send("/top")).text


@pytest.mark.parametrize("key", [GAME, "player:test:Ann"])
async def test_a_record_from_a_newer_release_is_never_overwritten(ann, redis_store, key):
    await ann.send("/new 1")
    erase = (await ann.send("/forget")).button("delete")
    [raw] = await redis_store.get([key])
    newer = json.dumps(json.loads(raw) | {"v": 2}).encode()
    await redis_store.commit(Change(put={key: newer}))
    for seen in (await ann.send("/new"), await ann.send("1a"), await ann.press(erase)):
        assert not seen.ok
        assert "newer version" in seen.text
    assert await redis_store.get([key]) == [newer]


async def test_a_bug_gets_an_apology_and_changes_nothing(ann, monkeypatch, caplog):
    await ann.send("/new 1")
    monkeypatch.setattr("bot.commands.moves.show", None)
    assert "Sorry" in (await ann.send("1a")).text
    assert "The command move failed" in caplog.text
    assert (await ann.send("/board")).moves == 0


def test_a_flood_is_slowed_then_refused_and_others_are_not():
    gate = FloodGate(FloodLimit(burst=3, per_second=1, longest_wait=2))
    assert [gate.admit("ann", 100) for _ in range(7)] == [98, 99, 100, 101, 102, None, None]
    assert gate.admit("bob", 100) <= 100
    assert [gate.first_refusal("ann") for _ in range(2)] == [True, False]
    assert gate.admit("ann", 200) <= 200
    assert gate.first_refusal("ann")


async def test_a_flood_is_told_off_once(redis_store):
    app = App(redis_store, flood=FloodLimit(burst=2, per_second=0.001, longest_wait=0))
    flooder = Person(app, "Ann")
    replies = [await app.handle(flooder.request(text="/help")) for _ in range(5)]
    assert [reply and reply.ok for reply in replies] == [True, True, False, None, None]
    assert (await Person(app, "Bob").send("/new")).ok
    await app.close()


async def test_a_full_queue_says_busy_while_others_still_move_and_win(redis_store, monkeypatch):
    monkeypatch.setattr(searches, "QUEUE_PER_THREAD", 1)
    release, search = threading.Event(), advice.winning_line
    monkeypatch.setattr(advice, "winning_line", lambda *a, **k: release.wait() and search(*a, **k))
    app = App(redis_store)
    askers = [Person(app, f"p{number}") for number in range(5)]
    for asker in askers:
        await asker.send("/new 1")
    hints = [asyncio.create_task(asker.send("/hint")) for asker in askers]
    try:
        assert "busy" in (await next(asyncio.as_completed(hints))).text
        bob = Person(app, "Bob")
        assert "Right on par" in (await bob.win(await bob.send("/new 2"))).text
    finally:
        release.set()
    assert any(seen.hint for seen in await asyncio.gather(*hints))
    await app.close()


def test_the_commands_do_not_import_the_solvers_libraries():
    check = "import sys, bot.app; print({'numba', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"
