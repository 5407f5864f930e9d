from dataclasses import replace
from functools import reduce
from itertools import pairwise
from random import Random

import pytest

from core import review as reviewing
from core.deals import deal
from core.game import Game, Start
from core.moves import move_from
from core.review import MAX_JUDGED, Review, review
from core.solver import Verdict, line_within, shortest, solve
from tests.core.positions import played, wander
from tests.core.solver.lines import ending, fewest_moves

on_and_off = pytest.mark.parametrize("autoplay", [True, False])


def finish(game, *, short=True):
    for move in solve(game.board, autoplay=game.start.autoplay, short=short).moves:
        game = game.play(move)
    return game


def countdown(game):
    return tuple((index, game.cursor - index) for index in range(game.cursor + 1))


def test_without_autoplay_the_short_line_counts_down_has_no_mistakes_and_proves_nothing():
    game = finish(Game.begin(Start(617, autoplay=False)))
    assert review(game) == Review(countdown(game), (), None, exact_from=None)


def test_a_shortest_line_counts_down_has_no_mistakes_and_is_proven():
    game = reduce(Game.play, shortest(deal(1008)).moves, Game.begin(Start(1008)))
    assert review(game) == Review(countdown(game), (), None, exact_from=0)


def test_figures_are_the_minima_from_the_move_that_it_names():
    game = finish(Game.begin(Start(1005)), short=False)
    found, boards = review(game), list(game.boards())
    assert 0 < found.exact_from < game.cursor - 12
    for index, left in found.to_go[found.exact_from :]:
        assert len(line_within(boards[index], left)) == left
    assert {mistake.exact for mistake in found.costly} == {True, False}
    for mistake in found.costly:
        assert mistake.exact == (mistake.number > found.exact_from)


def test_an_exact_mistake_costs_what_a_breadth_first_search_says():
    board = ending(3, 2)
    wasted = next(
        m for m in board.legal_moves() if not line_within(board.play(m, autoplay=True), 1)
    )
    game = Game.begin(Start.from_layout(board)).play(wasted)
    found = review(game)
    [mistake] = found.costly
    assert (found.exact_from, mistake.exact) == (0, True)
    assert mistake.cost == 1 + fewest_moves(game.board, 3) - fewest_moves(board, 2)
    assert fewest_moves(board.play(mistake.better, autoplay=True), 1) == 1


def test_a_lost_game_is_exact_where_its_loss_is_certain(monkeypatch):
    start = Start.from_layout(ending(2, 30, cells=1))
    games = (wander(start, Random(seed), 4) for seed in range(100))
    game = next(game for game in games if solve(game.board).verdict is Verdict.UNWINNABLE)
    found = review(game)
    assert found.losing.exact
    assert found.losing.cost == len(shortest(found.losing.board).moves)
    assert found.exact_from < found.losing.number
    doubtful = replace(reviewing.rescue(game), certain=False)
    monkeypatch.setattr(reviewing, "rescue", lambda _game: doubtful)
    assert review(game).exact_from is None


@on_and_off
@pytest.mark.parametrize("number", [5, 6, 7])
def test_estimates_are_consistent_and_the_costliest_moves_are_named(number, autoplay):
    game = finish(Game.begin(Start(number, autoplay=autoplay)), short=False)
    found, boards = review(game), list(game.boards())
    assert [index for index, _ in found.to_go] == list(range(game.cursor + 1))
    costs = [1 + after - before for (_, before), (_, after) in pairwise(found.to_go)]
    assert min(costs) >= 0
    assert found.costly
    assert sorted(m.cost for m in found.costly) == [cost for cost in sorted(costs)[-3:] if cost]
    assert list(found.costly) == sorted(found.costly, key=lambda mistake: mistake.number)
    for mistake in found.costly:
        index = mistake.number - 1
        assert (mistake.played, mistake.cost) == (game.moves[index], costs[index])
        assert boards[index].play(mistake.better) != boards[index].play(mistake.played)


def test_a_move_from_cell_to_cell_costs_just_itself():
    for number in (1, 10, 14):
        (_, before), (_, after) = review(played(Start(number), "1a ad")).to_go[1:]
        assert after == before


@on_and_off
def test_the_losing_move_is_named_with_one_that_still_wins(autoplay):
    game = played(Start(10, autoplay=autoplay), "1a 1b 1c 1d")
    found = review(game)
    number = found.losing.number
    before = game.seek(number - 1)
    assert found.losing.played == game.moves[number - 1]
    assert solve(before.play(found.losing.played).board).verdict is Verdict.UNWINNABLE
    assert solve(before.play(found.losing.better).board).verdict is Verdict.WINNABLE
    assert [left is None for _, left in found.to_go] == [index >= number for index in range(5)]


def test_a_deal_that_was_never_winnable_blames_no_move():
    found = review(played(Start(1, cells=1), "1a"))
    assert found == Review(((0, None), (1, None)), (), None, is_lost=True)


def test_undone_moves_are_left_out():
    found = review(wander(Start(1), Random(1), 5).seek(0))
    assert found == Review(((0, len(solve(deal(1), short=True).moves)),), (), None)


def test_a_long_game_is_sampled_from_its_first_position_to_its_last(monkeypatch):
    game = played(Start(1), "1a")
    for move in ["ab", "ba"] * 500:
        game = game.play(move_from(move))
    game, searches = finish(game), []
    monkeypatch.setattr(reviewing, "_BUDGET", 600)
    monkeypatch.setattr(reviewing, "solve", lambda *a, **k: searches.append(a) or solve(*a, **k))
    found = review(game)
    assert len(searches) <= len(found.to_go) <= MAX_JUDGED + 3
    assert (found.to_go[0][0], found.to_go[-1]) == (0, (game.cursor, 0))
    assert all(left < 60 for _, left in found.to_go)
    assert len(found.costly) == 3
