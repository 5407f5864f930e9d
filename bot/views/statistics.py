"""What a chat's statistics and the page's have in common."""

from collections.abc import Sequence
from datetime import date
from itertools import pairwise
from statistics import mean
from typing import NamedTuple

from bot.accounts.names import told_apart
from bot.games.duels import Rivalry
from bot.games.modes.puzzle import PuzzleRecord
from bot.games.scores.rankings import Period
from bot.locales import Translator
from bot.markup import quoted
from bot.records.reviews import Reviews
from bot.records.statistics import SPREAD_LIMITS, Statistics
from core.calendar import Badge, Calendar
from core.handicap import GAMES_NEEDED

_LEAST_FOR_A_TREND = 2


class Figures(NamedTuple):
    statistics: Statistics
    streak: int
    puzzles: PuzzleRecord
    friends: list[Rivalry]
    #: The latest daily whose number may be shown.
    last_revealed: date
    reviews: Reviews


def trend(tr: Translator, games: Sequence[int]) -> list[str]:
    """Their moves over par: lately, and before that."""
    if len(games) < _LEAST_FOR_A_TREND:
        return []
    before, lately = (
        f"{round(mean(half)):+}" for half in (games[: len(games) // 2], games[len(games) // 2 :])
    )
    return [tr("stats-trend", games=len(games), before=before, lately=lately)]


def commonest_cause(tr: Translator, reviews: Reviews) -> list[str]:
    if (found := reviews.commonest) is None:
        return []
    return [
        tr(
            "stats-cause",
            habit=tr("habit", kind=found[0].value),
            moves=found[1],
            games=len(reviews.causes),
        )
    ]


def badge(tr: Translator, calendar: Calendar, day: date, today: date) -> str:
    """What the dailies of this day's month have earned, and any next step that is within reach."""
    wins, earned, month = calendar.wins_in(day), calendar.badge(day), Period.around("month", day)
    parts = [tr("stats-month", month=tr.month(day), wins=wins)]
    parts += [tr("badge", badge=earned.value)] if earned else []
    days_left = (month.last_day - today).days + (not calendar.is_won(today))
    if ahead := [each for each in Badge if wins < each.needs(day) <= wins + days_left]:
        name, more = tr("badge", badge=ahead[0].value), ahead[0].needs(day) - wins
        parts.append(tr("stats-next-badge", badge=name, more=more))
    return " · ".join(parts)


def handicap(tr: Translator, statistics: Statistics) -> str:
    if (moves := statistics.form.handicap) is None:
        return tr("stats-no-handicap", games=GAMES_NEEDED)
    return tr("stats-handicap", handicap=f"{moves:+}", best=f"{statistics.best_daily or 0:+}")


def rivalries(tr: Translator, friends: Sequence[Rivalry]) -> list[str]:
    names = told_apart({each.friend: each.name for each in friends})
    return [
        tr("stats-friend", won=won, lost=lost, name=quoted(names[friend] or tr("nameless")))
        for friend, _, won, lost in friends
    ]


def spread(tr: Translator, statistics: Statistics) -> tuple[tuple[str, int], ...]:
    """The wins, by how far over par they were."""
    between = (f"+{low + 1}–{high}" for low, high in pairwise(SPREAD_LIMITS))
    labels = (tr("chart-at-par"), *between, f"> +{SPREAD_LIMITS[-1]}")
    return tuple(zip(labels, statistics.spread, strict=True))
