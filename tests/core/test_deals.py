import subprocess
from dataclasses import replace
from itertools import combinations, permutations
from random import Random

import pytest

from core import errors
from core.board import Board
from core.deals import check_deal, deal, random_deal, read_deal_number, same_deal
from core.game import Start
from tests.core.importing.samples import COLUMNS, LONGEST_RUN_6729
from tests.core.positions import cards, played, refusal


def test_deal_6729_is_microsofts():
    assert deal(6729).columns == tuple(map(cards, COLUMNS.splitlines()))
    assert (deal(6729).cells, deal(6729).homes) == ((None,) * 4, (0,) * 4)


def test_a_hard_game_has_the_same_cards_and_three_cells():
    assert deal(6729, 3) == replace(deal(6729), cells=(None,) * 3)


@pytest.mark.reference
@pytest.mark.usefixtures("reference")
def test_deals_agree_with_freecell_solver():
    for number in [1, 11982, 32_000, 32_001, 1_000_000, *Random(1).sample(range(1, 10**6), 200)]:
        command = ["make-microsoft-freecell-board", "-t", str(number)]
        lines = subprocess.check_output(command, text=True).splitlines()
        assert deal(number).columns == tuple(map(cards, lines))


@pytest.mark.parametrize("cells", [1, 2, 3, 4])
def test_every_number_of_cells_has_the_same_range_of_numbers(cells):
    highest = 2_147_483_647
    check_deal(1, cells)
    check_deal(highest, cells)
    for number in (0, -1, highest + 1):
        assert refusal(check_deal, number, cells) == errors.NoSuchDeal(cells, highest)


@pytest.mark.parametrize(
    ("number", "cells"),
    [(n, 4) for n in (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)]
    + [(11982, 3)],
)
def test_a_deal_that_cant_be_won_is_refused(number, cells):
    assert refusal(check_deal, number, cells) == errors.UnwinnableDeal(number, cells)


def test_a_random_deal_is_a_classic_one_and_passes_over_the_unwinnable():
    class Loaded(Random):
        draws = iter([11982, 32_000])

        def choice(self, numbers):
            assert numbers == range(1, 32_001)
            return next(self.draws)

    assert random_deal(Loaded(), 4) == 32_000


@pytest.mark.parametrize(
    "text", ["6729", "#6729", "6,729", "6.729", " # 6729 ", "6\xa0729", "６７２９"]
)
def test_a_deal_number_is_read_as_people_type_it(text):
    assert read_deal_number(text) == 6729


@pytest.mark.parametrize("text", ["", "#", "67.29", "6,7290", "-1", "1e3", "12 34", "9" * 5000])
def test_anything_else_is_no_deal_number(text):
    assert read_deal_number(text) is None


def test_a_deal_is_known_again_when_shuffled_or_part_played():
    board = played(Start(6729), LONGEST_RUN_6729).seek(20).board
    assert same_deal(deal(6729), replace(board, columns=board.columns[::-1]))


def test_different_deals_are_not_the_same():
    assert not any(same_deal(*pair) for pair in combinations(map(deal, range(1, 40)), 2))


def test_an_ending_is_known_as_its_own_deal_and_no_other():
    ending = played(Start(6729), LONGEST_RUN_6729).seek(45).board
    assert [n for n in range(6700, 6800) if same_deal(ending, deal(n))] == [6729]


@pytest.mark.parametrize("moves", [0, 20, 40])
def test_a_deal_is_known_under_every_other_name_for_its_suits(moves):
    code = played(Start(6729), LONGEST_RUN_6729).seek(moves).board.code
    for letters in permutations("CDHS"):
        renamed = Board.from_code(code.translate(str.maketrans("CDHS", "".join(letters))))
        assert same_deal(deal(6729), replace(renamed, columns=renamed.columns[::-1]))
        assert not any(same_deal(deal(number), renamed) for number in range(1, 20))
