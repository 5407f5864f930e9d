import asyncio
import re
import threading

import pytest

from bot.app import App
from bot.markup import Style, spans
from core import advice
from core.deals import deal
from core.solver import Solution, Verdict
from tests.bot.commands.test_page import on_page
from tests.bot.talk import LOSING, Person, solution
from tests.processes import until

PAGE_AT = "https://cards.example.org"


@pytest.mark.parametrize("table", ["1", "617", "1941", "6729 hard"])
async def test_following_hints_wins_in_the_moves_promised_without_a_repeat(ann, table):
    seen = await ann.send(f"/new {table}")
    promised = int(re.search(r"wins in (\d+)", (await ann.send("/hint")).text)[1])
    visited = {seen.board}
    while seen.shown.status != "won":
        hinted = await ann.press(seen.button("Hint"))
        assert str(hinted.shown.scene.hint) == hinted.hint
        seen = await ann.press(hinted.button("Play"))
        assert seen.board not in visited
        visited.add(seen.board)
    assert seen.moves == promised
    assert "Assisted by hints." in seen.text


async def test_the_plan_outlives_the_process(ann, redis_store, monkeypatch):
    await ann.send("/new 617")
    line = (await ann.send("/solve")).text.splitlines()[-1].split()
    await ann.send(line[0])
    monkeypatch.delattr(advice, "winning_line")
    app = App(redis_store)
    assert (await Person(app, "Ann").send("/hint")).hint == line[1]
    await app.close()


async def test_a_plan_is_dropped_when_the_moves_before_it_change(ann):
    await ann.send("/new 617")
    await ann.send("1a")
    await ann.send("/hint")
    await ann.send("/undo")
    await ann.send("2a")
    line = (await ann.send("/solve")).text.splitlines()[-1]
    assert (await ann.send(line)).shown.status == "won"


async def test_a_hint_is_played_only_in_its_own_position(ann):
    await ann.send("/new 6729")
    play = (await ann.send("/hint")).button("Play")
    assert (await ann.press(play)).moves == 1
    assert not (await ann.press(play)).ok


async def test_a_solution_is_a_spoiler_that_wins(ann):
    await ann.send("/new 1")
    solved = await ann.send("/solve")
    [line] = [text for text, styles in spans(solved.reply.text) if Style.SPOILER in styles]
    assert solved.shown is None
    assert "Assisted by a solution." in (await ann.send(line)).text


async def test_a_lost_game_gets_no_move_and_a_rescue_that_names_the_culprit(ann):
    await ann.send("/new 1")
    await ann.send(f"{LOSING} 31")
    lost = await ann.send("/hint")
    assert lost.hint is None
    assert "lost" in lost.text
    rescued = await ann.press(lost.button("Rescue"))
    assert rescued.moves == 3
    assert "Move 4 lost it" in rescued.text
    assert "8♣ (column 7) into cell d" in rescued.text
    assert "Assisted by hints and a rescue." in (await ann.win(rescued)).text


async def test_a_winnable_game_is_not_rescued(ann):
    await ann.send("/new 1")
    await ann.send("1a")
    checked = await ann.send("/rescue")
    assert checked.moves == 1
    assert "Assisted by a check of the position." in (await ann.win(checked)).text


async def test_a_spent_budget_is_admitted_and_is_no_help(ann, monkeypatch):
    dealt = await ann.send("/new 1")
    monkeypatch.setattr(advice, "winning_line", lambda *_, **__: Solution(Verdict.UNKNOWN, ()))
    unsure = await ann.send("/hint")
    assert unsure.hint is None
    assert "couldn't tell" in unsure.text
    assert "All your own work" in (await ann.win(dealt)).text


async def test_a_warning_comes_once_and_only_when_asked_for(ann, bob):
    await ann.send("/settings warn on")
    for player in (ann, bob):
        await player.send("/new 1")
    assert "no longer" not in (await bob.send(LOSING)).text
    *safe, fatal = LOSING.split()
    assert "no longer" not in (await ann.send(" ".join(safe))).text
    assert "no longer be won" in (await ann.send(fatal)).text
    assert "no longer" not in (await ann.send("31")).text
    assert "Assisted by a warning." in (await ann.win(await ann.send("/undo 2"))).text


async def test_beating_par_is_celebrated(ann, house, monkeypatch):
    async def long_line(start):
        return ("1a",) * 90

    monkeypatch.setattr(house._services.solver, "par_line", long_line)
    won = await ann.win(await ann.send("/new 1"))
    assert f"you beat it by {90 - won.moves}" in won.text


async def test_par_is_counted_with_the_games_own_autoplay(ann):
    await ann.send("/settings autoplay off")
    await ann.send("/new 1")
    won = await ann.send((await ann.send("/solve")).text.splitlines()[-1])
    assert won.moves > 52
    assert "you matched it" in won.text


async def test_a_button_made_for_one_position_does_nothing_in_another(ann):
    await ann.send("/new 6729")
    play = (await ann.send("/hint")).button("Play")
    await ann.send("3a")  # The hinted move is still legal.
    assert "out of date" in (await ann.press(play)).text
    assert (await ann.send("/board")).moves == 1


async def test_a_search_that_needs_its_whole_budget_holds_up_no_hint(ann, bob, monkeypatch):
    search, release, started = advice.winning_line, threading.Event(), threading.Event()

    def hard_on_deal_1(board, **options):
        if board != deal(1):
            return search(board, **options)
        if "budget" in options:
            return Solution(Verdict.UNKNOWN)
        started.set()
        assert release.wait(60)
        return search(board, **options)

    monkeypatch.setattr(advice, "winning_line", hard_on_deal_1)
    await ann.send("/new 1")
    await bob.send("/new 2")
    hard = asyncio.create_task(ann.send("/hint"))
    try:
        await until(started.is_set)
        assert (await asyncio.wait_for(bob.send("/hint"), 30)).hint
    finally:
        release.set()
    assert (await hard).hint


async def test_a_review_shows_its_costliest_moment_and_offers_it_again(ann):
    line = solution(1).split()
    await ann.send("/new 1")
    await ann.send(LOSING)
    await ann.send("/new 2")
    reviewed = await ann.send("/review")
    assert "[" in reviewed.picture.fallback(), "the better move is marked"
    assert not (await ann.press(reviewed.button("Chart"))).picture.fallback()
    forged = reviewed.button("Try").id.replace("-3-", "-2-")
    assert not (await ann.press(forged)).ok
    # As it was sent before it said how many moves are needed, and after another review.
    await ann.send("1a")
    await ann.send("/review")
    practice = await ann.press(reviewed.button("Try").id.rpartition("-")[0])
    assert "you would have won" in (await ann.win(practice)).text
    assert "2 played, 0 won" in (await ann.send("/stats")).text
    await ann.send("/new 1")
    await ann.send(" ".join(line))
    assert re.search(r"exact from move \d+ on", (await ann.send("/review")).text)


async def test_playing_on_from_a_review_offers_back_the_game_that_it_replaces(ann):
    await ann.send("/new 1")
    lost = await ann.send(LOSING)
    await ann.send("/new 2")
    await ann.send("1a")
    practice = await (await on_page(ann)).press(f"from____{lost.shown.game}-3")
    assert "put aside" in practice.text
    assert (await ann.press(practice.button("Bring back"))).shown.deal == 2
