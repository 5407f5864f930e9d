"""Rows of a ranking. The name ends each row, so that no name can disturb what stands before it."""

from collections.abc import Callable, Iterable, Sequence

from bot.accounts.names import told_apart
from bot.games.facts import stopwatch
from bot.games.scores.rankings import Row
from bot.locales import Translator
from bot.views.viewer import name_of
from core.scoring import Progress, Result, Tier, points_score

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}

#: Words for a row and the name that it may show.
Wording = Callable[[Translator, Row, str], str]


def renamer(rows: Iterable[Row]) -> Callable[[Row], Row]:
    """For the rows of one message: it marks those whose players share a name."""
    names = told_apart({row.member: row.name for row in rows})
    return lambda row: row._replace(name=names.get(row.member, row.name))


def listed(tr: Translator, rows: Sequence[Row], wording: Wording) -> list[str]:
    return [wording(tr, row, name_of(tr, row.name)) for row in rows]


def daily_row(tr: Translator, row: Row, name: str, minimum: int | None = None) -> str:
    """`minimum` is the day's par, if that is proven."""
    tier, moves, milliseconds = Result.from_score(row.score)
    if tier is Tier.UNRANKED:
        return tr("row-late", moves=moves, name=name)
    place = _place(row, tier) + " 💎" * (tier is Tier.UNASSISTED and moves == minimum)
    return tr("row-win", place=place, moves=moves, time=stopwatch(milliseconds), name=name)


def race_row(tr: Translator, row: Row, name: str) -> str:
    tier, moves, cards_home, milliseconds = Progress.from_score(row.score)
    if tier is Tier.UNRANKED:
        return tr("row-racing", home=cards_home, moves=moves, name=name)
    return tr(
        "row-win", place=_place(row, tier), moves=moves, time=stopwatch(milliseconds), name=name
    )


def points_row(tr: Translator, row: Row, name: str) -> str:
    return tr("row-points", place=_place(row), points=points_score(row.score), name=name)


def _place(row: Row, tier: Tier = Tier.UNASSISTED) -> str:
    return _MEDALS.get(row.rank, f"{row.rank}.") + " 💡" * (tier is Tier.ASSISTED)
