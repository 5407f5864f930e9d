from dataclasses import replace
from datetime import timedelta
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops

from renderers.charts.day import MOST_RUNNERS, Runner, render_day
from renderers.charts.day_plot import LINE_COLOURS, PLOT_BOTTOM
from renderers.charts.panel import WIDTH
from scripts.draw_docs_images import sample_day, sample_runner
from tests.renderers.samples import picture

DAY = sample_day()
ANA = sample_runner("Ana", 41)
#: Below the labels, and above the axis.
PLOT = (0, 134, WIDTH, 450)


def look(*runners, **changes):
    return picture(render_day(replace(DAY, runners=runners, **changes)))


def visible_change(first, second):
    """Each picture has a palette of its own, so slight differences are everywhere."""
    difference = ImageChops.difference(first, second).convert("L")
    return difference.point([255 * (level > 60) for level in range(256)]).getbbox()


def painted(image, colour):
    """A mask of the plot's pixels in that colour, which the palette may have shifted a little."""
    plot = image.crop(PLOT)
    bands = (
        band.point([255 * (abs(level - wanted) < 14) for level in range(256)], "1")
        for band, wanted in zip(plot.split(), colour, strict=True)
    )
    return ImageChops.logical_and(next(bands), ImageChops.logical_and(*bands))


def test_each_day_has_a_clearly_different_colour_from_the_day_before():
    days = (DAY.day + timedelta(ahead) for ahead in range(15))
    banners = [look(day=day).getpixel((4, 4)) for day in days]
    assert len(set(banners)) == len(banners)
    for today, tomorrow in pairwise(banners):
        assert max(abs(a - b) for a, b in zip(today, tomorrow, strict=True)) > 60


def test_the_same_chart_gives_the_same_bytes():
    for chart in (DAY, replace(DAY, runners=())):
        assert render_day(chart) == render_day(chart)


def test_the_words_for_an_empty_day_show_only_without_runners():
    assert visible_change(look(), look(empty="Belum ada yang main"))
    assert not visible_change(look(ANA), look(ANA, empty="Belum ada yang main"))


@pytest.mark.parametrize("runners", [(), (ANA,)])
def test_par_is_named_only_when_it_is_known(runners):
    assert visible_change(look(*runners), look(*runners, par_label="Par 99"))
    assert not visible_change(
        look(*runners, par=None), look(*runners, par=None, par_label="Par 99")
    )


def test_a_line_reaches_further_with_more_moves_and_higher_with_more_cards():
    def extent(moves, home):
        return painted(look(ANA, sample_runner("Budi", moves, home)), LINE_COLOURS[1]).getbbox()

    _, top, right, _ = extent(10, 5)
    assert extent(30, 5)[2] > right + 200
    assert extent(10, 25)[1] < top - 80


@pytest.mark.parametrize("runner", [ANA, sample_runner("Ana", 0, 0)])
def test_runners_with_the_same_line_each_keep_a_whole_badge(runner):
    image = look(*[runner] * MOST_RUNNERS)
    for colour in LINE_COLOURS:
        assert painted(image, colour).histogram()[255] > 500


def test_an_outlier_leaves_the_other_lines_readable_and_still_reaches_the_top():
    image = look(ANA, sample_runner("Budi", 5000))
    usual, outlier = (painted(image, colour).getbbox() for colour in LINE_COLOURS[:2])
    assert usual[2] - usual[0] > WIDTH / 3
    assert outlier[1] == pytest.approx(usual[1], abs=2)


def test_runners_are_listed_in_the_order_given_with_the_rest_below():
    plain = look(ANA, ANA, more="and 2 more")
    other = replace(ANA, name="Budi")
    first = visible_change(plain, look(other, ANA, more="and 2 more"))
    second = visible_change(plain, look(ANA, other, more="and 2 more"))
    more = visible_change(plain, look(ANA, ANA, more="and 9 more"))
    assert PLOT_BOTTOM < first[1] < first[3] < second[1] < second[3] < more[1]


def test_runners_beyond_the_most_are_left_out():
    assert not visible_change(look(*[ANA] * MOST_RUNNERS), look(*[ANA] * 20))


def test_a_long_name_leaves_the_result_alone():
    blank = look(replace(ANA, name="."))
    name = visible_change(blank, look(replace(ANA, name="W" * 32)))
    result = visible_change(blank, look(replace(ANA, name=".", result="", finished=False)))
    assert name[2] < result[0]


@pytest.mark.parametrize("name", ["山田", "محمد", "สมชาย", "🦊", "\u3164"])
def test_a_name_that_the_font_lacks_is_drawn_as_its_lines_number(name):
    drawn, numbered = (look(ANA, replace(ANA, name=each)) for each in (name, "№ 2"))
    assert drawn.tobytes() == numbered.tobytes()


def test_the_busiest_charts_are_under_60_kb():
    runners = tuple(sample_runner(f"{n}Wq8&" * 6, 600 * n + 200) for n in range(1, 9))
    assert len(render_day(replace(DAY, runners=runners, more="and 192 more"))) < 60_000
    for ahead in range(12):
        assert len(render_day(replace(DAY, runners=(), day=DAY.day + timedelta(ahead)))) < 60_000


LINES = st.lists(st.integers(0, 52), min_size=1, max_size=200).map(sorted).map(tuple)
RUNNERS = st.builds(Runner, st.text(max_size=32), st.text(max_size=12), LINES, st.booleans())


@settings(max_examples=25, deadline=None)
@given(st.lists(RUNNERS, min_size=1, max_size=MOST_RUNNERS), st.none() | st.integers(0, 200))
def test_any_runners_each_show_in_the_plot(runners, par):
    image = look(*runners, par=par)
    for colour in LINE_COLOURS[: len(runners)]:
        assert painted(image, colour).histogram()[255] > 500


def test_a_name_that_is_cut_short_keeps_its_mark():
    first, second = (replace(ANA, name=f"{'W' * 27} ({m})") for m in ("KF", "W2"))
    assert visible_change(look(first), look(second))
