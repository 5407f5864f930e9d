from random import Random

from core.deals import check_deal, deal
from core.expert import EXPERT_DEALS, expert_deal
from core.solver import Verdict, solve, solve_deals


def test_every_expert_deal_can_be_dealt_and_won_with_four_cells():
    assert len(EXPERT_DEALS) == 198
    for number in EXPERT_DEALS:
        check_deal(number, 4)
    assert {found.verdict for found in solve_deals(EXPERT_DEALS)} == {Verdict.WINNABLE}


def test_expert_deals_vary_and_are_lost_with_three_cells():
    numbers = {expert_deal(Random(seed)) for seed in range(2)}
    assert len(numbers) > 1
    assert {solve(deal(number, 3)).verdict for number in numbers} == {Verdict.UNWINNABLE}
