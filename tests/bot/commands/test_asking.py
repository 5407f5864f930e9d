"""Help asks first wherever it would cost something, and only there."""

from dataclasses import replace

import pytest

from core import puzzles
from tests.bot.commands.test_daily import todays_number
from tests.bot.commands.test_page import on_page
from tests.bot.commands.test_puzzles import line, solve, spoiler
from tests.bot.talk import DEAD_END

PAGE_AT = "https://cards.example.org"


def asks(seen):
    return [button.label for button in seen.all_buttons] == ["Yes, help me", "No, play on"]


async def race(player, deal):
    racer = player.at("club")
    return await racer.press((await racer.send(f"/race {deal}")).button("Join"))


@pytest.mark.parametrize("command", ["hint", "solve", "rescue"])
@pytest.mark.parametrize("way", ["typed", "tapped", "on the page"])
@pytest.mark.parametrize("goal", ["daily", "race"])
async def test_a_challenge_asks_once_by_any_way_in(ann, command, way, goal):
    opened = await (ann.send("/daily") if goal == "daily" else race(ann, "1"))
    page, button = await on_page(ann), f"{command}__{opened.shown.game}__"
    press = page.press if way == "on the page" else ann.press

    def ask():
        return ann.send(f"/{command}") if way == "typed" else press(button)

    for _ in range(2):
        assert asks(asked := await ask())
        assert (asked.hint, "assisted" in (await ann.send("/board")).text) == (None, False)
    assert not asks(await press(asked.button("No")))
    assert not asks(await press(asked.button("Yes")))
    assert "assisted" in (await ann.send("/board")).text
    assert not asks(await ask())


@pytest.mark.parametrize("command", ["/hint", "/solve", "/review"])
@pytest.mark.parametrize("answer", ["Yes", "No"])
async def test_a_puzzles_first_try_asks(ann, command, answer):
    first, *rest = line(1).split()
    await ann.send("/puzzle 1")
    await ann.send(first)
    asked = await ann.send(command)
    assert (asks(asked), "run" in asked.text) == (True, True)
    await ann.press(asked.button(answer))
    assert ("At the first try" in (await ann.send(" ".join(rest))).text) == (answer == "No")


@pytest.mark.parametrize(
    "before",
    [
        ["/new 1"],
        ["/daily", "/new 40000"],
        ["/daily yesterday"],
        ["/together 1"],
        ["/together puzzle 1"],
        ["/puzzle 1", spoiler(1), "/undo"],
    ],
    ids=" ".join,
)
async def test_where_it_costs_nothing_it_does_not_ask(ann, before):
    for text in before:
        await (ann.at("club") if "together" in text else ann).send(text)
    assert (await ann.at("club").send("/hint")).hint


async def test_a_daily_that_is_won_or_closed_does_not_ask(ann, bob, house_clock):
    await ann.win_daily()
    await ann.send("/undo 3")
    assert (await ann.send("/hint")).hint
    await bob.send("/daily")
    house_clock.advance(days=1)
    assert (await bob.send("/hint")).hint


@pytest.mark.parametrize("command", ["/hint", "/solve"])
async def test_a_hint_that_could_only_say_go_back_is_no_help(ann, command):
    await race(ann, "1")
    await ann.send(DEAD_END)
    assert "No legal move" in (await ann.send(command)).text
    assert "All your own work" in (await ann.win(await ann.send("/restart"))).text

    await ann.send("/puzzle 1")
    await ann.send(spoiler(1))
    assert "spoils" in (await ann.send(command)).text
    await ann.send("/undo")
    assert "assisted" not in (await ann.send(line(1))).shown.scene.result[1]


async def test_a_puzzles_rescue_is_free(ann):
    await ann.send("/puzzle 1")
    assert not asks(await ann.send("/rescue"))
    assert "At the first try" in (await solve(ann, 1)).text


async def test_the_tutorial_asks_before_it_costs_a_race_on_its_deal(ann):
    joined = await race(ann, "6729")
    assert asks(await ann.send("/tutorial"))
    assert asks(await ann.send("/start tutorial____"))
    assert not (await ann.send("/start tutorial____yes")).ok
    assert "All your own work" in (await ann.win(joined)).text


@pytest.mark.parametrize("way", ["/together", "a tap", "the page"])
async def test_a_table_that_has_had_help_asks_before_it_costs_a_race(ann, bob, way):
    ann, bob = ann.at("club"), bob.at("club")
    await race(bob, "1")
    await ann.send("/together 1")
    table, press = await ann.send("/hint"), bob.press
    if way == "the page":
        page = await on_page(bob)
        await page.press(table.page_button.id)

        def press(button):
            return page.press(button, owner=table.live)

    asked = await (bob.send(way) if way == "/together" else press(table.pile(1)))
    assert asks(asked)
    assert "assisted" not in (await replace(bob, room=None).send("/board")).text
    await press(asked.button("Yes"))
    assert (await press(table.pile(1))).moves == 1
    assert "assisted" in (await replace(bob, room=None).send("/board")).text


async def test_a_group_is_not_told_that_a_deal_is_the_dailys(house, person, ann, bob):
    number, aloud = await todays_number(house, person), ann.at("club", discreet=False)
    await ann.send("/daily")
    dealt = await aloud.send(f"/new {number}")
    assert "Send /hint" in (await aloud.press(dealt.button("Hint"))).text
    asked = await aloud.send("/hint")
    assert (asks(asked), "daily" in f"{asked.text} {asked.all_buttons}") == (True, False)
    assert not (await bob.at("club").press(asked.button("Yes"))).ok
    assert (await aloud.press(asked.button("Yes"))).hint


async def test_a_puzzles_own_line_is_not_held_against_one_who_finds_it(ann, bob):
    await ann.send("/puzzle 1")
    given = (await ann.take("/solve")).text.splitlines()[-1]
    await bob.send("/puzzle 1")
    assert "At the first try" in (await bob.send(given)).text
    assert len(given.split()) == puzzles.puzzle(1).moves
