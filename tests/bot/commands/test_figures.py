"""Every figure is true."""

import asyncio
import re

import pytest

from bot.app import App
from core.deals import deal
from core.solver import solve
from tests.bot.commands.test_puzzles import solve as solve_puzzle
from tests.bot.commands.test_stats import runs, win
from tests.bot.talk import Person, winning

OTHER_CELLS = str.maketrans("abcd", "dcba")


def last_line(seen):
    return seen.text.splitlines()[-1]


@pytest.mark.parametrize("days", [0, 3, 400])
@pytest.mark.parametrize("again", ["/new 617", "/together 617", "/race 617"])
async def test_help_is_remembered_when_the_cards_are_dealt_again(ann, house_clock, days, again):
    ann = ann.at("club")
    await ann.send("/new 617")
    await ann.send("/hint")
    house_clock.advance(days=days)
    dealt = await ann.send(again)
    dealt = dealt if dealt.shown else await ann.press(dealt.button("Join"))
    assert "Assisted by the solver on this deal" in (await ann.win(dealt)).text


async def test_a_review_leaves_its_win_alone_and_marks_the_next(ann):
    await win(ann, 617, wasting=4)
    await ann.send("/review")
    assert "All your own work" in (await ann.send("/board")).text
    assert "Assisted by a review" in (await ann.win(await ann.send("/restart"))).text


@pytest.mark.parametrize("how", ["pasted", "move by move", "other cells", "after a false start"])
async def test_a_line_that_the_bot_gave_a_friend_is_help(ann, bob, how):
    await ann.send("/daily")
    line = last_line(await ann.take("/solve"))
    await bob.send("/daily")
    if how == "after a false start":
        await bob.send("1a")
        await bob.send("/undo")
    line = line.translate(OTHER_CELLS) if how == "other cells" else line
    for part in line.split() if how == "move by move" else [line]:
        won = await bob.send(f"/move {part}")
    assert "Assisted by a line that the solver gave out" in won.text
    assert "5 points (assisted)" in won.text


@pytest.mark.parametrize("source", ["hints", "part way", "an export with its columns swapped"])
async def test_it_does_not_matter_how_the_line_was_got(ann, bob, source):
    seen, line = await ann.send("/daily"), []
    if source == "hints":
        seen = await ann.take("/hint")
        while seen.hint:
            line.append(seen.hint)
            seen = await ann.press(seen.button("▶️"))
    elif source == "part way":
        line = winning(seen.board, 2).split()[:12]
        await ann.send(" ".join(line))
        line += last_line(await ann.take("/solve")).split()
    else:
        columns = (" ".join(card.code for card in column) for column in seen.board.columns[::-1])
        await ann.send("/import " + "\n".join(f": {column}" for column in columns))
        mirror = str.maketrans("12345678", "87654321")
        moves = last_line(await ann.take("/solve")).split()
        line = [move[:2].translate(mirror) + move[2:] for move in moves]
    await bob.send("/daily")
    assert "a line that the solver gave out" in (await bob.send(" ".join(line))).text


@pytest.mark.parametrize("given", ["/solve", "/hint"])
async def test_many_moves_at_once_are_no_help(ann, bob, given):
    board = (await ann.send("/daily")).board
    await ann.take(given)
    await bob.send("/daily")
    # One hint gives no line away, so the solver's own may still be found.
    line = winning(board) if given == "/hint" else " ".join(map(str, solve(board).moves))
    assert "All your own work" in (await bob.send(line)).text


async def test_best_follows_a_better_win_after_a_restart(ann):
    first = await win(ann, 617, wasting=4)
    await ann.win(await ann.send("/restart"))
    stats = (await ann.send("/stats")).text
    assert f"Best {first.moves - 4} moves (par {first.shown.par}) · mean {first.moves}" in stats
    assert "1 played, 1 won" in stats


async def test_a_daily_that_closes_unwon_ends_a_run(ann, house_clock):
    await win(ann, 1)
    await ann.send("/daily")
    await ann.send("1a")
    await win(ann, 2)
    assert await runs(ann) == "2, longest 2"
    house_clock.advance(days=1)
    assert await runs(ann) == "0, longest 2"
    await win(ann, 3)
    assert await runs(ann) == "1, longest 2"


