"""The 52 cards."""

from enum import IntEnum
from typing import NamedTuple

ACE = 1
KING = 13
RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def letter(self) -> str:
        return SUIT_LETTERS[self]

    @property
    def symbol(self) -> str:
        return SUIT_SYMBOLS[self]

    @property
    def is_red(self) -> bool:
        return self in RED_SUITS


RED_SUITS = (Suit.DIAMONDS, Suit.HEARTS)
BLACK_SUITS = (Suit.CLUBS, Suit.SPADES)


def rank_label(rank: int) -> str:
    """A rank as it is printed on a card: A, 2 … 10, J, Q, K."""
    return "10" if rank == 10 else RANK_LETTERS[rank - 1]


class Card(NamedTuple):
    rank: int
    suit: Suit

    @property
    def is_red(self) -> bool:
        return self.suit in RED_SUITS

    @property
    def code(self) -> str:
        """Two ASCII characters, such as `TD`."""
        return RANK_LETTERS[self.rank - 1] + SUIT_LETTERS[self.suit]

    def goes_on(self, other: "Card") -> bool:
        """Whether this card may lie on `other` in a column."""
        return self.rank + 1 == other.rank and self.is_red != other.is_red

    def __str__(self) -> str:
        return rank_label(self.rank) + SUIT_SYMBOLS[self.suit]


DECK = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in Suit)
CARDS = {card.code: card for card in DECK}
