"""Where everything lies in the picture, in pixels."""

from typing import NamedTuple

from core.board import Board
from core.cards import Card, Suit
from core.moves import HOME, Place
from renderers.drawing.shapes import Point

WIDTH = 800
#: Only a column of more than 16 cards makes a picture taller.
HEIGHT = 720
CARD_WIDTH, CARD_HEIGHT, CARD_RADIUS = 90, 112, 9
HEADER, FOOTER = 42, 34
TOP_ROW, COLUMN_ROW = 74, 222
COLUMN_PITCH = 98
#: A card's index, its rank and small pip, ends this far below its top.
INDEX_DEPTH = 31

_MARGIN = 12
_TOP_PITCH = 94
_LABEL_RISE = 17
# How much of a covered card shows: at most, and at least (with a smaller index).
LOOSE_STEP, _TIGHT_STEP = 42, 23
_BESIDE_STEPS = COLUMN_ROW + CARD_HEIGHT + 4 + FOOTER


class Spot(NamedTuple):
    """The top left corner of a card, and how much of the card shows."""

    x: int
    y: int
    shown: int = CARD_HEIGHT

    @property
    def is_tight(self) -> bool:
        return self.shown < INDEX_DEPTH

    @property
    def is_covered(self) -> bool:
        return self.shown < CARD_HEIGHT

    @property
    def is_on_a_card(self) -> bool:
        return self.y > COLUMN_ROW


def picture_height(board: Board) -> int:
    needed = _BESIDE_STEPS + (max(map(len, board.columns)) - 1) * _TIGHT_STEP
    # Growing in large steps keeps one size for columns of 17 to 19 cards.
    return HEIGHT + max(-((HEIGHT - needed) // 80), 0) * 80


def home_slot(suit: Suit) -> Spot:
    return Spot(WIDTH - _MARGIN - CARD_WIDTH - (Suit.SPADES - suit) * _TOP_PITCH, TOP_ROW)


def slot(place: Place) -> Spot:
    """Where a cell's card, or a column's first card, lies."""
    if place.is_cell:
        return Spot(_MARGIN + place.slot * _TOP_PITCH, TOP_ROW)
    return Spot(_MARGIN + place.slot * COLUMN_PITCH, COLUMN_ROW)


def label_centre(place: Place) -> Point:
    if place is HOME:
        x = (home_slot(Suit.CLUBS).x + home_slot(Suit.SPADES).x) // 2
        return x + CARD_WIDTH // 2, TOP_ROW - _LABEL_RISE
    return slot(place).x + CARD_WIDTH // 2, slot(place).y - _LABEL_RISE


def lay_out(board: Board, height: int) -> dict[Card, Spot]:
    """Every card that can be seen, each before the one that covers it."""
    spots = {Card(rank, suit): home_slot(suit) for suit in Suit if (rank := board.homes[suit])}
    for place in board.places:
        pile = board.pile(place)
        x, top, _ = slot(place)
        step = min((height - _BESIDE_STEPS) // max(len(pile) - 1, 1), LOOSE_STEP)
        for row, card in enumerate(pile):
            spots[card] = Spot(x, top + row * step, step if row < len(pile) - 1 else CARD_HEIGHT)
    return spots
