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
    """The groups that they are in or could rejoin, the one that they used last first."""
    memberships = reversed(ctx.actor.player.memberships.items())
    ids = [group for group, each in memberships if not (each.is_gone or each.is_removed)]
    page = page if page * views.GROUPS_A_PAGE < len(ids) else 0
    rest = ids[page * views.GROUPS_A_PAGE :]
    groups = await peek_groups(ctx.actor.tx, *rest[: views.GROUPS_A_PAGE])
    has_more = len(rest) > views.GROUPS_A_PAGE
    return ctx.view(views.groups, list(groups.values()), page, has_more=has_more)
