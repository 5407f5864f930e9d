"""A page of the rankings."""

from datetime import date

from bot.games.scores.rankings import Leaderboard, Row
from bot.markup import Style, styled
from bot.messages import Button, Keyboard, Placement, Reply
from bot.messages.buttons import ButtonId
from bot.views import standings
from bot.views.buttons import in_rows
from bot.views.viewer import Viewer, name_of
from core import scoring

PERIODS = ("today", "yesterday", "week", "last-week", "month", "all")
_BY_POINTS = PERIODS[2:]


def top(
    viewer: Viewer,
    ranking: Leaderboard,
    period: str,
    day: date,
    *,
    everyone: bool,
    placement: Placement,
) -> Reply:
    tr, own = viewer.tr, ranking.own
    named = (row for row in filter(None, [*ranking.rows, own]) if row.public or not everyone)
    rename = standings.renamer(named)
    rows = list(map(rename, ranking.rows))
    wording = standings.points_row if period in _BY_POINTS else standings.daily_row
    lines = [wording(tr, row, _name(viewer, row, everyone=everyone)) for row in rows]
    why = viewer.player.why_out(viewer.group.id) if viewer.group and not everyone else None
    if viewer.player.sanction or why in ("left", "removed"):
        lines.append(tr("not-a-member", why=why if why in ("left", "removed") else "hidden"))
    elif not rows:
        lines.append(tr("top-empty"))
    elif own is None:
        lines.append(tr("top-without-you", period=period))
    elif all(row.member != viewer.id for row in rows):
        lines += ["…", wording(tr, own, _name(viewer, rename(own), everyone=everyone))]

    heading = tr("top-heading", period=period, day=day, everyone=everyone, players=ranking.players)
    rule = tr("top-rule-daily")
    if period in _BY_POINTS:
        rule = tr(
            "top-rule-points",
            par=scoring.POINTS_AT_PAR,
            least=scoring.LEAST_POINTS,
            assisted=scoring.ASSISTED_POINTS,
        )
    return Reply(
        "\n".join([heading, *lines, "", rule]),
        # The asker's own row would give their place on the global board away.
        private=everyone and viewer.group is not None,
        buttons=_buttons(viewer, period, everyone=everyone),
        placement=placement,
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
    pages = [page(tr("button-period", period=p), p, everyone) for p in PERIODS if p != period]
    if viewer.group:
        pages.append(page(tr("button-scope", everyone=not everyone), period, not everyone))
    return in_rows(pages, 3)
