"""The colours, and the one palette that every board is drawn in.

A picture with a byte a pixel is quick to assemble and many times quicker to compress than RGB.
Smooth edges survive because the palette holds the blends between colours that meet.
"""

from functools import cache
from itertools import product
from typing import NamedTuple

from PIL import Image

from core.cards import Suit

Colour = tuple[int, int, int]

# Pillow matches a colour to a palette by six bits a channel, so multiples of 4 stay exact.
FELT = (20, 108, 72)
SLOT = (12, 80, 56)
RAIL = (8, 44, 32)
CHALK = (204, 232, 212)
SAGE = (84, 156, 120)
PAPER = (252, 252, 248)
EDGE = (104, 116, 116)
GOLD = (252, 196, 48)
BRONZE = (140, 88, 8)
CREAM = (252, 236, 172)
SKY = (96, 216, 252)
MIST = (204, 228, 252)
SKIN = (252, 212, 172)
# Warm inks are light and cool inks dark, so that red against black survives in greyscale.
BLACK = (16, 16, 24)
BLUE = (12, 40, 148)
RED = (236, 44, 44)
ORANGE = (228, 108, 0)

#: The felt from its lit middle to its corners. These are the palette's first entries.
FELT_SHADES = tuple((24 - step // 2, 118 - step * 2, 78 - step) for step in range(16))
#: No colour has this index; a GIF uses it for "as in the frame before".
CLEAR = 255

_BLENDS = (
    *product((PAPER, CREAM, MIST), (BLACK, BLUE, RED, ORANGE)),
    *product((FELT, RAIL), (PAPER, GOLD, SKY)),
    *product((GOLD,), (PAPER, BRONZE, BLACK, RED, BLUE)),
    *product((SLOT,), (SAGE, CHALK, RAIL)),
    *product((SKIN,), (BLACK, BRONZE, RED)),
    (PAPER, EDGE),
    (PAPER, BRONZE),
    (FELT, BRONZE),
    (FELT, RED),
)
_BLEND_STEPS = 6


def ink(suit: Suit, four_colours: bool) -> Colour:
    if four_colours:
        return (BLUE, ORANGE, RED, BLACK)[suit]
    return RED if suit.is_red else BLACK


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


@cache
def palette() -> bytes:
    steps = [step / _BLEND_STEPS for step in range(_BLEND_STEPS + 1)]
    blends = [mix(start, end, share) for start, end in _BLENDS for share in steps]
    return b"".join(map(bytes, dict.fromkeys((*FELT_SHADES, *blends))))


@cache
def _swatch() -> Image.Image:
    swatch = Image.new("P", (1, 1))
    swatch.putpalette(palette())
    return swatch


def to_palette(picture: Image.Image) -> Image.Image:
    return picture.convert("RGB").quantize(palette=_swatch(), dither=Image.Dither.NONE)


def entries() -> list[Colour]:
    """The colour at each of the 256 indexes; black where the palette has none."""
    channels = iter(palette().ljust(3 * 256, b"\0"))
    return list(zip(channels, channels, channels, strict=True))


def indexes(colours: list[Colour]) -> list[int]:
    """The index of the palette's nearest colour to each."""
    strip = Image.frombytes("RGB", (len(colours), 1), b"".join(map(bytes, colours)))
    return list(to_palette(strip).tobytes())


def _touched(alpha: Image.Image) -> Image.Image:
    return alpha.point([0] * 16 + [255] * 240, "1")


class Sprite(NamedTuple):
    """A drawing that is ready to be pasted on a canvas."""

    pixels: Image.Image
    mask: Image.Image

    @classmethod
    def of(cls, drawing: Image.Image, under: Colour) -> "Sprite":
        """An RGBA drawing, its soft edges blended into the colour that it will lie on."""
        flat = Image.new("RGB", drawing.size, under)
        flat.paste(drawing, mask=drawing)
        return cls(to_palette(flat), _touched(drawing.getchannel("A")))

    def stamp(self, canvas: Image.Image, x: int, y: int) -> None:
        canvas.paste(self.pixels, (x, y), self.mask)


def overlay(canvas: Image.Image, drawing: Image.Image, x: int = 0, y: int = 0) -> None:
    """Blend an RGBA drawing into whatever is on the canvas. Slower than a `Sprite`."""
    patch = canvas.crop((x, y, x + drawing.width, y + drawing.height)).convert("RGB")
    patch.paste(drawing, mask=drawing)
    canvas.paste(to_palette(patch), (x, y), _touched(drawing.getchannel("A")))
