"""The rankings."""

from dataclasses import replace
from datetime import date

from bot.commands import races
from bot.commands.context import Context, View
from bot.games.errors import OutOfDate
from bot.games.modes.daily import DailyGoal
from bot.games.scores import rankings
from bot.games.scores.rankings import Period, RankingPage
from bot.messages import Placement
from bot.messages.actions import ShowRanking
from bot.migrations import months
from bot.records.challenges import race_of
from bot.records.groups import Group
from bot.views import standings
from bot.views.page import rankings as page_views

_IN_FORM = 3


async def top(ctx: Context, wanted: tuple[str | date, bool]) -> View:
    """Of the group that they are in, or else that they played in last."""
    when, everyone = wanted
    theirs = (g for g in await ctx.groups() if ctx.group or ctx.actor.player.belongs_to(g.id))
    group = None if everyone else next(theirs, None)
    if isinstance(when, date):
        return await _show(ctx, Period("month", when), group.id if group else None)
    period = standings.named_periods(_today(ctx, group))[when]
    return await _show(ctx, period, group.id if group else None)


async def turn_page(ctx: Context, wanted: tuple[str | date, bool]) -> View:
    view = await top(ctx, wanted)
    return lambda: replace(view(), placement=Placement.REPLACE)


async def of_any_period(ctx: Context, action: ShowRanking) -> View:
    group = next((each for each in await ctx.groups() if each.id == action.group), None)
    day = min(date.fromordinal(action.day), _today(ctx, group))
    return await _show(ctx, Period.around(action.kind, day), action.group or None)


async def of_this_game(ctx: Context, _: None) -> View:
    """How the others stand in its challenge."""
    saved = await ctx.game()
    if goal := DailyGoal.of(saved):
        group = await goal.group(ctx.actor)
        return await _show(ctx, Period("day", goal.day), group.id if group else None)
    return ctx.view(page_views.race, await races.visible(ctx, race_of(saved.id)))


def _today(ctx: Context, group: Group | None) -> date:
    return group.days.date_at(ctx.actor.now) if group else ctx.viewer.today


async def _show(ctx: Context, period: Period, group_id: str | None) -> View:
    actor, count, playing = ctx.actor, ctx.viewer.RANKED, []
    if group_id and ctx.group is None:
        await ctx.require_member(group_id, is_routine=True)
    groups = await ctx.groups()
    group = next((each for each in groups if each.id == group_id), None)
    if group_id and group is None:
        raise OutOfDate
    if period.kind == "month":
        await months.catch_up(actor.services.store, period.day, group_id or rankings.EVERYONE)
    if period.kind == "day" and group_id and ctx.group is None:  # A chat has its daily post.
        name = rankings.ranking(rankings.playing_period(period.day), group_id)
        playing = await rankings.leaders(actor.tx, name, count, group_id)
    leaders = await rankings.leaderboard(actor, period.id, group_id, count)
    in_form = await rankings.in_form(actor.tx, period.id, group_id, _IN_FORM) if group_id else []
    page = RankingPage(period, group, leaders, playing, groups, in_form, _today(ctx, group))
    return lambda: ctx.viewer.rankings(page)
