"""`/leave`, and the way back."""

from bot.accounts import membership
from bot.commands.context import Context, View
from bot.games.errors import OutOfDate
from bot.messages.actions import InGroup
from bot.records.groups import peek_groups
from bot.views import membership as views


async def leave(ctx: Context, _: None) -> View:
    """In a direct chat it lists their groups."""
    if ctx.group:
        await ctx.origin()
        await membership.leave(ctx.actor, ctx.group.id)
        return ctx.view(views.left, ctx.group)
    return await _list(ctx, 0)


async def leave_listed(ctx: Context, action: InGroup) -> View:
    if ctx.group:
        raise OutOfDate
    if action.group in ctx.actor.player.memberships:
        await membership.leave(ctx.actor, action.group)
    return await _list(ctx, action.page)


async def turn_page(ctx: Context, page: str) -> View:
    return await leave_listed(ctx, InGroup(page=int(page) if page.isdecimal() else 0))


async def rejoin(ctx: Context, action: InGroup) -> View:
    actor, group_id, page = ctx.actor, action.group, action.page
    if ctx.group:
        await ctx.join_here(tell=False)
        await membership.rejoin(actor, ctx.group.id)
        membership.take_untold(actor, ctx.group.id, "joined")
        return ctx.view(views.rejoined)
    await membership.join_from_outside(actor, group_id, ctx.ask)
    await membership.rejoin(actor, group_id)
    return await _list(ctx, page)


async def _list(ctx: Context, page: int) -> View:
    ids, count = membership.own_groups(ctx.actor.player), ctx.viewer.LISTED
    page = page if page * count < len(ids) else 0
    groups = await peek_groups(ctx.actor.tx, *ids[page * count :][:count])
    has_more = len(ids) > (page + 1) * count
    return lambda: ctx.viewer.groups(list(groups.values()), page, has_more=has_more)
