"""The rankings."""

from dataclasses import replace
from datetime import timedelta

from bot.buttons import ButtonId
from bot.context import Context
from bot.locales import meaning
from bot.markup import Style, quoted, styled
from bot.messages import Button, Keyboard, Placement, Reply
from bot.play import rankings
from bot.records.challenges import daily_id
from bot.refusals import Refusal
from bot.views import standings
from bot.views.standings import Row
from core import scoring

PERIODS = ("today", "yesterday", "week", "all")
_SHOWN = 10


async def top(ctx: Context, arguments: str) -> Reply:
    tr, (period, everyone) = ctx.tr, _read(ctx, arguments)
    scope = ctx.group.id if ctx.group and not everyone else rankings.EVERYONE
    everyone = scope == rankings.EVERYONE
    day = ctx.now.date() - timedelta(days=period == "yesterday")
    totals = {"week": rankings.week_period(day), "all": rankings.ALL_TIME}
    ranking = rankings.ranking(totals.get(period, daily_id(day)), scope)
    wording = standings.points_row if period in totals else standings.daily_row

    # If this is the asker's first word in the group, their results are only now joining it.
    await ctx.tx.commit()
    me = ctx.request.player
    rows = await standings.leaders(ctx.tx, ranking, _SHOWN)
    lines = [wording(tr, row, _name(ctx, row, everyone=everyone)) for row in rows]
    if not rows:
        lines.append(tr("top-empty"))
    elif all(row.member != me for row in rows):
        if standing := await ctx.tx.standing(ranking, me):
            own = Row(me, standing.rank, standing.score, ctx.player)
            lines += ["…", wording(tr, own, _name(ctx, own, everyone=everyone))]
        else:
            lines.append(tr("top-without-you", period=period))

    players = await ctx.tx.size(ranking)
    heading = tr("top-heading", period=period, day=day, everyone=everyone, players=players)
    rule = tr("top-rule-daily")
    if period in totals:
        rule = tr(
            "top-rule-points",
            par=scoring.POINTS_AT_PAR,
            least=scoring.LEAST_POINTS,
            assisted=scoring.ASSISTED_POINTS,
        )
    return Reply(
        "\n".join([heading, *lines, "", rule]),
        # The asker's own row would give their place on the global board away.
        private=everyone and ctx.group is not None,
        buttons=_buttons(ctx, period, everyone=everyone),
    )


async def turn_page(ctx: Context, arguments: str) -> Reply:
    return replace(await top(ctx, arguments), placement=Placement.REPLACE)


def _name(ctx: Context, row: Row, *, everyone: bool) -> str:
    agreed = row.player is not None and row.player.preferences.name == "shown"
    if row.member != ctx.request.player:
        return row.name(ctx.tr) if agreed or not everyone else ctx.tr("top-hidden")
    may_name = agreed or not everyone or ctx.request.discreet
    return styled(Style.BOLD, ctx.name if may_name else ctx.tr("top-you")) + " 👈"


def _read(ctx: Context, arguments: str) -> tuple[str, bool]:
    words = [meaning(word, [*PERIODS, "everyone"]) for word in arguments.split()]
    if whole := meaning(arguments, PERIODS):
        words = [whole]
    periods = [word for word in words if word in PERIODS]
    if None in words or len(periods) > 1:
        raise Refusal(ctx.tr("top-unreadable", text=quoted(arguments)))
    return next(filter(None, periods), PERIODS[0]), "everyone" in words


def _buttons(ctx: Context, period: str, *, everyone: bool) -> Keyboard:
    def page(label: str, period: str, everyone: bool) -> Button:
        return Button(label, str(ButtonId("ranks", arguments=period + " everyone" * everyone)))

    tr = ctx.tr
    rows = [[page(tr("button-period", period=p), p, everyone) for p in PERIODS if p != period]]
    if ctx.group:
        rows.append([page(tr("button-scope", everyone=not everyone), period, not everyone)])
    return rows
