"""The Statistics screen."""

from datetime import date, timedelta

from babel.dates import get_day_names

from bot.games.facts import stopwatch
from bot.games.scores.rankings import Period, days_of_month
from bot.locales import Translator
from bot.messages import Reply
from bot.messages.actions import ShowMonth
from bot.records.statistics import Tally
from bot.views.page import blocks
from bot.views.page.blocks import Block, Entry, doing, pressing
from bot.views.statistics import Figures, badge, commonest_cause, handicap, rivalries, spread, trend
from bot.views.viewer import Viewer
from core.calendar import Calendar, Mark
from core.daily import FIRST_DAY


def stats(viewer: Viewer, figures: Figures, month: date) -> Reply:
    tr, (statistics, streak, puzzles, friends, _, reviews) = viewer.tr, figures
    run, calendar, number = statistics.current_run(viewer.now), statistics.calendar, tr.number
    tallies = {"normal": statistics.normal, "hard": statistics.hard}
    lately = trend(tr, statistics.trend)
    return blocks.screen(
        "stats",
        tr("screen-stats"),
        _figures(
            (number(statistics.played), tr("chart-games", count=statistics.played)),
            (f"{statistics.percent_won}%", tr("chart-share-won")),
            (number(run), tr("chart-run", count=run)),
            (number(statistics.longest_run), tr("chart-longest-run")),
        ),
        blocks.heading(tr("chart-dailies")),
        _figures(
            (number(calendar.wins), tr("chart-share-won")),
            (number(streak), tr("figure-streak")),
            (number(calendar.longest_streak), tr("figure-longest-streak")),
            (number(statistics.perfect), tr("perfect")),
        ),
        blocks.text(handicap(tr, statistics)),
        *_calendar(viewer, calendar, month),
        blocks.text("\n".join(rivalries(tr, friends))),
        blocks.heading(tr("chart-spread")),
        {"kind": "bars", "bars": spread(tr, statistics)},
        *map(blocks.text, lately),
        {"kind": "trend", "values": statistics.trend} if lately else None,
        *map(blocks.text, commonest_cause(tr, reviews)),
        *(
            block
            for size, tally in tallies.items()
            if tally.played
            for block in _tally(tr, size, tally)
        ),
        blocks.heading(tr("figure-puzzles")),
        _figures(
            (number(puzzles.solved), tr("figure-solved")),
            (number(puzzles.run), tr("figure-first-tries")),
            (number(puzzles.longest_run), tr("chart-longest-run")),
        ),
    )


def _figures(*figures: tuple[str, str]) -> Block:
    return {"kind": "figures", "figures": figures}


def _tally(tr: Translator, size: str, tally: Tally) -> list[Block | None]:
    values = {"played": tally.played, "won": tally.won, "assisted": tally.assisted}
    shown = {name: tr.number(value) for name, value in values.items()}
    if tally.best and tally.with_par:
        mean, par = (round(total / tally.with_par, 1) for total in (tally.moves, tally.par))
        shown["best"] = tr("chart-result", moves=tally.best.moves, par=tally.best.par)
        shown["mean"] = tr("chart-result", moves=mean, par=par)
    if tally.best_milliseconds is not None:
        shown["time"] = stopwatch(tally.best_milliseconds)
    lines = (Entry(tr("figure-name", name=name), value=value) for name, value in shown.items())
    return [blocks.heading(tr("button-size", size=size)), blocks.entries(lines)]


def _calendar(viewer: Viewer, calendar: Calendar, day_in_it: date) -> list[Block | None]:
    tr, today = viewer.tr, viewer.today
    month = Period.around("month", min(max(day_in_it, FIRST_DAY), today))
    marks = {day: mark.name.lower() for day, mark in calendar.days(month.day)}
    before, after = month.day - timedelta(1), month.last_day + timedelta(1)
    pager = blocks.pager(
        tr.month(month.day),
        doing(tr("screen-earlier"), ShowMonth(day=before.toordinal()))
        if before >= FIRST_DAY
        else None,
        doing(tr("screen-later"), ShowMonth(day=after.toordinal())) if after <= today else None,
    )
    legend = {mark.name.lower(): tr("chart-day", mark=mark.name.lower()) for mark in Mark}
    days = [
        {
            "label": ", ".join(filter(None, [tr.day(day), legend.get(marks.get(day, ""))])),
            "id": pressing("", "daily", f"{day:%Y%m%d}").id if FIRST_DAY <= day <= today else "",
            "mark": marks.get(day, ""),
            "isToday": day == today,
        }
        for day in days_of_month(month.day)
    ]
    names = get_day_names("abbreviated", locale=tr.cldr)
    weekdays = [names[day] for day in range(7)]
    grid = {"weekdays": weekdays, "skipped": month.day.weekday(), "days": days, "legend": legend}
    return [pager, {"kind": "calendar", **grid}, blocks.text(badge(tr, calendar, month.day, today))]
