"""`/open`, and what only the page asks for."""

from contextlib import suppress
from dataclasses import replace

from bot.accounts import membership, moving, sessions
from bot.commands import daily, games
from bot.commands.context import Context, View
from bot.commands.reading.arguments import TableRequest
from bot.commands.tables import sit
from bot.games import races, tables
from bot.games.errors import NoGameYet, NotAMember, OutOfDate
from bot.games.lobby import lobby
from bot.games.modes.mode import slot_of
from bot.games.modes.race import RaceGoal
from bot.games.play import history
from bot.games.play.assistance import HelpWouldCost
from bot.games.play.choosing import DealRequest
from bot.games.saved import SavedGame, load_game
from bot.messages.actions import Join, PageAddress, PlayWith
from bot.messages.buttons import ButtonId
from bot.migrations.scan import channel_meant
from bot.records.challenges import RaceMessage
from bot.records.games import Origin
from bot.records.groups import Group, find_group, follow_id
from bot.records.tables import table_owner
from bot.views import addresses
from bot.views.board import show
from bot.views.chat import links
from bot.views.page import menu as views
from bot.views.play import opened
from bot.views.refusals import Refusal, explain

_GROUPS_OFFERED = 3


async def link(ctx: Context, address: PageAddress | None) -> View:
    """In a chat: a link to the page, which then enters this address."""
    if not (url := ctx.actor.services.public_url):
        raise Refusal(ctx.tr("no-page"))
    address = address or PageAddress()
    start = str(ButtonId(address.VERB, arguments=str(address)))
    group = {addresses.TABLE: address.first, addresses.JOIN: address.second}.get(address.kind)
    if not address.kind:
        with suppress(NoGameYet):
            start = addresses.of_game(await ctx.game())
    if ctx.group and (group == ctx.group.id or start == addresses.of_table(ctx.table or "")):
        await ctx.join_here(tell=False)  # The page tells them.
    if not ctx.request.discreet:
        return ctx.view(links.link_elsewhere, start)
    token = await sessions.new_link(ctx.actor, start, ctx.tr.language)
    return ctx.view(links.link, f"{url}/#link={token}", start)


async def enter(ctx: Context, address: PageAddress) -> View:
    actor, (kind, first, second, third) = ctx.actor, (value for _, value in address)
    if kind == addresses.JOIN:
        return await daily.join(ctx, Join(challenge=first, group=second, channel=third))
    if kind == addresses.TABLE and (group := await follow_id(actor.tx, actor.platform, first)):
        await membership.join_from_outside(actor, group.id, ctx.ask)
        ctx.tell_if_new(group)
    if (saved := await _game_at(ctx, address)) is None:
        return await games.play(ctx, DealRequest())
    # Looking costs nothing, as in the chat. Their first move asks.
    with suppress(HelpWouldCost):
        await saved.seating.sit(actor, saved)
    return await ctx.board(show, saved)


async def look(ctx: Context, address: PageAddress) -> View:
    """The game at this address, or whichever has taken its place."""
    try:
        saved = await _game_at(ctx, address)
    except NotAMember as error:
        saved = None
        ctx.notices.append(explain(error, ctx.tr))
    return await (ctx.board(show, saved) if saved else games.play(ctx, DealRequest()))


async def menu(ctx: Context, _: None) -> View:
    played = await history.last_played(ctx.actor, saved := await ctx.game())
    return ctx.view(views.menu, saved, played, await lobby(ctx.actor))


async def new_game(ctx: Context, _: None) -> View:
    groups = [g for g in await ctx.groups() if _channel_for(ctx, g) is not None]
    return ctx.view(views.new_game, await ctx.game(), groups[:_GROUPS_OFFERED])


async def play_with(ctx: Context, action: PlayWith) -> View:
    """Start a race in a group, or sit at its table. A job then shows that in its chat."""
    actor = ctx.actor
    await ctx.require_member(action.group)
    actor.check_member(action.group, to_be_shown=True)
    found = await find_group(actor.tx, action.group)
    if found is None or (channel := _channel_for(ctx, group := found[0])) is None:
        raise OutOfDate
    if action.what == "table":
        assert ctx.request.page is not None
        page = ctx.request.page._replace(owner=table_owner(group.id, channel))
        ctx.request = replace(ctx.request, page=page)
        return await sit(ctx, TableRequest(None, None))
    origin, language = Origin(group=group.id, channel=channel), group.language or ctx.tr.language
    # As for a message that was left behind in another chat, its job posts a new one.
    where = RaceMessage(
        platform=actor.platform, language=language, chat="", message="", **dict(origin)
    )
    deals = views.SERIES if action.what == "series" else 1
    terms = races.RaceTerms(length=deals * races.USUAL_LENGTH, deals=deals)
    race = (await races.start(actor, group, where, terms)).race
    return await ctx.board(opened, await RaceGoal(challenge=race, origin=origin).enter(actor))


def _channel_for(ctx: Context, group: Group) -> str | None:
    """Where in it they last played, if the bot may post there."""
    may_post = ctx.viewer.has_page and not (group.is_guest or group.is_channel)
    if not (may_post and ctx.actor.player.is_shown_in(group.id)):
        return None
    seen = reversed(ctx.actor.player.memberships[group.id].channels)
    return next((channel for channel in seen if group.allows(channel, "")), None)


async def _game_at(ctx: Context, address: PageAddress) -> SavedGame | None:
    actor = ctx.actor
    if address.kind != addresses.TABLE:
        return await actor.game(slot_of(address.kind) or actor.player.active)
    channel = channel_meant(actor.platform, address.second)
    await ctx.check_reach(owner := await moving.table_meant(actor, address.first, channel))
    return await load_game(actor.tx, owner, tables.SLOT)
