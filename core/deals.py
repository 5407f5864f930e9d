"""Microsoft FreeCell's numbered deals."""

import re
from collections import Counter, defaultdict
from itertools import pairwise, permutations
from random import Random

from core import errors
from core.board import Board
from core.cards import DECK, Card, Suit
from core.moves import COLUMNS
from core.notation.typed import fold
from core.unwinnable import UNWINNABLE

NORMAL_CELLS = 4
HARD_CELLS = 3
#: Random and daily deals come from the original game's range.
CLASSIC_DEALS = range(1, 32_001)
HIGHEST_DEAL = 2**31 - 1
#: The last deal that `UNWINNABLE` covers, by number of cells.
LISTED_UP_TO = {NORMAL_CELLS: 1_000_000, HARD_CELLS: 32_000}

_NUMBER = re.compile(
    r"(?:ms[-: ]?)?#? ?([0-9]{1,3}(?:[.,' ][0-9]{3}){1,5}|[0-9]{1,18})\.?",
)
# Two unrelated deals share 0.7 such pairs on average. Ten, under any of the 24 ways to name the
# suits, is about once in ten million.
_PAIRS_OF_ONE_DEAL = 10
# Late in a game few are left, but all are the deal's. By chance, two are about once in 4,000, and
# so are three under other names.
_PAIRS_OF_AN_ENDING, _PAIRS_OF_A_RENAMED_ENDING = 2, 3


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
    """Raise `BadDeal` if there is no such deal, or a list shows it to be lost."""
    if not 1 <= number <= HIGHEST_DEAL:
        raise errors.NoSuchDeal(cells, HIGHEST_DEAL)
    if _is_listed_as_lost(number, cells):
        raise errors.UnwinnableDeal(number, cells)


def is_covered(number: int, cells: int) -> bool:
    """Whether a deal that passes `check_deal` is sure to be winnable."""
    return number <= LISTED_UP_TO.get(cells, 0)


def random_deal(rng: Random, cells: int) -> int:
    """One that passes `check_deal`."""
    while _is_listed_as_lost(number := rng.choice(CLASSIC_DEALS), cells):
        pass
    return number


def _is_listed_as_lost(number: int, cells: int) -> bool:
    # A deal that is lost with more cells is lost with fewer.
    return any(number in lost for size, lost in UNWINNABLE.items() if size >= cells)


def read_deal_number(text: str) -> int | None:
    """`6729`, `#6729`, `6,729`, `6.729` or `ms6729`; None for anything else."""
    match = _NUMBER.fullmatch(fold(text).strip())
    return int(re.sub(r"\D", "", match[1])) if match else None


def same_deal(first: Board, second: Board) -> bool:
    """Whether two positions come from one deal, even part played.

    The order of the columns makes no difference, and nor does calling the suits by other names.
    """
    fewer, more = sorted((_dealt_pairs(first), _dealt_pairs(second)), key=len)
    if len(fewer) >= _PAIRS_OF_AN_ENDING and fewer <= more:
        return True
    suits_by_ranks = defaultdict(list)
    for under, over in more:
        suits_by_ranks[under.rank, over.rank].append((under.suit, over.suit))
    # For each pair that matches in its ranks: what its suits would have to be called.
    renamings = Counter(
        (under.suit, over.suit, *suits)
        for under, over in fewer
        for suits in suits_by_ranks[under.rank, over.rank]
    )
    needed = min(max(len(fewer), _PAIRS_OF_A_RENAMED_ENDING), _PAIRS_OF_ONE_DEAL)
    return renamings.total() >= needed and any(
        sum(n for (a, b, c, d), n in renamings.items() if (names[a], names[b]) == (c, d)) >= needed
        for names in permutations(Suit)
    )


def _dealt_pairs(board: Board) -> set[tuple[Card, Card]]:
    """Cards that lie on each other as only a deal, and no move, could have left them."""
    pairs = (pair for column in board.columns for pair in pairwise(column))
    return {(under, over) for under, over in pairs if over.rank + 1 != under.rank}
