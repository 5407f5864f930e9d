"""A player's own statistics."""

from datetime import timedelta
from functools import partial
from itertools import pairwise

from babel.dates import get_day_names, get_month_names

from bot.context import Context
from bot.locales import Translator
from bot.messages import Picture, Reply
from bot.records.players import SPREAD_LIMITS, History, Tally
from core.scoring import Win, current_streak, longest_streak
from renderers.charts import DayMark, StatsChart, render_stats


async def stats(ctx: Context, _: str) -> Reply:
    tr, history = ctx.tr, await ctx.history()
    wins = history.daily_wins
    lines = [tr("stats-heading", name=ctx.name), *_tally(tr, history.normal, hard=False)]
    lines += _tally(tr, history.hard, hard=True)
    streak, longest = current_streak(wins, ctx.now.date()), longest_streak(wins)
    lines.append(tr("stats-dailies", won=len(wins), streak=streak, longest=longest))
    draw = partial(render_stats, _chart(ctx, history))
    return Reply(
        "\n".join(lines), picture=Picture(draw, "stats.png", partial(tr, "stats-alt"), str)
    )


def _tally(tr: Translator, tally: Tally, *, hard: bool) -> list[str]:
    lines = [
        tr("stats-table", hard=hard, played=tally.played, won=tally.won, assisted=tally.assisted)
    ]
    if tally.best:
        moves, par = round(tally.moves / tally.with_par, 1), round(tally.par / tally.with_par, 1)
        best = tally.best
        lines.append(tr("stats-moves", best=best.moves, best_par=best.par, mean=moves, par=par))
    if tally.best_milliseconds is not None:
        lines.append(tr("stats-time", time=timedelta(milliseconds=tally.best_milliseconds)))
    return lines


def _chart(ctx: Context, history: History) -> StatsChart:
    tr = ctx.tr
    weekdays = get_day_names("abbreviated", locale=tr.language)
    months = get_month_names("abbreviated", locale=tr.language)
    between = (f"+{low + 1}–{high}" for low, high in pairwise(SPREAD_LIMITS))
    labels = (tr("chart-at-par"), *between, f"> +{SPREAD_LIMITS[-1]}")
    return StatsChart(
        title=tr("chart-dailies"),
        today=ctx.now.date(),
        days={day: _mark(win) for day, win in history.dailies.items()},
        weekdays=tuple(weekdays[day] for day in range(7)),
        months=tuple(months[month] for month in range(1, 13)),
        legend={mark: tr("chart-day", mark=mark.name.lower()) for mark in DayMark},
        spread_title=tr("chart-spread"),
        spread=tuple(zip(labels, history.spread, strict=True)),
    )


def _mark(win: Win | None) -> DayMark:
    if win is None:
        return DayMark.UNFINISHED
    if win.late or win.assisted:
        return DayMark.LATE if win.late else DayMark.ASSISTED
    return DayMark.PAR if win.over_par is not None and win.over_par <= 0 else DayMark.WON
