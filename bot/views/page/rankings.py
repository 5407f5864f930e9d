"""The Rankings screen, for any period or for a race."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import Literal

from bot.games.facts import stopwatch
from bot.games.races import RaceStandings
from bot.games.scores.rankings import Period, RankingPage, Row
from bot.locales import Translator
from bot.messages import Button, Reply
from bot.messages.actions import SOLVER, ShowRanking, WatchDaily
from bot.records.challenges import race_code
from bot.views import standings
from bot.views.page import blocks
from bot.views.page.blocks import Block, Entry, doing, pressing
from bot.views.page.menu import group_name
from bot.views.viewer import Viewer, name_of
from core.daily import FIRST_DAY
from core.scoring import Progress, Result, Tier, points_score

_KINDS: tuple[Literal["day", "week", "month", "all"], ...] = ("day", "week", "month", "all")


def rankings(viewer: Viewer, page: RankingPage) -> Reply:
    tr, period, own, everyone = viewer.tr, page.period, page.leaders.own, page.group is None
    rows = page.leaders.rows + ([own] if own and own not in page.leaders.rows else [])
    named = [row for row in (*rows, *page.playing, *page.in_form) if row.public or not everyone]
    rename, score = standings.renamer(named), _win if period.kind == "day" else _points

    def entry(row: Row, line: Entry) -> Entry:
        is_own = row.member == viewer.id
        name = name_of(tr, rename(row).name) if is_own or row in named else tr("top-hidden")
        return line._replace(title=name, marked=is_own)

    lines = [entry(row, score(tr, row)) for row in rows]
    lines += [entry(row, _progress(tr, row)) for row in page.playing]
    hidden = tr("not-a-member", why="hidden") if viewer.player.sanction else ""
    is_past = period.kind != "all" and period.last_day < page.today
    count = tr("screen-players", players=page.leaders.players) if rows else ""
    return blocks.screen(
        "rankings",
        tr("screen-rankings"),
        *_ways_round(viewer, page),
        blocks.entries(lines) or blocks.text(tr("top-empty-past") if is_past else tr("top-empty")),
        blocks.heading(tr("screen-in-form")) if page.in_form else None,
        blocks.entries(entry(row, _margin(tr, row)) for row in page.in_form),
        blocks.buttons(*_games(viewer, page)),
        blocks.text(
            " ".join(filter(None, [hidden, count, standings.rule(tr, period)])), is_small=True
        ),
    )


def race(viewer: Viewer, state: RaceStandings) -> Reply:
    tr, rename = viewer.tr, standings.renamer(state.rows)
    lines = (
        _progress(tr, row, state.race.legs)._replace(
            title=name_of(tr, row.name), marked=row.member == viewer.id
        )
        for row in map(rename, state.rows)
    )
    others, par = state.racers - len(state.rows), state.race.par or "?"
    rule = tr("series-rules") if state.race.legs > 1 else tr("par", par=par)
    return blocks.screen(
        "rankings",
        tr("title-race", code=race_code(state.race.id)),
        blocks.entries(lines) or blocks.text(tr("race-empty")),
        blocks.text(tr("race-others", count=others) if others else ""),
        blocks.text(rule, is_small=True),
    )


def _ways_round(viewer: Viewer, page: RankingPage) -> Iterator[Block]:
    tr, today, (kind, first) = viewer.tr, page.today, page.period
    group, last = page.group.id if page.group else "", page.period.last_day
    day = today if kind == "all" else min(last, today)

    def leading(label: str, *, is_chosen: bool = False, **change: object) -> Button:
        fields = {"kind": kind, "day": day.toordinal(), "group": group} | change
        return pressing(
            label, ShowRanking.VERB, str(ShowRanking.model_validate(fields)), primary=is_chosen
        )

    theirs = (each for each in page.groups if viewer.player.belongs_to(each.id))
    scopes = {each.id: group_name(viewer, each) for each in theirs} | {"": tr("screen-everyone")}
    if len(scopes) > 1:
        options = (
            leading(name, is_chosen=each == group, group=each) for each, name in scopes.items()
        )
        yield blocks.choice(tr("screen-whose"), options, is_quiet=True)
    options = (
        leading(tr("screen-period", kind=each), is_chosen=each == kind, kind=each)
        for each in _KINDS
    )
    yield blocks.choice(tr("screen-when"), options, is_quiet=True)
    if kind != "all":
        before = leading(tr("screen-earlier"), day=first.toordinal() - 1)
        after = leading(tr("screen-later"), day=last.toordinal() + 1)
        label = _period_name(tr, page.period, today)
        yield blocks.pager(
            label, before if first > FIRST_DAY else None, after if last < today else None
        )


def _period_name(tr: Translator, period: Period, today: date) -> str:
    if period.kind == "month":
        return tr.month(period.day)
    if period.kind == "week":
        return f"{tr.day(period.day)} – {tr.day(period.last_day)}"
    name = {today: "today", today - timedelta(1): "yesterday"}.get(period.day)
    return " · ".join([tr("button-period", period=name)] * bool(name) + [tr.day(period.day)])


def _games(viewer: Viewer, page: RankingPage) -> Iterator[Button]:
    """The day's deal to play and, once it has closed, games of it to watch."""
    tr, (kind, day), rows = viewer.tr, page.period, page.leaders.rows
    if kind != "day":
        return
    if page.leaders.own is None:
        yield pressing(tr("screen-play-it"), "daily", f"{day:%Y%m%d}", primary=True)
    if rows and day < page.today:
        is_won = Result.from_score(rows[0].score).tier is not Tier.UNRANKED
        for whose in ([page.group.id] if page.group and is_won else []) + [SOLVER]:
            label = tr("button-watch", solver=whose == SOLVER)
            yield doing(label, WatchDaily(day=f"{day:%Y%m%d}", whose=whose))


def _points(tr: Translator, row: Row) -> Entry:
    return Entry("", lead=str(row.rank), value=tr("screen-points", points=points_score(row.score)))


def _win(tr: Translator, row: Row) -> Entry:
    tier, moves, milliseconds = Result.from_score(row.score)
    if tier is Tier.UNRANKED:
        return Entry("", tr("chart-day", mark="late"), "–", tr("move-count", moves=moves))
    return _finish(tr, row, tier, tr("move-count", moves=moves), stopwatch(milliseconds))


def _margin(tr: Translator, row: Row) -> Entry:
    return Entry("", lead=str(row.rank), value=tr("screen-margin", moves=points_score(row.score)))


def _progress(tr: Translator, row: Row, legs: int = 1) -> Entry:
    tier, moves, home, milliseconds, deals_left = Progress.from_score(row.score)
    if tier is Tier.UNRANKED:
        return Entry("", tr("move-count", moves=moves), "…", tr("screen-home", home=home))
    if legs > 1:
        won = tr("screen-deals-won", won=legs - deals_left, legs=legs)
        return _finish(tr, row, tier, won, stopwatch(milliseconds))
    return _finish(tr, row, tier, stopwatch(milliseconds), tr("move-count", moves=moves))


def _finish(tr: Translator, row: Row, tier: Tier, ranked_by: str, besides: str) -> Entry:
    detail = " · ".join([besides] + [tr("assisted")] * (tier is Tier.ASSISTED))
    return Entry("", detail, str(row.rank), ranked_by)
