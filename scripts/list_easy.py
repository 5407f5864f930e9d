"""Rewrite core/easy.py with the deals that simulated players win most often.

python -m scripts.list_easy

Each game is seeded by its deal's number, so every run writes the same list.
"""

import sys
import textwrap
from collections.abc import Iterable
from heapq import nsmallest
from itertools import pairwise
from pathlib import Path
from random import Random

from core.board import Board
from core.cards import ACE
from core.deals import NORMAL_CELLS, deal
from core.unwinnable import UNWINNABLE
from scripts.players import CHOOSERS, burial, fits_on, play

#: Above the daily's range, so that practice never gives a daily away.
NUMBERS = range(32_001, 1_000_001)
CANDIDATES = 16_000
WANTED = 1_000
#: These win most often, so a deal that one of them loses at the first try isn't worth more games.
SCOUTS = ("low cards first", "builder", "careless", "hasty")
TRIES = 3

HEADING = '''\
"""Four-cell deals that simple play wins with autoplay. scripts/list_easy.py writes this file."""

# fmt: off
EASY_DEALS: tuple[int, ...] = (
'''


def shortlist(numbers: Iterable[int], count: int) -> list[int]:
    """The deals that look easiest. The cheaper measure goes first."""
    winnable = (number for number in numbers if number not in UNWINNABLE[NORMAL_CELLS])
    shallow = nsmallest(10 * count, winnable, key=lambda n: sum(map(burial, deal(n).columns)))
    return nsmallest(count, shallow, key=lambda number: difficulty(deal(number)))


def difficulty(board: Board) -> float:
    """The weights are from a least-squares fit to the choosers' wins on other deals."""
    depth = {card: i for column in board.columns for i, card in enumerate(reversed(column))}
    column_of = {card: i for i, column in enumerate(board.columns) for card in column}
    on_aces = sum(cards for card, cards in depth.items() if card.rank == ACE)
    in_runs = sum(over.goes_on(under) for pile in board.columns for under, over in pairwise(pile))
    within_reach = sum(
        0.6 ** (depth[card] + depth[other])
        for card in depth
        for other in fits_on(card)
        if column_of[card] != column_of[other]
    )
    return sum(map(burial, board.columns)) + 0.75 * on_aces - 1.2 * in_runs - 2 * within_reach


def wins(number: int) -> int:
    """How many games the choosers win on a deal, or 0 unless every one of them wins it."""
    board, rng = deal(number), Random(number)
    if not all(play(board, CHOOSERS[name], rng) for name in SCOUTS):
        return 0
    total = 0
    # The others go first, as the likeliest to rule the deal out.
    for name in sorted(CHOOSERS, key=SCOUTS.__contains__):
        scouted = name in SCOUTS
        won = scouted + sum(bool(play(board, CHOOSERS[name], rng)) for _ in range(TRIES - scouted))
        if not won:
            return 0
        total += won
    return total


def choose(candidates: Iterable[int], wanted: int) -> list[int]:
    passed = {number: won for number in candidates if (won := wins(number))}
    print(f"Every player won {len(passed)} of the candidates.", file=sys.stderr)
    if len(passed) < wanted:
        sys.exit(f"That is fewer than {wanted}, so nothing was written.")
    return sorted(nsmallest(wanted, passed, key=lambda number: -passed[number]))


def source(numbers: Iterable[int]) -> str:
    listed = textwrap.fill(" ".join(f"{number}," for number in numbers), 96)
    return f"{HEADING}{textwrap.indent(listed, ' ' * 4)}\n)\n"


def main() -> None:
    text = source(choose(shortlist(NUMBERS, CANDIDATES), WANTED))
    (Path(__file__).parent.parent / "core" / "easy.py").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
