"""Moving cards: by typing, by tapping and by dragging."""

from bot.commands.context import Context, View
from bot.commands.reading.arguments import TypedMoves
from bot.games.errors import CannotFinish, OutOfDate
from bot.games.play import moves, taps
from bot.locales.words import vocabulary
from bot.messages.actions import DropCard, PlayMove, TapPile
from bot.views import play as views
from bot.views.board import show
from bot.views.tables import half_made
from core.errors import AlreadyWon
from core.moves import HOME
from core.notation import check_not_a_card
from core.orders import Order
from core.tap import card_moves, finishing_line


async def move(ctx: Context, typed: TypedMoves) -> View:
    saved, orders = await ctx.game_to_play(), typed.orders
    if ctx.tr.letters:
        check_not_a_card(typed.text, saved.game.board, vocabulary(ctx.tr.language))
    if orders[0].target is None:
        return await ctx.board(views.tapped, saved, await taps.one_tap(ctx.actor, saved, *orders))
    return await ctx.board(views.played, saved, await moves.play(ctx.actor, saved, orders))


async def step(ctx: Context, action: PlayMove) -> View:
    saved, order = await ctx.game_to_play(), Order(*action.move)
    return await ctx.board(views.played, saved, await moves.play(ctx.actor, saved, [order]))


async def instead(ctx: Context, action: PlayMove) -> View:
    saved = await ctx.game()
    return await ctx.board(views.tapped, saved, await taps.instead(ctx.actor, saved, action.move))


async def finish(ctx: Context, _: None) -> View:
    saved = await ctx.game()
    if not (line := finishing_line(saved.game.board)):
        raise AlreadyWon if saved.game.board.is_won else CannotFinish
    # With autoplay, the first move sends the rest home.
    orders = [Order(*move) for move in (line[:1] if saved.game.start.autoplay else line)]
    return await ctx.board(views.played, saved, await moves.play(ctx.actor, saved, orders))


async def pile(ctx: Context, tap: TapPile) -> View:
    saved = await ctx.game_to_play()
    place = next((each for each in (*saved.game.board.places, HOME) if each == tap.pile[0]), None)
    if place is None:
        raise OutOfDate
    outcome = await taps.tap(ctx.actor, saved, place, tap.pile[1:], tap.meant)
    if isinstance(outcome, taps.SelectionEnded) or (
        saved.seating.UNSEEN_SELECTION
        and isinstance(outcome, taps.Selected | taps.MaybeDestination)
    ):
        return ctx.view(half_made, saved, outcome)
    return await ctx.board(views.tapped, saved, outcome)


async def drop(ctx: Context, action: DropCard) -> View:
    saved, card = await ctx.game_to_play(), action.card
    guesses = (moved for moved, _, tap in card_moves(saved.game.board) if tap is None)
    if action.unless_unsure and card in guesses:
        return await ctx.board(show, saved)
    turn = await taps.drop(ctx.actor, saved, card, action.source, action.target, action.onto)
    return await (ctx.board(views.played, saved, turn) if turn else ctx.board(show, saved))


async def pick(ctx: Context, _: None) -> View:
    """Make the next two taps an exact move."""
    saved = await ctx.game()
    ctx.actor.select(saved, None)
    if saved.seating.UNSEEN_SELECTION:
        return ctx.view(half_made, saved, None)
    return await ctx.board(views.picking, saved)


async def cancel(ctx: Context, _: None) -> View:
    saved = await ctx.game()
    ctx.actor.deselect(saved)
    return await ctx.board(show, saved)
