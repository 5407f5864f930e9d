"""The Jack, the Queen and the King, as small portraits."""

from functools import lru_cache

from PIL import Image

from core.cards import KING
from renderers.drawing.palette import BLACK, BRONZE, GOLD, PAPER, RED, SKIN, Colour
from renderers.drawing.shapes import Point, curve, mirrored, placed
from renderers.drawing.sketch import Sketch

JACK, QUEEN = KING - 2, KING - 1
PORTRAIT_SIZE = (78, 70)
#: Every outline below is measured from the middle of the face.
_FACE = (39, 36)


@lru_cache(maxsize=12)
def portrait(rank: int, robe: Colour) -> Image.Image:
    sketch = Sketch(*PORTRAIT_SIZE, zoom=4)
    DRAWINGS[rank](sketch, robe)
    return sketch.finish()


def _king(sketch: Sketch, robe: Colour) -> None:
    _shoulders(sketch, robe)
    _both_sides(sketch, PAPER, curve([(0, -12), (22, -16), (14, 0), (19, 9)]), (12, 14), (0, 14))
    _face(sketch)
    beard = curve([(0, 8), (6, 9), (10, 8), (12, 2), (15, 16), (7, 23), (0, 28)])
    _both_sides(sketch, PAPER, beard)
    _both_sides(sketch, PAPER, curve([(0, 4), (4, 2), (6, 7), (11, 7), (7, 11), (2, 10), (0, 7)]))
    _both_sides(sketch, GOLD, [(0, -31), (7, -20), (19, -28), (14, -10), (0, -10)])
    for jewel in placed([(-19, -28), (0, -32), (19, -28), (0, -16)], _FACE):
        sketch.disc(jewel, 3, robe)


def _queen(sketch: Sketch, robe: Colour) -> None:
    _shoulders(sketch, robe)
    hair = curve([(0, -16), (20, -18), (16, 0), (21, 10), (26, 22), (10, 25), (0, 16)])
    _both_sides(sketch, BRONZE, hair)
    _both_sides(
        sketch, SKIN, curve([(0, 10), (8, 10), (2, 18), (11, 21), (8, 27), (4, 29), (0, 29)])
    )
    _face(sketch)
    fringe = curve([(0, -15), (10, -16), (15, -10), (13, -1), (9, -6), (3, -6), (0, -11)])
    _both_sides(sketch, BRONZE, fringe)
    sketch.shape(placed(mirrored([(0, 7), (2, 6), (4.5, 7), (2, 10), (0, 10)]), _FACE), RED)
    tiara: list[Point] = [(0, -29), (4, -20), (9, -27), (10, -19), (17, -23), (12, -12), (0, -14)]
    _both_sides(sketch, GOLD, tiara)
    for pearl in placed([(-17, -24), (-9, -28), (0, -31), (9, -28), (17, -24)], _FACE):
        sketch.disc(pearl, 2.3, robe)


def _jack(sketch: Sketch, robe: Colour) -> None:
    _shoulders(sketch, robe)
    _both_sides(sketch, PAPER, [(0, 10), (9, 11), (16, 19), (6, 25), (0, 18)])
    _both_sides(sketch, GOLD, curve([(0, -12), (20, -16), (13, 0), (19, 7)]), (13, 12), (0, 10))
    _face(sketch)
    sketch.line(placed(curve([(-4, 7), (-2, 10), (2, 10), (4, 7)]), _FACE), BLACK, 1.2)
    plume = curve([(6, -16), (8, -32), (22, -35), (32, -31), (26, -27), (24, -17), (6, -16)])
    sketch.shape(placed(plume, _FACE), GOLD, BLACK)
    cap = curve([(-14, -9), (-30, -16), (-14, -29), (2, -26), (16, -24), (20, -16), (14, -9)])
    sketch.shape(placed(cap, _FACE), robe, BLACK)
    _both_sides(sketch, GOLD, [(0, -13), (15, -12), (14, -7), (0, -8)])


def _shoulders(sketch: Sketch, robe: Colour) -> None:
    _both_sides(sketch, robe, curve([(0, 13), (20, 14), (33, 18), (35, 33)]), (0, 33))
    for side in (-1, 1):
        sketch.line(placed([(21 * side, 17.5), (14 * side, 32.5)], _FACE), GOLD, 4)


def _face(sketch: Sketch) -> None:
    _both_sides(sketch, SKIN, curve([(0, -14), (18, -16), (15, 14), (0, 15)]))
    for eye in placed([(-5, -1), (5, -1)], _FACE):
        sketch.disc(eye, 1.6, BLACK)


def _both_sides(sketch: Sketch, fill: Colour, half: list[Point], *more: Point) -> None:
    sketch.shape(placed(mirrored([*half, *more]), _FACE), fill, BLACK)


DRAWINGS = {JACK: _jack, QUEEN: _queen, KING: _king}
