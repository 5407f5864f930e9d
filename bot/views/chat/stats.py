"""A player's own statistics."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from babel.dates import get_day_names, get_month_names

from bot.games.facts import size_title, size_words
from bot.locales import Translator
from bot.markup import utf16_length
from bot.messages import Button, Picture, Reply
from bot.records.statistics import PastGame, Statistics, Tally
from bot.views.buttons import in_rows
from bot.views.statistics import Figures, badge, commonest_cause, handicap, rivalries, spread, trend
from bot.views.viewer import Viewer
from core.calendar import Mark
from renderers.charts.result_marks import DayMark
from renderers.charts.stats import RecentGame, StatsChart, render_stats

#: More than the picture shows.
_CALENDAR = timedelta(days=366)
#: A caption holds 1,024 UTF-16 units, and a line follows.
_LONGEST = 940
_BARS = "▁▂▃▄▅▆▇█"


def stats(viewer: Viewer, figures: Figures) -> Reply:
    statistics, streak, puzzles, friends, last_revealed, reviews = figures
    tr, calendar, today = viewer.tr, statistics.calendar, viewer.player.days.date_at(viewer.now)
    recent = statistics.recent_games(viewer.now, last_revealed)
    lines = [tr("stats-heading", name=viewer.name), *_tally(tr, statistics.normal, hard=False)]
    if statistics.hard.played:
        lines += _tally(tr, statistics.hard, hard=True)
    if statistics.played:
        run, longest = statistics.current_run(viewer.now), statistics.longest_run
        lines.append(tr("stats-run", share=statistics.percent_won, run=run, longest=longest))
    for words in trend(tr, statistics.trend):
        lines += [words, _bars(statistics.trend)]
    lines += commonest_cause(tr, reviews)
    longest = calendar.longest_streak
    lines.append(tr("stats-dailies", won=calendar.wins, streak=streak, longest=longest))
    if calendar.wins:
        lines += [handicap(tr, statistics), badge(tr, calendar, today, today)]
    if statistics.perfect:
        lines.append(tr("stats-perfect", count=statistics.perfect))
    if puzzles.solved:
        run, longest = puzzles.run, puzzles.longest_run
        lines.append(tr("stats-puzzles", solved=puzzles.solved, run=run, longest=longest))
    for friend in rivalries(tr, friends):
        lines += [friend] * (utf16_length("\n".join([*lines, friend])) <= _LONGEST)
    if not statistics.played:
        return Reply("\n".join(lines), buttons=[[viewer.play_button()]])
    lines += [tr("stats-recent")] if recent else []
    draw = partial(render_stats, _chart(viewer, statistics, recent, today))
    return Reply(
        "\n".join(lines),
        picture=Picture(draw, "stats.png", partial(tr, "stats-alt"), str),
        buttons=in_rows([_deal_again(viewer, game) for game in recent], 2),
    )


def _bars(games: Sequence[int]) -> str:
    tallest = max(*games, 1)
    return "".join(_BARS[max(over, 0) * (len(_BARS) - 1) // tallest] for over in games)


def _name(viewer: Viewer, game: PastGame) -> str:
    return " · ".join([f"#{game.number}", *viewer.say_all(size_title(game.cells))])


def _deal_again(viewer: Viewer, game: PastGame) -> Button:
    label = viewer.tr("button-past-game", game=_name(viewer, game), won=game.win is not None)
    return viewer.button(label, "new", f"{game.number} {size_words(game.cells)}".strip())


def _recent(viewer: Viewer, game: PastGame) -> RecentGame:
    tr = viewer.tr
    if game.win is None:
        return RecentGame(_name(viewer, game), tr("chart-not-won"), DayMark.UNFINISHED)
    result = tr("chart-result", moves=game.win.moves, par=game.win.par or "?")
    return RecentGame(_name(viewer, game), result, DayMark[Mark.of(game.win).name])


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


def _chart(
    viewer: Viewer, statistics: Statistics, recent: Sequence[PastGame], today: date
) -> StatsChart:
    tr, run = viewer.tr, statistics.current_run(viewer.now)
    weekdays = get_day_names("abbreviated", locale=tr.cldr)
    months = get_month_names("abbreviated", locale=tr.cldr)
    return StatsChart(
        title=tr("chart-record"),
        figures=(
            (f"{statistics.percent_won}%", tr("chart-share-won")),
            (str(statistics.played), tr("chart-games", count=statistics.played)),
            (str(run), tr("chart-run", count=run)),
            (str(statistics.longest_run), tr("chart-longest-run")),
        ),
        recent_title=tr("chart-recent"),
        recent=tuple(_recent(viewer, game) for game in recent),
        calendar_title=tr("chart-dailies"),
        today=today,
        days={day: DayMark[mark.name] for day, mark in statistics.calendar.days(today - _CALENDAR)},
        weekdays=tuple(weekdays[day] for day in range(7)),
        months=tuple(months[month] for month in range(1, 13)),
        legend={mark: tr("chart-day", mark=mark.name.lower()) for mark in DayMark},
        spread_title=tr("chart-spread"),
        spread=spread(tr, statistics),
    )
