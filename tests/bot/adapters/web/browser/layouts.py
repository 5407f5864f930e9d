"""Positions to import."""

from core.cards import DECK

#: Six cards dealt, and on them a run from King to Ace: no column can be longer.
TALLEST = "2C 3D 4C 5D 6C 7D KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS".split()  # noqa: SIM905


def with_the_tallest_column():
    others = [card.code for card in DECK if card.code not in TALLEST]
    columns = [TALLEST, *(others[start::7] for start in range(7))]
    return "/import autoplay off\n" + "\n".join(f": {' '.join(each)}" for each in columns)
