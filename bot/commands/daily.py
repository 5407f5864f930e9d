"""The daily deal: opening it, following it in a group, and sharing the result."""

from dataclasses import replace
from datetime import date

from bot.accounts import membership, posts, reminders
from bot.commands.context import Context, Later, View
from bot.commands.races import accept
from bot.games import dailies, races, zones
from bot.games.errors import NotAMember, OutOfDate
from bot.games.modes.daily import daily_of, open_daily
from bot.games.modes.race import enter_race
from bot.games.scores import sharing
from bot.games.scores.scoreboard import scoreboard
from bot.messages import Placement
from bot.messages.actions import Join
from bot.records.games import Origin
from bot.records.groups import Group, follow_id
from bot.records.jobs import Ending
from bot.views import invitations
from bot.views import sharing as views
from bot.views.chat import scoreboard as scoreboard_view
from bot.views.play import opened
from bot.views.refusals import explain
from bot.views.wins import CHOOSE


async def daily(ctx: Context, day: date) -> View:
    actor, today = ctx.actor, ctx.viewer.today
    if day != today:
        latest = (days.date_at(actor.now) for days in await zones.of_player(actor))
        dailies.check_day(day, max(today, *latest))
    origin = await ctx.origin()
    if origin and day == today and not ctx.is_tap:
        return await show_scoreboard(ctx, None)
    if not ctx.request.discreet:
        return ctx.view(invitations.to_the_daily, day)
    await (ctx.join_here() if ctx.group else ctx.tell_of_unnoticed_groups())
    return await _enter(ctx, day, origin, ctx.group)


async def _enter(ctx: Context, day: date, origin: Origin | None, group: Group | None) -> View:
    await zones.follow(ctx.actor, group)
    saved = await open_daily(ctx.actor, day, origin, (group or ctx.actor.player).days)
    reminders.note_played(ctx.actor)
    await posts.resume_for(ctx.actor)
    return await ctx.board(opened, saved)


async def show_scoreboard(ctx: Context, _: None) -> View:
    """By `/daily` in a group, or by Refresh."""
    actor, room = ctx.actor, ctx.request.room
    if ctx.group is None or room is None:
        raise OutOfDate
    await posts.note_played(actor.tx, actor.platform, ctx.group, actor.now)
    board = await scoreboard(actor.services, actor.tx, ctx.group, ctx.viewer.today)
    tr, refresh, has_page = ctx.viewer.group_tr, not ctx.can_post, ctx.viewer.has_page
    placement = Placement.REPLACE if ctx.is_tap else Placement.NEW
    return lambda: replace(
        scoreboard_view.scoreboard(
            tr, board, room.channel, actor.now, has_page=has_page, refresh=refresh
        ),
        placement=placement,
    )


async def join(ctx: Context, action: Join) -> View:
    """Play or Join. A tap in the group joins it, and a link only if the platform agrees."""
    actor, challenge_id, group_id = ctx.actor, action.challenge, action.group
    is_daily = challenge_id == invitations.TODAY
    if not (group_id or is_daily):
        return await accept(ctx, challenge_id)
    is_here, group = ctx.group and ctx.group.id == group_id, ctx.group
    group = group if is_here else await follow_id(actor.tx, ctx.request.platform, group_id)
    if group is None and not (is_daily and ctx.request.discreet):
        raise OutOfDate
    origin = await _join_group(ctx, group, action.channel) if group else None
    race = None if is_daily or not group else await races.to_join(actor, challenge_id, group.id)
    if group and not ctx.request.discreet:
        return ctx.view(
            invitations.onward, challenge_id, origin or Origin(group=group.id, channel="")
        )
    if race:
        return await ctx.board(opened, await enter_race(actor, race, origin))
    if group:
        _say_if_unranked(ctx, group)
    # The group's date may have closed for one whom it can't rank yet.
    group = group if origin else None
    await zones.follow(actor, group)
    return await _enter(ctx, (group or actor.player).days.date_at(actor.now), origin, group)


async def _join_group(ctx: Context, group: Group, claimed_channel: str) -> Origin | None:
    """Where in the group they began, if they are a member."""
    actor = ctx.actor
    if ctx.group and ctx.group.id == group.id:
        await ctx.join_here(tell=ctx.request.discreet)
        return await ctx.origin() if actor.player.belongs_to(group.id) else None
    await membership.join_from_outside(actor, group.id, ctx.ask)
    if not actor.player.belongs_to(group.id):
        return None
    if ctx.group is None:
        ctx.tell_if_new(group)
    channel = await membership.known_channel(actor, group.id, claimed_channel)
    return Origin(group=group.id, channel=channel)


def _say_if_unranked(ctx: Context, group: Group) -> None:
    try:
        ctx.actor.check_member(group.id)
    except NotAMember as error:
        ctx.notices.append(explain(error, ctx.tr))


async def share(ctx: Context, where: str) -> View | Later:
    """In a direct chat the player chooses the group. Otherwise it is where they began, or here."""
    actor, saved, posts_here = ctx.actor, await ctx.game(), ctx.jobs.can_post(ctx.request.platform)
    goal = daily_of(saved)
    result, here, origin = await goal.result(actor, saved), await ctx.origin(), goal.origin
    place = origin if origin and actor.player.is_shown_in(origin.group) else None
    if where == CHOOSE and here is None:
        if ctx.can_share and (groups := await sharing.groups_to_offer(actor, saved)):
            return ctx.view(views.where_to_share, saved, result, groups)
        place = None
    elif where == views.FORWARD:
        place = None
    elif where not in ("", CHOOSE):
        place = sharing.place_in(actor, saved, where)
    if place and ctx.can_share and not (here and here.group == place.group):
        job = sharing.send(actor, saved, place, ctx.tr.language)

        async def send() -> View:
            ending = await ctx.jobs.run_now(job)
            if ending is Ending.GIVEN_UP and await membership.has_gone(actor, place.group):
                return ctx.view(views.not_shared, NotAMember("absent", place.group))
            if ending in (Ending.DONE, Ending.GIVEN_UP, Ending.LOST):
                return ctx.view(views.shared, result, arrived=ending is Ending.DONE)
            return ctx.view(views.shared_soon)

        return Later(send) if posts_here else ctx.view(views.shared_soon)
    take_back = sharing.share_here(actor, saved, here.group) if here else None
    name = actor.player.name_in(here.group if here else None)
    return lambda: replace(ctx.viewer.result(name, result, here), undelivered=take_back)
