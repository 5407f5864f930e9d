import pickle
from dataclasses import replace
from functools import cache, reduce
from itertools import pairwise
from random import Random

import pytest

from benchmarks.people import WEAK, by_hand
from core import review as reviewing
from core.advice import par_line, winning_line
from core.board import Board
from core.deals import deal
from core.errors import IllegalMove
from core.game import Game, Start
from core.moves import move_from
from core.review import (
    CauseKind,
    Grade,
    PraiseKind,
    Retry,
    Review,
    quick_review,
    retry,
    review,
    searches,
    try_again,
)
from core.review.bounds import least_by_hand, takes_at_least
from core.solver import Verdict, line_within, shortest, solve
from tests.core.positions import played, wander
from tests.core.solver.lines import assert_wins, ending, fewest_moves, unordered
from tests.core.test_causes import assert_true

on_and_off = pytest.mark.parametrize("autoplay", [True, False])
both_speeds = pytest.mark.parametrize("judge", [quick_review, review])


@pytest.fixture(autouse=True)
def _smaller_searches(monkeypatch):
    sharp = searches.SHARP._replace(looks=3, proof=100_000, proofs=300_000, fee=3_000, blames=1)
    monkeypatch.setattr(reviewing, "SHARP", sharp)


def finish(game, *, short=True):
    return reduce(
        Game.play, solve(game.board, autoplay=game.start.autoplay, short=short).moves, game
    )


@cache
def persons_game(number, autoplay=True):
    game = WEAK.play(Start(number), Random(number))
    return game if autoplay else by_hand(game, Random(number))


def countdown(game):
    return tuple((index, game.cursor - index) for index in range(game.cursor + 1))


def assert_accounts(found, game):
    autoplay, boards = game.start.autoplay, list(game.boards())
    assert_wins(boards[0], found.best_line, autoplay=autoplay)
    assert len(found.best_line) == found.best <= len(par_line(game.start).moves)
    assert sum(cost.cost for cost in found.costs) == sum(found.to_go[-1]) - found.best
    assert all(earlier.last < later.first for earlier, later in pairwise(found.costs))
    for cost in found.costs:
        assert cost.cost > 0
        assert cost.certain or cost.first < cost.last or found.to_go[-1][0] == 1
        assert cost.cause is None or cost.first <= cost.cause.move <= cost.last
    for mistake in filter(None, [*found.lessons, found.losing]):
        board = boards[mistake.number - 1]
        assert (mistake.board, mistake.played) == (board, game.moves[mistake.number - 1])
        assert reduce(lambda b, m: b.play(m, autoplay=autoplay), mistake.line, board).is_won
        assert unordered(board.play(mistake.better)) != unordered(board.play(mistake.played))
        assert mistake.needed in (None, dict(found.to_go)[mistake.number - 1])
        if mistake.cause:
            assert_true(mistake.cause, game, mistake.number, mistake.line, lost=not mistake.cost)
    if (praise := found.praise) and praise.kind is PraiseKind.CLEAN_STRETCH:
        assert all(cost.last < praise.first or cost.first > praise.last for cost in found.costs)
    elif praise:
        assert boards[praise.last].cards_home - boards[praise.first - 1].cards_home == praise.count
    assert pickle.loads(pickle.dumps(found)) == found


@both_speeds
@on_and_off
@pytest.mark.parametrize("number", [1001, 1002])
def test_a_won_game_is_accounted_for(number, autoplay, judge):
    game = persons_game(number, autoplay)
    found = judge(game)
    assert_accounts(found, game)
    assert found.to_go[-1] == (game.cursor, 0)
    assert found.praise
    if judge is review:
        explained = sum(cost.cost for cost in found.costs if cost.cause)
        assert explained >= 0.7 * (game.cursor - found.best)
        biggest = sorted((cost.cost for cost in found.costs if cost.cause), reverse=True)[:3]
        assert [lesson.cost.cost for lesson in found.lessons] == biggest


