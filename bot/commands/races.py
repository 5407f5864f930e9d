"""Starting a race, and looking at how it stands."""

from dataclasses import replace
from datetime import timedelta

from bot.commands.context import Context, View
from bot.games import races
from bot.games.errors import OutOfDate
from bot.games.play.choosing import DealRequest
from bot.messages import Placement, Reply
from bot.records.challenges import RaceMessage
from bot.records.groups import Group
from bot.views.chat.races import race_message
from bot.views.refusals import Refusal


async def race(ctx: Context, terms: tuple[DealRequest, timedelta]) -> View:
    return _begun(ctx, await races.start(ctx.actor, *await _here(ctx), *terms))


async def rematch(ctx: Context, race_id: str) -> View:
    return _begun(ctx, await races.rematch(ctx.actor, *await _here(ctx), race_id))


async def standings(ctx: Context, race_id: str) -> View:
    """Refresh a race's message by hand, for where the bot may not edit it unasked."""
    state = await races.standings(ctx.actor.tx, race_id)
    if state is None or ctx.group is None or ctx.group.id != state.where.group:
        raise OutOfDate
    return lambda: replace(_shown(ctx, state), placement=Placement.REPLACE)


async def _here(ctx: Context) -> tuple[Group, RaceMessage]:
    origin, room = await ctx.origin(), ctx.request.room
    if origin is None or room is None or ctx.group is None:
        raise Refusal(ctx.tr("race-needs-group"))
    platform, language = ctx.request.platform, ctx.viewer.group_tr.language
    where = RaceMessage(platform=platform, language=language, chat=room.group, **dict(origin))
    return ctx.group, where


def _begun(ctx: Context, state: races.RaceStandings) -> View:
    return lambda: replace(_shown(ctx, state), live=state.race.id)


def _shown(ctx: Context, state: races.RaceStandings) -> Reply:
    return race_message(state, ctx.actor.now, has_page=ctx.viewer.has_page)
