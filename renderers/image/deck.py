"""The faces of the cards. A covered card shows only its index: rank and suit."""

from functools import cache, lru_cache

from PIL import Image, ImageDraw

from core.cards import ACE, Card, Suit, rank_label
from renderers.drawing.lettering import font
from renderers.drawing.palette import EDGE, GOLD, PAPER, Colour
from renderers.drawing.shapes import Point, pip, star
from renderers.drawing.sketch import Sketch
from renderers.image.courts import JACK, PORTRAIT_SIZE, portrait
from renderers.image.layout import CARD_HEIGHT, CARD_RADIUS, CARD_WIDTH, LOOSE_STEP

_WHOLE = (0, 0, CARD_WIDTH, CARD_HEIGHT)
_BODY = (CARD_WIDTH // 2, 72)


def draw_covered(card: Card, ink: Colour, paper: Colour, *, tight: bool) -> Image.Image:
    """The top of a card, long enough to show behind the round corners of the next."""
    face = _blank(paper).copy()
    face.paste(ink, mask=_index_mask(card, tight))
    return face.crop((0, 0, CARD_WIDTH, LOOSE_STEP + CARD_RADIUS))


def draw_face(card: Card, ink: Colour, paper: Colour = PAPER) -> Image.Image:
    face = _blank(paper).copy()
    face.paste(ink, mask=_index_mask(card, False))
    if card.rank >= JACK:
        corner = ((CARD_WIDTH - PORTRAIT_SIZE[0]) // 2, CARD_HEIGHT - PORTRAIT_SIZE[1] - 5)
        face.alpha_composite(portrait(card.rank, ink), corner)
    elif card.rank == ACE:
        face.alpha_composite(_rosette())
        face.paste(ink, mask=_pip_mask(card.suit, _BODY, 38))
    else:
        face.paste(ink, mask=_pip_mask(card.suit, _BODY, 56))
    return face


@lru_cache(maxsize=104)
def _index_mask(card: Card, tight: bool) -> Image.Image:
    """The rank and the small pip, white on a black card."""
    size, baseline, pip_size = (24, 21, 19) if tight else (33, 29, 26)
    mask = _pip_mask(card.suit, (CARD_WIDTH - 20, baseline - pip_size / 2 + 0.5), pip_size).copy()
    rank = Image.new("L", (2 * size, 2 * size))
    ImageDraw.Draw(rank).text((4, 4), rank_label(card.rank), 255, font(size))
    rank = rank.crop(rank.getbbox())
    # J and Q reach below the line, where the next card would cut their tails off.
    height = min(rank.height, baseline - 3)
    width = min(rank.width, pip_size * 8 // 5) if card.rank != JACK else rank.width * 5 // 4
    mask.paste(rank.resize((width, height)), (8, baseline + 1 - height))
    return mask


@lru_cache(maxsize=4)
def _blank(paper: Colour) -> Image.Image:
    sketch = Sketch(CARD_WIDTH, CARD_HEIGHT)
    sketch.box(_WHOLE, CARD_RADIUS, paper, EDGE)
    return sketch.finish()


@cache
def _rosette() -> Image.Image:
    sketch = Sketch(CARD_WIDTH, CARD_HEIGHT)
    sketch.shape(star(_BODY, 36, points=20, waist=0.86), GOLD)
    sketch.disc(_BODY, 28, PAPER)
    return sketch.finish()


@lru_cache(maxsize=16)
def _pip_mask(suit: Suit, centre: Point, size: int) -> Image.Image:
    sketch = Sketch(CARD_WIDTH, CARD_HEIGHT, zoom=4)
    sketch.shape(pip(suit, centre, size), PAPER)
    return sketch.finish().getchannel("A")
