"""Microsoft FreeCell's numbered deals."""

import re
from itertools import pairwise
from random import Random

from core import errors
from core.board import Board
from core.cards import DECK, Card
from core.moves import COLUMNS
from core.typed import fold
from core.unwinnable import UNWINNABLE

NORMAL_CELLS = 4
HARD_CELLS = 3
#: Random and daily deals come from the original game's range.
CLASSIC_DEALS = range(1, 32_001)
HIGHEST_DEAL = {NORMAL_CELLS: 1_000_000, HARD_CELLS: 32_000}

_NUMBER = re.compile(r"#? ?([0-9]{1,3}(?:[.,' ][0-9]{3}){1,5}|[0-9]{1,18})\.?")
# Two unrelated deals share 0.75 such pairs on average, and ten about once in 100 million.
_PAIRS_OF_ONE_DEAL = 10
# Late in a game few are left, but all are the deal's. By chance, two are about once in 4,000.
_PAIRS_OF_AN_ENDING = 2


def deal(number: int, cells: int = NORMAL_CELLS) -> Board:
    """The opening position of any deal, winnable or not."""
    deck, state = list(DECK), number
    laid = []
    while deck:
        state = (214013 * state + 2531011) % 2**31
        index = (state >> 16) % len(deck)
        deck[index], deck[-1] = deck[-1], deck[index]
        laid.append(deck.pop())
    columns = tuple(tuple(laid[column.slot :: len(COLUMNS)]) for column in COLUMNS)
    return Board(columns, (None,) * cells)


def check_deal(number: int, cells: int) -> None:
    """Raise `BadDeal` unless a player may be dealt this table."""
    if not 1 <= number <= HIGHEST_DEAL[cells]:
        raise errors.NoSuchDeal(cells, HIGHEST_DEAL[cells])
    if number in UNWINNABLE[cells]:
        raise errors.UnwinnableDeal(number, cells)


def random_deal(rng: Random, cells: int) -> int:
    while (number := rng.choice(CLASSIC_DEALS)) in UNWINNABLE[cells]:
        pass
    return number


def read_deal_number(text: str) -> int | None:
    """`6729`, `#6729`, `6,729` or `6.729`; None for anything else."""
    match = _NUMBER.fullmatch(fold(text).strip())
    return int(re.sub(r"\D", "", match[1])) if match else None


def same_deal(first: Board, second: Board) -> bool:
    """Whether two positions come from one deal, in any column order and even part played."""
    fewer, more = sorted((_dealt_pairs(first), _dealt_pairs(second)), key=len)
    return len(fewer & more) >= (_PAIRS_OF_AN_ENDING if fewer <= more else _PAIRS_OF_ONE_DEAL)


def _dealt_pairs(board: Board) -> set[tuple[Card, Card]]:
    """Cards that lie on each other as only a deal, and no move, could have left them."""
    pairs = (pair for column in board.columns for pair in pairwise(column))
    return {(under, over) for under, over in pairs if not over.goes_on(under)}
