import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice
from random import Random

import pytest
from hypothesis import given

from core.board import Board
from core.cards import DECK
from core.deals import deal
from core.solver import (
    MAX_BUDGET,
    MIN_MEGABYTES,
    Shortest,
    Verdict,
    line_within,
    runner,
    shortest,
    solve,
)
from core.solver.plans import Stage
from core.solver.weights import CLOSING, THRIFTY
from tests.core.positions import board_with, boards
from tests.core.solver.lines import assert_wins, endgame, ending, fewest_moves

MEMORY_PROBE = """
import pathlib, re, sys
from core.deals import deal
from core.solver import shortest, warm_up

def kilobytes(name):
    return int(re.search(name + r":\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1])

warm_up()
pathlib.Path("/proc/self/clear_refs").write_text("5")  # forgets the peak so far
loaded = kilobytes("VmRSS")
shortest(deal(1033), megabytes=int(sys.argv[1]), budget=1_500_000)
shortest(deal(3129, 2), megabytes=int(sys.argv[1]))
print(1024 * (kilobytes("VmHWM") - loaded))
"""


def jumble(rng, cells, lowest_home):
    """The last few cards in any order, on as few as three columns, with the homes uneven."""
    homes = tuple(rng.randint(lowest_home, 12) for _ in range(4))
    cards = [card for card in DECK if card.rank > homes[card.suit]]
    rng.shuffle(cards)
    held = tuple(cards.pop() if rng.random() < 0.6 else None for _ in range(cells))
    used = rng.randint(3, 8)
    return Board(tuple(tuple(cards[c::used] if c < used else ()) for c in range(8)), held, homes)


@pytest.mark.parametrize("cells", range(5))
def test_the_minimum_is_that_of_a_breadth_first_search_by_the_rules(cells):
    rng, lengths = Random(cells), set()
    positions = (jumble(rng, cells, lowest_home=8) for _ in count())
    small = (board for board in positions if 0 < len(shortest(board).moves) <= 4)
    for board in islice(small, 12):
        found = shortest(board)
        assert found.proven
        assert_wins(board, found.moves)
        assert fewest_moves(board, 4) == len(found.moves), board.code
        lengths.add(len(found.moves))
    assert len(lengths) > 2


def test_longer_minima_are_those_of_a_beam_too_wide_to_drop_anything():
    rng = Random(1)
    positions = [jumble(rng, index % 5, lowest_home=4) for index in range(250)]
    positions += [ending(n, 7, cells) for n, cells in [(1, 3), (2, 1), (5, 2), (25, 2), (164, 0)]]
    whole_layers = (Stage(THRIFTY, limit=60_000, width=60_000),)
    compared = 0
    for board in positions:
        if breadth_first := runner.run_board(board, whole_layers, MAX_BUDGET).moves:
            assert len(line_within(board, len(breadth_first) + 2)) == len(breadth_first), board.code
            assert len(line_within(board, len(breadth_first))) == len(breadth_first), board.code
            assert line_within(board, len(breadth_first) - 1) is None
            compared += len(breadth_first) > 4
    assert compared > 50


@pytest.mark.parametrize("cells", range(5))
def test_putting_off_moves_loses_no_minimum_where_space_is_short(cells):
    rng, compared = Random(cells), 0
    every_move = (Stage(THRIFTY, limit=20_000, width=300, closing=CLOSING),)
    starts = [endgame(rng, cells) for _ in range(60)]
    starts += [ending(number, 18, cells) for number in range(1, 11) if cells > 2]
    for board in starts:
        # On so few cards this beam is seldom beaten, so a proof has no room to miss a line.
        line = runner.run_board(board, every_move, MAX_BUDGET).moves
        for made, move in enumerate(line):
            assert line_within(board, len(line) - made), board.code
            board = board.play(move, autoplay=True)
            compared += 1
    assert compared > 100