@on_and_off
@pytest.mark.parametrize("cells", range(5))
def test_any_layout_is_accounted_for_wherever_it_was_left(cells, autoplay):
    start = Start.from_layout(ending(164, 20, cells), autoplay=autoplay)
    for moves in 1, 2, 9:
        game = wander(start, Random(moves), moves)
        found = quick_review(game)
        assert_accounts(found, game)
        assert found.is_lost == (found.to_go[-1][0] < game.cursor)


@both_speeds
def test_exact_costs_are_true_and_nobody_is_blamed_wrongly(judge):
    game = persons_game(1001)
    found, boards = judge(game), list(game.boards())

    def fewest(index):
        return len(line_within(boards[index], dict(found.to_go)[index]))

    assert any(cost.exact for cost in found.costs)
    for index, left in found.to_go:
        assert index < found.exact_from or fewest(index) == left
    for cost in filter(lambda cost: cost.certain, found.costs):
        true = cost.last - cost.first + 1 + fewest(cost.last) - fewest(cost.first - 1)
        assert true == cost.cost if cost.exact else true > 0


def test_without_autoplay_a_line_that_meets_the_floor_is_proven_and_has_no_mistakes():
    start = Start.from_layout(Board.from_code("JCJDKCQD/KD/QC//////--"), autoplay=False)
    game = played(start, "14x2 1h 1h 3h 4h 4h 2h")
    found = review(game)
    assert (found.to_go, found.costs, found.exact_from) == (countdown(game), (), 0)


def test_a_shortest_line_counts_down_has_no_mistakes_and_is_proven():
    game = reduce(Game.play, shortest(deal(1008)).moves, Game.begin(Start(1008)))
    found = review(game)
    assert (found.to_go, found.costs, found.exact_from) == (countdown(game), (), 0)
    assert (found.praise.count, found.praise.exact) == (game.cursor, True)


def test_a_known_line_is_the_best_unless_it_does_not_win(monkeypatch):
    start = Start(1)
    game = finish(Game.begin(start), short=False)
    known = par_line(start).moves
    monkeypatch.setattr(reviewing, "par_line", lambda _start: solve(start.board))
    assert quick_review(game, known).best <= len(known) < game.cursor
    assert quick_review(game, known[:5]) == quick_review(game, known[::-1]) == quick_review(game)


def test_an_exact_mistake_costs_what_a_breadth_first_search_says():
    board = ending(3, 2)
    wasted = next(
        m for m in board.legal_moves() if not line_within(board.play(m, autoplay=True), 1)
    )
    game = Game.begin(Start.from_layout(board)).play(wasted)
    found = review(game)
    [mistake] = found.lessons
    assert (found.exact_from, mistake.cost.exact) == (0, True)
    assert mistake.cost.cost == 1 + fewest_moves(game.board, 3) - fewest_moves(board, 2)
    assert fewest_moves(board.play(mistake.better, autoplay=True), 1) == 1


def test_a_lost_game_is_exact_where_its_loss_is_certain(monkeypatch):
    monkeypatch.setattr(reviewing, "SHARP", searches.SHARP)
    start = Start.from_layout(ending(2, 30, cells=1))
    games = (wander(start, Random(seed), 4) for seed in range(100))
    game = next(game for game in games if solve(game.board).verdict is Verdict.UNWINNABLE)
    found = review(game)
    assert len(found.losing.line) == len(shortest(found.losing.board).moves)
    assert found.exact_from < found.losing.number
    doubtful = replace(reviewing.rescue(game), certain=False)
    monkeypatch.setattr(reviewing, "rescue", lambda _game: doubtful)
    found = review(game)
    assert (found.exact_from, found.losing) == (None, None)


def test_a_move_from_cell_to_cell_costs_just_itself():
    start = next(
        each for each in map(Start, range(1, 20)) if par_line(each).moves[0].target.is_cell
    )
    first = par_line(start).moves[0]
    idle = next(move for move in start.board.play(first).legal_moves() if move.source.is_cell)
    cost = quick_review(Game.begin(start).play(first).play(idle)).costs[-1]
    assert (cost.first, cost.last, cost.cost, cost.exact) == (2, 2, 1, True)
    assert cost.cause.kind is CauseKind.NO_PROGRESS


