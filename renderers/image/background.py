"""The board's background: felt, slots, labels, and the words on its rails."""

import re
from functools import lru_cache

from PIL import Image, ImageDraw

from core.cards import Suit
from core.moves import CELLS, COLUMNS, HOME, Place
from renderers.drawing.lettering import fit, font
from renderers.drawing.palette import (
    CHALK,
    FELT,
    FELT_SHADES,
    GOLD,
    PAPER,
    RAIL,
    SAGE,
    SLOT,
    Colour,
    Sprite,
    overlay,
    palette,
    to_palette,
)
from renderers.drawing.shapes import pip
from renderers.drawing.sketch import Sketch
from renderers.image import layout
from renderers.image.layout import CARD_HEIGHT, CARD_RADIUS, CARD_WIDTH, FOOTER, HEADER, WIDTH

_TEXT_MARGIN = 14
_LABEL_WIDTH, _LABEL_HEIGHT = 52, 28


@lru_cache(maxsize=8)
def background(cells: int, height: int, *, columns: bool = True) -> Image.Image:
    """Shared between threads: draw on a copy."""
    canvas = _felt(height)
    for place in CELLS[:cells] + (COLUMNS if columns else ()):
        x, y, _ = layout.slot(place)
        _slot(None).stamp(canvas, x, y)
        draw_label(canvas, place)
    for suit in Suit:
        x, y, _ = layout.home_slot(suit)
        _slot(suit).stamp(canvas, x, y)
    overlay(canvas, _brace(), layout.home_slot(Suit.CLUBS).x, layout.TOP_ROW - 20)
    draw_label(canvas, HOME)
    return canvas


def draw_label(
    canvas: Image.Image, place: Place, colour: Colour = CHALK, badge: Colour | None = None
) -> None:
    x, y = layout.label_centre(place)
    corner = int(x) - _LABEL_WIDTH // 2, int(y) - _LABEL_HEIGHT // 2
    _label(place, colour, badge).stamp(canvas, *corner)


def draw_words(canvas: Image.Image, title: str, progress: str, footer: str) -> None:
    room = WIDTH - 2 * _TEXT_MARGIN
    right = _words(progress, 26, GOLD, room * 2 // 5, HEADER - 2)
    left = _words(title, 26, PAPER, room - right.width - _TEXT_MARGIN, HEADER - 2)
    below = _words(footer, 23, CHALK, room, FOOTER - 2)
    canvas.paste(left, (_TEXT_MARGIN, 0))
    canvas.paste(right, (WIDTH - _TEXT_MARGIN - right.width, 0))
    canvas.paste(below, ((WIDTH - below.width) // 2, canvas.height - below.height))


@lru_cache(maxsize=256)
def _words(words: str, size: int, colour: Colour, room: int, height: int) -> Image.Image:
    line, size = fit(words, size, room)
    # Numbers change with every move, and the words around them hardly ever.
    pieces = [_piece(text, size, colour, height) for text in re.findall(r"\d|\D+", line)]
    strip, x = Image.new("P", (sum(piece.width for piece in pieces), height)), 0
    for piece in pieces:
        strip.paste(piece, (x, 0))
        x += piece.width
    return strip


@lru_cache(maxsize=256)
def _piece(text: str, size: int, colour: Colour, height: int) -> Image.Image:
    piece = Image.new("RGB", (max(round(font(size).getlength(text)), 1), height), RAIL)
    ImageDraw.Draw(piece).text((0, height // 2), text, colour, font(size), "lm")
    return to_palette(piece)


def _felt(height: int) -> Image.Image:
    """Lit in the middle. The shades form wide rings, which cost little to compress."""
    last = len(FELT_SHADES) - 1
    glow = Image.radial_gradient("L").resize((WIDTH, height), Image.Resampling.BILINEAR)
    canvas = glow.point([round(last * (distance / 255) ** 1.5) for distance in range(256)])
    canvas.putpalette(palette())
    for top, depth, seam in ((0, HEADER, HEADER - 2), (height - FOOTER, FOOTER, 0)):
        rail = Image.new("RGB", (WIDTH, depth), RAIL)
        rail.paste(SLOT, (0, seam, WIDTH, seam + 2))
        canvas.paste(to_palette(rail), (0, top))
    return canvas


@lru_cache(maxsize=5)
def _slot(suit: Suit | None) -> Sprite:
    sketch = Sketch(CARD_WIDTH, CARD_HEIGHT)
    sketch.box((1, 1, CARD_WIDTH - 1, CARD_HEIGHT - 1), CARD_RADIUS, SLOT, SAGE, 2)
    if suit is not None:
        sketch.shape(pip(suit, (CARD_WIDTH / 2, CARD_HEIGHT / 2), 50), SAGE)
    return Sprite.of(sketch.finish(), FELT)


def _brace() -> Image.Image:
    """Two lines that tie the label `h` to all four homes."""
    width = layout.home_slot(Suit.SPADES).x + CARD_WIDTH - layout.home_slot(Suit.CLUBS).x
    sketch = Sketch(width, 14)
    for end, inner in ((CARD_WIDTH / 2, width / 2 - 30), (width - CARD_WIDTH / 2, width / 2 + 30)):
        sketch.line([(end, 13), (end, 4), (inner, 4)], SAGE, 2)
    return sketch.finish()


@lru_cache(maxsize=64)
def _label(place: Place, colour: Colour, badge: Colour | None) -> Sprite:
    sketch = Sketch(_LABEL_WIDTH, _LABEL_HEIGHT)
    if badge:
        sketch.box((0, 0, _LABEL_WIDTH, _LABEL_HEIGHT), _LABEL_HEIGHT / 2, badge)
    sketch.words((_LABEL_WIDTH / 2, 23.5), place.value, 26, colour, "ms")
    return Sprite.of(sketch.finish(), FELT)