@pytest.mark.parametrize(
    ("code", "moves"),
    [
        # Autoplay takes the K♥ off the J♦ only after both black Queens are moved home.
        ("JDKH/KDQD/KCQC/KSQS/////", 1),
        # Both red Kings wait for the same Queens, whose own moves are moves home.
        ("JDKH/JHKD/QDQC/QHQS/KC/KS///", 2),
        # A card that is in the way goes straight home, and so it can't be a stand-in too.
        ("KDQDQH/JDKCKH/KSJHQS//////", 2),
        ("KHJCQSQH/QCTCKS/KDKCJS//////", 1),
        # One move of the Q♠ takes along a Jack that is in the way too.
        ("TCQSJH/KSQH/KHQCJD/KDJC/KCQDJS////--", 1),
    ],
)
def test_no_move_is_counted_twice(code, moves):
    board = Board.from_code(code)
    assert fewest_moves(board, moves) == moves
    assert len(line_within(board, moves)) == moves


@given(boards)
def test_a_line_from_any_position_wins_and_is_no_longer_than_a_quick_one(board):
    found, quick = shortest(board, budget=5000), solve(board, budget=5000)
    assert found.verdict is quick.verdict
    assert len(found.moves) <= len(quick.moves)
    if found.verdict is Verdict.WINNABLE:
        assert_wins(board, found.moves)
    else:
        assert found == Shortest(found.verdict)


@pytest.mark.parametrize(("number", "moves"), [(1008, 31), (1010, 33), (1014, 30), (1040, 30)])
def test_a_whole_deal_is_proven(number, moves):
    found = shortest(deal(number))
    assert (len(found.moves), found.proven) == (moves, True)
    assert_wins(deal(number), found.moves)


def test_every_ending_of_twelve_moves_is_proven():
    for number in range(1001, 1041):
        found = shortest(ending(number, 12))
        assert found.proven
        assert len(found.moves) <= 12


def test_a_hash_table_that_forgets_gives_the_same_minimum():
    board = ending(1003, 16)
    roomy, cramped = (runner.prove(board, 17, 10**7, memory) for memory in (10**8, 3_008_000))
    assert (roomy.proven, cramped.proven, len(cramped.moves)) == (True, True, len(roomy.moves))
    assert cramped.effort > roomy.effort


def test_a_spent_budget_gives_the_best_line_unproven():
    found = shortest(deal(1005), budget=50_000)
    assert (found.verdict, found.proven) == (Verdict.WINNABLE, False)
    assert len(found.moves) <= len(solve(deal(1005), short=True).moves)
    assert_wins(deal(1005), found.moves)


def test_it_can_be_stopped():
    found = shortest(deal(1005), stop=lambda: True)
    assert (found.verdict, found.proven) == (Verdict.WINNABLE, False)
    assert runner.prove(deal(1005), 38, 10**9, 10**7, stop=lambda: True).effort < 10**6


def test_a_known_line_stands_unless_one_is_shorter():
    board = Board.from_code("KC/KD/KH/KS/////--")
    for move in board.legal_moves():
        assert shortest(board, known=[move]) == Shortest(Verdict.WINNABLE, (move,), proven=True)
    long_way = solve(deal(1008)).moves
    assert len(shortest(deal(1008), known=long_way).moves) == 31 < len(long_way)


def test_a_lost_position_has_no_line():
    assert shortest(deal(11982)) == Shortest(Verdict.UNWINNABLE)
    assert line_within(deal(1, 0), 1000) is None


def test_a_won_position_needs_no_moves():
    won = Board(((),) * 8, homes=(13,) * 4)
    assert shortest(won) == Shortest(Verdict.WINNABLE, (), proven=True)
    assert (line_within(won, 0), line_within(won, -1)) == ((), None)


def test_threads_get_the_same_answers():
    endings = [ending(number, 12) for number in range(1, 9)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(shortest, endings)) == list(map(shortest, endings))


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
@pytest.mark.parametrize("megabytes", [MIN_MEGABYTES, 20])
def test_a_search_stays_within_its_megabytes(megabytes):
    peak = subprocess.check_output([sys.executable, "-c", MEMORY_PROBE, str(megabytes)])
    assert 0 < int(peak) <= megabytes * 1_000_000


def test_bad_arguments_are_refused():
    with pytest.raises(ValueError, match="at least 4 megabytes"):
        shortest(deal(1), megabytes=3)
    with pytest.raises(ValueError, match="not a FreeCell position"):
        line_within(board_with("AS"), 3)
