"""The reply that shows a game: what just happened, the board, and what the position calls for."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from bot.games.play.state import GameState
from bot.games.saved import SavedGame
from bot.locales import Translator
from bot.markup import Style, plain, styled
from bot.messages import Button, Keyboard, Placement, Reply, Shown
from bot.messages.actions import FollowHint, PlayMove
from bot.views import wins
from bot.views.buttons import GameButtons
from bot.views.moves import hint_reason, hint_words
from bot.views.viewer import BoardDraft, Viewer
from core.board import Board
from core.cards import KING
from core.moves import Move
from core.reasons import Reason
from core.tap import destinations
from renderers.scene import LastMove, Scene
from renderers.speech import describe
from renderers.text import render_text

_ALT_TEXT = 1024
_TOAST = 90


def show(
    viewer: Viewer,
    state: GameState,
    *notes: str,
    happened: str = "",
    hint: Move | None = None,
    why: Reason | None = None,
    extra: Sequence[Button] = (),
    keyboard: Keyboard = (),
) -> Reply:
    """`extra` joins the usual buttons, and `keyboard` replaces them.

    `happened` comes before the `notes`, unless the seating has news of who did what.
    """
    saved, buttons = state.saved, GameButtons(viewer, state.saved)
    happened *= viewer.TELLS_MOVES and not state.report.result
    board, news = saved.game.board, viewer.say_all(state.news or ())
    if hint is None and (hint := saved.seating.standing_hint(saved)):
        notes = (*notes, hint_words(viewer.tr, saved, why := hint_reason(saved)))
    lines = [*([happened] if state.news is None else [] if board.is_won else news), *notes]
    lines, usual = list(filter(None, lines)), keyboard
    if board.is_won:
        words, usual = wins.celebrate(viewer, state, news)
        lines += words
    elif situation := saved.goal.situation(saved):
        lines.append(viewer.say(situation.words))
        usual, hint = [buttons.offered(row) for row in situation.offers], situation.guide
        extra = [buttons.play(hint, PlayMove), *extra] if hint else extra
    elif board.is_stuck:
        lines, usual = [*lines, viewer.tr("stuck")], buttons.stuck()
    elif hint:
        extra = [buttons.play(hint, FollowHint), *extra]
    number, scene = saved.goal.visible_number(saved, viewer.now), _scene(viewer, state, hint)
    scene = replace(scene, aim=why.subject) if why else scene
    reply = Reply(
        "\n".join(lines),
        private=saved.is_private,
        buttons=keyboard or usual,
        placement=Placement.REPLACE if viewer.on_a_board else Placement.NEW,
        toast="" if hint or why else _toast([happened, *notes]),
        shown=Shown(scene, number, saved.game.cursor, _status(board), saved.id, *saved.par, why),
    )
    moment = buttons.for_the_moment(extra, is_choosing=state.selection is not None)
    return viewer.board(BoardDraft(state, reply, moment))


def _status(board: Board) -> Literal["playing", "stuck", "won"]:
    return "won" if board.is_won else "stuck" if board.is_stuck else "playing"


def _scene(viewer: Viewer, state: GameState, hint: Move | None) -> Scene:
    saved, game, tr = state.saved, state.saved.game, viewer.tr
    board, selected = game.board, state.selection.source if state.selection else None
    return Scene(
        board,
        title=viewer.title(saved),
        progress=viewer.say(saved.goal.progress(saved)),
        capacity="" if board.is_won else capacity(tr, board),
        last=LastMove(game.moves[game.cursor - 1], saved.carried) if saved.carried else None,
        selected=selected,
        hint=hint,
        targets=destinations(board, selected) if selected else (),
        stuck=tr("stuck-banner") if _status(board) == "stuck" else "",
        result=wins.in_the_picture(viewer, state),
        four_colours=viewer.player.preferences.deck == "four",
        letters=tr.letters,
    )


def capacity(tr: Translator, board: Board) -> str:
    most, fewer = (min(board.capacity(into_empty_column=each), KING) for each in (False, True))
    return (
        tr("capacity", cards=most)
        if most == fewer
        else tr("capacity-both", cards=most, fewer=fewer)
    )


def marks(viewer: Viewer, saved: SavedGame) -> list[str]:
    return viewer.say_all(saved.goal.marks(saved, viewer.now))


def _toast(notes: Sequence[str]) -> str:
    """Only what is read at a glance: anything longer would be a pop-up over the board."""
    first = plain(next(filter(None, notes), ""))
    return first if len(first) <= _TOAST else ""


def as_text(scene: Scene) -> str:
    return styled(Style.BLOCK, f"{render_text(scene)}\n{scene.capacity}".rstrip())


def alt_text(scene: Scene, tr: Translator) -> str:
    return describe(scene, tr)[:_ALT_TEXT]
