"""The gold thread of a hint, from a bead to an arrowhead.

It can span the whole picture, where an RGBA `overlay` would cost several boards' time. So it is
drawn in shades of grey, and each shade then becomes a colour of the palette.
"""

from collections.abc import Sequence
from functools import cache
from math import atan2, cos, dist, sin

from PIL import Image, ImageDraw

from renderers.drawing.palette import BRONZE, CREAM, GOLD, entries, indexes, mix
from renderers.drawing.shapes import Point, around, placed

_ZOOM = 2
_ARROW_LENGTH = 34
_BRONZE, _GOLD, _CREAM = 96, 192, 255


def draw_thread(canvas: Image.Image, path: Sequence[Point]) -> None:
    xs, ys = zip(*path, strict=True)
    left, top = int(min(xs)) - _ARROW_LENGTH, int(min(ys)) - _ARROW_LENGTH
    box = (left, top, int(max(xs)) + _ARROW_LENGTH, int(max(ys)) + _ARROW_LENGTH)
    shades = Image.new("L", ((box[2] - left) * _ZOOM, (box[3] - top) * _ZOOM))
    _spin(ImageDraw.Draw(shades), placed(path, (-left * _ZOOM, -top * _ZOOM), _ZOOM))
    shades = shades.reduce(_ZOOM)

    # The faintest shades lie along the edge, where the board shows through.
    fringe = canvas.crop(box).point(_tarnished())
    canvas.paste(fringe, box, _at_least(shades, _BRONZE // 3))
    thread = shades.point(_shade_colours(), "P")
    canvas.paste(thread, box, _at_least(shades, _BRONZE * 2 // 3))


def _spin(draw: ImageDraw.ImageDraw, path: Sequence[Point]) -> None:
    tip, length = path[-1], _ARROW_LENGTH * _ZOOM
    cord = [point for point in path if dist(point, tip) > length * 0.7]
    heading = atan2(tip[1] - cord[-1][1], tip[0] - cord[-1][0])

    def back(distance: float, turn: float = 0) -> Point:
        return tip[0] - distance * cos(heading + turn), tip[1] - distance * sin(heading + turn)

    cord.append(back(length * 0.6))
    sideways = _sideways(cord)
    draw.polygon(_ribbon(cord, sideways, 9), _BRONZE)
    draw.polygon([tip, back(length, -0.5), back(length, 0.5)], _BRONZE)
    draw.polygon([back(10), back(length - 10, -0.38), back(length - 10, 0.38)], _GOLD)
    draw.polygon(_ribbon(cord, sideways, 6), _GOLD)
    draw.polygon(_ribbon(cord, sideways, 1), _CREAM)
    for radius, shade in ((20, _BRONZE), (16, _GOLD), (7, _CREAM)):
        draw.ellipse(around(path[0], radius), shade)


def _sideways(path: Sequence[Point]) -> list[Point]:
    """At each point, a step of one pixel at right angles to the path."""
    neighbours = zip([path[0], *path[:-1]], [*path[1:], path[-1]], strict=True)
    headings = [atan2(after[1] - before[1], after[0] - before[0]) for before, after in neighbours]
    return [(-sin(heading), cos(heading)) for heading in headings]


def _ribbon(path: Sequence[Point], sideways: Sequence[Point], reach: float) -> list[Point]:
    """The outline of a thick line. Pillow's own thick lines show cracks at their joints."""
    steps = list(zip(path, sideways, strict=True))
    there = [(x + reach * across, y + reach * down) for (x, y), (across, down) in steps]
    back = [(x - reach * across, y - reach * down) for (x, y), (across, down) in steps]
    return there + back[::-1]


def _at_least(shades: Image.Image, least: int) -> Image.Image:
    return shades.point([0] * least + [255] * (256 - least), "1")


@cache
def _shade_colours() -> list[int]:
    """The palette's index for each shade."""
    rising = [mix(BRONZE, GOLD, step / (_GOLD - _BRONZE)) for step in range(_GOLD - _BRONZE)]
    shining = [mix(GOLD, CREAM, step / (_CREAM - _GOLD)) for step in range(256 - _GOLD)]
    return indexes([BRONZE] * _BRONZE + rising + shining)


@cache
def _tarnished() -> list[int]:
    """For each index of the palette, the one halfway from it to bronze."""
    return indexes([mix(colour, BRONZE, 0.5) for colour in entries()])
