"""The mark on a place where the selected card may go.

It has the selection's colour. Its dashes and its arrow tell it from the other marks without colour.
"""

from functools import cache

from PIL import Image

from renderers.drawing.palette import FELT, RAIL, SKY, Sprite
from renderers.drawing.shapes import mirrored, placed
from renderers.drawing.sketch import Sketch
from renderers.image.layout import CARD_HEIGHT, CARD_WIDTH, Spot

_REACH = 4
_WIDTH, _HEIGHT = CARD_WIDTH + 2 * _REACH, CARD_HEIGHT + 2 * _REACH
_RADIUS = 32
#: Where the disc's middle lies on a card: below the index, which must stay readable.
_DEPTH = 72
_HALF_ARROW = ((7, -19), (7, -2), (19, -2), (0, 21))


def draw_target(canvas: Image.Image, spot: Spot, *, is_empty: bool) -> None:
    _dashes().stamp(canvas, spot.x - _REACH, spot.y - _REACH)
    depth = CARD_HEIGHT // 2 if is_empty else _DEPTH
    _arrow().stamp(canvas, spot.x + CARD_WIDTH // 2 - _RADIUS, spot.y + depth - _RADIUS)


@cache
def _dashes() -> Sprite:
    sketch = Sketch(_WIDTH, _HEIGHT)
    sketch.box((0, 1, _WIDTH, _HEIGHT), 12, outline=SKY, width=5)
    ring = sketch.finish()
    for x in (20, 44, 68):
        ring.paste(0, (x, 0, x + 10, _HEIGHT))
    for y in (20, 44, 68, 92):
        ring.paste(0, (0, y, _WIDTH, y + 10))
    return Sprite.of(ring, FELT)


@cache
def _arrow() -> Sprite:
    sketch, centre = Sketch(2 * _RADIUS, 2 * _RADIUS), (_RADIUS, _RADIUS)
    sketch.disc(centre, _RADIUS, SKY, RAIL, 3)
    sketch.shape(placed(mirrored(_HALF_ARROW), centre), RAIL)
    return Sprite.of(sketch.finish(), FELT)
