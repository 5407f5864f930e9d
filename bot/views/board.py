"""The reply that shows a game: who plays it, what just happened, the board and its buttons."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Literal

from bot.games import lessons, tables
from bot.games.state import GameState
from bot.locales import Translator
from bot.markup import Style, plain, styled
from bot.messages import Button, Keyboard, PageState, Picture, Placement, Reply, Shown
from bot.records.games import TUTORIAL, SavedGame
from bot.views import addresses, company, wins
from bot.views.keyboards import GameButtons
from bot.views.viewer import Viewer
from core.board import Board
from core.cards import KING
from core.deals import HARD_CELLS, NORMAL_CELLS
from core.moves import Move
from renderers.image import render_png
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
    extra: Sequence[Button] = (),
    keyboard: Keyboard | None = None,
) -> Reply:
    """`extra` joins the usual buttons, and `keyboard` replaces them.

    `happened` comes before the `notes`, except at a shared table, which lists who did what.
    """
    saved, tr, buttons = state.saved, viewer.tr, GameButtons(viewer, state)
    game, before = saved.game, [] if viewer.on_page else [_heading(viewer, saved), happened]
    if saved.company and state.gathering:
        before[1:] = [] if game.board.is_won else company.latest(tr, saved.company, state.gathering)
    words, usual, hint = _situation(viewer, state, buttons, hint, extra)
    status = _status(game.board)
    scene = replace(
        scene_of(viewer, state),
        hint=hint,
        targets=buttons.targets,
        stuck=tr("stuck-banner") if status == "stuck" else "",
        result=wins.in_the_picture(tr, state),
    )
    reply = Reply(
        "\n".join([*filter(None, [*before, *notes]), *words]),
        private=saved.is_private,
        buttons=usual if keyboard is None else keyboard,
        placement=Placement.REPLACE if viewer.on_a_board else Placement.NEW,
        toast=_toast([happened, *notes]) if hint is None else "",
        shown=Shown(
            scene, saved.visible_number(viewer.now), game.cursor, status, saved.id, *saved.par
        ),
        hint=str(hint) if hint else None,
    )
    return (_on_a_page if viewer.on_page else _in_a_chat)(reply, scene, buttons)


def _status(board: Board) -> Literal["playing", "stuck", "won"]:
    return "won" if board.is_won else "stuck" if board.is_stuck else "playing"


def _situation(
    viewer: Viewer,
    state: GameState,
    buttons: GameButtons,
    hint: Move | None,
    extra: Sequence[Button],
) -> tuple[list[str], Keyboard, Move | None]:
    """What the position itself calls for: words, buttons, and the gold thread."""
    saved, tr = state.saved, viewer.tr
    if saved.game.board.is_won:
        words, offers = wins.celebrate(viewer, state)
        return words, [*offers, *buttons.after_a_win()], None
    if saved.puzzle and saved.is_lost:
        return [tr("puzzle-spoiled", moves=saved.puzzle.moves)], buttons.spoiled(), None
    if saved.game.board.is_stuck:
        return [tr("stuck")], buttons.stuck(), None
    if lessons.has_ended(saved):
        return [tr("lesson-done")], buttons.after_the_lessons(), None
    if hint:
        return [], buttons.table([buttons.play(hint, "follow"), *extra]), hint
    if guide := lessons.guiding_move(saved):
        keyboard = buttons.table([buttons.play(guide, "step"), *extra])
        return [_guidance(tr, saved, guide)], keyboard, guide
    return [], buttons.table(extra), None


def _in_a_chat(reply: Reply, scene: Scene, buttons: GameButtons) -> Reply:
    viewer, tr, saved = buttons.viewer, buttons.tr, buttons.saved
    lines, picture = [reply.text], None
    if viewer.player.preferences.board == "image":
        alt = partial(alt_text, scene, tr)
        picture = Picture(partial(render_png, scene), "board.png", alt, partial(as_text, scene))
    elif viewer.player.preferences.board == "text":
        lines.append(as_text(scene))
    else:
        lines += [describe(scene, tr), scene.capacity]
    offers_page = viewer.has_page and not saved.game.board.is_won
    return replace(
        reply,
        text="\n".join(lines),
        picture=picture,
        live=saved.owner if saved.company else None,
        version=saved.version if saved.company else "",
        in_place=saved.company is not None,
        if_delayed=buttons.to_the_direct_chat(),
        page_button=addresses.page_button(tr, addresses.of_game(saved)) if offers_page else None,
    )


def _on_a_page(reply: Reply, scene: Scene, buttons: GameButtons) -> Reply:
    saved, now = buttons.saved, buttons.viewer.now
    challenge = saved.entry.challenge if saved.entry and saved.competes(now) else None
    race = challenge if challenge and not challenge.day else None
    page = PageState(
        owner=saved.owner,
        address=addresses.of_game(saved, "look"),
        version=saved.version,
        language=buttons.tr.language,
        taps_ask=buttons.viewer.player.preferences.taps == "ask" or saved.puzzle is not None,
        controls=buttons.controls(),
        seconds_left=(race.closes - now).total_seconds() if race else None,
    )
    return replace(reply, page=page)


def scene_of(viewer: Viewer, state: GameState) -> Scene:
    saved, game, tr = state.saved, state.saved.game, viewer.tr
    longest_run = min(game.board.capacity(), KING)
    # A chat has it in the words above the picture.
    mark = _help_mark(viewer, saved) if viewer.on_page else []
    return Scene(
        game.board,
        title=" · ".join([title(tr, saved, viewer.now), *mark]),
        progress=_progress(tr, saved),
        capacity="" if game.board.is_won else tr("capacity", cards=longest_run),
        last=LastMove(game.moves[game.cursor - 1], saved.carried) if saved.carried else None,
        selected=state.selection.source if state.selection else None,
        four_colours=viewer.player.preferences.deck == "four",
        letters=tr.letters,
    )


def title(tr: Translator, saved: SavedGame, now: datetime) -> str:
    number = saved.visible_number(now)
    parts = []
    if saved.slot == TUTORIAL:
        parts.append(tr("title-tutorial"))
    elif saved.company and tr.on_page:
        parts.append(plain(company.heading(tr, saved.company)))
    elif saved.entry:
        day = saved.entry.challenge.day
        parts.append(tr("title-daily", day=day) if day else tr("title-race"))
    if saved.puzzle:
        parts += [tr("title-puzzle", number=str(saved.puzzle.number)), tr.word(saved.puzzle.level)]
    elif number is not None:
        parts.append(tr("title-deal", number=str(number)))
    elif not parts:
        parts.append(tr("title-layout"))
    is_easy = number is not None and tables.is_easy(saved.game.start)
    parts.append(tr("title-easy") if is_easy else size_title(tr, saved.game.start.cells))
    return " · ".join(filter(None, parts))


def size_title(tr: Translator, cells: int) -> str:
    if cells == NORMAL_CELLS:
        return ""
    return tr("title-hard") if cells == HARD_CELLS else tr("title-cells", cells=cells)


def describe_move(tr: Translator, board: Board, move: Move) -> str:
    """A move that is about to be played, in words."""
    cards = board.carried(move)
    what = tr("cards-moved", card=cards[0], others=len(cards) - 1, source=move.source)
    if move.target.is_column and (onto := board.exposed(move.target)):
        return tr("move-onto", cards=what, onto=onto, target=move.target)
    if move.target.is_column or move.target.is_cell:
        return tr("move-into", cards=what, target=move.target)
    return tr("move-home", cards=what)


def name_move(tr: Translator, board: Board, move: Move) -> str:
    """The same in short, by its cards."""
    onto = board.exposed(move.target) if move.target.is_column else None
    return tr("move-named", card=board.carried(move)[0], target=onto or move.target)


def _progress(tr: Translator, saved: SavedGame) -> str:
    if saved.puzzle:
        return tr("puzzle-progress", made=saved.game.cursor, moves=saved.puzzle.moves)
    return tr("move-count", moves=saved.game.cursor)


def _heading(viewer: Viewer, saved: SavedGame) -> str:
    tr = viewer.tr
    whose = company.heading(tr, saved.company) if saved.company else styled(Style.BOLD, viewer.name)
    parts = [whose, title(tr, saved, viewer.now), _progress(tr, saved), *_help_mark(viewer, saved)]
    return " · ".join(parts)


def _help_mark(viewer: Viewer, saved: SavedGame) -> list[str]:
    return [viewer.tr("assisted")] if saved.competes(viewer.now) and saved.helps else []


def _guidance(tr: Translator, saved: SavedGame, move: Move) -> str:
    cursor, total = saved.game.cursor, len(lessons.LESSONS)
    if lesson := lessons.lesson(saved):
        cards = saved.game.board.carried(move)
        tap = tr.card(cards[0]) if tr.on_page else f"{move.source}·{tr.card(cards[-1])}"
        return f"{tr('lesson-step', step=cursor + 1, steps=total)} {tr(lesson, tap=tap)}"
    words = describe_move(tr, saved.game.board, move)
    return tr("lesson-follow", move=words, left=len(saved.planned))


def _toast(notes: Sequence[str]) -> str:
    """Only what is read at a glance: anything longer would be a pop-up over the board."""
    first = plain(next(filter(None, notes), ""))
    return first if len(first) <= _TOAST else ""


def as_text(scene: Scene) -> str:
    return styled(Style.BLOCK, f"{render_text(scene)}\n{scene.capacity}".rstrip())


def alt_text(scene: Scene, tr: Translator) -> str:
    return describe(scene, tr)[:_ALT_TEXT]
