"""What a newcomer is dealt, and what a veteran has to chase."""

import pytest

from core import solver
from core.deals import deal
from core.easy import EASY_DEALS
from core.solver import Solution, Verdict
from tests.bot.store.contents import contents


async def win(player, number, wasting=0):
    return await player.win(await player.send(f"/new {number}"), wasting)


async def runs(player):
    return (await player.send("/stats")).text.partition("run of wins ")[2].splitlines()[0]


async def test_the_buttons_deal_easy_games_until_three_are_won(ann):
    seen, easy = await ann.press((await ann.send("/start")).button("Play")), []
    for _ in range(4):
        easy.append(seen.shown.deal in EASY_DEALS)
        seen = await ann.press((await ann.win(seen)).button("New game"))
    assert easy == [True, True, True, False]


@pytest.mark.parametrize("size", ["2 cells", "1 cell"])
async def test_a_random_small_table_can_be_won_and_is_followed_by_its_like(ann, size):
    for _ in range(3):
        won = await ann.win(await ann.send(f"/new {size}"))
        assert won.shown.status == "won"
    assert len((await ann.press(won.button("New game"))).board.cells) == int(size[0])


async def test_a_table_that_the_solver_cannot_judge_is_dealt_by_number_only(ann, monkeypatch):
    asked, solve = [], solver.solve

    def unsure_at_first(board, **options):
        asked.append(board)
        return Solution(Verdict.UNKNOWN, ()) if len(asked) <= 3 else solve(board, **options)

    monkeypatch.setattr(solver, "solve", unsure_at_first)
    assert "couldn't tell" in (await ann.send("/new 2000000")).text
    assert (await ann.send("/new 2 cells")).board != asked[2]


async def test_next_keeps_the_size_and_passes_over_lost_tables(ann):
    assert (await ann.send("/new next")).shown.deal == 1
    await ann.send("/new 168 hard")
    dealt = await ann.send("/new berikutnya")
    assert dealt.board == deal(170, 3)
    await ann.send("/new 2147483647")
    assert not (await ann.send("/new next")).ok


async def test_an_open_challenge_is_not_drawn_on(ann, house_clock):
    await win(ann, 617)
    await ann.win(daily := await ann.send("/daily"))
    assert [b.label for b in (await ann.send("/stats")).all_buttons] == ["✅ #617"]
    assert (await ann.send("/new next")).shown.deal == 618
    house_clock.advance(days=1)
    assert (await ann.press((await ann.send("/stats")).all_buttons[0])).board == daily.board


async def test_a_run_counts_different_deals_and_ends_with_a_game_given_up(ann):
    for number in (1, 2, 1):
        await win(ann, number)
    await ann.send("/new 9")
    await ann.send("/new 3")
    await ann.send("1a")
    assert await runs(ann) == "2, longest 2"
    await ann.send("/new 4")
    assert await runs(ann) == "0, longest 2"
    await win(ann, 5)
    assert await runs(ann) == "1, longest 2"
    assert "Won: 80%" in (await ann.send("/stats")).text


async def test_a_game_that_is_brought_back_keeps_the_run(ann):
    await win(ann, 1)
    await ann.send("/new 2")
    await ann.send("1a")
    await ann.win(await ann.press((await ann.send("/new 3")).button("Bring back")))
    assert await runs(ann) == "2, longest 2"


async def test_a_win_says_when_it_beats_the_players_own_best(ann):
    wins = [await win(ann, 617, wasting) for wasting in (4, 4, 2, 6, 0)]
    assert ["Your best" in won.text for won in wins] == [False, False, True, False, True]
    assert f"it was {wins[2].moves} moves" in wins[4].text


async def test_a_recent_game_is_dealt_again_and_a_double_tap_loses_nothing(ann):
    await ann.send("/new 618 2 cells")
    await ann.send("1a")
    await ann.send("/new 5")
    await ann.send("1a")
    again = (await ann.send("/stats")).button("#618 · 2 cells")
    await ann.press(again)
    dealt = await ann.press(again)
    assert dealt.board == deal(618, 2)
    assert (await ann.press(dealt.button("Bring back"))).shown.deal == 5


async def test_someone_elses_name_gets_no_statistics(ann):
    refused = await ann.send("/stats @bob")
    assert (refused.ok, refused.picture) == (False, None)


async def test_bests_are_forgotten(ann, redis_store):
    await win(ann, 617)
    await ann.press((await ann.send("/forget")).button("delete"))
    assert not [key for key in await contents(redis_store) if "Ann" in str(key)]
