"""Cards as the numbers 0 to 51, and sets of cards as the bits of one integer.

The order is A♣ A♦ A♥ A♠ 2♣ … K♠, so shifting a set left by `RANK` raises each card by one rank.
"""

import numpy as np

from core.solver.compiling import kernel

CARDS = 52
RANK = 4
KING = 12

ALL = (1 << CARDS) - 1
ACES = 0xF
TWOS = ACES << RANK
CLUBS = ALL // ACES
DIAMONDS, HEARTS, SPADES = CLUBS << 1, CLUBS << 2, CLUBS << 3
RED, BLACK = DIAMONDS | HEARTS, CLUBS | SPADES
MAJOR = HEARTS | SPADES

#: Stands for no card, in an empty pile or under a pile's first card. It is in none of these sets.
NO_CARD = 63
#: For each card, the two that it may lie on.
GOES_ON = np.zeros(NO_CARD + 1, np.int64)
for _card in range(CARDS):
    _next_rank = ACES << (_card // RANK + 1) * RANK
    GOES_ON[_card] = _next_rank & (BLACK if RED >> _card & 1 else RED)


@kernel
def only(card: int) -> int:
    """The set of one card."""
    return 1 << card


@kernel
def rank_of(card: int) -> int:
    """From 0 for an Ace."""
    return card >> 2


@kernel
def is_major(card: int) -> int:
    """1 for a heart or a spade, and 0 for a club or a diamond."""
    return card >> 1 & 1


@kernel
def landing_of(card: int, major: int) -> int:
    """One of the two cards that this one goes on."""
    red = (card ^ card >> 1) & 1
    minor = (rank_of(card) + 1) * RANK + 1 - red
    return minor ^ 3 if major else minor


@kernel
def suit_of(card: int) -> int:
    """The set of the thirteen cards of this card's suit."""
    return CLUBS << (card & 3)


@kernel
def lower_than(card: int) -> int:
    """The set of all cards of a lower rank."""
    return only(rank_of(card) * RANK) - 1


@kernel
def fitting_on(cards: int) -> int:
    """The set of the cards that go on any of a set."""
    return _opposites(cards) >> RANK


@kernel
def landings_of(cards: int) -> int:
    """The set of the cards that any of a set, with no King in it, goes on."""
    return _opposites(cards) << RANK


@kernel
def _opposites(cards: int) -> int:
    """The cards of the same rank as one of a set, and of the other colour."""
    # Each rank that has a red, or a black, card in the set, marked on its club.
    reds = (cards >> 1 | cards >> 2) & CLUBS
    blacks = (cards | cards >> 3) & CLUBS
    return _other_colour(reds, blacks)


@kernel
def _other_colour(reds: int, blacks: int) -> int:
    """Both black cards of each rank marked in `reds`, and both red ones for `blacks`."""
    return reds * (BLACK & ACES) | blacks * (RED & ACES)


@kernel
def next_for(home: int) -> int:
    """The cards that the homes need next, when the set `home` is there."""
    return (home << RANK | ACES) & ~home & ALL


@kernel
def safe_for(home: int) -> int:
    """Those of them that autoplay takes: no card still in play could need to lie on them."""
    # Each rank of which both red, or both black, cards are home, marked on its club.
    reds_home = home >> 1 & home >> 2 & CLUBS
    blacks_home = home & home >> 3 & CLUBS
    unneeded = _other_colour(reds_home, blacks_home)
    return next_for(home) & (unneeded << RANK | ACES | TWOS)
