"""Every move in two taps, and never two moves for one."""

import re

import pytest

from benchmarks.taps import count_taps, figures
from bot.messages import Placement
from core.board import Board
from core.export import export_game
from core.game import Game, Start
from tests.bot.talk import DEAD_END, solution

#: 8♦ fits on two nines, 5♥ could go home or onto 6♠, and column 8 is empty.
CHOICES = "KCQC8D/KS9S/KD9C/KH5H/QS6S/QDJSTH/QHJCJDJHTCTDTS9D9H8C8H8S7C7D7H7S6C6D6H5C5D5S4C4D4S3C3S2C2S//--------"  # noqa: E501


async def table(player, code=CHOICES):
    game = Game.begin(Start.from_layout(Board.from_code(code), autoplay=False))
    return await player.send(f"/import {export_game(game)}")


def marked(seen):
    return "".join(b.label[0] for b in seen.all_buttons if "🎯" in b.label)


@pytest.mark.parametrize(("source", "targets"), [("1", "abcd238"), ("4", "abcd🏠58")])
async def test_a_tap_asks_where_it_would_only_guess(ann, source, targets):
    asked = await ann.press((await table(ann)).pile(source))
    assert (asked.moves, marked(asked)) == (0, targets)
    assert sorted(asked.shown.scene.targets) == sorted(targets.replace("🏠", "h"))
    moved = await ann.press(asked.pile(targets[-2]))
    assert (moved.moves, marked(moved)) == (1, "")
    assert moved.board.exposed(moved.board.places[int(targets[-2]) - 1]) == asked.board.exposed(
        asked.shown.scene.selected
    )


async def test_a_typed_tap_keeps_to_the_order_and_a_button_of_format_1_asks(ann):
    dealt = await table(ann)
    old = await ann.press(dealt.pile("1").id.removesuffix("-ask"))
    assert "8♦ is selected" in old.text
    assert "8♦ → column 2" in (await ann.send("1")).text


async def test_another_place_replaces_the_move(ann):
    moved = await ann.press((await table(ann)).pile("6"))
    assert [b.label for b in moved.buttons[-1]] == ["🏁 Finish", "10♥→8", "J♠→8"]
    other = moved.button("10♥→8")
    replaced = await ann.press(other)
    assert (replaced.moves, replaced.board.cells[0]) == (1, None)
    assert not (await ann.press(other)).ok
    assert (await ann.send("/export")).export.endswith("\n68x1")


async def test_a_replacement_must_come_from_where_the_last_move_did(ann):
    moved = await ann.press((await table(ann)).pile("6"))
    assert not (await ann.press(moved.button("10♥→8").id.replace("_68x1", "_18x1"))).ok


@pytest.mark.parametrize("picture", ["old", "new"])
@pytest.mark.parametrize("number", [1, 617])
async def test_a_card_and_then_its_destination_is_never_two_moves(ann, number, picture):
    seen = await ann.send(f"/new {number}")
    for made, move in enumerate(solution(number).split()[:-1], 1):
        first = await ann.press(seen.pile(move[0]))
        if first.shown.status == "playing":
            second = await ann.press((seen if picture == "old" else first).pile(move[1]))
            assert (second if second.ok else first).moves <= made
        if (await ann.send("/board")).moves == made:
            await ann.send("/undo")
        seen = await ann.send(move)


async def test_an_empty_place_after_a_card_takes_that_card(ann):
    moved = await ann.press((await ann.send("/new 6729")).pile("5"))
    parked = await ann.press(moved.pile("c"))
    assert (parked.moves, str(parked.board.cells[2])) == (1, "9♦")


async def test_the_pile_where_a_card_landed_moves_at_the_second_tap(ann):
    moved = await ann.press((await ann.send("/new 1")).pile("1"))
    held = await ann.press(moved.pile("a"))
    assert (held.moves, "moved already" in held.text) == (1, True)
    await ann.send("/new 6729")
    await ann.send("2h 8h")
    moved = await ann.press((await ann.send("/board")).pile("5"))
    held = await ann.press(moved.pile("2"))
    assert (await ann.press(held.pile("2"))).moves == held.moves + 1


async def test_the_solvers_lines_take_few_taps(house):
    within_two, mean = figures(await count_taps(house, range(1, 6)))
    assert within_two >= 0.98
    assert mean <= 1.25


async def test_following_hints_is_one_tap_a_move_in_cards_and_with_no_pop_up(ann):
    seen, taps = await ann.press((await ann.send("/new 617")).button("Hint")), 0
    while seen.hint:
        assert (seen.toast, seen.placement) == ("", Placement.REPLACE)
        assert not re.search(
            r"\b[1-8a-d][1-8a-dh](x\d+)?\b", seen.text.partition("💡")[2].split(". ")[0]
        )
        seen, taps = await ann.press(seen.button("▶️")), taps + 1
    assert (seen.shown.status, seen.moves) == ("won", taps)


async def test_any_other_move_ends_the_thread(ann):
    await ann.send("/new 617")
    assert (await ann.send((await ann.send("/hint")).hint)).hint is None


async def test_an_old_thread_never_marks_a_daily_unasked(ann, bob, house_clock):
    house_clock.advance(days=3)
    daily = (await bob.send("/daily")).board
    house_clock.advance(days=-3)
    await table(ann, daily.code)
    hinted = await ann.send("/hint")
    house_clock.advance(days=3)
    await ann.send("/daily")
    assert (await ann.press(hinted.button("▶️"))).hint is None
    assert "assisted" not in (await ann.send("/daily")).text


async def test_a_stuck_board_looks_stuck(ann):
    assert not (await ann.send("/new 1")).shown.scene.stuck
    assert (await ann.send(DEAD_END)).shown.scene.stuck == "No moves left"


async def test_one_tap_finishes_a_game_whose_cards_can_all_go_home(ann):
    assert not (await table(ann, "QCKC/KD/KH/KS/////--------")).offers("Finish")
    assert "can't all go home" in (await ann.send("finish")).text
    won = await ann.press((await ann.send("1a")).button("Finish"))
    assert (won.shown.status, won.moves) == ("won", 6)
