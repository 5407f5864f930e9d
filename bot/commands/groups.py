"""`/leave`, and the way back."""

from bot.accounts import membership
from bot.commands.arguments import split_padded
from bot.commands.context import Context, View
from bot.games.errors import OutOfDate
from bot.records.groups import peek_groups
from bot.views import membership as views


async def leave(ctx: Context, arguments: str) -> View:
    """In a direct chat it lists their groups, and its buttons say `GROUP PAGE`."""
    if ctx.group:
        await ctx.origin()
        await membership.leave(ctx.actor, ctx.group.id)
        return ctx.view(views.left, ctx.group)
    group_id, page = split_padded(arguments, 2)
    if group_id in ctx.actor.player.memberships:
        await membership.leave(ctx.actor, group_id)
    return await _list(ctx, page)


async def turn_page(ctx: Context, page: str) -> View:
    if ctx.group:
        raise OutOfDate
    return await _list(ctx, page)


async def rejoin(ctx: Context, arguments: str) -> View:
    actor, (group_id, page) = ctx.actor, split_padded(arguments, 2)
    if ctx.group:
        await ctx.join_here(tell=False)
        await membership.rejoin(actor, ctx.group.id)
        membership.take_untold(actor, ctx.group.id, "joined")
        return ctx.view(views.rejoined)
    await membership.join_from_outside(actor, group_id, ctx.ask)
    await membership.rejoin(actor, group_id)
    return await _list(ctx, page)


async def _list(ctx: Context, typed_page: str) -> View:
    """The groups that they are in or could rejoin, the one that they used last first."""
    memberships = reversed(ctx.actor.player.memberships.items())
    ids = [group for group, each in memberships if not (each.is_gone or each.is_removed)]
    page = int(typed_page) if typed_page.isdecimal() else 0
    page = page if page * views.GROUPS_A_PAGE < len(ids) else 0
    rest = ids[page * views.GROUPS_A_PAGE :]
    groups = await peek_groups(ctx.actor.tx, *rest[: views.GROUPS_A_PAGE])
    has_more = len(rest) > views.GROUPS_A_PAGE
    return ctx.view(views.groups, list(groups.values()), page, has_more=has_more)
