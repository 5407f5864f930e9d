import pytest

from bot.markup import Style, spans
from bot.messages import Placement
from core.deals import deal
from core.unwinnable import UNWINNABLE
from tests.bot.talk import solution


@pytest.mark.parametrize("typed", ["6729", "#6729", "6,729", "6.729", " 6729 "])
async def test_a_deal_number_is_read_as_people_write_it(ann, typed):
    assert (await ann.send(f"/new {typed}")).board == deal(6729)


@pytest.mark.parametrize("typed", ["6729 hard", "HARD 6729", "6729 sulit"])
async def test_a_hard_table_has_three_cells(ann, typed):
    assert (await ann.send(f"/new {typed}")).board == deal(6729, 3)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("11982", "can't be won with 4 cells"),
        ("169 hard", "can't be won with 3 cells"),
        ("169 2 cells", "can't be won with 2 cells"),
        ("1 1 cell", "can't be won with 1 cell,"),
        ("0", "from 1 to 2,147,483,647"),
        ("2147483648 hard", "from 1 to 2,147,483,647"),
        ("5 cells", "from 1 to 4 cells"),
        ("easy hard", "Easy and expert deals have 4 cells"),
        ("easy 617", "/new 6729"),
        ("hard 2 cells", "/new 6729"),
        ("617 later", "/new 6729"),
        ("banana", "/new 6729"),
        ("9" * 5000, "/new 6729"),
    ],
)
async def test_a_deal_that_is_not_dealt_leaves_the_game_alone(ann, typed, reason):
    await ann.send("/new 1")
    refused = await ann.send(f"/new {typed}")
    assert not refused.ok
    assert reason in refused.text
    assert (await ann.send("/board")).shown.deal == 1


@pytest.mark.parametrize("locale", ["en", "id"])
async def test_the_deals_given_as_examples_are_dealt(person, locale):
    asker = person("Ann", locale=locale)
    advice = spans((await asker.send("/new what")).reply.text)
    examples = [text for text, styles in advice if Style.CODE in styles]
    assert [(await asker.send(example)).ok for example in examples] == [True] * 4


async def test_a_random_hard_table_can_be_won(ann):
    deals = {(await ann.send("/new hard")).shown.deal for _ in range(20)}
    assert len(deals) > 1
    assert not deals & UNWINNABLE[3]


async def test_a_newcomer_is_one_tap_from_a_game(person):
    for command in ("/start", "/help", "/rules", "/board", "/move 5 2", "/resume"):
        newcomer = person(command)
        assert (await newcomer.press((await newcomer.send(command)).button("Play"))).moves == 0


async def test_play_never_replaces_an_unfinished_game(ann):
    play = (await ann.send("/start")).button("Play")
    await ann.send("/new 6729")
    await ann.send("5 a")
    assert (await ann.press(play)).moves == 1


async def test_undo_and_redo_reach_both_ends(ann):
    dealt = await ann.send("/new 617")
    won = await ann.send(solution(617))
    assert (await ann.send("/undo")).moves == won.moves - 1
    assert (await ann.send("/undo 5")).moves == won.moves - 6
    assert (await ann.send("/undo 9999")).board == dealt.board
    assert not (await ann.send("/undo")).ok
    assert (await ann.send("/redo all")).shown.status == "won"
    assert not (await ann.send("/redo")).ok


@pytest.mark.parametrize("count", ["0", "-1", "soon", "1.5", "1 2", "that later"])
async def test_an_unreadable_count_gets_an_example(ann, count):
    await ann.send("/new 6729")
    await ann.send("5 a")
    assert "/undo 3" in (await ann.send(f"/undo {count}")).text
    assert (await ann.send("/board")).moves == 1


async def test_a_restart_can_be_redone(ann):
    await ann.send("/new 6729")
    played = await ann.send("2h 52 3a")
    restarted = await ann.send("/restart")
    assert restarted.moves == 0
    assert (await ann.press(restarted.button("Back to move 3"))).board == played.board


async def test_a_win_gives_moves_time_and_par(ann, house_clock):
    dealt = await ann.send("/new 617")
    house_clock.advance(minutes=4, seconds=5)
    won = await ann.win(dealt, wasting=2)
    assert f"{won.moves} moves in 4 min 5 s" in won.text
    assert f"Par {won.moves - 2} (best known): you took 2 more" in won.text
    assert "All your own work" in won.text
    following = await ann.press(won.button("New game"))
    assert (following.moves, following.placement) == (0, Placement.NEW)
    assert not (await ann.press(won.button("New game"))).ok


async def test_a_game_follows_its_player_and_bears_their_name(ann, bob):
    await ann.at("club").send("/new 1")
    assert "Bob" in (await bob.at("club").send("/new 2")).text
    mine = await ann.send("/board")
    assert (mine.shown.deal, mine.text.split()[0]) == (1, "Ann")


@pytest.mark.parametrize("table", ["meja sulit", "6729 meja sulit", "Meja Sulit #6.729"])
async def test_a_hard_table_may_be_named_in_two_words(ann, table):
    assert len((await ann.send(f"/new {table}")).board.cells) == 3
