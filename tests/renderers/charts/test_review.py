from dataclasses import replace

import pytest
from PIL import ImageChops

from renderers.charts.review import render_review
from scripts.draw_docs_images import sample_review
from tests.renderers.charts.margins import has_clear_margins
from tests.renderers.samples import changed_box, picture


def review(**changes):
    return picture(render_review(replace(sample_review(), **changes)))


def test_long_words_stay_on_the_sheet():
    long = "terlalu panjang " * 20
    assert has_clear_margins(review(x_label=long, y_label=long, lost_label=long))


@pytest.mark.parametrize(
    ("to_go", "costly", "losing"),
    [
        (((0, 1), (1, 0)), (), None),
        (((0, None), (1, None)), (), None),
        (((0, 36), (1, None)), (1,), 1),
        (((0, 40), (10, None), (20, 30)), (15,), None),
        (tuple((move, 40 + move % 90) for move in range(0, 5001, 20)), (4997, 4998, 4999), 5000),
        (tuple((move, 40) for move in range(300)), (1, 2, 3), 4),
    ],
)
def test_awkward_games_stay_on_the_sheet(to_go, costly, losing):
    assert has_clear_margins(review(to_go=to_go, costly=costly, losing=losing))


def test_a_later_costly_move_is_marked_further_right():
    def mark(move):
        images = (review(costly=costly, losing=None).convert("L") for costly in ((), (move,)))
        return ImageChops.difference(*images).point(lambda grey: 255 * (grey > 60)).getbbox()

    assert mark(7)[2] < mark(16)[0] < mark(16)[2] < mark(24)[0]


def test_the_lost_label_shows_only_in_a_lost_game():
    assert changed_box(review(), review(lost_label="Kalah"))
    assert changed_box(review(losing=None), review(losing=None, lost_label="Kalah")) is None
