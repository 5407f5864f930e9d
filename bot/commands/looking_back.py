"""A game after the fact: the solver's review, and the replay."""

import asyncio
from dataclasses import replace
from functools import partial

from bot.commands.hints import ask_first
from bot.context import Context
from bot.locales import Translator
from bot.messages import Picture, Reply
from bot.play import assistance
from bot.records.games import ORDINARY, REPLACED, Help, SavedGame
from bot.refusals import Refusal
from bot.views.board import scene_of, title
from core import review as reviews
from core.game import Game
from renderers.charts import ReviewChart, render_review
from renderers.replay import frame_numbers, render_replay
from renderers.scene import LastMove, Scene


async def review(ctx: Context, arguments: str) -> Reply:
    tr, (saved, game) = ctx.tr, await _played_game(ctx)
    if saved.in_open_challenge(ctx.now):
        raise Refusal(tr("review-too-soon"))
    if question := await ask_first(ctx, saved, "review", arguments):
        return question
    found = await ctx.services.searches.run(reviews.review, game)
    await assistance.record(ctx, saved, Help.REVIEW)
    name = title(tr, saved, ctx.now)
    lines = [tr("review-heading", name=ctx.name, game=name, moves=game.cursor)]
    lines += [
        tr("review-costly", number=m.number, played=m.played, better=m.better, cost=m.cost)
        for m in found.costly
    ]
    if lost := found.losing:
        lines.append(
            tr("review-losing", number=lost.number, played=lost.played, better=lost.better)
        )
    elif found.is_lost:
        lines.append(tr("review-lost"))
    elif not found.costly:
        lines.append(tr("review-flawless"))
    chart = ReviewChart(
        title=name,
        x_label=tr("chart-moves-played"),
        y_label=tr("chart-moves-to-go"),
        lost_label=tr("chart-lost"),
        to_go=found.to_go,
        costly=tuple(mistake.number for mistake in found.costly),
        losing=lost.number if lost else None,
    )
    picture = Picture(partial(render_review, chart), "review.png", partial(tr, "review-alt"), str)
    return Reply(
        "\n".join([*lines, tr("review-estimates")]), private=saved.is_private, picture=picture
    )


async def replay(ctx: Context, _: str) -> Reply:
    tr, (saved, game) = ctx.tr, await _played_game(ctx)
    moves, frames = game.cursor, len(frame_numbers(game.cursor))
    text = tr("replay-heading", name=ctx.name, game=title(tr, saved, ctx.now), moves=moves)
    if frames <= moves:
        text += "\n" + tr("replay-capped", frames=frames)
    last = replace(scene_of(ctx, saved), selected=None)
    # An animation takes as long as a search, so it waits in the same bounded queue.
    scenes = await asyncio.to_thread(_frames, tr, game, last)
    gif = await ctx.services.searches.draw(render_replay, scenes)
    fallback = partial(tr, "replay-unsendable")
    picture = Picture(lambda: gif, "replay.gif", partial(tr, "replay-alt"), fallback)
    return Reply(text, private=saved.is_private, picture=picture)


async def _played_game(ctx: Context) -> tuple[SavedGame, Game]:
    """The moves that stand or, at a deal, those given up for it by `/restart` or `/new`."""
    saved = await ctx.game()
    if not saved.game.moves and saved.replaced and saved.slot == ORDINARY and not ctx.tapped:
        saved = await ctx.load_game(REPLACED) or saved
    game = saved.game
    if not game.moves:
        raise Refusal(ctx.tr("no-moves-yet"))
    return saved, await asyncio.to_thread(game.seek, game.cursor or len(game.moves))


def _frames(tr: Translator, game: Game, last: Scene) -> list[Scene]:
    boards = list(game.boards())

    def frame(number: int) -> Scene:
        move = game.moves[number - 1]
        return replace(
            last,
            board=boards[number],
            progress=tr("move-count", moves=number),
            capacity="",
            last=LastMove(move, boards[number - 1].carried(move)) if number else None,
        )

    return [frame(number) for number in frame_numbers(game.cursor)]
