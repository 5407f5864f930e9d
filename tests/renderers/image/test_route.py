from itertools import pairwise
from math import atan2, cos, dist, radians

import pytest
from PIL import Image, ImageChops

from core.cards import Suit
from renderers.drawing.palette import palette
from renderers.image import layout
from renderers.image.layout import CARD_HEIGHT, CARD_WIDTH, FOOTER, INDEX_DEPTH, WIDTH
from renderers.image.route import route
from renderers.image.thread import draw_thread
from tests.renderers.samples import random_board


def journeys(board, spots):
    """Every pair of ends that a move could have, legal here or not."""
    ends = [spots.get(board.exposed(place), layout.slot(place)) for place in board.places]
    homes = [layout.home_slot(suit) for suit in Suit]
    return [(start, end) for start in ends for end in ends + homes if start != end]


def is_on(point, spot):
    return 0 < point[0] - spot.x < CARD_WIDTH and 0 < point[1] - spot.y < CARD_HEIGHT


@pytest.mark.parametrize("seed", range(4))
def test_the_thread_joins_its_ends_smoothly_and_touches_no_rank_or_suit(seed):
    board = random_board(seed)
    height = layout.picture_height(board)
    spots = layout.lay_out(board, height)
    indexes = Image.new("L", (WIDTH, height))
    for x, y, _ in spots.values():
        indexes.paste(255, (x + 7, y + 3, x + CARD_WIDTH - 7, y + INDEX_DEPTH))

    for start, end in journeys(board, spots):
        path = route(start, end, spots.values(), height)
        assert is_on(path[0], start)
        assert is_on(path[-1], end)
        assert all(0 < x < WIDTH and 0 < y < height - FOOTER for x, y in path)
        steps = [(a, b) for a, b in pairwise(path) if dist(a, b) > 0.01]
        headings = [atan2(b[1] - a[1], b[0] - a[0]) for a, b in steps]
        assert all(cos(a - b) > cos(radians(35)) for a, b in pairwise(headings)), "a sharp corner"

        canvas = Image.new("P", (WIDTH, height))
        canvas.putpalette(palette())
        draw_thread(canvas, path)
        thread = Image.frombytes("L", canvas.size, canvas.tobytes())
        assert thread.getbbox()
        assert ImageChops.darker(thread, indexes).getbbox() is None, (start, end)
