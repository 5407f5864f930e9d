"""What fills the empty felt of a won game: a fan of cards, a cup and confetti."""

from functools import lru_cache
from math import cos, radians, sin, tau
from random import Random

from PIL import Image

from core.cards import ACE, KING, Card, Suit
from renderers.deck import draw_face
from renderers.layout import CARD_HEIGHT, FOOTER, HEIGHT, TOP_ROW, WIDTH
from renderers.palette import BRONZE, CREAM, FELT, GOLD, PAPER, RAIL, RED, SKY, Sprite, ink
from renderers.shapes import Point, curve, mirrored, pip, placed, star
from renderers.sketch import Sketch

CELEBRATION_TOP = TOP_ROW + CARD_HEIGHT + 4
_HEIGHT = HEIGHT - FOOTER - CELEBRATION_TOP
_CUP = (WIDTH / 2, 330)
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


@lru_cache(maxsize=2)
def celebration(four_colours: bool) -> Sprite:
    sketch = Sketch(WIDTH, _HEIGHT, zoom=2)
    _confetti(sketch)
    _cup(sketch)
    picture = sketch.finish()
    for number, card in enumerate(_FAN):
        angle = (number - len(_FAN) // 2) * 16
        face = draw_face(card, ink(card.suit, four_colours))
        face = face.rotate(-angle, Image.Resampling.BICUBIC, expand=True)
        x, y = _CUP[0] + 280 * sin(radians(angle)), 380 - 280 * cos(radians(angle))
        picture.alpha_composite(face, (int(x - face.width / 2), int(y - face.height / 2)))
    return Sprite.of(picture, FELT)


def _confetti(sketch: Sketch) -> None:
    scatter = Random(52)  # seeded, so that the same scene gives the same bytes
    for column in range(12):
        for row in range(7):
            at = (column * 65 + scatter.uniform(18, 66), row * 68 + scatter.uniform(16, 66))
            colour = scatter.choice((GOLD, GOLD, PAPER, SKY, RED))
            turn = scatter.uniform(0, tau)
            scrap = [(cos(turn + corner), sin(turn + corner)) for corner in (0, 0.9, 3.14, 4.04)]
            shapes = (star(at, 11), placed(scrap, at, 9), pip(scatter.choice(list(Suit)), at, 17))
            sketch.shape(scatter.choice(shapes), colour)


def _cup(sketch: Sketch) -> None:
    handle = curve([(60, -78), (130, -96), (118, -4), (40, 6)])
    for side in (handle, [(-x, y) for x, y in handle]):
        sketch.line(placed(side, _CUP), BRONZE, 16)
        sketch.line(placed(side, _CUP), GOLD, 10)
    bowl: list[Point] = [(72, -96), (74, -20), (52, 22), (13, 38), (8, 66), (16, 84), (46, 94)]
    sketch.shape(placed(mirrored(curve(bowl)), _CUP), GOLD, BRONZE, 3)
    sketch.line(placed(curve([(-54, -78), (-54, -46), (-48, -18), (-32, 4)]), _CUP), CREAM, 7)
    sketch.shape(star((_CUP[0], _CUP[1] - 38), 34), PAPER, BRONZE, 2)
    x, y = _CUP
    sketch.box((x - 80, y - 106, x + 80, y - 90), 8, GOLD, BRONZE, 3)
    sketch.box((x - 66, y + 92, x + 66, y + 128), 6, RAIL, GOLD, 3)
    for suit in Suit:
        sketch.shape(pip(suit, (x - 39 + 26 * suit, y + 110), 18), GOLD)
