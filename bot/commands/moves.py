"""Moving cards, by typing and by tapping."""

from bot.commands.arguments import split_padded
from bot.commands.context import Context, View
from bot.games import dealing, moves, taps
from bot.games.errors import CannotFinish, OutOfDate
from bot.locales.words import vocabulary
from bot.records.games import SavedGame
from bot.views import play as views
from bot.views.board import show
from bot.views.keyboards import MAY_ASK
from bot.views.refusals import not_moves
from bot.views.together import half_made
from core.errors import AlreadyWon, AmbiguousMove, UnreadableMove
from core.moves import HOME, Move, move_from
from core.notation import check_not_a_card, read_orders
from core.orders import Order
from core.tap import finishing_line


async def move(ctx: Context, arguments: str) -> View:
    try:
        orders = read_orders(arguments, vocabulary=vocabulary())
    except (UnreadableMove, AmbiguousMove) as error:
        raise not_moves(ctx.viewer, arguments, error) from None
    saved = await _game_to_play(ctx)
    if ctx.tr.letters:
        check_not_a_card(arguments, saved.game.board, vocabulary())
    if orders[0].target is None:
        return await ctx.board(views.tapped, saved, await taps.one_tap(ctx.actor, saved, *orders))
    return await ctx.board(views.played, saved, await moves.play(ctx.actor, saved, orders))


async def step(ctx: Context, compact: str) -> View:
    """A button that plays one exact move, in the position that it was made for."""
    saved, order = await _game_to_play(ctx), Order(*exact_move(compact))
    return await ctx.board(views.played, saved, await moves.play(ctx.actor, saved, [order]))


async def instead(ctx: Context, compact: str) -> View:
    saved = await ctx.game()
    moved = await taps.instead(ctx.actor, saved, exact_move(compact))
    return await ctx.board(views.tapped, saved, moved)


async def finish(ctx: Context, _: str) -> View:
    saved = await ctx.game()
    if not (line := finishing_line(saved.game.board)):
        raise AlreadyWon if saved.game.board.is_won else CannotFinish
    # With autoplay, the first move sends the rest home.
    orders = [Order(*move) for move in (line[:1] if saved.game.start.autoplay else line)]
    return await ctx.board(views.played, saved, await moves.play(ctx.actor, saved, orders))


async def pile(ctx: Context, arguments: str) -> View:
    """A pile's button names its place and the card that lay there, as in `5TD`."""
    saved, (label, kind, meant) = await _game_to_play(ctx), split_padded(arguments, 3)
    place = next((place for place in (*saved.game.board.places, HOME) if place == label[:1]), None)
    if place is None:
        raise OutOfDate
    outcome = await taps.tap(
        ctx.actor, saved, place, label[1:], may_ask=kind == MAY_ASK, meant=meant
    )
    if isinstance(outcome, taps.Dropped) or (
        saved.company and isinstance(outcome, taps.Selected | taps.Held)
    ):
        return ctx.view(half_made, saved, outcome)
    return await ctx.board(views.tapped, saved, outcome)


async def pick(ctx: Context, _: str) -> View:
    """Make the next two taps an exact move."""
    saved = await ctx.game()
    ctx.actor.select(saved, None)
    if saved.company:
        return ctx.view(half_made, saved, None)
    return await ctx.board(views.picking, saved)


async def cancel(ctx: Context, _: str) -> View:
    saved = await ctx.game()
    ctx.actor.deselect(saved)
    return await ctx.board(show, saved)


def exact_move(compact: str) -> Move:
    """The move that a button's id names."""
    try:
        return move_from(compact)
    except ValueError:
        raise OutOfDate from None


async def _game_to_play(ctx: Context) -> SavedGame:
    return await dealing.play_on(ctx.actor, await ctx.game())
