import asyncio
import json
import subprocess
import sys
import threading
from dataclasses import replace

import pytest

from bot.app import App
from bot.commands.registry import COMMANDS
from bot.compute import Busy, solver_pool
from bot.compute.process_pool import ProcessPool
from bot.flood import FloodGate, FloodLimit
from bot.store.base import Change, StoreAway
from core import advice
from core.deals import deal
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
    newer = json.dumps(json.loads(raw) | {"v": 99}).encode()
    await redis_store.commit(Change(put={key: newer}))
    for seen in (await ann.send("/new"), await ann.send("1a"), await ann.press(erase)):
        assert not seen.ok
        assert "newer version" in seen.text
    assert await redis_store.get([key]) == [newer]


async def test_a_bug_gets_an_apology_and_changes_nothing(ann, monkeypatch, caplog):
    await ann.send("/new 1")
    monkeypatch.setattr("bot.games.scores.statistics.note_move", None)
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
    monkeypatch.setattr(solver_pool, "QUICK_QUEUE", 1)
    release, search = threading.Event(), advice.winning_line

    def stalling(board, **how):
        assert board != deal(1) or release.wait(60)
        return search(board, **how)

    monkeypatch.setattr(advice, "winning_line", stalling)
    app = App(redis_store)
    askers = [Person(app, f"p{number}") for number in range(5)]
    for asker in askers:
        await asker.send("/new 1")
    hints = [asyncio.create_task(asker.send("/hint")) for asker in askers]
    try:
        assert "busy" in (await next(asyncio.as_completed(hints))).text
        bob = Person(app, "Bob")
        assert "you matched it" in (await bob.win(await bob.send("/new 2"))).text
    finally:
        release.set()
    assert any(seen.hint for seen in await asyncio.gather(*hints))
    await app.close()


def test_the_commands_do_not_import_the_solvers_libraries():
    check = "import sys, bot.app; print({'numba', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"


async def test_a_refusal_keeps_nothing_that_came_before_it(ann, bob):
    await ann.win_daily()
    assert not (await ann.at("club").send("/new 0")).ok
    assert "0 players" in (await bob.at("club").send("/top")).text


async def test_every_request_makes_one_commit_at_most(house, ann, redis_store, monkeypatch):
    await Person(house, "Bob").send("/daily")
    commits, commit, handle = [], redis_store.commit, house.handle

    async def counted(request):
        commits.append(0)
        return await handle(replace(request, id=str(len(commits))))

    async def counting(change):
        commits[-1] += 1
        return await commit(change)

    monkeypatch.setattr(house, "handle", counted)
    monkeypatch.setattr(redis_store, "commit", counting)
    won = await ann.win_daily()
    await ann.at("club").join()
    assert "1 player\n🥇" in (await ann.at("club").send("/top")).text
    await ann.at("club").press(won.button("Share"))
    for command in COMMANDS:
        await ann.at("club", admin=True).send(f"/{command.name}")
    await ann.press((await ann.send("/forget")).button("delete"))
    assert set(commits) == {1}


async def test_a_saved_win_and_a_ranking_need_nothing_more_of_the_store(
    ann, redis_store, monkeypatch
):
    async def away(*_):
        raise StoreAway("away")

    async def last_words(change):
        made = await commit(change)
        for method in ("get", "commit", "top", "standing", "size", "rank_with"):
            patch.setattr(redis_store, method, away)
        return made

    await ann.at("club").join()
    dealt, commit = await ann.send("/daily"), redis_store.commit
    for ask, answer in ((ann.win(dealt), "Rank 1 of 1"), (ann.at("club").send("/top"), "🥇")):
        with monkeypatch.context() as patch:
            patch.setattr(redis_store, "commit", last_words)
            assert answer in (await ask).text


async def test_slow_commands_past_two_are_refused_and_a_move_waits_for_no_review(ann, monkeypatch):
    release, run = asyncio.Event(), ProcessPool.run

    async def held(pool, work):
        await release.wait()
        return await run(pool, work)

    monkeypatch.setattr(ProcessPool, "run", held)
    await ann.send("/import 1 1a")
    asked = [asyncio.create_task(ann.send(text)) for text in ("/review", "/replay", "/review")]
    assert "still working" in (await asyncio.wait_for(asked[2], 30)).text
    assert (await asyncio.wait_for(ann.send("2b"), 30)).moves == 2
    release.set()
    assert ["1 move" in seen.text for seen in await asyncio.gather(*asked[:2])] == [True, True]
    assert (await ann.send("/hint")).ok


async def test_a_win_is_saved_without_par_when_the_solver_has_no_room(ann, monkeypatch):
    async def busy(*_):
        raise Busy

    dealt = await ann.send("/new 1")
    monkeypatch.setattr(solver_pool.SolverPool, "par_line", busy)
    won = await ann.win(dealt)
    assert (won.ok, won.shown.status) == (True, "won")
    assert "1 played, 1 won" in (await ann.send("/stats")).text


@pytest.mark.parametrize(
    "text", ["/review", "/replay", "/import 1 1a" + " ab ba" * 200], ids=range(3)
)
async def test_work_for_another_process_is_refused_when_there_is_no_room(
    redis_store, monkeypatch, text
):
    monkeypatch.setattr("bot.compute.process_pool.QUEUE", 0)
    app = App(redis_store)
    ann = Person(app, "Ann")
    await ann.send("/new 1")
    await ann.send("1a")
    refused = await ann.send(text)
    won = await ann.win(await ann.send("/board"))
    await app.close()
    assert "busy" in refused.text
    assert "All your own work" in won.text


async def test_requests_queued_behind_a_store_failure_do_not_each_wait_for_it(
    ann, redis_store, monkeypatch
):
    async def silent(keys):
        reads.append(keys)
        await asyncio.sleep(0.01)
        raise StoreAway("no answer in time")

    reads = []
    monkeypatch.setattr(redis_store, "get", silent)
    replies = await asyncio.gather(*map(ann.send, ["1a", "2b", "3c"]))
    assert ["wasn't saved" in seen.text for seen in replies] == [True] * 3
    assert len(reads) == 1


async def test_only_the_requests_own_commit_leaves_it_in_doubt(ann, redis_store, monkeypatch):
    async def unanswered(_):
        raise StoreAway("no answer in time", maybe_written=True)

    monkeypatch.setattr(redis_store, "commit", unanswered)
    assert "can't tell" in (await ann.send("/new")).text
    # What fails here is storing the day's deal, which comes before the player's own commit.
    assert "wasn't saved" in (await ann.send("/daily")).text


async def test_a_reply_is_taken_for_private_when_the_store_cannot_say(
    house, ann, redis_store, monkeypatch
):
    async def away(_):
        raise StoreAway("away")

    board = ann.at("club").request(text="/board")
    assert not await house.is_private(board)
    monkeypatch.setattr(redis_store, "get", away)
    assert await house.is_private(board)
