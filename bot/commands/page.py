"""`/open`, and what only the page asks for."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.accounts import membership, moving, sessions
from bot.commands import daily, games, top
from bot.commands.context import Context, View
from bot.games import races, tables
from bot.games.errors import NoGameYet, NotAMember, OutOfDate
from bot.games.lobby import lobby
from bot.games.modes.daily import DailyGoal
from bot.games.modes.mode import slot_of
from bot.games.play.assistance import HelpWouldCost
from bot.games.play.choosing import DealRequest
from bot.games.saved import SavedGame, load_game
from bot.games.scores.scoreboard import scoreboard
from bot.messages.actions import Join, PageAddress
from bot.messages.buttons import ButtonId
from bot.migrations.scan import channel_meant
from bot.records.groups import follow_id
from bot.views import addresses
from bot.views.board import show
from bot.views.chat import links
from bot.views.chat.races import race_message
from bot.views.chat.scoreboard import one_day
from bot.views.page import menu as views
from bot.views.refusals import Refusal, explain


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
    return ctx.view(links.link, f"{url}/#link={await sessions.new_link(ctx.actor, start)}", start)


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
    return ctx.view(views.menu, await ctx.game(), await lobby(ctx.actor))


async def results(ctx: Context, _: None) -> View:
    """How the others stand in this game's challenge."""
    actor, saved = ctx.actor, await ctx.game()
    if (goal := DailyGoal.of(saved)) is None:
        if (race := await races.standings(actor.tx, saved.id)) is None:
            raise OutOfDate
        await ctx.require_member(race.where.group)
        shown = replace(race, where=race.where.model_copy(update={"language": ctx.tr.language}))
        return lambda: replace(race_message(shown, actor.now, has_page=False), buttons=())
    if group := await goal.group(actor):
        await ctx.require_member(group.id)
        board = await scoreboard(actor.services, actor.tx, group, goal.challenge.day)
        return partial(one_day, ctx.tr, board, actor.now)
    return await top.top(
        ctx, ("today" if goal.challenge.day == actor.now.date() else "yesterday", False)
    )


async def _game_at(ctx: Context, address: PageAddress) -> SavedGame | None:
    actor = ctx.actor
    if address.kind != addresses.TABLE:
        return await actor.game(slot_of(address.kind) or actor.player.active)
    channel = channel_meant(actor.platform, address.second)
    await ctx.check_reach(owner := await moving.table_meant(actor, address.first, channel))
    return await load_game(actor.tx, owner, tables.SLOT)
