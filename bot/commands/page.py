"""`/open`, and what only the touch table asks for."""

from dataclasses import replace
from functools import partial

from bot.accounts import membership, moving
from bot.commands import daily, games, top
from bot.commands.arguments import split_padded
from bot.commands.context import Context, View
from bot.games import assistance, company, dealing, moves, races, sessions
from bot.games.errors import NoGame, NotAMember, OutOfDate, TapOvertaken
from bot.games.lobby import lobby
from bot.games.scoreboard import scoreboard
from bot.games.state import group_for_daily
from bot.messages.buttons import ButtonId
from bot.records.games import REPLACED, SHARED, SavedGame, slot_of
from bot.records.groups import follow_id
from bot.views import addresses, play
from bot.views import page as views
from bot.views import scoreboard as scoreboard_view
from bot.views.board import show
from bot.views.races import race_table
from bot.views.refusals import Refusal, explain
from core.cards import CARDS
from core.moves import HOME
from core.orders import Order
from core.tap import card_moves


async def open_page(ctx: Context, arguments: str) -> View:
    """In a chat this gives a link. On the page that the link leads to, it opens the game."""
    if ctx.actor.on_page:
        return await _enter(ctx, arguments)
    if not (url := ctx.actor.services.public_url):
        raise Refusal(ctx.tr("no-page"))
    address = await _address(ctx, arguments)
    if ctx.group and _is_a_way_into(ctx.group.id, address):
        await ctx.join_here(tell=False)  # The page tells them.
    if not ctx.request.discreet:
        return ctx.view(views.link_elsewhere, address)
    token = await sessions.new_link(ctx.actor, address)
    return ctx.view(views.link, f"{url}/#link={token}", address)


async def look(ctx: Context, arguments: str) -> View:
    """The game at this address, or whichever has taken its place."""
    if not ctx.actor.on_page:
        raise OutOfDate
    try:
        saved = await _game_at(ctx, arguments)
    except NotAMember as error:
        saved = None
        ctx.notices.append(explain(error, ctx.tr))
    return await (ctx.board(show, saved) if saved else games.play(ctx, ""))


async def drop(ctx: Context, arguments: str) -> View:
    """`CARD PLACE ONTO`. `ONTO` is the card that was seen there.

    With no place the card goes wherever is best. With `ask` it stays if that would be a guess.
    """
    code, to, onto = split_padded(arguments, 3)
    saved = await dealing.play_on(ctx.actor, await ctx.game())
    board = saved.game.board
    card, target = CARDS.get(code), next((p for p in (*board.places, HOME) if p == to), None)
    if card is None or (to not in ("", "ask") and target is None):
        raise OutOfDate
    if board.find(card) is HOME and target in (HOME, None):
        # Autoplay got there while the drop was on its way.
        return await ctx.board(show, saved)
    if to == "ask" and any(moved == card and tap is None for moved, _, tap in card_moves(board)):
        return await ctx.board(show, saved)
    if saved.company and target and target.is_column:
        under = board.exposed(target)
        if onto != (under.code if under else ""):
            raise TapOvertaken
    turn = await moves.play(ctx.actor, saved, [Order(card, target)])
    return await ctx.board(play.played, saved, turn)


async def menu(ctx: Context, _: str) -> View:
    if not ctx.actor.on_page:
        raise OutOfDate
    return await ctx.board(views.menu, await ctx.game(), await lobby(ctx.actor))


async def standings(ctx: Context, _: str) -> View:
    """How the others stand in this game's challenge."""
    actor, entry = ctx.actor, (await ctx.game()).entry
    if entry is None or not actor.on_page:
        raise OutOfDate
    if (day := entry.challenge.day) is None:
        if (table := await races.standings(actor.tx, entry.challenge.id)) is None:
            raise OutOfDate
        await ctx.require_member(table.where.group)
        where = table.where.model_copy(update={"language": ctx.tr.language})
        translated = replace(table, where=where)
        return lambda: replace(race_table(translated, actor.now, has_page=False), buttons=())
    if group := await group_for_daily(actor, entry):
        await ctx.require_member(group.id)
        board = await scoreboard(actor.services, actor.tx, group, day)
        return partial(scoreboard_view.on_a_page, ctx.tr, board, actor.now)
    return await top.top(ctx, "" if day == actor.now.date() else "yesterday")


async def _address(ctx: Context, arguments: str) -> str:
    if arguments:
        return str(ButtonId("open", arguments=arguments))
    try:
        return addresses.of_game(await ctx.game())
    except NoGame:
        return str(ButtonId("open"))


def _is_a_way_into(group_id: str, address: str) -> bool:
    """Whether it opens that group's table, or does what its Play or Join does."""
    kind, first, second = split_padded((ButtonId.parse(address) or ButtonId("")).arguments, 4)[:3]
    return (kind, group_id) in ((addresses.TABLE, first), (addresses.JOIN, second))


async def _enter(ctx: Context, arguments: str) -> View:
    actor, (kind, _, rest) = ctx.actor, arguments.partition(" ")
    if kind == addresses.JOIN:
        return await daily.join(ctx, rest)
    group_id = rest.partition(" ")[0] if kind == addresses.TABLE else ""
    if group_id and (group := await follow_id(actor.tx, actor.platform, group_id)):
        await membership.join_from_outside(actor, group.id, ctx.ask)
        ctx.tell_if_new(group)
    if (saved := await _game_at(ctx, arguments)) is None:
        return await games.play(ctx, "")
    if saved.company:
        company.attend(actor, saved)
        await assistance.mark_company(actor, saved)
    elif actor.player.active != saved.slot:
        actor.open(saved.slot)
    return await ctx.board(show, saved)


async def _game_at(ctx: Context, arguments: str) -> SavedGame | None:
    actor, (kind, group, channel) = ctx.actor, split_padded(arguments, 3)
    if kind == addresses.TABLE:
        return await ctx.shared_game(await moving.table_meant(actor, group, channel))
    slot = slot_of(kind) if kind else actor.player.active
    return None if slot in (SHARED, REPLACED) else await actor.game(slot)
