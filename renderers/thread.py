"""The gold thread of a hint. It looks for a way round the ranks, and passes behind the rest."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise, product
from math import atan2, cos, dist, sin

from PIL import Image, ImageChops, ImageFilter

from core.cards import Card
from renderers.deck import index_mask
from renderers.layout import CARD_WIDTH, FOOTER, HEADER, WIDTH, Spot
from renderers.palette import BRONZE, CREAM, GOLD, overlay
from renderers.shapes import Point, curve, placed
from renderers.sketch import Sketch

_INDEX_DEPTH = 34
#: How far below a card's top the thread is tied.
_KNOT_DEPTH = 84
_ARROW_LENGTH = 28
#: The ways in which the thread may leave one end, as Bézier handles.
_PULLS = ((0, 70), (0, 160), (0, 300), (-90, 0), (90, 0), (-90, 110), (90, 110), (0, -110))
#: A detour of this many pixels is worth it to keep one pixel of thread off an index.
_DETOUR = 3
_GRID = 7


def draw_thread(canvas: Image.Image, start: Spot, end: Spot, spots: Mapping[Card, Spot]) -> None:
    path = _route(_knot(start), _knot(end), spots, canvas.height)
    xs, ys = zip(*path, strict=True)
    left, top = int(min(xs)) - _ARROW_LENGTH, int(min(ys)) - _ARROW_LENGTH
    size = int(max(xs)) + _ARROW_LENGTH - left, int(max(ys)) + _ARROW_LENGTH - top
    thread = _spin(placed(path, (-left, -top)), size)

    indexes = Image.new("L", size)
    for card, spot in spots.items():
        indexes.paste(255, (spot.x - left, spot.y - top), _halo(card, spot.is_tight))
    thread.putalpha(ImageChops.subtract(thread.getchannel("A"), indexes))
    overlay(canvas, thread, left, top)


def _knot(spot: Spot) -> Point:
    return spot.x + CARD_WIDTH / 2, spot.y + _KNOT_DEPTH


def _route(start: Point, end: Point, spots: Mapping[Card, Spot], height: int) -> list[Point]:
    """Of a few dozen curves, the one that is short and crosses the fewest indexes."""
    busy = {
        (x, y)
        for spot in spots.values()
        for x in range(spot.x // _GRID, (spot.x + CARD_WIDTH) // _GRID + 1)
        for y in range(spot.y // _GRID, (spot.y + _INDEX_DEPTH) // _GRID + 1)
    }

    def cost(controls: list[Point]) -> float:
        total = 0.0
        for before, (x, y) in pairwise(curve(controls, 24)):
            if not (6 < x < WIDTH - 6 and HEADER < y < height - FOOTER):
                return float("inf")
            total += dist(before, (x, y)) * (1 + _DETOUR * ((x // _GRID, y // _GRID) in busy))
        return total

    handles = product(placed(_PULLS, start), placed(_PULLS, end))
    return curve(min(([start, *pair, end] for pair in handles), key=cost), 64)


def _spin(path: list[Point], size: tuple[int, int]) -> Image.Image:
    """The thread itself, from a bead to an arrowhead."""
    tip = path[-1]
    cord = path[: max(n for n, at in enumerate(path) if dist(at, tip) > _ARROW_LENGTH * 0.6) + 1]
    heading = atan2(tip[1] - cord[-1][1], tip[0] - cord[-1][0])
    barbs = [(-cos(heading + turn), -sin(heading + turn)) for turn in (-0.5, 0.5)]

    sketch = Sketch(*size, zoom=2)
    sketch.line(cord, BRONZE, 9)
    sketch.shape([tip, *placed(barbs, tip, _ARROW_LENGTH)], GOLD, BRONZE, 2)
    sketch.line(cord, GOLD, 6)
    sketch.line(cord, CREAM, 1.5)
    sketch.disc(path[0], 10, GOLD, BRONZE, 2)
    sketch.disc(path[0], 4, CREAM)
    return sketch.finish()


@lru_cache(maxsize=104)
def _halo(card: Card, tight: bool) -> Image.Image:
    """An index and a little of the paper around it."""
    index = index_mask(card, tight).crop((0, 0, CARD_WIDTH, _INDEX_DEPTH + 4))
    return index.filter(ImageFilter.BoxBlur(2)).point(lambda level: level * 8)
