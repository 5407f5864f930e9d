"""Where two features meet: help, runs, the history and the shared table."""

import pytest

from bot.games import tables
from bot.games.play import history
from bot.store.transaction import atomically
from tests.bot.commands.test_asking import race
from tests.bot.commands.test_history import listed
from tests.bot.commands.test_puzzles import line, solve
from tests.bot.store.contents import contents
from tests.bot.talk import solution


@pytest.mark.parametrize("askers", [["ann"], ["bob"], ["ann", "bob"]])
async def test_a_puzzle_that_was_helped_before_it_was_begun_ends_no_run(ann, bob, askers):
    for number in (2, 3):
        await solve(bob, number)
    people = {"ann": ann.at("club"), "bob": bob.at("club")}
    await people["ann"].send("/together puzzle 1")
    await people["bob"].send("/together")
    for asker in askers:
        await people[asker].send("/hint")
    assert "Only a first try" in (await solve(bob, 1)).text
    assert "3 in a row" in (await solve(bob, 4)).text


async def test_a_look_at_a_solved_puzzle_gives_up_none(ann):
    for number in (2, 3):
        await solve(ann, number)
    first, *rest = line(1).split()
    await ann.send("/puzzle 1")
    await ann.send(first)
    await ann.press((await ann.send("/history")).button("#3"))
    looked = await ann.press((await ann.send("/history")).button("#2"))
    assert "1 in a row" in looked.text
    await ann.press(looked.button("Bring back"))
    assert "3 in a row" in (await ann.send(" ".join(rest))).text


async def test_a_look_at_a_solved_puzzle_is_no_way_to_drop_a_hard_one(ann):
    await solve(ann, 2)
    await ann.send("/puzzle 1")
    await ann.send(line(1).split()[0])
    await ann.press((await ann.send("/history")).button("#2"))
    assert "1 in a row" in (await solve(ann, 3)).text


async def test_yes_brings_back_the_table_that_was_asked_for(ann, bob):
    ann, bob = ann.at("club"), bob.at("club", admin=True)
    await race(bob, "1")
    for command in ("/together 1", "/move 1a", "/hint", "/together 2"):
        await ann.send(command)
    back = await bob.press((await bob.send("/together back")).button("Yes"))
    assert (back.shown.deal, back.moves) == (1, 1)


async def test_restarts_that_anyone_may_make_push_no_table_out(ann, bob):
    ann, bob = ann.at("club"), bob.at("club")
    for command in ("/together 1", "/move 1a 2b 3c", "/together 2"):
        await ann.send(command)
    for command in ["/together", *["/move 1a", "/restart"] * 25]:
        assert (await bob.send(command)).ok
    tables = await ann.press((await ann.send("/history")).button("Shared"))
    assert "Deal #1 · at move 3" in tables.text
    assert "move 0" not in tables.text


async def test_a_table_that_is_brought_back_from_a_restart_counts_once(ann):
    ann, moves = ann.at("club"), solution(1).split()
    for text in ("/together 1", f"/move {' '.join(moves[:6])}", "/restart", f"/move {moves[0]}"):
        await ann.send(text)
    await ann.send("/together back")
    won = await ann.send(f"/move {' '.join(moves[6:])}")
    assert "1 of 1" in won.text
    assert "Together" in (await ann.press(won.button("Replay"))).text


async def test_par_is_no_longer_than_a_line_seen_at_a_table_or_copied(ann, bob, person):
    await ann.at("club").send("/together 617")
    await bob.at("club").send("/together")
    moves = (await ann.at("club").send("/solve")).text.rpartition("\n")[2]
    for player, played in ((bob, solution(617)), (person("Cat"), moves)):
        await player.send("/new 617")
        assert (await player.send(played)).shown.par == len(moves.split()) == 41


async def test_in_turns_a_move_of_ones_own_earns_another_undo(ann, bob):
    ann, bob = ann.at("club"), bob.at("club")
    await ann.send("/together 1 turns")
    await bob.send("/together")
    steps = [(bob, "/move 1a"), (ann, "/move 2b"), (bob, "/undo"), (bob, "/undo")]
    for player, command in [*steps, (bob, "/move 3a"), (ann, "/move 2b"), (bob, "/undo")]:
        assert (await player.send(command)).ok, command


async def test_the_history_says_where_a_won_game_stands_and_no_open_races_number(ann):
    await ann.win(await ann.send("/new 2"))
    for command in ("/restart", "1a"):
        await ann.send(command)
    await race(ann, "617")
    await ann.send("1a")
    text = (await ann.send("/history")).text
    assert "· at move 1 ·" in text.partition("Deal #2 · won in")[2]
    assert ("617" in text, len(await listed(ann))) == (False, 2)


async def test_forget_reaches_a_kept_table_that_has_no_move(ann, bob, redis_store):
    """Only an upgrade keeps such a one."""

    async def keep(tx):
        saved = (await tables.load(tx, dealt.live)).saved.model_copy(update={"id": "sold"})
        await history.put_aside(tx, saved)

    dealt = await ann.at("club").send("/together 9")
    await atomically(redis_store, keep)
    await ann.press((await ann.send("/forget")).button("Yes"))
    assert "Ann" not in repr(await contents(redis_store))
