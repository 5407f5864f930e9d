from dataclasses import replace
from datetime import timedelta
from itertools import combinations

import pytest
from PIL import ImageChops, ImageStat

from renderers.charts.panel import MINT
from renderers.charts.result_marks import DayMark
from renderers.charts.stats import WEEKS, RecentGame, render_stats
from scripts.draw_docs_images import sample_stats
from tests.renderers.charts.margins import has_clear_margins
from tests.renderers.samples import changed_box, colours, picture

EMPTY = replace(sample_stats(), figures=(), recent=(), days={}, spread=(("Par", 0), ("More", 0)))
TODAY = EMPTY.today
#: One daily, so that there is a calendar to compare with.
PLAYED = {TODAY - timedelta(days=30): DayMark.LATE}
FIGURES = (("67%", "won"), ("3", "games"), ("2", "current run"), ("5", "longest run"))
GAME = RecentGame("#617 · hard", "48 moves · par 36", DayMark.WON)


def stats(**changes):
    return picture(render_stats(replace(EMPTY, **changes)))


def calendar(days):
    return stats(days=PLAYED | days)


def tile(day):
    return changed_box(calendar({}), calendar({day: DayMark.WON}))


def test_a_week_is_a_column_and_a_weekday_is_a_row():
    day = TODAY - timedelta(days=1)
    here, day_before, week_before = (tile(day - timedelta(days)) for days in (0, 1, 7))
    assert abs(day_before[0] - here[0]) <= 1
    assert day_before[3] <= here[1]
    assert abs(week_before[1] - here[1]) <= 1
    assert week_before[2] <= here[0]


@pytest.mark.parametrize("days", [1, -7 * WEEKS])
def test_days_outside_the_calendar_are_left_out(days):
    outside = {TODAY + timedelta(days): DayMark.PAR}
    assert calendar(outside) == calendar({})
    assert stats(days=outside) == stats()


def test_marks_differ_in_black_and_white():
    box = tile(TODAY)
    tiles = [calendar({TODAY: mark} if mark else {}).crop(box) for mark in (*DayMark, None)]
    signs = [image.convert("L").point(lambda grey: 255 * (grey > 120)) for image in tiles]
    for first, second in combinations(signs, 2):
        assert ImageStat.Stat(ImageChops.difference(first, second)).mean[0] > 20


def test_a_bar_is_as_long_as_its_share_of_the_largest():
    def bar(count):
        image = stats(spread=(("Par", count), ("More", 100)))
        top = changed_box(image, stats(spread=(("Par", 50), ("More", 100))))[1]
        return sum(image.getpixel((x, top + 13)) == MINT for x in range(image.width))

    assert bar(0) == 0
    assert bar(25) / bar(100) == pytest.approx(0.25, abs=0.01)


def test_one_game_and_no_daily_make_a_short_picture():
    newcomer = {"figures": FIGURES, "recent": (GAME,), "spread": (("Par", 1), ("More", 0))}
    assert stats(**newcomer).height < 450
    assert stats(**newcomer, days=PLAYED).height > stats(**newcomer).height + 250


def test_the_bars_appear_with_the_third_win():
    assert stats(spread=(("Par", 1), ("More", 1))) == stats()
    assert MINT in colours(stats(spread=(("Par", 1), ("More", 2))))


@pytest.mark.parametrize("other", [("8", "games"), ("3", "permainan yang selesai")])
def test_a_figure_keeps_to_its_own_quarter(other):
    changed = stats(figures=(FIGURES[0], other, *FIGURES[2:]))
    left, _, right, _ = changed_box(stats(figures=FIGURES), changed)
    assert changed.width / 4 < left < right < changed.width / 2


@pytest.mark.parametrize("change", [{"title": "#1"}, {"result": "9"}, {"mark": DayMark.PAR}])
def test_recent_games_are_in_reading_order(change):
    def corner(number):
        games = [GAME] * 6
        games[number] = replace(GAME, **change)
        images = (stats(recent=tuple(recent), legend={}) for recent in ([GAME] * 6, games))
        left, top, _, _ = changed_box(*images)
        return top, left

    corners = list(map(corner, range(6)))
    assert corners == sorted(set(corners))


def test_without_a_calendar_the_legend_has_only_the_marks_in_sight():
    def explains(mark, **changes):
        other = stats(recent=(GAME,), legend={**EMPTY.legend, mark: "Lain"}, **changes)
        return other != stats(recent=(GAME,), **changes)

    assert [mark for mark in DayMark if explains(mark)] == [DayMark.WON]
    assert explains(DayMark.ASSISTED, days=PLAYED)


def test_long_words_and_big_numbers_stay_on_the_sheet():
    long = "terlalu panjang " * 20
    words = {
        "legend": dict.fromkeys(DayMark, long),
        "months": (long,) * 12,
        "weekdays": (long,) * 7,
        "days": PLAYED,
        "calendar_title": long,
        "figures": ((long, long),) * 4,
        "recent_title": long,
        "recent": (RecentGame(long, long, DayMark.PAR),) * 6,
    }
    assert has_clear_margins(stats(**words, spread_title=long, spread=((long, 10**9),)))
