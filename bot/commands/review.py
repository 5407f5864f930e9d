"""A game after the fact: the solver's review, and the replay."""

from dataclasses import replace
from datetime import date
from functools import partial
from typing import Literal

from bot.accounts import membership
from bot.commands.context import Context, Later, View
from bot.commands.reading.days import read_days
from bot.games.errors import NotAMember, NothingToReview, OutOfDate
from bot.games.modes import free
from bot.games.modes.retry import open_retry
from bot.games.play import assistance, history, lines, moves, reviews
from bot.games.saved import SavedGame
from bot.games.scores import recap
from bot.messages import Reply
from bot.messages.actions import SOLVER, PlayFrom, Practise, TakeUp, WatchDaily
from bot.records.challenges import daily_id
from bot.records.games import Help
from bot.records.reviews import BetterLine
from bot.views import invitations
from bot.views.advice import ask_before_watching
from bot.views.board import show
from bot.views.chat import replay as replay_view
from bot.views.page import review as page_view
from bot.views.play import opened, practising
from bot.views.viewer import ReviewDraft, name_of
from core.game import Game
from core.review import Review


async def review(ctx: Context, which: date | Literal["last"] | None) -> View | Later:
    """Of the present game, the one before it, or a day's daily."""
    if which is None:
        return await _review(ctx, await _last_played(ctx))
    actor = ctx.actor
    saved = await (history.last_left(actor) if which == "last" else actor.game(daily_id(which)))
    if saved is None:
        raise NothingToReview
    if saved.is_private and not ctx.request.discreet:
        return ctx.view(invitations.to_the_game, saved.id, "reviewed")
    return await _review(ctx, saved)


async def of_game(ctx: Context, of: TakeUp) -> Later:
    return await _review(ctx, await ctx.game_with_id(of.game, even_put_aside=True))


async def chart(ctx: Context, of: TakeUp) -> Later:
    saved = await ctx.game_with_id(of.game, even_put_aside=True)
    return await _review(ctx, saved, is_hurried=False, chart=True)


async def costs(ctx: Context, stage: str) -> Later:
    """The page asks for the first answer, and then for the sharp one."""
    return await _review(ctx, await _last_played(ctx), is_hurried=stage != page_view.SHARP)


async def _review(
    ctx: Context, saved: SavedGame, *, is_hurried: bool = True, chart: bool = False
) -> Later:
    if saved.owner == ctx.table:
        await ctx.join_here()  # The table says who asked.
    reviewer = await reviews.begin(ctx.actor, saved)

    async def reply(found: Review, *, is_first: bool) -> Reply:
        steps = await moves.steps(reviewer.game)
        draft = ReviewDraft(saved, reviewer.game, steps, found, is_first, chart)
        return replace(ctx.viewer.review(draft), review=found)

    async def sharp() -> Reply:
        return await reply(await reviewer.sharp(), is_first=False)

    async def work() -> View:
        if not (is_hurried and reviewer.claim_a_first_answer()):
            return partial(replace, await sharp())
        return partial(replace, await reply(await reviewer.first(), is_first=True), sharpened=sharp)

    return Later(work)


async def begin(ctx: Context, of: TakeUp | None) -> View | Later:
    """The page shows the moves at once. It then asks for the costs, unless that has a cost."""
    saved = await (ctx.game_with_id(of.game, even_put_aside=True) if of else _last_played(ctx))
    if ctx.actor.wants_help:
        return await _review(ctx, saved)
    return await _walk(ctx, saved, goes_on=not await assistance.at_stake(ctx.actor, saved))


async def walk(ctx: Context, _: None) -> View:
    """The page's replay."""
    return await _walk(ctx, await _last_played(ctx), goes_on=False)


async def _walk(ctx: Context, saved: SavedGame, *, goes_on: bool) -> View:
    game = await reviews.as_played(saved) if saved.game.moves else saved.game
    return ctx.view(page_view.unjudged, saved, await moves.steps(game), goes_on=goes_on)


async def play_from(ctx: Context, moment: PlayFrom) -> View:
    saved = await ctx.game_with_id(moment.game, even_put_aside=True)
    cursor = min(moment.cursor, len(saved.game.moves))
    is_in_play = saved.seating.IS_PERSONAL and not (saved.is_put_aside or saved.win)
    if is_in_play or saved.is_secret(ctx.actor.now):
        # Going back is free, where a copy would give this game up, or give its deal away.
        await history.take_up(ctx.actor, saved)
        await moves.seek(ctx.actor, saved, cursor)
        return await ctx.board(show, saved)
    await assistance.check_wanted(ctx.actor, saved, Help.REVIEW)
    game = await moves.replayed(saved.game, cursor)
    return await ctx.board(practising, await free.practise(ctx.actor, game))


async def try_again(ctx: Context, at: Practise) -> View:
    saved = await ctx.game_with_id(at.game, even_put_aside=True)
    wanted = BetterLine(
        cursor=at.cursor, position=at.position, line=(at.better,), needed=at.needed or None
    )
    return await ctx.board(opened, await open_retry(ctx.actor, saved, wanted), beside=True)


async def replay(ctx: Context, _: None) -> Later:
    saved = await _last_played(ctx)
    game, name = await reviews.as_played(saved), ctx.viewer.title(saved)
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
    if not (days := read_days(action.day, ctx.viewer.today, ctx.tr.language)):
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
