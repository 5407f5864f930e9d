"""What the charts share: a titled sheet in the board's colours."""

from collections.abc import Iterator
from io import BytesIO
from itertools import count

from renderers.drawing.palette import FELT, PAPER, RAIL, Colour, mix
from renderers.drawing.shapes import Point, placed
from renderers.drawing.sketch import Sketch

WIDTH = 800
MARGIN = 28
TITLE_HEIGHT = 60
GROUND = mix(RAIL, FELT, 0.2)
#: Grid lines, and days or bars with nothing in them.
FAINT = mix(RAIL, FELT, 0.6)
CORAL = (252, 120, 104)
MINT = (120, 220, 148)


def start_panel(title: str, height: int) -> Sketch:
    sketch = Sketch(WIDTH, height, GROUND, zoom=2)
    sketch.box((0, 0, WIDTH, TITLE_HEIGHT), fill=FELT)
    sketch.words((MARGIN, TITLE_HEIGHT / 2), title, 32, PAPER, "lm", WIDTH - 2 * MARGIN)
    return sketch


def draw_cross(sketch: Sketch, centre: Point, reach: float, colour: Colour) -> None:
    for side in (-1, 1):
        sketch.line(placed([(-side, -1), (side, 1)], centre, reach), colour, reach / 2)


def tick_step(span: int, most: int) -> int:
    """The smallest of 1, 2, 5, 10, 20 … that cuts `span` into at most `most` parts."""
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if span <= step * most)


def encode_panel(sketch: Sketch) -> bytes:
    file = BytesIO()
    sketch.finish().convert("RGB").save(file, "PNG")
    return file.getvalue()
