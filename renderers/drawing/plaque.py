"""A few large lines of words in a gold frame."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from renderers.drawing.lettering import fit
from renderers.drawing.palette import GOLD, RAIL, Colour
from renderers.drawing.sketch import Sketch

#: The felt that shows below a plaque.
PLAQUE_GAP = 18

_WIDTH, _PADDING, _LEADING = 680, 16, 14
#: A long line, such as one with a group's name, is cut short while it can still be read.
_SMALLEST_SIZE = 26


class PlaqueLine(NamedTuple):
    words: str
    size: int
    colour: Colour


def draw_plaque(lines: Sequence[PlaqueLine]) -> Image.Image:
    """In RGBA, and as tall as those of the lines that have words."""
    lines = [line for line in lines if line.words]
    height = 2 * _PADDING + sum(line.size + _LEADING for line in lines)
    sketch = Sketch(_WIDTH, height, zoom=2)
    sketch.box((0, 0, _WIDTH, height), 22, RAIL, GOLD, 4)
    top = _PADDING
    for words, size, colour in lines:
        middle = (_WIDTH / 2, top + (size + _LEADING) / 2)
        sketch.words(middle, *fit(words, size, _WIDTH - 50, _SMALLEST_SIZE), colour)
        top += size + _LEADING
    return sketch.finish()
