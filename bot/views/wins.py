"""What a winner is told."""

from dataclasses import replace
from datetime import timedelta

from bot.games.facts import Phrase, par_phrase, stopwatch
from bot.games.play.state import GameState
from bot.games.saved import SavedGame
from bot.locales import Translator
from bot.markup import plain
from bot.messages import Button, Keyboard
from bot.messages.buttons import ButtonId
from bot.views.buttons import GameButtons
from bot.views.viewer import Viewer
from core.scoring import Win
from renderers.drawing.lettering import is_drawable

#: The argument of a Share button that asks where to.
CHOOSE = "choose"


def celebrate(viewer: Viewer, state: GameState, credits: list[str]) -> tuple[list[str], Keyboard]:
    saved, report, buttons = state.saved, state.report, GameButtons(viewer, state.saved)
    onward = [*buttons.next_game(), *buttons.looks_back()]
    if saved.win is None:
        return [viewer.tr("won-imported", moves=saved.game.cursor), viewer.tr("won-unranked")], [
            onward
        ]
    lines = [viewer.say(report.headline)] if report.headline else _figures(viewer, saved, saved.win)
    return viewer.after_a_win(state, [*lines, *credits, *viewer.say_all(report.lines)], onward)


def _figures(viewer: Viewer, saved: SavedGame, win: Win) -> list[str]:
    tr = viewer.tr
    lines = [tr("won", moves=win.moves, time=timedelta(milliseconds=win.milliseconds))]
    if win.over_par is not None:
        lines.append(_against_par(viewer, win, win.over_par))
    if saved.best_beaten:
        lines.append(tr("won-own-best", moves=saved.best_beaten))
    if win.assisted:
        helps = tr.listing(tr("help-kind", kind=kind) for kind in saved.helps)
        lines.append(tr("won-with-help", helps=helps))
    return lines


def _against_par(viewer: Viewer, win: Win, over: int) -> str:
    tr, par = viewer.tr, viewer.say(par_phrase(win.par, proven=win.proven))
    if win.perfect:
        return tr("par-perfect", par=win.par)
    if over < 0:
        return tr("par-beaten", par=par, moves=-over)
    return tr("par-missed", par=par, moves=over) if over else tr("par-met", par=par)


def share_button(viewer: Viewer, saved: SavedGame) -> Button:
    share = GameButtons(viewer, saved).anywhere(viewer.tr("button-share"), "share", CHOOSE)
    return replace(share, primary=True)


def rankings_button(tr: Translator) -> Button:
    return Button(tr("button-top"), str(ButtonId("top")))


def in_the_picture(viewer: Viewer, state: GameState) -> tuple[str, ...]:
    if (win := state.saved.win) is None or not state.saved.game.board.is_won:
        return ()
    tr, plaque = viewer.tr, state.report.plaque
    if plaque and not is_drawable(plain(viewer.say(plaque))):
        plaque = Phrase(plaque.message, **plaque.values | {"group": Phrase("your-group")})
    par = [tr("par", par=win.par)] if win.par else []
    lines = (
        f"{tr('move-count', moves=win.moves)} · {stopwatch(win.milliseconds)}",
        " · ".join(par + [tr("assisted")] * win.assisted + [tr("perfect")] * win.perfect),
        plain(viewer.say(plaque)) if plaque else "",
    )
    return tuple(filter(None, lines))