@on_and_off
def test_the_losing_move_is_named_with_a_cause_and_one_that_still_wins(autoplay):
    game = played(Start(10, autoplay=autoplay), "1a 1b 1c 1d")
    found = quick_review(game)
    assert_accounts(found, game)
    before = game.seek(found.losing.number - 1)
    assert solve(before.play(found.losing.played).board).verdict is Verdict.UNWINNABLE
    assert found.losing.cause.kind in (CauseKind.LAST_CELL, CauseKind.CELL_FILLED)
    assert found.to_go[-1][0] == before.cursor


def test_a_deal_that_was_never_winnable_blames_no_move():
    assert review(played(Start(1, cells=1), "1a")) == Review(is_lost=True)


def test_undone_moves_are_left_out():
    found = quick_review(wander(Start(1), Random(1), 5).seek(0))
    assert (found.to_go, found.costs, found.praise) == (((0, found.best),), (), None)


def test_a_very_long_game_takes_no_more_searches_than_any_other(monkeypatch):
    rng, game, found = Random(1), Game.begin(Start.from_layout(ending(1, 14))), []
    while game.cursor < 600:
        after = game.play(rng.choice(list(game.board.legal_moves())))
        can_go_on = any(after.board.legal_moves()) and after.board.homes == game.board.homes
        game = after if can_go_on else game
    monkeypatch.setattr(searches, "solve", lambda *a, **k: found.append(a) or solve(*a, **k))
    assert_accounts(quick_review(game), game)
    assert len(found) <= searches.QUICK.glances


def test_a_floor_without_autoplay_counts_each_run_that_must_give_way():
    assert least_by_hand(Board.from_code("QCKC/KD///////--")) == 3 + 1
    assert least_by_hand(Board.from_code("JCJDKCQD/KD/QC//////--")) == 6 + 1


def test_a_floor_is_proven_only_if_no_win_is_shorter():
    board = ending(1, 14)
    fewest, long = len(shortest(board).moves), solve(board).moves * 2
    assert takes_at_least(board, long, fewest - 1, 100_000)
    assert takes_at_least(board, long, fewest, 100_000)
    assert not takes_at_least(board, long, fewest + 1, 100_000)


@pytest.mark.parametrize("board", [ending(1, 10), ending(2, 30, cells=1)], ids=["open", "tight"])
def test_trying_again_grades_every_move_by_its_shortest_win(board):
    best = shortest(board).moves
    for move in {unordered(board.play(move)): move for move in board.legal_moves()}.values():
        after = shortest(board.play(move, autoplay=True))
        extra = 1 + len(after.moves) - len(best)
        expected = Retry(Grade.WORSE, extra, exact=True) if extra else Retry(Grade.AS_GOOD)
        expected = expected if after.moves else Retry(Grade.LOSES)
        assert try_again(board, move, better=best[0], needed=len(best), autoplay=True) == expected
        survives = try_again(board, move, better=best[0], needed=None, autoplay=True)
        assert survives == Retry(Grade.AS_GOOD if after.moves else Grade.LOSES)


def test_trying_again_accepts_the_better_line_in_another_order_without_a_search(monkeypatch):
    monkeypatch.delattr(retry, "winning_line")
    board = Board.from_code("QCKC/QDKD///////--------")
    line = tuple(map(move_from, ["1a", "2b"]))
    found = try_again(board, move_from("2a"), better=line[0], needed=2, autoplay=True, line=line)
    assert found == Retry(Grade.AS_GOOD)


@on_and_off
def test_trying_again_accepts_the_better_move_and_claims_nothing_unproven(autoplay, monkeypatch):
    monkeypatch.setattr(retry, "_PROOF", 10)
    other = deal(1).play(move_from("2a"), autoplay=autoplay)
    needed = len(winning_line(other, autoplay=autoplay).moves)

    def grade(move):
        return try_again(
            deal(1), move_from(move), better=move_from("1a"), needed=needed, autoplay=autoplay
        ).grade

    assert [grade("1a"), grade("1d"), grade("2a")] == [Grade.AS_GOOD] * 2 + [Grade.UNKNOWN]
    with pytest.raises(IllegalMove):
        grade("1h")
