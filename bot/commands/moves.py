"""Moving cards, by typing and by tapping."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from bot.context import Context
from bot.messages import Reply
from bot.play import turns
from bot.records.games import SavedGame
from bot.refusals import Refusal
from bot.views.board import show
from bot.views.keyboards import GameButtons
from core.moves import HOME, Move, Place, move_from
from core.notation import check_not_a_card, read_orders
from core.orders import Order

_DOUBLE_TAP = timedelta(seconds=2)


async def move(ctx: Context, arguments: str) -> Reply:
    orders = read_orders(arguments)
    saved = await ctx.game()
    if ctx.tr.letters:
        check_not_a_card(arguments, saved.game.board)
    return await _play(ctx, saved, orders)


async def step(ctx: Context, compact: str) -> Reply:
    """A button that plays one exact move, in the position that it was made for."""
    try:
        exact = move_from(compact)
    except ValueError:
        raise ctx.stale() from None
    return await _play(ctx, await ctx.game(), [Order(*exact)])


async def pile(ctx: Context, label: str) -> Reply:
    """A pile's button names its place and the card that lay there, as in `5TD`."""
    saved = await ctx.game()
    board = saved.game.board
    place = next((place for place in (*board.places, HOME) if place == label[:1]), None)
    if place is None:
        raise ctx.stale()
    card = None if place is HOME else board.exposed(place)
    if label[1:] != (card.code if card else ""):
        raise Refusal(ctx.tr("stale-pile", place=place))
    if isinstance(saved.picking, Place):
        return await _choose_target(ctx, saved, saved.picking, place)
    if card is None:
        raise Refusal(ctx.tr("tap-a-card-first"))
    if saved.picking or ctx.player.preferences.taps == "ask":
        return await _choose_source(ctx, saved, place)
    if _is_doubled_destination(ctx, saved, place):
        raise Refusal(ctx.tr("stale-pile", place=place))
    return await _play(ctx, saved, [Order(place)])


async def pick(ctx: Context, _: str) -> Reply:
    """Make the next two taps an exact move."""
    saved = await ctx.game()
    saved.picking = "source"
    return await show(ctx, saved, ctx.tr("pick-source"))


async def cancel(ctx: Context, _: str) -> Reply:
    saved = await ctx.game()
    saved.picking = None
    return await show(ctx, saved)


def _is_doubled_destination(ctx: Context, saved: SavedGame, place: Place) -> bool:
    """Autoplay may take the moved card straight home, and leave the destination as it was."""
    just_placed = saved.placed is not None and ctx.now - saved.placed < _DOUBLE_TAP
    line, arrived = saved.game.line, saved.game.board.exposed(place) in saved.carried
    return just_placed and bool(line) and line[-1].target is place and not arrived


async def _choose_source(ctx: Context, saved: SavedGame, source: Place) -> Reply:
    saved.picking = source
    return await show(ctx, saved, ctx.tr("pick-target", card=saved.game.board.exposed(source)))


async def _choose_target(ctx: Context, saved: SavedGame, source: Place, target: Place) -> Reply:
    if target is source:
        return await _choose_source(ctx, saved, source)
    most = saved.game.board.exact(Move(source, target)).cards or 1
    if most == 1:
        saved.placed = ctx.now
        return await _play(ctx, saved, [Order(source, target)])
    choices = GameButtons(ctx, saved).counts([Move(source, target, n + 1) for n in range(most)])
    return await show(ctx, saved, ctx.tr("pick-count", target=target), keyboard=choices)


async def _play(ctx: Context, saved: SavedGame, orders: Sequence[Order]) -> Reply:
    tr, home_before = ctx.tr, saved.game.board.cards_home
    try:
        turn = await turns.play(ctx, saved, orders)
    except Refusal as refusal:
        if len(orders) == 1:
            raise
        raise Refusal(tr("stopped-at", played=0, move=orders[0], reason=refusal.text)) from None
    if turn.refusal:
        note = tr("stopped-at", played=turn.played, move=orders[turn.played], reason=turn.refusal)
    elif turn.played > 1:
        note = tr("played", moves=turn.played)
    else:
        note = _last_move(ctx, saved, saved.game.board.cards_home - home_before)
    reply = await show(ctx, saved, note, tr("warning") if turn.lost else "")
    return replace(reply, ok=turn.refusal is None)


def _last_move(ctx: Context, saved: SavedGame, went_home: int) -> str:
    target = saved.game.line[-1].target
    autoplayed = went_home - (target is HOME)
    card, others = saved.carried[0], len(saved.carried) - 1
    return ctx.tr("moved", card=card, others=others, target=target, autoplayed=autoplayed)
