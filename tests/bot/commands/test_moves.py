import pytest

from bot.messages import Placement
from core.deals import deal
from core.game import MAX_MOVES
from core.moves import move_from
from tests.bot.talk import DEAD_END, solution


async def test_the_walkthrough_by_taps(ann):
    await ann.send("/settings autoplay off")
    seen = await ann.send("/new 6729")
    assert (await ann.send("/hint")).hint == "2h"
    for card in ("A♠", "2♠"):
        seen = await ann.press(seen.button(card))
    assert (seen.moves, seen.board.homes, seen.board.cells) == (2, (0, 0, 0, 2), (None,) * 4)
    seen = await ann.press(seen.button("9♦"))
    assert [str(card) for card in seen.board.columns[1][-2:]] == ["10♣", "9♦"]
    assert seen.placement is Placement.REPLACE


@pytest.mark.parametrize(
    "typed", ["/move 5 2", "/m 52", "5 2", "/MOVE@bot 5→2", "/m52", "move 5 2"]
)
async def test_a_move_is_typed_in_many_ways(ann, typed):
    await ann.send("/new 6729")
    await ann.send("2h")
    assert str((await ann.send(typed)).shown.scene.last.move) == "52"


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("5 3", "9♦ needs a black 10, and column 3 ends in 6♥."),
        ("1 2", "A King needs an empty column or cell"),
        ("5 h", "its home needs A♦ next"),
        ("a 1", "no card in cell a"),
        ("2♦ h", "2♦ lies under 9♦"),
        ("5 f", "Write 5 cell or 5 h"),
        ("5 2 3", "Write 52x3"),
        ("the 9 the 10", "Which suit is “the 9”?"),
        ("the 9 to the 10", "No move here fits “the 9 → the 10”"),
        ("52 hello", "“hello”"),
        ("/move", "/move 5 2"),
        ("1a a1 " * 251, "500 moves"),
        ("/move " + "5" * 6000, "6,000 characters"),
        ("/mvoe 5 2", "Try /move"),
    ],
)
async def test_a_refusal_says_why_and_changes_nothing(ann, typed, why):
    await ann.send("/new 6729")
    refused = await ann.send(typed)
    assert not refused.ok
    assert why in refused.text
    assert (await ann.send("/board")).moves == 0


async def test_several_moves_stop_at_the_first_illegal_one(ann):
    await ann.send("/new 6729")
    seen = await ann.send("2h 3a 13 4b")
    assert (seen.ok, seen.moves) == (False, 2)
    assert "stopped at 13" in seen.text


async def test_letters_make_5d_ambiguous_only_when_that_card_is_exposed_elsewhere(ann):
    await ann.send("/new 6729")
    await ann.send("/settings suits letters")
    assert "two readings" in (await ann.send("3c")).text
    assert (await ann.send("3-c")).ok
    assert (await ann.send("5d")).offers("d·9D")


async def test_a_game_stops_at_its_limit_and_can_still_be_undone(ann):
    await ann.send("/new 1")
    await ann.send("1a")
    for _ in range(MAX_MOVES // 500):
        seen = await ann.send("ab ba " * 250)
    assert (seen.ok, seen.moves) == (False, MAX_MOVES)
    assert "5,000 moves" in seen.text
    assert (await ann.send("/undo")).moves == MAX_MOVES - 1


async def test_no_legal_move_is_said_and_undo_is_offered(ann):
    await ann.send("/new 1")
    stuck = await ann.send(DEAD_END)
    assert stuck.shown.status == "stuck"
    assert "No legal move" in stuck.text
    assert (await ann.press(stuck.button("Undo"))).shown.status == "playing"


async def test_a_doubled_tap_moves_once_and_a_quick_player_may_tap_ahead(ann):
    dealt = await ann.send("/new 6729")
    await ann.press(dealt.pile(5))
    doubled = await ann.press(dealt.pile(5))
    assert (doubled.ok, doubled.placement) == (False, Placement.NOTE)
    assert (await ann.press(dealt.pile(3))).moves == 2


async def test_a_doubled_destination_tap_is_harmless_when_autoplay_takes_the_card(ann, house_clock):
    layout = "\n".join(": " + " ".join(map(str, column)) for column in deal(6729).columns)
    for old, new in (("10♣ A♠", "A♠ 2♠"), ("7♦ 2♠", "7♦ 10♣"), ("3♦ K♥", "K♥ 3♦")):
        layout = layout.replace(old, new)
    dealt = await ann.send(f"/import {layout}")
    for button in (dealt.button("From → to"), dealt.button("2♠"), dealt.button("3♦")):
        seen = await ann.press(button)
    assert (seen.moves, seen.board.cards_home) == (1, 2)
    assert not (await ann.press(dealt.button("3♦"))).ok
    house_clock.advance(seconds=3)
    assert (await ann.press(seen.button("3♦"))).moves == 2


async def test_a_button_of_an_earlier_game_does_nothing_on_the_same_deal(ann):
    old = await ann.send("/new 6729")
    await ann.send("/new 6729")
    assert not (await ann.press(old.pile(5))).ok
    assert (await ann.send("/board")).moves == 0


async def test_someone_elses_tap_gets_a_private_offer(ann, bob):
    dealt = await ann.at("club").send("/new 6729")
    note = await bob.at("club").press(dealt.pile(5))
    assert (note.ok, note.private) == (False, True)
    assert "Bob" in (await bob.at("club").press(note.button("Play"))).text
    assert (await ann.send("/board")).moves == 0


@pytest.mark.parametrize(
    "button", ["", "x", "pile____", "pile____z", "step____99", "nope____", "join____", "erase____x"]
)
async def test_a_button_that_we_never_made_is_refused(ann, button):
    await ann.send("/new 1")
    assert "out of date" in (await ann.press(button)).text


async def test_any_line_can_be_played_by_buttons_alone(ann):
    seen, asked_how_many = await ann.send("/new 617"), False
    for move in map(move_from, solution(617).split()):
        before = seen.moves
        seen = await ann.press(seen.button("From → to"))
        await ann.press(seen.pile(move.source))
        seen = await ann.press(seen.pile(move.source))
        assert seen.shown.scene.selected is move.source
        seen = await ann.press(seen.pile(move.target))
        if seen.moves == before:
            asked_how_many = True
            seen = await ann.press(seen.button(f"{move.cards} card"))
        assert seen.shown.scene.last.move == move
    assert seen.shown.status == "won"
    assert asked_how_many


async def test_taps_can_always_ask_for_a_destination(ann):
    await ann.send("/settings taps ask")
    dealt = await ann.send("/new 6729")
    chosen = await ann.press(dealt.pile(5))
    assert chosen.moves == 0
    assert "needs a black 10" in (await ann.press(dealt.pile(3))).text
    assert (await ann.press(dealt.pile("c"))).offers("c·9♦")
    assert not (await ann.press(dealt.pile("c"))).ok
    await ann.press(dealt.pile(1))
    assert (await ann.press(chosen.button("Cancel"))).shown.scene.selected is None


async def test_a_refused_move_is_quoted_in_the_players_language(person):
    sari = person("Sari", locale="id")
    await sari.send("/new 6729")
    assert "berhenti di 4 sel" in (await sari.send("7 sel 6 sel 1 sel 3 sel 4 sel")).text
