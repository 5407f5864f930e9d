"""What makes each day's picture its own: a colour, an emblem, bunting and a fan of card backs."""

from colorsys import hsv_to_rgb
from datetime import date
from functools import lru_cache
from math import cos, radians, sin
from random import Random

from PIL import Image

from core.cards import Suit
from renderers.charts.panel import MARGIN, WIDTH
from renderers.drawing.confetti import draw_confetti
from renderers.drawing.palette import CHALK, EDGE, GOLD, PAPER, Colour, mix
from renderers.drawing.shapes import Point, pip, placed, star
from renderers.drawing.sketch import Sketch

BANNER_HEIGHT = 72

_FAN_HEIGHT = 508
_BACK_WIDTH, _BACK_HEIGHT = 150, 204
#: Steps of this share of a range never come round to the same place, and neighbours lie far apart.
_GOLDEN_STEP = 0.381966


def draw_banner(sketch: Sketch, title: str, day: date) -> None:
    colour = _colour(day)
    _draw_bunting(sketch, day)
    sketch.box((0, 0, WIDTH, BANNER_HEIGHT), fill=colour)
    for x in (MARGIN + 16, WIDTH - MARGIN - 16):
        sketch.shape(_emblem(day, (x, BANNER_HEIGHT / 2), 40), GOLD)
    sketch.words((WIDTH / 2, BANNER_HEIGHT / 2), title, 38, PAPER, room=WIDTH - 2 * MARGIN - 100)


@lru_cache(maxsize=2)
def draw_invitation(day: date) -> Image.Image:
    """Confetti and a fan of face-down cards, in RGBA. Shared between threads: don't draw on it."""
    rng = Random(day.toordinal())
    sketch = Sketch(WIDTH, _FAN_HEIGHT, zoom=2)
    draw_confetti(sketch, rng)
    picture = Image.new("RGBA", (WIDTH, _FAN_HEIGHT))
    picture.paste(sketch.finish(), (0, 14))
    back, pairs = _back(day), 2 + day.toordinal() % 3
    reach = rng.uniform(34, 44)
    # From the outside in, so that the middle card lies on top.
    for step in sorted(range(-pairs, pairs + 1), key=abs, reverse=True):
        angle = reach * step / pairs
        card = back.rotate(-angle, Image.Resampling.BICUBIC, expand=True)
        x, y = WIDTH / 2 + 340 * sin(radians(angle)), 500 - 340 * cos(radians(angle))
        picture.alpha_composite(card, (int(x - card.width / 2), int(y - card.height / 2)))
    return picture


def _colour(day: date) -> Colour:
    """Dark enough for white words, and from teal through purple to amber, but never green."""
    hue = (0.5 + 0.6 * (day.toordinal() * _GOLDEN_STEP % 1)) % 1
    red, green, blue = (round(255 * channel) for channel in hsv_to_rgb(hue, 0.8, 0.62))
    return red, green, blue


def _emblem(day: date, centre: Point, size: float) -> list[Point]:
    number = day.toordinal() % 7
    if number < len(Suit):
        return pip(Suit(number), centre, size)
    return star(centre, size * 0.56, points=(4, 5, 8)[number - len(Suit)])


def _draw_bunting(sketch: Sketch, day: date) -> None:
    colour, rng = _colour(day), Random(day.toordinal())
    colours = [mix(colour, PAPER, 0.3), rng.choice((GOLD, CHALK)), mix(colour, PAPER, 0.6)]
    colours = colours[: rng.choice((2, 3))]
    flags = rng.randrange(15, 28, 2)
    half = WIDTH / flags / 2
    pennant: list[Point] = [(-half, 0), (0, 20), (half, 0)]
    scallop = [(half * cos(angle), 15 * sin(angle)) for angle in map(radians, range(0, 181, 15))]
    outline = scallop if day.toordinal() % 2 else pennant
    for number in range(flags):
        flag = placed(outline, ((2 * number + 1) * half, BANNER_HEIGHT))
        sketch.shape(flag, colours[number % len(colours)])


def _back(day: date) -> Image.Image:
    width, height, colour = _BACK_WIDTH, _BACK_HEIGHT, _colour(day)
    # The clear border gives the card a smooth edge when it is turned.
    sketch = Sketch(width, height)
    sketch.box((2, 2, width - 2, height - 2), 14, PAPER, EDGE)
    sketch.box((10, 10, width - 10, height - 10), 8, colour)
    sketch.box((15, 15, width - 15, height - 15), 5, outline=GOLD, width=2)
    for row in range(7):
        for x in range(33 + row % 2 * 14, width - 30, 28):
            sketch.shape(star((x, 33 + row * 23), 9, points=4), mix(colour, PAPER, 0.3))
    sketch.disc((width / 2, height / 2), 38, colour, GOLD, 3)
    # A suit on a card would read as its face.
    sketch.shape(star((width / 2, height / 2), 28, points=(4, 5, 8, 12)[day.toordinal() % 4]), GOLD)
    return sketch.finish()
