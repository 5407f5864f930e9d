from datetime import timedelta

from hypothesis import given
from hypothesis import strategies as st

from core.daily import FIRST_DAY, daily_deal
from core.game import MAX_MOVES
from core.scoring import Progress, Result, Tier, Win

results = st.builds(
    Result, st.sampled_from(Tier), st.integers(0, MAX_MOVES), st.integers(0, 2**37 - 1)
)


@given(results, results)
def test_a_score_keeps_a_result_and_its_order_within_a_float(first, second):
    assert Result.from_score(int(float(first.score))) == first
    assert (first.score < second.score) == (first < second)


def test_a_race_goes_by_the_clock_then_by_cards_home():
    order = [
        Progress(Tier.UNASSISTED, MAX_MOVES, milliseconds=1),
        Progress(Tier.UNASSISTED, 30, milliseconds=2),
        Progress(Tier.ASSISTED, 30, milliseconds=0),
        Progress(Tier.UNRANKED, 90, cards_home=40),
        Progress(Tier.UNRANKED, 3, cards_home=2),
    ]
    assert [Progress.from_score(score) for score in sorted(p.score for p in order)] == order


def test_points():
    assert [Win(moves, 0, par=35).points for moves in (33, 35, 40, 500)] == [52, 50, 45, 10]
    assert Win(30, 0, par=35, assisted=True).points == 5
    assert Win(30, 0, par=35, late=True).points == 0


def test_daily_deals_depend_on_the_secret_and_dont_repeat():
    days = [FIRST_DAY + timedelta(days=number) for number in (0, 1, 2, 3, 31_998)]
    deals = [daily_deal(b"one", day) for day in days]
    assert len(set(deals)) == len(days)
    assert deals != [daily_deal(b"two", day) for day in days]
    assert daily_deal(b"one", FIRST_DAY + timedelta(days=31_999)) == deals[0]


def test_a_series_is_won_by_most_deals_then_without_help_then_by_the_clock():
    order = [
        Progress(tier, 100, milliseconds=time, deals_left=left)
        for left in (0, 1, 9)
        for tier in (Tier.UNASSISTED, Tier.ASSISTED)
        for time in (5, 86_400_000)
    ]
    order.append(Progress(Tier.UNRANKED, 3, cards_home=51))
    assert list(map(Progress.from_score, sorted(each.score for each in order))) == order
