"""A board as a picture: ready-made sprites, pasted on a copy of the background."""

from collections.abc import Mapping
from functools import lru_cache

from PIL import Image

from core.board import Board
from core.cards import Card
from core.moves import HOME, Move, Place
from renderers.drawing.palette import (
    CREAM,
    FELT,
    GOLD,
    MIST,
    PAPER,
    RAIL,
    SKY,
    Colour,
    Sprite,
    ink,
    overlay,
)
from renderers.drawing.plaque import PLAQUE_GAP
from renderers.drawing.sketch import Sketch
from renderers.image import layout
from renderers.image.background import background, draw_label, draw_words
from renderers.image.celebration import CELEBRATION_TOP, celebration, result_plaque
from renderers.image.deck import draw_covered, draw_face
from renderers.image.layout import CARD_HEIGHT, CARD_RADIUS, CARD_WIDTH, FOOTER, HEIGHT, WIDTH, Spot
from renderers.image.png import encode_png
from renderers.image.route import route
from renderers.image.stuck import as_stuck
from renderers.image.target import draw_target
from renderers.image.thread import draw_thread
from renderers.scene import Scene

_RING = 5
_ORNAMENT = "♣ ♦ ♥ ♠"


def render_png(scene: Scene) -> bytes:
    return encode_png(draw_scene(scene, layout.picture_height(scene.board)))


def draw_scene(scene: Scene, height: int) -> Image.Image:
    """The picture before it is encoded. `height` is at least the board's `picture_height`."""
    board = scene.board
    canvas = background(len(board.cells), height, columns=not board.is_won).copy()
    draw_words(canvas, scene.title, scene.progress, _ORNAMENT if board.is_won else scene.capacity)
    spots = layout.lay_out(board, height)
    papers = {} if board.is_won else _marked_papers(scene)
    for card, spot in spots.items():
        colours = ink(card.suit, scene.four_colours), papers.get(card, PAPER)
        sprite = _face(card, *colours, spot.is_covered, spot.is_tight, spot.is_on_a_card)
        sprite.stamp(canvas, spot.x, spot.y)
    if board.is_won:
        _celebrate(canvas, scene)
        return canvas
    if scene.last:
        draw_label(canvas, scene.last.move.source, MIST, RAIL)
        draw_label(canvas, scene.last.move.target, RAIL, MIST)
    if held := scene.selected_card:
        for place in scene.targets:
            spot = _landing(board, held, place, spots)
            draw_target(canvas, spot, is_empty=spot not in spots.values())
    if scene.selected:
        draw_label(canvas, scene.selected, RAIL, SKY)
        if scene.selected is not HOME:
            run = [spots[card] for card in board.run(scene.selected)]
            _draw_ring(canvas, run or [layout.slot(scene.selected)], SKY)
    if isinstance(scene.aim, Place):
        draw_label(canvas, scene.aim, RAIL, SKY)
    elif scene.aim:
        _draw_aim(canvas, spots[scene.aim], spots)
    if scene.hint:
        _draw_hint(canvas, board, scene.hint, spots)
    return as_stuck(canvas, scene.stuck) if scene.stuck else canvas


def _celebrate(canvas: Image.Image, scene: Scene) -> None:
    if result := [words for words in scene.result if words]:
        plaque = result_plaque(result)
        celebration(scene.four_colours, plaque.height).stamp(canvas, 0, CELEBRATION_TOP)
        _lay_plaque(canvas, plaque)
    else:
        celebration(scene.four_colours).stamp(canvas, 0, CELEBRATION_TOP)


def _lay_plaque(canvas: Image.Image, plaque: Image.Image) -> None:
    top = HEIGHT - FOOTER - PLAQUE_GAP - plaque.height
    overlay(canvas, plaque, (WIDTH - plaque.width) // 2, top)


def _marked_papers(scene: Scene) -> dict[Card, Colour]:
    last = scene.last.cards if scene.last else ()
    papers = dict.fromkeys([scene.aim] if isinstance(scene.aim, Card) else last, MIST)
    return papers | dict.fromkeys(scene.board.carried(scene.hint) if scene.hint else (), CREAM)


def _draw_hint(canvas: Image.Image, board: Board, hint: Move, spots: Mapping[Card, Spot]) -> None:
    cards = board.carried(hint)
    target = _landing(board, cards[0], hint.target, spots)
    draw_label(canvas, hint.source, RAIL, GOLD)
    draw_label(canvas, hint.target, RAIL, GOLD)
    _draw_ring(canvas, [spots[card] for card in cards], GOLD)
    _draw_ring(canvas, [target], GOLD)
    draw_thread(canvas, route(spots[cards[-1]], target, spots.values(), canvas.height))


def _draw_aim(canvas: Image.Image, spot: Spot, spots: Mapping[Card, Spot]) -> None:
    """A ring round as much of a card as shows."""
    gaps = (each.y - spot.y for each in spots.values() if each.x == spot.x and each.y > spot.y)
    height = min(gaps, default=CARD_HEIGHT) if spot.is_covered else CARD_HEIGHT
    _ring(height, SKY).stamp(canvas, spot.x - _RING, spot.y - 2)


def _landing(board: Board, card: Card, place: Place, spots: Mapping[Card, Spot]) -> Spot:
    """The card or the empty slot that `card` would be put on."""
    if place is HOME:
        return layout.home_slot(card.suit)
    exposed = board.exposed(place)
    return spots[exposed] if exposed else layout.slot(place)


def _draw_ring(canvas: Image.Image, run: list[Spot], colour: Colour) -> None:
    ring = _ring(run[-1].y - run[0].y + CARD_HEIGHT, colour)
    ring.stamp(canvas, run[0].x - _RING, run[0].y - 2)


@lru_cache(maxsize=32)
def _ring(height: int, colour: Colour) -> Sprite:
    """Thinner on top, where it lies between two indexes."""
    width = CARD_WIDTH + 2 * _RING
    sketch = Sketch(width, height + 2 + _RING)
    sketch.box((0, 0, width, height + 2 + _RING), CARD_RADIUS + 3, outline=colour, width=4)
    sketch.box((2, 0, width - 2, height + _RING), CARD_RADIUS + 1, outline=colour, width=4)
    return Sprite.of(sketch.finish(), FELT)


@lru_cache(maxsize=768)
def _face(
    card: Card, colour: Colour, paper: Colour, covered: bool, tight: bool, on_a_card: bool
) -> Sprite:
    if covered:
        return _card_sprite(draw_covered(card, colour, paper, tight=tight), on_a_card)
    return _card_sprite(draw_face(card, colour, paper), on_a_card)


def _card_sprite(card: Image.Image, on_a_card: bool) -> Sprite:
    sprite = Sprite.of(card, FELT)
    if on_a_card:  # then its upper corners lie on paper
        sprite.pixels.paste(Sprite.of(card.crop((0, 0, CARD_WIDTH, CARD_RADIUS)), PAPER).pixels)
    return sprite
