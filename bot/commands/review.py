"""A game after the fact: the solver's review, and the replay."""

from bot.accounts import membership
from bot.commands.context import Context, Later, View
from bot.commands.reading.days import read_days
from bot.games.errors import NotAMember, OutOfDate
from bot.games.modes import free
from bot.games.play import advice, assistance, history, lines, moves
from bot.games.saved import SavedGame
from bot.games.scores import recap
from bot.messages.actions import SOLVER, PlayFrom, Practise, TakeUp, WatchDaily
from bot.records.games import Help, position_tag
from bot.views.advice import ask_before_watching
from bot.views.board import show
from bot.views.chat import replay as replay_view
from bot.views.page import review as page_view
from bot.views.play import practising
from bot.views.viewer import name_of
from core.game import Game


async def review(ctx: Context, _: None) -> Later:
    return await _review(ctx, await _last_played(ctx), chart=False)


async def chart(ctx: Context, of: TakeUp) -> Later:
    return await _review(ctx, await ctx.game_with_id(of.game, even_put_aside=True), chart=True)


async def _review(ctx: Context, saved: SavedGame, *, chart: bool) -> Later:
    game = await advice.as_played(saved)
    if saved.owner == ctx.table:
        await ctx.join_here()  # The table says who asked.
    advice.check_reviewable(ctx.actor, saved)
    search = await advice.review(ctx.actor, saved, game)

    async def work() -> View:
        found, steps = await search(), await moves.steps(game)
        return lambda: ctx.viewer.review(saved, game, steps, found, chart=chart)

    return Later(work)


async def begin(ctx: Context, _: None) -> View | Later:
    """The page shows the moves at once. It then asks for the costs, unless that has a cost."""
    if ctx.actor.wants_help:
        return await review(ctx, None)
    saved = await _last_played(ctx)
    return await _walk(ctx, saved, goes_on=not await assistance.at_stake(ctx.actor, saved))


async def walk(ctx: Context, _: None) -> View:
    """The page's replay."""
    return await _walk(ctx, await _last_played(ctx), goes_on=False)


async def _walk(ctx: Context, saved: SavedGame, *, goes_on: bool) -> View:
    game = await advice.as_played(saved) if saved.game.moves else saved.game
    return ctx.view(page_view.unjudged, saved, await moves.steps(game), goes_on=goes_on)


async def play_from(ctx: Context, moment: PlayFrom) -> View:
    saved = await ctx.game_with_id(moment.game, even_put_aside=True)
    cursor = min(moment.cursor, len(saved.game.moves))
    is_in_play = saved.seating.IS_PERSONAL and not (saved.is_put_aside or saved.win)
    if (is_in_play or saved.is_secret(ctx.actor.now)) and not isinstance(moment, Practise):
        # Going back is free, where a copy would give this game up, or give its deal away.
        await history.take_up(ctx.actor, saved)
        await moves.seek(ctx.actor, saved, cursor)
        return await ctx.board(show, saved)
    advice.check_reviewable(ctx.actor, saved)
    game, better = await moves.replayed(saved.game, cursor), None
    if isinstance(moment, Practise):
        better = moment.better
        if position_tag(game.board) != moment.position or not game.board.allows(better):
            raise OutOfDate
    await assistance.check_wanted(ctx.actor, saved, Help.REVIEW)
    return await ctx.board(practising, await free.practise(ctx.actor, game), better)


async def replay(ctx: Context, _: None) -> Later:
    saved = await _last_played(ctx)
    game, name = await advice.as_played(saved), ctx.viewer.title(saved)
    return _animation(ctx, ctx.viewer.whose(saved), name, game, private=saved.is_private)


async def watch(ctx: Context, action: WatchDaily) -> View | Later:
    try:
        return _animation(ctx, *await _watched(ctx, action), private=True)
    except recap.WatchWouldCost as cost:
        return ctx.view(ask_before_watching, action, cost.day)


async def walk_watched(ctx: Context, action: WatchDaily) -> View:
    try:
        who, name, game = await _watched(ctx, action)
    except recap.WatchWouldCost as cost:
        return ctx.view(ask_before_watching, action, cost.day)
    return ctx.view(page_view.watched, f"{name} · {who}", game, await moves.steps(game))


async def _watched(ctx: Context, action: WatchDaily) -> tuple[str, str, Game]:
    """Whose game it is, its name, and the game."""
    whose, tr = action.whose, ctx.tr
    if not (days := read_days(action.day, ctx.viewer.today)):
        raise OutOfDate
    may_name = whose == SOLVER or await _may_read_names(ctx, whose)
    shown = await recap.showing(ctx.actor, days[0], None if whose == SOLVER else whose)
    dealt = Game(shown.start, shown.line, 0, shown.start.board)
    game = await moves.replayed(dealt, len(shown.line))
    if shown.by is None:
        await lines.note_given(ctx.actor.tx, shown.start, shown.line)
        await lines.note_length(ctx.actor, shown.start, len(shown.line))
    who = name_of(tr, shown.by.name * may_name) if shown.by else tr("recap-solver")
    return who, tr("title-daily", day=shown.day), game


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
    return ctx.tapped or await history.last_played(ctx.actor, await ctx.game())
