"""The reply that shows a game: who plays it, what just happened, the board and its buttons."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Literal

from bot.context import Context
from bot.locales import Translator
from bot.markup import Style, plain, styled
from bot.messages import Button, Keyboard, Picture, Placement, Reply, Shown
from bot.play import lessons
from bot.records.games import TUTORIAL, SavedGame
from bot.views import wins
from bot.views.keyboards import GameButtons
from core.cards import KING
from core.deals import HARD_CELLS
from core.moves import Move, Place
from renderers.image import render_png
from renderers.scene import LastMove, Scene
from renderers.speech import describe
from renderers.text import render_text

_ALT_TEXT = 1024
_TOAST = 200


async def show(
    ctx: Context,
    saved: SavedGame,
    *notes: str,
    hint: Move | None = None,
    extra: Sequence[Button] = (),
    keyboard: Keyboard | None = None,
) -> Reply:
    """`notes` say what just happened. `extra` joins the usual buttons; `keyboard` replaces them."""
    game, tr, buttons = saved.game, ctx.tr, GameButtons(ctx, saved)
    lines = [_heading(ctx, saved), *filter(None, notes)]
    status: Literal["playing", "stuck", "won"] = "playing"
    if game.board.is_won:
        status = "won"
        words, offers = await wins.celebrate(ctx, saved)
        lines += words
        usual: Keyboard = [*offers, *buttons.after_a_win()]
    elif game.board.is_stuck:
        status = "stuck"
        lines.append(tr("stuck"))
        usual = buttons.stuck()
    else:
        if hint is None and (hint := lessons.guiding_move(saved)):
            lines.append(_guidance(tr, saved, hint))
        usual = buttons.table([buttons.play(hint), *extra] if hint else extra)

    scene = replace(scene_of(ctx, saved), hint=hint)
    picture = None
    if ctx.player.preferences.board == "image":
        alt = partial(_alt_text, scene, tr)
        picture = Picture(partial(render_png, scene), "board.png", alt, partial(_as_text, scene))
    elif ctx.player.preferences.board == "text":
        lines.append(_as_text(scene))
    else:
        lines += [describe(scene, tr), scene.capacity]
    return Reply(
        "\n".join(lines),
        private=saved.is_private,
        buttons=usual if keyboard is None else keyboard,
        picture=picture,
        placement=Placement.REPLACE if ctx.tapped else Placement.NEW,
        toast=plain(next(filter(None, notes), ""))[:_TOAST],
        shown=Shown(scene, saved.visible_number(ctx.now), game.cursor, status),
        hint=str(hint) if hint else None,
    )


def scene_of(ctx: Context, saved: SavedGame) -> Scene:
    game, tr, preferences = saved.game, ctx.tr, ctx.player.preferences
    longest_run = min(game.board.capacity(), KING)
    return Scene(
        game.board,
        title=title(tr, saved, ctx.now),
        progress=tr("move-count", moves=game.cursor),
        capacity="" if game.board.is_won else tr("capacity", cards=longest_run),
        last=LastMove(game.moves[game.cursor - 1], saved.carried) if saved.carried else None,
        selected=saved.picking if isinstance(saved.picking, Place) else None,
        four_colours=preferences.deck == "four",
        letters=tr.letters,
    )


def title(tr: Translator, saved: SavedGame, now: datetime) -> str:
    number = saved.visible_number(now)
    parts = []
    if saved.slot == TUTORIAL:
        parts.append(tr("title-tutorial"))
    elif saved.entry:
        day = saved.entry.challenge.day
        parts.append(tr("title-daily", day=day) if day else tr("title-race"))
    if number is not None:
        parts.append(tr("title-deal", number=str(number)))
    elif not saved.entry:
        parts.append(tr("title-layout"))
    if (start := saved.game.start).is_hard:
        is_usual = start.cells == HARD_CELLS
        parts.append(tr("title-hard") if is_usual else tr("title-cells", cells=start.cells))
    return " · ".join(parts)


def describe_move(tr: Translator, saved: SavedGame, move: Move) -> str:
    """A move that is about to be played, in words."""
    board = saved.game.board
    cards = board.carried(move)
    what = tr("cards-moved", card=cards[0], others=len(cards) - 1, source=move.source)
    if move.target.is_column and (onto := board.exposed(move.target)):
        return tr("move-onto", cards=what, onto=onto, target=move.target)
    if move.target.is_column or move.target.is_cell:
        return tr("move-into", cards=what, target=move.target)
    return tr("move-home", cards=what)


def _heading(ctx: Context, saved: SavedGame) -> str:
    tr = ctx.tr
    parts = [styled(Style.BOLD, ctx.name), title(tr, saved, ctx.now)]
    parts.append(tr("move-count", moves=saved.game.cursor))
    if saved.entry and saved.competes(ctx.now) and saved.helps:
        parts.append(tr("assisted"))
    return " · ".join(parts)


def _guidance(tr: Translator, saved: SavedGame, move: Move) -> str:
    cursor, total = saved.game.cursor, len(lessons.LESSONS)
    if lesson := lessons.lesson(saved):
        return f"{tr('lesson-step', step=cursor + 1, steps=total)} {tr(lesson)}"
    step = tr("lesson-follow", move=describe_move(tr, saved, move), left=len(saved.planned))
    return f"{tr('lesson-done')}\n{step}" if cursor == total else step


def _as_text(scene: Scene) -> str:
    return styled(Style.BLOCK, f"{render_text(scene)}\n{scene.capacity}".rstrip())


def _alt_text(scene: Scene, tr: Translator) -> str:
    return describe(scene, tr)[:_ALT_TEXT]
