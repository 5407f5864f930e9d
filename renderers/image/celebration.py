"""What fills the empty felt of a won game: a fan of cards, a cup, confetti and the result."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, radians, sin
from random import Random

from PIL import Image

from core.cards import ACE, KING, Card, Suit
from renderers.drawing.confetti import draw_confetti
from renderers.drawing.palette import BRONZE, CREAM, FELT, GOLD, PAPER, RAIL, Sprite, ink
from renderers.drawing.plaque import PLAQUE_GAP, PlaqueLine, draw_plaque
from renderers.drawing.shapes import Point, curve, mirrored, pip, placed, star
from renderers.drawing.sketch import Sketch
from renderers.image.deck import draw_face
from renderers.image.layout import CARD_HEIGHT, FOOTER, HEIGHT, TOP_ROW, WIDTH

CELEBRATION_TOP = TOP_ROW + CARD_HEIGHT + 4
_HEIGHT = HEIGHT - FOOTER - CELEBRATION_TOP
_CUP = (WIDTH / 2, 330)
#: How far the cup reaches above and below its centre.
_RIM, _FOOT = 106, 128
#: The size and colour of each line of a result.
_RESULT_STYLES = ((56, GOLD), (40, PAPER), (34, PAPER))
_FAN = (
    Card(10, Suit.CLUBS),
    Card(11, Suit.DIAMONDS),
    Card(12, Suit.SPADES),
    Card(KING, Suit.HEARTS),
    Card(ACE, Suit.SPADES),
    Card(KING, Suit.DIAMONDS),
    Card(12, Suit.CLUBS),
    Card(11, Suit.HEARTS),
    Card(10, Suit.SPADES),
)


def result_plaque(result: Sequence[str]) -> Image.Image:
    styled = zip(result, _RESULT_STYLES, strict=False)
    return draw_plaque([PlaqueLine(words, *style) for words, style in styled])


@lru_cache(maxsize=8)
def celebration(four_colours: bool, plaque_height: int = 0) -> Sprite:
    """With a plaque to make room for, the fan moves up and the cup stands on the plaque."""
    sketch = Sketch(WIDTH, _HEIGHT, zoom=2)
    draw_confetti(sketch, Random(52))  # seeded, so that the same scene gives the same bytes
    if not plaque_height:
        draw_cup(sketch)
    picture = sketch.finish()
    pivot = 346 if plaque_height else 380
    for number, card in enumerate(_FAN):
        angle = (number - len(_FAN) // 2) * 16
        face = draw_face(card, ink(card.suit, four_colours))
        face = face.rotate(-angle, Image.Resampling.BICUBIC, expand=True)
        x, y = _CUP[0] + 280 * sin(radians(angle)), pivot - 280 * cos(radians(angle))
        picture.alpha_composite(face, (int(x - face.width / 2), int(y - face.height / 2)))
    if plaque_height:
        _stand_cup(picture, top=136, floor=_HEIGHT - PLAQUE_GAP - plaque_height + 2)
    return Sprite.of(picture, FELT)


def _stand_cup(picture: Image.Image, top: int, floor: int) -> None:
    sketch = Sketch(WIDTH, _HEIGHT, zoom=2)
    draw_cup(sketch)
    cup = sketch.finish().crop((0, _CUP[1] - _RIM, WIDTH, _CUP[1] + _FOOT))
    cup.thumbnail((WIDTH, floor - top))
    picture.alpha_composite(cup, ((WIDTH - cup.width) // 2, floor - cup.height))


def draw_cup(sketch: Sketch) -> None:
    handle = curve([(60, -78), (130, -96), (118, -4), (40, 6)])
    for side in (handle, [(-x, y) for x, y in handle]):
        sketch.line(placed(side, _CUP), BRONZE, 16)
        sketch.line(placed(side, _CUP), GOLD, 10)
    bowl: list[Point] = [(72, -96), (74, -20), (52, 22), (13, 38), (8, 66), (16, 84), (46, 94)]
    sketch.shape(placed(mirrored(curve(bowl)), _CUP), GOLD, BRONZE, 3)
    sketch.line(placed(curve([(-54, -78), (-54, -46), (-48, -18), (-32, 4)]), _CUP), CREAM, 7)
    sketch.shape(star((_CUP[0], _CUP[1] - 38), 34), PAPER, BRONZE, 2)
    x, y = _CUP
    sketch.box((x - 80, y - _RIM, x + 80, y - 90), 8, GOLD, BRONZE, 3)
    sketch.box((x - 66, y + 92, x + 66, y + _FOOT), 6, RAIL, GOLD, 3)
    for suit in Suit:
        sketch.shape(pip(suit, (x - 39 + 26 * suit, y + 110), 18), GOLD)
