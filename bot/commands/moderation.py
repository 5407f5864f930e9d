"""`/admin remove` and `/admin restore`: finding out who is meant."""

from itertools import product

from bot.accounts import moderation, names
from bot.accounts.moderation import Listed
from bot.commands.context import Context, View
from bot.games.errors import OutOfDate
from bot.markup import quoted
from bot.messages.buttons import owner_tag
from bot.records.statistics import Statistics
from bot.views.chat import admin as views
from bot.views.refusals import Refusal

_MOST_OFFERED = 10


async def by_name(ctx: Context, group_id: str, typed: str, *, is_removed: bool) -> View:
    """By a mention, a name or a handle or, with none of those, by a reply."""
    action, request = "remove" if is_removed else "restore", ctx.request
    if request.mentioned or not typed:
        users = set(request.mentioned or filter(None, [request.replied_to]))
        if len(users) != 1:
            raise Refusal(ctx.tr("admin-whom", action=action, reply=not request.discreet))
        player = f"{request.platform}:{users.pop()}"
        return await _apply(ctx, group_id, player, is_removed=is_removed)
    listed = await moderation.everyone_in(ctx.actor.tx, group_id)
    called = [each for each in listed if _is_called(each, group_id, typed)]
    # Of two namesakes, only one may be left to remove, or to restore.
    exact = [e for e in called if e.player.memberships[group_id].is_removed != is_removed]
    exact = exact or called[:1]
    if len(exact) == 1:
        return await _apply(ctx, group_id, exact[0].id, is_removed=is_removed)
    # A guess is made only among those whom the group can see anyway.
    alike = (e for e in listed if is_removed and names.resembles(e.player.name_in(group_id), typed))
    if not (offered := (exact or list(alike))[:_MOST_OFFERED]):
        reply = not request.discreet
        raise Refusal(ctx.tr("admin-nobody", text=quoted(typed), action=action, reply=reply))
    records = await ctx.actor.tx.peek(Statistics, *(Statistics.key(each.id) for each in offered))
    points = {
        each.id: (name, (record or Statistics()).points)
        if (name := each.player.name_in(group_id))
        else (typed, None)
        for each, record in zip(offered, records, strict=True)
    }
    raise views.which(ctx.viewer, action, points)


async def by_tag(ctx: Context, group_id: str, tag: str, *, is_removed: bool) -> View:
    if (player := await moderation.with_tag(ctx.actor.tx, group_id, tag)) is None:
        raise OutOfDate
    return await _apply(ctx, group_id, player, is_removed=is_removed)


async def _apply(ctx: Context, group_id: str, player: str, *, is_removed: bool) -> View:
    await ctx.origin()
    is_new = await moderation.set_removed(ctx.actor, group_id, player, is_removed=is_removed)
    tag = owner_tag(player) if await moderation.is_listed(ctx.actor.tx, group_id, player) else None
    return ctx.view(views.moderated, is_removed=is_removed, is_new=is_new, tag=tag)


def _is_called(listed: Listed, group_id: str, typed: str) -> bool:
    theirs = listed.player.memberships[group_id]
    if theirs.handle and typed.lower() == f"@{theirs.handle}":
        return True
    known_as = (theirs.nickname or listed.player.name, theirs.removed_as or "")
    pairs = product(known_as, (typed, typed.removeprefix("@")))
    return any(names.is_called(listed.id, *pair) for pair in pairs)
