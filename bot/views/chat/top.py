"""A page of the rankings."""

from babel.dates import format_date

from bot.games.scores.rankings import RankingPage, Row
from bot.locales import DEFAULT_LANGUAGE
from bot.markup import Style, styled
from bot.messages import Button, Keyboard, Reply
from bot.messages.buttons import ButtonId
from bot.views import standings
from bot.views.buttons import in_rows
from bot.views.viewer import Viewer, name_of


def top(viewer: Viewer, page: RankingPage) -> Reply:
    tr, ranking, own, everyone = viewer.tr, page.leaders, page.leaders.own, page.group is None
    names, day = standings.named_periods(page.today), page.period.day
    month = format_date(day, "LLLL y", DEFAULT_LANGUAGE).lower()
    period = next((name for name in names if names[name] == page.period), month)
    shown = filter(None, [*ranking.rows, own, *page.in_form])
    named = (row for row in shown if row.public or not everyone)
    rename = standings.renamer(named)
    rows = list(map(rename, ranking.rows))
    wording = standings.daily_row if page.period.kind == "day" else standings.points_row
    lines = [wording(tr, row, _name(viewer, row, everyone=everyone)) for row in rows]
    why = viewer.player.why_out(viewer.group.id) if viewer.group and not everyone else None
    if viewer.player.sanction or why in ("left", "removed"):
        lines.append(tr("not-a-member", why=why if why in ("left", "removed") else "hidden"))
    elif not rows:
        is_past = page.period.kind != "all" and page.period.last_day < page.today
        lines.append(tr("top-empty-past") if is_past else tr("top-empty"))
    elif own is None:
        lines.append(tr("top-without-you", period=period))
    elif all(row.member != viewer.id for row in rows):
        lines += ["…", wording(tr, own, _name(viewer, rename(own), everyone=everyone))]

    lines += standings.in_form(tr, list(map(rename, page.in_form)))
    is_a_past_month = page.period.kind == "month" and period != "month"
    kind, when = ("past-month", tr.month(day)) if is_a_past_month else (period, tr.day(day))
    heading = tr("top-heading", period=kind, day=when, everyone=everyone, players=ranking.players)
    return Reply(
        "\n".join([heading, *lines, "", standings.rule(tr, page.period)]),
        # The asker's own row would give their place on the global board away.
        private=everyone and viewer.group is not None,
        buttons=_buttons(viewer, period, everyone=everyone),
    )


def _name(viewer: Viewer, row: Row, *, everyone: bool) -> str:
    tr, may_name = viewer.tr, row.public or not everyone
    if row.member != viewer.id:
        return name_of(tr, row.name) if may_name else tr("top-hidden")
    name = name_of(tr, row.name) if may_name or viewer.discreet else tr("top-you")
    return styled(Style.BOLD, name) + " 👈"


def _buttons(viewer: Viewer, period: str, *, everyone: bool) -> Keyboard:
    def page(label: str, period: str, everyone: bool) -> Button:
        return Button(label, str(ButtonId("ranks", arguments=period + " everyone" * everyone)))

    tr = viewer.tr
    pages = [
        page(tr("button-period", period=p), p, everyone) for p in standings.PERIODS if p != period
    ]
    if viewer.group:
        pages.append(page(tr("button-scope", everyone=not everyone), period, not everyone))
    return in_rows(pages, 3)
