"""A game after the fact: the solver's review, and the replay."""

from bot.accounts import membership
from bot.commands.arguments import split_padded
from bot.commands.context import Context, Later, View
from bot.commands.days import read_days
from bot.commands.hints import ask_first
from bot.commands.moves import exact_move
from bot.games import advice, dealing, moves, recap
from bot.games.errors import NotAMember, OutOfDate
from bot.messages.buttons import position_tag
from bot.records.games import SavedGame
from bot.views import replay as replay_view
from bot.views import review as review_view
from bot.views.board import title
from bot.views.play import practising
from bot.views.scoreboard import SOLVER
from bot.views.viewer import name_of
from core.game import Game


async def review(ctx: Context, arguments: str) -> View | Later:
    return await _review(ctx, await _last_played(ctx), arguments, chart=False)


async def chart(ctx: Context, game_id: str) -> View | Later:
    return await _review(ctx, await _reviewed(ctx, game_id), "", chart=True)


async def practise(ctx: Context, arguments: str) -> View:
    """`GAME CURSOR POSITION MOVE`: the moment that a review showed, and its better move."""
    game_id, cursor, position, compact = split_padded(arguments, 4)
    saved, better = await _reviewed(ctx, game_id), exact_move(compact)
    advice.check_reviewable(ctx.actor, saved)
    game = await moves.replayed(saved.game, int(cursor)) if cursor.isdecimal() else None
    if game is None or position_tag(game.board) != position or not game.board.allows(better):
        raise OutOfDate
    if question := await ask_first(ctx, saved, "review", ""):
        return question
    return await ctx.board(practising, await dealing.practise(ctx.actor, game), better)


async def _review(ctx: Context, saved: SavedGame, arguments: str, *, chart: bool) -> View | Later:
    game = await advice.as_played(saved)
    if saved.company:
        await ctx.join_here()  # The table says who asked.
    advice.check_reviewable(ctx.actor, saved)
    if question := await ask_first(ctx, saved, "review", arguments):
        return question
    search = await advice.review(ctx.actor, saved, game)

    async def work() -> View:
        return ctx.view(review_view.review, saved, game, await search(), chart=chart)

    return Later(work)


async def _reviewed(ctx: Context, game_id: str) -> SavedGame:
    """It may have been replaced since, or before."""
    if not game_id:
        raise OutOfDate
    return await ctx.game_or_replaced(game_id)


async def replay(ctx: Context, _: str) -> Later:
    saved = await _last_played(ctx)
    game, name = await advice.as_played(saved), title(ctx.tr, saved, ctx.actor.now)
    return _animation(ctx, ctx.viewer.name, name, game, private=saved.is_private)


async def watch(ctx: Context, arguments: str) -> Later:
    """A closed daily, as a group's winner or the solver played it."""
    (when, _, whose), tr, today = arguments.partition(" "), ctx.tr, ctx.actor.now.date()
    if not (when and whose and (days := read_days(when, today))):
        raise OutOfDate
    may_name = whose == SOLVER or await _may_read_names(ctx, whose)
    shown = await recap.showing(ctx.actor.tx, today, days[0], None if whose == SOLVER else whose)
    dealt = Game(shown.start, shown.line, 0, shown.start.board)
    game = await moves.replayed(dealt, len(shown.line))
    who = name_of(tr, shown.by.name * may_name) if shown.by else tr("recap-solver")
    return _animation(ctx, who, tr("title-daily", day=shown.day), game, private=True)


async def _may_read_names(ctx: Context, group_id: str) -> bool:
    """One who is in the chat without being a member may watch, but isn't told whose game it is."""
    if ctx.group and ctx.group.id == group_id:
        return True
    is_in_the_chat = await membership.confirm(ctx.actor, group_id, ctx.ask)
    is_member = ctx.actor.player.belongs_to(group_id)
    if not (is_member or is_in_the_chat):
        raise NotAMember("absent", group_id)
    return is_member and ctx.group is None


def _animation(ctx: Context, who: str, name: str, game: Game, *, private: bool) -> Later:
    processes = ctx.actor.services.processes
    processes.check_room()

    async def work() -> View:
        gif = await processes.run(replay_view.drawing(ctx.viewer, name, game))
        return ctx.view(replay_view.replay, who, name, game.cursor, gif, private=private)

    return Later(work)


async def _last_played(ctx: Context) -> SavedGame:
    return ctx.tapped or await advice.last_played(ctx.actor, await ctx.game())
