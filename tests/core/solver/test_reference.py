"""Verdicts beside Theodore Pringle's table of the fewest cells that win each deal."""

from functools import reduce

import pytest

from core.deals import CLASSIC_DEALS, deal
from core.solver import Verdict, solve_deals
from core.unwinnable import UNWINNABLE

pytestmark = pytest.mark.reference


@pytest.fixture(scope="module")
def lost_with(reference):
    rows = [line.split() for line in (reference / "fewest_cells.tsv").read_text().splitlines()]
    assert [int(number) for number, _ in rows] == list(CLASSIC_DEALS)
    return lambda cells: {int(n) for n, fewest in rows if fewest == "none" or int(fewest) > cells}


#: Every classic deal, in parts that the workers can share out.
PARTS = [CLASSIC_DEALS[first::8] for first in range(8)]


@pytest.mark.parametrize(
    ("cells", "numbers", "most_unknown"),
    [
        *((cells, part, 0) for cells in (4, 3) for part in PARTS),
        (2, CLASSIC_DEALS[::32], 0),
        # With so few cells, a few lost deals have more positions than a proof may store.
        (1, CLASSIC_DEALS[::32], 3),
        (0, CLASSIC_DEALS, 5),
    ],
    ids=str,
)
def test_every_verdict_agrees_and_every_line_wins(lost_with, cells, numbers, most_unknown):
    lost, unknown = lost_with(cells), []
    for number, solution in zip(numbers, solve_deals(numbers, cells=cells), strict=True):
        if number not in lost:
            end = reduce(lambda b, m: b.play(m, autoplay=True), solution.moves, deal(number, cells))
            assert end.is_won, number
        elif solution.verdict is not Verdict.UNWINNABLE:
            assert solution.verdict is Verdict.UNKNOWN, number
            unknown.append(number)
    assert len(unknown) <= most_unknown, unknown


@pytest.mark.parametrize("cells", [4, 3])
def test_the_deals_that_are_never_dealt_are_the_lost_ones(lost_with, cells):
    assert UNWINNABLE[cells] & set(CLASSIC_DEALS) == lost_with(cells)
