from dataclasses import replace
from functools import reduce
from random import Random
from statistics import mean

import pytest

from core import advice
from core.advice import Rescue
from core.deals import deal
from core.game import MAX_MOVES, Game, Start
from core.moves import move_from
from core.solver import Solution, Verdict, line_within, solve
from tests.core.positions import played, wander
from tests.core.solver.lines import assert_wins, ending

on_and_off = pytest.mark.parametrize("autoplay", [True, False])


def test_without_autoplay_the_first_hint_on_deal_6729_sends_the_ace_of_spades_home():
    line = advice.winning_line(deal(6729), autoplay=False).moves
    assert str(line[0]) == "2h"
    assert_wins(deal(6729), line, autoplay=False)


@on_and_off
@pytest.mark.parametrize("number", [1, 617, 6729])
def test_par_is_the_line_that_hints_follow_from_the_deal(number, autoplay):
    par = advice.par_line(Start(number, autoplay=autoplay))
    assert par == advice.winning_line(deal(number), autoplay=autoplay)
    assert_wins(deal(number), par.moves, autoplay=autoplay)


def test_without_autoplay_every_safe_card_is_hinted_first():
    board = deal(617)
    for move in advice.winning_line(board, autoplay=False).moves:
        assert board.safe_move() in (None, move)
        board = board.play(move)
    assert board.is_won


def test_following_hints_takes_under_42_moves():
    lines = [advice.winning_line(deal(number), autoplay=True).moves for number in range(1, 11)]
    assert all(lines)
    assert mean(map(len, lines)) < 42


def test_near_the_end_hints_follow_a_shortest_line():
    rng, checked = Random(1), 0
    for number in range(1, 31):
        board = wander(Start.from_layout(ending(number, 10)), rng, 4).board
        line = advice.winning_line(board, autoplay=True).moves
        if 0 < len(line) <= 12:
            assert_wins(board, line)
            assert line_within(board, len(line) - 1) is None
            checked += 1
    assert checked > 15


def test_a_whole_line_of_hints_ends_in_the_fewest_moves():
    line = advice.winning_line(deal(617), autoplay=True).moves
    assert_wins(deal(617), line)
    assert len(line) < len(solve(deal(617), short=True).moves)
    near_the_end = reduce(Game.play, line[:-15], Game.begin(Start(617))).board
    assert line_within(near_the_end, 14) is None


def test_a_lost_position_gets_no_move_even_with_an_ace_exposed():
    board = deal(6729, 0)
    assert board.safe_move()
    assert advice.winning_line(board, autoplay=True) == Solution(Verdict.UNWINNABLE)
    assert advice.verdict(board, autoplay=True) is Verdict.UNWINNABLE


def test_par_is_counted_with_the_games_own_autoplay():
    assert 0 < len(advice.par_line(Start(617)).moves) <= len(solve(deal(617), short=True).moves)
    assert len(advice.par_line(Start(617, autoplay=False)).moves) > 52
    assert advice.par_line(Start(1, cells=0)).moves == ()


def lost_games(autoplay, count):
    games = (wander(Start(n, autoplay=autoplay), Random(n), 25) for n in range(1, 1000))
    lost = (game for game in games if solve(game.board).verdict is Verdict.UNWINNABLE)
    return [next(lost) for _ in range(count)]


@on_and_off
def test_rescue_finds_the_move_that_lost(autoplay):
    for game in lost_games(autoplay, 5):
        verdicts = [solve(board, autoplay=autoplay).verdict for board in game.boards()]
        last_hope = verdicts.index(Verdict.UNWINNABLE) - 1
        assert advice.rescue(game) == Rescue(Verdict.UNWINNABLE, last_hope, certain=True)


def test_rescue_ignores_undone_moves():
    (game,) = lost_games(True, 1)
    assert advice.rescue(game.seek(advice.rescue(game).cursor)) == Rescue(Verdict.WINNABLE)


def test_a_deal_that_was_lost_from_the_start_has_no_way_back():
    lost = Rescue(Verdict.UNWINNABLE, None, certain=True)
    assert advice.rescue(Game.begin(Start(1, cells=1))) == lost
    assert advice.rescue(played(Start(1, cells=1), "1a")) == lost


def test_rescue_is_not_certain_past_a_position_that_it_could_not_judge(monkeypatch):
    monkeypatch.setattr(advice, "QUICK_BUDGET", 1)
    monkeypatch.setattr(advice, "_SECOND_LOOKS", 2)
    assert advice.rescue(played(Start(1), "1a 4b 1c 7d")) == Rescue(Verdict.UNWINNABLE, 1, False)


def test_a_loss_that_needs_a_large_proof_is_seen_at_once_and_named():
    game = played(Start(1941), "1a 2b 3c")
    assert advice.verdict(game.seek(2).board, autoplay=True) is Verdict.UNWINNABLE
    assert advice.rescue(game) == Rescue(Verdict.UNWINNABLE, 1, certain=True)


def test_rescue_bisects_the_longest_game(monkeypatch):
    short = played(Start(10), "1a 1b 1c 1d")
    last_hope = advice.rescue(short).cursor
    dawdling = (move_from("ab"), move_from("ba")) * (MAX_MOVES // 2 - 2)
    moves = short.moves[:1] + dawdling + short.moves[1:]
    searches = []
    monkeypatch.setattr(advice, "solve", lambda *a, **k: searches.append(a) or solve(*a, **k))
    found = advice.rescue(replace(short, moves=moves, cursor=MAX_MOVES))
    assert found.cursor == last_hope + len(dawdling)
    assert len(searches) <= 14
