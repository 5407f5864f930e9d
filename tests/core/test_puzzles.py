import subprocess
import sys
from hashlib import sha256
from random import Random

import pytest

from core.deals import CLASSIC_DEALS
from core.puzzles import Level, numbers, puzzle
from core.solver import line_within
from scripts.players import CHOOSERS, dig, play
from tests.core.solver.lines import assert_wins, fewest_moves, unordered

#: How many puzzles a release had, and their digest. Add a row when the list grows, and change none.
RELEASED = {3000: "3ca6f3528edb7f2bcb28a30a05aff6dece32cd309f43191f6b377682787264f3"}
LENGTHS = {Level.EASY: {4, 5, 6}, Level.NORMAL: {7, 8, 9}, Level.HARD: {10, 11, 12}}


@pytest.fixture(scope="module")
def everything():
    return [puzzle(number) for number in range(1, sum(len(numbers(each)) for each in Level) + 1)]


def sample(level, count):
    return [puzzle(number) for number in Random(1).sample(numbers(level), count)]


def test_a_number_gives_the_same_puzzle_in_every_release(everything):
    assert len(everything) in RELEASED
    for count, digest in RELEASED.items():
        text = "\n".join(
            f"{p.number} {p.level} {p.board.code} {p.moves}" for p in everything[:count]
        )
        assert sha256(text.encode()).hexdigest() == digest


def test_each_level_has_a_thousand_of_its_own_lengths(everything):
    for level in Level:
        own = [each for each in everything if each.level is level]
        assert [each.number for each in own] == list(numbers(level))
        assert len(own) >= 1000
        assert {each.moves for each in own} == LENGTHS[level]


def test_each_is_won_by_its_line_and_ends_a_deal_of_its_own_that_is_no_daily(everything):
    assert len({each.deal for each in everything}) == len(everything)
    assert len({unordered(each.board) for each in everything}) == len(everything)
    for each in everything:
        assert each.deal > CLASSIC_DEALS[-1]
        assert len(each.line) == each.moves
        assert_wins(each.board, each.line)


def test_other_numbers_are_no_puzzle(everything):
    assert [puzzle(number) for number in (-1, 0, len(everything) + 1)] == [None] * 3


def test_a_breadth_first_search_finds_no_shorter_win():
    for each in [each for each in sample(Level.EASY, 20) if each.moves == 4]:
        assert fewest_moves(each.board, 3) is None


@pytest.mark.parametrize("level", Level)
def test_the_length_is_the_minimum_and_at_most_two_first_moves_keep_it(level):
    for each in sample(level, 25):
        assert line_within(each.board, each.moves - 1) is None
        keeping = {
            unordered(each.board.play(move))
            for move in each.board.legal_moves()
            if line_within(each.board.play(move, autoplay=True), each.moves - 1)
        }
        assert 1 <= len(keeping) <= 2


@pytest.mark.parametrize("level", Level)
def test_no_simple_player_solves_one(level):
    class NoNoise(Random):
        def random(self):
            return 0

    for each in sample(level, 8):
        for player in (*CHOOSERS.values(), dig):
            line = play(each.board, player, NoNoise())
            assert line is None or len(line) > each.moves


def test_importing_reads_no_puzzle_and_a_puzzle_needs_no_solver():
    program = """
import sys
from core import puzzles
assert not puzzles._entries.cache_info().currsize
assert puzzles.puzzle(1) and "numba" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)
