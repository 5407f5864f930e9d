"""The daily deal: opening it, following it in a group, and sharing the result."""

from dataclasses import replace
from datetime import date, timedelta

from bot.accounts import membership
from bot.commands.arguments import split_padded
from bot.commands.context import Context, Later, View
from bot.commands.days import read_days
from bot.games import challenges, dailies, races, results, sharing
from bot.games.errors import NotAMember, OutOfDate
from bot.games.scoreboard import scoreboard
from bot.markup import quoted
from bot.messages import Placement
from bot.records.games import Origin
from bot.records.groups import Group, follow_id
from bot.records.jobs import Ending
from bot.views import challenges as views
from bot.views import invitations
from bot.views import scoreboard as scoreboard_view
from bot.views.refusals import Refusal, explain
from bot.views.wins import CHOOSE
from core.daily import FIRST_DAY


async def daily(ctx: Context, arguments: str) -> View:
    actor, day = ctx.actor, _read_day(ctx, arguments)
    dailies.check_day(day, actor.now)
    origin = await ctx.origin()
    if origin and day == actor.now.date() and not ctx.is_tap:
        return await show_scoreboard(ctx, "")
    if not ctx.request.discreet:
        return ctx.view(invitations.to_the_daily, day)
    await (ctx.join_here() if ctx.group else ctx.tell_of_unnoticed_groups())
    challenge = (await dailies.daily(actor.services, actor.tx, day)).challenge
    return await ctx.board(views.entered, await challenges.enter(actor, challenge, origin))


async def show_scoreboard(ctx: Context, _: str) -> View:
    """By `/daily` in a group, or by Refresh."""
    actor, room = ctx.actor, ctx.request.room
    if ctx.group is None or room is None:
        raise OutOfDate
    board = await scoreboard(actor.services, actor.tx, ctx.group, actor.now.date())
    tr, refresh, has_page = ctx.viewer.group_tr, not ctx.can_post, ctx.viewer.has_page
    placement = Placement.REPLACE if ctx.is_tap else Placement.NEW
    return lambda: replace(
        scoreboard_view.scoreboard(
            tr, board, room.channel, actor.now, has_page=has_page, refresh=refresh
        ),
        placement=placement,
    )


async def join(ctx: Context, arguments: str) -> View:
    """Play or Join. A tap in the group joins it, and a link only if the platform agrees."""
    actor, (challenge_id, group_id, channel) = ctx.actor, split_padded(arguments, 3)
    is_here, group = ctx.group and ctx.group.id == group_id, ctx.group
    group = group if is_here else await follow_id(actor.tx, ctx.request.platform, group_id)
    is_daily = challenge_id == invitations.TODAY
    if group is None and not (is_daily and ctx.request.discreet):
        raise OutOfDate
    origin = await _join_group(ctx, group, channel) if group else None
    race = None if is_daily or not group else await races.to_join(actor, challenge_id, group.id)
    if group and not ctx.request.discreet:
        return ctx.view(
            invitations.onward, challenge_id, origin or Origin(group=group.id, channel="")
        )
    if group and not race:
        _say_if_unranked(ctx, group)
    challenge = race or (await dailies.daily(actor.services, actor.tx, actor.now.date())).challenge
    return await ctx.board(views.entered, await challenges.enter(actor, challenge, origin))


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
    # `freecell web` is in no chat, and leaves the job to a worker that is.
    can_post = posts_here or (actor.on_page and bool(actor.services.public_url))
    result, here = await results.result_of(actor, saved), await ctx.origin()
    origin = saved.entry.origin if saved.entry else None
    place = origin if origin and actor.player.is_shown_in(origin.group) else None
    if where == CHOOSE and here is None:
        if can_post and (groups := await sharing.groups_to_offer(actor, saved)):
            return await ctx.board(views.where_to_share, saved, groups)
        place = None
    elif where == views.FORWARD:
        place = None
    elif where not in ("", CHOOSE):
        place = sharing.place_in(actor, saved, where)
    if place and can_post and not (here and here.group == place.group):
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
    return lambda: replace(views.share(ctx.tr, name, result, here), undelivered=take_back)


def _read_day(ctx: Context, text: str) -> date:
    today = ctx.actor.now.date()
    readings = read_days(text, today)
    days = [day for day in readings if FIRST_DAY <= day <= today] or readings[:1]
    if len(days) > 1:
        raise invitations.which_day(ctx.viewer, days)
    if not days:
        example = (today - timedelta(days=1)).isoformat()
        raise Refusal(ctx.tr("date-unreadable", text=quoted(text), example=example))
    return days[0]
