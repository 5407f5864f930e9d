"""The look of a board with no moves left: the felt goes dark, above a red banner."""

from functools import cache, lru_cache

from PIL import Image

from renderers.drawing.palette import PAPER, RAIL, RED, Colour, entries, indexes, mix, to_palette
from renderers.drawing.sketch import Sketch
from renderers.image.layout import WIDTH

#: Under the tallest column, this still leaves the exposed card its index and half of its face.
BANNER_HEIGHT = 76

_TEXT_MARGIN = 24


def as_stuck(canvas: Image.Image, words: str) -> Image.Image:
    stuck = canvas.point(_dimmed())
    stuck.paste(_banner(words), (0, canvas.height - BANNER_HEIGHT))
    return stuck


@cache
def _dimmed() -> list[int]:
    """For each index of the palette, the one that replaces it. The cards keep their colours."""
    colours = entries()
    darker = indexes([mix(colour, RAIL, 0.85) for colour in colours])
    return [darker[index] if _is_felt(colour) else index for index, colour in enumerate(colours)]


def _is_felt(colour: Colour) -> bool:
    red, green, blue = colour
    return max(red, blue) + 16 < green < 128


@lru_cache(maxsize=8)
def _banner(words: str) -> Image.Image:
    sketch = Sketch(WIDTH, BANNER_HEIGHT, RED, zoom=2)
    sketch.words((WIDTH / 2, BANNER_HEIGHT / 2), words, 48, PAPER, room=WIDTH - 2 * _TEXT_MARGIN)
    return to_palette(sketch.finish())
