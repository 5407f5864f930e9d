from collections import Counter
from functools import reduce
from random import Random

import pytest

from core.handicap import Form
from core.scoring import Win

USUAL = (0, 4, 8, 13, 17, 21, 26, 30)
MEDIAN, WEEKS, SEASONS = 4, 12, range(10)
THROWS = {
    "every other day": lambda day: 30 * (day % 2),
    "a little, every other day": lambda day: 6 * (day % 2),
    "every other week": lambda day: 30 * (day // 7 % 2 == 0),
    "the first days": lambda day: 30 * (day < 4),
    "the first week": lambda day: 30 * (day < 7),
    "a month": lambda day: 30 * (14 <= day < 42),
}


def form(*games):
    return reduce(Form.after, games, Form())


def season(seed, throws=lambda day: 0):
    """By week, how often the recaps name each player for their form and at all; and the points."""
    rng, forms, points = Random(seed), [Form()] * len(USUAL), Counter()
    for_form, at_all = [Counter() for _ in range(WEEKS)], [Counter() for _ in range(WEEKS)]
    for week in range(WEEKS):
        weekly = Counter()
        for day in range(7 * week, 7 * week + 7):
            scores, margins = {}, Counter()
            for player, usual in enumerate(USUAL):
                over = max(round(rng.gauss(usual, 1 + usual / 4)), 0)
                if rng.random() < 0.85:
                    over = scores[player] = over + throws(day) * (player == MEDIAN)
                    margins[player] = forms[player].margin(over) or 0
                    forms[player] = forms[player].after(over)
                    points[player] += Win(40 + over, 0, 40).points
            weekly += +margins
            for_form[week].update(player for player, _ in (+margins).most_common(3))
            at_all[week].update(sorted(scores, key=scores.get)[:3])
        for_form[week].update(player for player, _ in weekly.most_common(1))
        at_all[week] += for_form[week]
    return for_form, at_all, points


def test_it_is_the_mean_of_the_better_games_once_there_are_four():
    assert form(10, 20, 15).handicap is None
    assert form(10, 20, 15, 22).handicap == 15


def test_a_game_must_beat_the_handicap_and_the_last_three():
    assert form(10, 20, 18, 22).margin(7) == 16 - 7
    assert form(20, 18, 22, 10).margin(7) == 10 - 7


def test_it_falls_at_once_and_rises_slowly():
    assert form(*[20] * 4, 8, 8).handicap == 14
    assert form(*[10] * 20, *[25] * 20).handicap == 12


def test_a_start_that_was_thrown_gives_nothing_to_beat():
    assert form(*[60] * 6).margin(15) is None
    assert form(*[60] * 5, 15, 16, 14, 15).handicap == 15


def test_a_weak_players_great_game_counts_and_leaves_their_handicap():
    assert form(*[27] * 12).margin(4) == 23
    assert form(*[27] * 12, 4).handicap == 25


@pytest.mark.parametrize("player", [MEDIAN - 1, MEDIAN])
def test_the_median_player_is_named_in_most_weeks_and_the_strongest_still_wins(player):
    for_form_alone = 0
    for for_form, at_all, points in map(season, SEASONS):
        assert sum(player in week for week in at_all) >= WEEKS / 2
        assert points.most_common(1)[0][0] == 0
        for_form_alone += sum(player in week for week in for_form)
    assert for_form_alone >= len(SEASONS) * WEEKS / 2


@pytest.mark.parametrize("way", THROWS)
def test_one_who_throws_games_is_named_no_more_often_than_an_honest_twin(way):
    for kind in (0, 1):
        honest, thrower = (
            sum(week[MEDIAN] for seed in SEASONS for week in season(seed, *how)[kind])
            for how in ((), (THROWS[way],))
        )
        assert thrower <= honest
