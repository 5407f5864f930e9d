"""What a chat's statistics and the page's have in common."""

from itertools import pairwise
from typing import NamedTuple

from bot.games.modes.puzzle import PuzzleRecord
from bot.locales import Translator
from bot.records.statistics import SPREAD_LIMITS, Statistics


class Figures(NamedTuple):
    statistics: Statistics
    streak: int
    puzzles: PuzzleRecord


def spread(tr: Translator, statistics: Statistics) -> tuple[tuple[str, int], ...]:
    """The wins, by how far over par they were."""
    between = (f"+{low + 1}–{high}" for low, high in pairwise(SPREAD_LIMITS))
    labels = (tr("chart-at-par"), *between, f"> +{SPREAD_LIMITS[-1]}")
    return tuple(zip(labels, statistics.spread, strict=True))