async def test_a_daily_that_is_finished_just_after_midnight_keeps_the_run(ann, house_clock):
    await win(ann, 1)
    await ann.send("/daily")
    begun = await ann.send("1a")
    house_clock.advance(hours=12, minutes=5)
    await ann.win(begun)
    assert await runs(ann) == "2, longest 2"


async def test_looking_through_the_history_ends_no_run(ann):
    await ann.send("/new 9")
    await ann.send("1a")
    await win(ann, 1)
    await ann.send("/new 2")
    await ann.send("1a")
    history = await ann.send("/history")
    for label in ("#9", "#1", "#2"):
        taken = await ann.press(history.button(label))
    await ann.win(taken)
    assert await runs(ann) == "2, longest 2"


async def test_one_puzzle_solved_three_times_counts_once(ann):
    for number in (1, 1, 2, 1):
        await solve_puzzle(ann, number)
    assert "2 solved" in (await ann.send("/stats")).text


@pytest.mark.parametrize("game", ["/new 617", "/daily"])
@pytest.mark.parametrize("again", ["/redo", "typed"])
async def test_a_wins_time_stands_after_an_undo(ann, house_clock, game, again):
    dealt = await ann.send(game)
    house_clock.advance(minutes=3)
    won = await ann.win(dealt)
    house_clock.advance(minutes=10)
    await ann.send("/undo")
    redone = await ann.send(winning(dealt.board).split()[-1] if again == "typed" else again)
    assert redone.text.splitlines()[2:] == won.text.splitlines()[2:]
    assert redone.shown.scene.result == won.shown.scene.result


@pytest.mark.parametrize("goal", ["daily", "race"])
async def test_nobody_is_timed_while_the_deal_is_made(house, ann, house_clock, monkeypatch, goal):
    par_line = house._services.solver.par_line

    async def slowly(start):
        house_clock.advance(seconds=20)
        return await par_line(start)

    monkeypatch.setattr(house._services.solver, "par_line", slowly)
    racer = ann.at("club")
    if goal == "daily":
        dealt = await ann.send("/daily")
    else:
        dealt = await racer.press((await racer.send("/race 617")).button("Join"))
    house_clock.advance(seconds=5)
    won = await ann.win(dealt)
    assert ("in 5 s" in won.text, "0:05" in won.shown.scene.result[0]) == (True, True)


@pytest.mark.parametrize("goal", ["daily", "race"])
async def test_those_who_finish_at_once_are_counted_together(
    ann, redis_store, house_clock, monkeypatch, goal
):
    apps = [App(redis_store, now=house_clock, flood=None) for _ in range(2)]
    players = [Person(app, f"P{n}").at("club") for n, app in enumerate(apps)]
    invitation = (await ann.at("club").send(f"/{goal}")).all_buttons[0]
    boards = [await player.press(invitation) for player in players]
    commit, both = redis_store.commit, asyncio.Barrier(2)

    async def together(change):
        await both.wait()
        made = await commit(change)
        await both.wait()
        return made

    house_clock.advance(seconds=1)
    monkeypatch.setattr(redis_store, "commit", together)
    wins = await asyncio.gather(*(players[n].win(boards[n], wasting=2 * n) for n in (0, 1)))
    monkeypatch.undo()
    for rank, won in enumerate(wins, 1):
        assert f"{rank} of 2" in won.text
        assert f"Rank {rank} of 2" in won.shown.scene.result[-1]
    for app in apps:
        await app.close()


@pytest.mark.parametrize("game", ["the same", "dealt again", "a partner's"])
async def test_par_is_no_longer_than_a_line_that_was_given(ann, bob, game):
    ann, bob = ann.at("club"), bob.at("club")
    dealt = await ann.send("/together 617" if game == "a partner's" else "/new 617")
    await ann.send("4a")
    promised = 1 + int(re.search(r"wins in (\d+)", (await ann.send("/hint")).text)[1])
    await ann.send("/undo")
    assert promised < len(winning(deal(617)).split())
    if game != "the same":
        await (ann.send("/new 617") if game == "dealt again" else bob.send("/together"))
    assert (await (bob if game == "a partner's" else ann).win(dealt)).shown.par == promised
