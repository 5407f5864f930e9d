"""Starting a race or inviting a friend to one, and looking at how it stands."""

from dataclasses import replace

from bot.commands.context import Context, View
from bot.games import duels, races
from bot.games.errors import OutOfDate
from bot.games.modes.race import enter_race
from bot.games.races import RaceTerms
from bot.messages import Placement, Reply
from bot.records.challenges import RaceMessage
from bot.records.games import Origin
from bot.records.groups import Group
from bot.views import invitations
from bot.views.chat import races as views
from bot.views.play import opened


async def race(ctx: Context, terms: RaceTerms) -> View:
    if ctx.group is None:
        return ctx.view(views.invitation, await duels.invite(ctx.actor, terms, ctx.tr.language))
    return _begun(ctx, await races.start(ctx.actor, *await _here(ctx), terms))


async def accept(ctx: Context, race_id: str) -> View:
    """Join, on an invitation."""
    if not ctx.request.discreet:
        return ctx.view(invitations.onward, race_id, Origin(group="", channel=""))
    saved = await enter_race(ctx.actor, await duels.to_join(ctx.actor, race_id), None)
    return await ctx.board(opened, saved)


async def rematch(ctx: Context, race_id: str) -> View:
    if ctx.group is None:
        return await race(ctx, RaceTerms.like((await visible(ctx, race_id)).race))
    return _begun(ctx, await races.rematch(ctx.actor, *await _here(ctx), race_id))


async def as_minutes(ctx: Context, race_id: str) -> View:
    view = _begun(ctx, await races.as_minutes(ctx.actor, *await _here(ctx), race_id))
    return lambda: replace(view(), placement=Placement.REPLACE)


async def standings(ctx: Context, race_id: str) -> View:
    """Refresh a race's message by hand, for where the bot may not edit it unasked."""
    state = await races.standings(ctx.actor.tx, race_id)
    if state is None or ctx.group is None or ctx.group.id != state.where.group:
        raise OutOfDate
    return lambda: replace(_shown(ctx, state), placement=Placement.REPLACE)


async def visible(ctx: Context, race_id: str) -> races.RaceStandings:
    """Outside any group, to one who has played in it and may still see who else did."""
    state = await races.standings(ctx.actor.tx, race_id)
    if state is None or await ctx.actor.game(race_id) is None:
        raise OutOfDate
    if not state.race.is_duel:
        await ctx.require_member(state.where.group)
    return state


async def _here(ctx: Context) -> tuple[Group, RaceMessage]:
    origin, room = await ctx.origin(), ctx.request.room
    if origin is None or room is None or ctx.group is None:
        raise OutOfDate
    platform, language = ctx.request.platform, ctx.viewer.group_tr.language
    where = RaceMessage(platform=platform, language=language, chat=room.group, **dict(origin))
    return ctx.group, where


def _begun(ctx: Context, state: races.RaceStandings) -> View:
    return lambda: replace(_shown(ctx, state), live=state.race.id)


def _shown(ctx: Context, state: races.RaceStandings) -> Reply:
    return views.race_message(state, ctx.actor.now, has_page=ctx.viewer.has_page)
