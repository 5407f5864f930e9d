"""Rows of a ranking. The name ends each row, so that no name can disturb what stands before it."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date, timedelta
from functools import partial

from bot.accounts.names import told_apart
from bot.games.facts import stopwatch
from bot.games.scores.rankings import Period, Row
from bot.locales import Translator
from bot.views.viewer import name_of
from core.scoring import (
    ASSISTED_POINTS,
    LEAST_POINTS,
    POINTS_AT_PAR,
    Progress,
    Result,
    Tier,
    points_score,
)

#: Those that can be typed.
PERIODS = ("today", "yesterday", "week", "last-week", "month", "last-month", "all")
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}

#: Words for a row and the name that it may show.
Wording = Callable[[Translator, Row, str], str]


def named_periods(today: date) -> dict[str, Period]:
    day, week = partial(Period.around, "day"), partial(Period.around, "week")
    recent = day(today), day(today - timedelta(1)), week(today), week(today - timedelta(7))
    months = (Period.around("month", each) for each in (today, today.replace(day=1) - timedelta(1)))
    periods = *recent, *months, Period.around("all", today)
    return dict(zip(PERIODS, periods, strict=True))


def rule(tr: Translator, period: Period) -> str:
    if period.kind == "day":
        return tr("top-rule-daily")
    return tr("top-rule-points", par=POINTS_AT_PAR, least=LEAST_POINTS, assisted=ASSISTED_POINTS)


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


def race_row(tr: Translator, row: Row, name: str, legs: int = 1) -> str:
    tier, moves, cards_home, milliseconds, deals_left = Progress.from_score(row.score)
    place, time = _place(row, tier), stopwatch(milliseconds)
    if tier is Tier.UNRANKED:
        return tr("row-racing", home=cards_home, moves=moves, name=name)
    if legs > 1:
        return tr("row-series", place=place, won=legs - deals_left, legs=legs, time=time, name=name)
    return tr("row-win", place=place, moves=moves, time=time, name=name)


def in_form(tr: Translator, rows: Sequence[Row]) -> list[str]:
    """A line for those who beat their own form, if any did."""
    names = (tr("form-by", name=name_of(tr, r.name), moves=points_score(r.score)) for r in rows)
    return [tr("form-beaten", names=", ".join(names))] if rows else []


def points_row(tr: Translator, row: Row, name: str) -> str:
    return tr("row-points", place=_place(row), points=points_score(row.score), name=name)


def _place(row: Row, tier: Tier = Tier.UNASSISTED) -> str:
    return _MEDALS.get(row.rank, f"{row.rank}.") + " 💡" * (tier is Tier.ASSISTED)
