import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.board import Board
from core.cards import DECK
from core.deals import deal
from core.solver import MAX_BUDGET, Solution, Verdict, runner, solve, solve_deals
from core.solver.jobs import UNWINNABLE
from core.solver.plans import Stage
from core.solver.weights import EAGER
from tests.core.positions import board_with, boards, scatter
from tests.core.solver.lines import assert_wins, endgame, reachable

on_and_off = pytest.mark.parametrize("autoplay", [True, False])


@on_and_off
@pytest.mark.parametrize("short", [False, True])
@pytest.mark.parametrize(("number", "cells"), [(1, 3), (2, 1), (1941, 4), (31465, 4), (57148, 4)])
def test_a_line_wins_by_the_rules(number, cells, short, autoplay):
    solution = solve(deal(number, cells), autoplay=autoplay, short=short)
    assert solution.verdict is Verdict.WINNABLE
    assert_wins(deal(number, cells), solution.moves, autoplay=autoplay)


@given(boards, st.booleans(), st.booleans())
def test_a_line_from_any_position_wins(board, autoplay, short):
    solution = solve(board, autoplay=autoplay, short=short, budget=5000)
    if solution.verdict is Verdict.WINNABLE:
        assert_wins(board, solution.moves, autoplay=autoplay)
    else:
        assert solution.moves == ()


@on_and_off
@pytest.mark.parametrize("columns", [1, 2])
def test_columns_may_be_of_any_height(columns, autoplay):
    cards = DECK[::-1]
    cards = cards[:-8] + cards[-8:][::-1]
    board = Board(tuple(cards[c::columns] if c < columns else () for c in range(8)))
    assert_wins(board, solve(board, autoplay=autoplay, short=True).moves, autoplay=autoplay)


@on_and_off
@pytest.mark.parametrize("verdict", [Verdict.WINNABLE, Verdict.UNWINNABLE])
def test_verdicts_on_endgames_agree_with_trying_every_legal_move(verdict, autoplay):
    rng = Random(1)
    endgames = (endgame(rng, cells=index % 3) for index in range(2000))
    claimed = (b for b in endgames if solve(b, autoplay=autoplay, budget=100).verdict is verdict)
    for _ in range(15):
        board = next(claimed)
        can_win = any(position.is_won for position in reachable(board, autoplay=autoplay))
        assert can_win == (verdict is Verdict.WINNABLE), board.code


def test_a_proof_visits_exactly_the_positions_that_the_rules_reach():
    rng = Random(1)
    starts = [deal(7, 0), deal(3, 1), deal(72, 2), *(scatter(rng, n % 5) for n in range(100))]
    jobs = runner.run(runner.board_jobs(starts), (Stage(EAGER, limit=200),), MAX_BUDGET)
    lost = {b: j["effort"] for b, j in zip(starts, jobs, strict=True) if j["verdict"] == UNWINNABLE}
    assert any(() in board.columns for board in lost)
    for board, visited in lost.items():
        assert visited == sum(1 for _ in reachable(board, autoplay=True)), board.code


def test_a_search_that_leaves_moves_out_proves_no_loss():
    for focused, verdict in (False, Verdict.UNWINNABLE), (True, Verdict.UNKNOWN):
        plan = (Stage(EAGER, limit=200, focused=focused),)
        assert runner.run_board(deal(3, 1), plan, MAX_BUDGET) == Solution(verdict)


def test_deal_11982_is_proven_lost_only_when_the_budget_holds_every_position():
    assert solve(deal(11982), budget=61_000) == Solution(Verdict.UNKNOWN)
    assert solve(deal(11982), budget=62_000) == Solution(Verdict.UNWINNABLE)


@pytest.mark.parametrize("budget", [-1, 0, 1, 2, 10])
def test_a_tiny_budget_gives_unknown(budget):
    assert solve(deal(1), short=True, budget=budget) == Solution(Verdict.UNKNOWN)


@on_and_off
def test_a_won_position_needs_no_moves(autoplay):
    won = Board(((),) * 8, homes=(13,) * 4)
    assert solve(won, autoplay=autoplay, short=True) == Solution(Verdict.WINNABLE)


def test_autoplay_waits_for_the_first_move():
    kings = Board.from_code("KC/KD/KH/KS/////--")
    assert len(solve(kings, short=True).moves) == 1
    assert len(solve(kings, short=True, autoplay=False).moves) == 4


def test_lines_are_short():
    numbers = range(1001, 1021)
    quick, short = solve_deals(numbers), solve_deals(numbers, short=True)
    assert all(0 < len(s.moves) <= len(q.moves) for s, q in zip(short, quick, strict=True))
    assert mean(len(solution.moves) for solution in quick) < 46
    assert mean(len(solution.moves) for solution in short) <= 35.5


@pytest.mark.parametrize("cells", [1, 4])
def test_a_batch_deals_the_same_cards_and_leaves_nothing_behind(cells):
    numbers = [*range(1, 30), 32_000, 1_000_000]
    assert solve_deals(numbers, cells=cells) == [solve(deal(n, cells)) for n in numbers]


def test_threads_get_the_same_answers():
    deals = [deal(number, 3) for number in range(160, 190)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solve, deals)) == list(map(solve, deals))


def test_what_is_not_a_whole_board_never_reaches_a_kernel():
    with pytest.raises(ValueError, match="not a FreeCell position"):
        solve(board_with("AS"))
    with pytest.raises(ValueError, match="0 to 4 cells"):
        solve_deals([1], cells=5)
    with pytest.raises(ValueError, match="start at 1"):
        solve_deals([0])


def test_importing_loads_neither_numba_nor_numpy():
    program = "import sys, core.solver, core.advice, core.review; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "core.solver" in loaded
    assert not {"numba", "numpy"} & set(loaded)
