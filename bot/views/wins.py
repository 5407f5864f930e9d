"""What a winner is told."""

from datetime import timedelta
from itertools import pairwise

from bot.games.results import DailyResult
from bot.games.state import GameState, Placing
from bot.locales import Translator
from bot.markup import plain, quoted
from bot.messages import Button, Keyboard
from bot.messages.buttons import ButtonId
from bot.records.puzzles import Posed
from bot.views import company
from bot.views.keyboards import GameButtons
from bot.views.viewer import Viewer
from core.scoring import Win

#: The argument of a Share button that asks where to.
CHOOSE = "choose"
_MOVES_A_SQUARE, _SQUARES_A_ROW, _MOST_SQUARES = 4, 10, 30
#: By the least number of cards that went home in a square's moves.
_SQUARES = {10: "🟦", 3: "🟩", 1: "🟨", 0: "⬜"}


def celebrate(viewer: Viewer, state: GameState) -> tuple[list[str], Keyboard]:
    """The lines of the win message, and the buttons that only this win has."""
    tr, saved = viewer.tr, state.saved
    win, first = saved.win, saved.first_win
    if win is None:
        return [tr("won-imported", moves=saved.game.cursor)], []
    if saved.puzzle:
        return _solved(tr, state, saved.puzzle), []
    lines = [tr("won", moves=win.moves, time=timedelta(milliseconds=win.milliseconds))]
    if win.over_par is not None:
        lines.append(_against_par(tr, win))
    if saved.best_beaten:
        lines.append(tr("won-own-best", moves=saved.best_beaten))
    helps = tr.listing(tr("help-kind", kind=kind) for kind in saved.helps)
    if helps:
        lines.append(tr("won-with-help", helps=helps))
    if saved.company and state.gathering:
        return [*lines, *company.credits(tr, saved.company, state.gathering)], []
    if saved.practice:
        return [*lines, tr("won-practice")], []
    if saved.imported or not helps:
        lines.append(tr("won-unranked") if saved.imported else tr("won-alone"))
    if saved.entry is None or first is None:
        return lines, []
    if saved.entry.practice:
        return [*lines, tr("won-practice")], []
    if first != win:
        lines.append(tr("won-first-stands", moves=first.moves))
    if state.result is None:
        return [*lines, *_race_place(tr, state, first)], []
    words, offers = _daily_offers(viewer, state, state.result)
    return [*lines, *_daily_result(tr, state, state.result), *words], offers


def _daily_offers(
    viewer: Viewer, state: GameState, result: DailyResult
) -> tuple[list[str], Keyboard]:
    tr = viewer.tr
    share = GameButtons(viewer, state).anywhere(tr("button-share"), "share", CHOOSE)
    row = [Button(share.label, share.id, primary=True)]
    row += [] if viewer.on_page else [rankings_button(tr)]
    has_a_chat = viewer.has_page or not viewer.on_page
    if has_a_chat and viewer.player.preferences.reminder == "off":
        row.append(viewer.button(tr("button-remind", on=True), "remind", "on"))
    if viewer.on_page:
        # A phone has no room for more under the cards.
        return [], [row]
    if viewer.player.chose_name:
        return ["", summary(tr, result)], [row]
    yes = viewer.button(tr("button-name-shown"), "consent", "shown")
    no = viewer.button(tr("button-name-hidden"), "consent", "hidden")
    return ["", summary(tr, result), "", tr("ask-name")], [[yes, no], row]


def rankings_button(tr: Translator) -> Button:
    return Button(tr("button-top"), str(ButtonId("top")))


def summary(tr: Translator, result: DailyResult) -> str:
    """A result to show others. It says nothing about the cards."""
    win = result.win
    marks = (
        "💎" * win.perfect
        + "🏆" * ((win.over_par or 0) < 0)
        + "💡" * win.assisted
        + "🌙" * win.late
    )
    score = f"{win.moves}/{win.par or '?'} ⏱{clock(win.milliseconds)} 🔥{result.streak} {marks}"
    return "\n".join([tr("summary-title", day=result.day), *_squares(result.shape), score.rstrip()])


def in_the_picture(tr: Translator, state: GameState) -> tuple[str, ...]:
    if (win := state.saved.win) is None or not state.saved.game.board.is_won:
        return ()
    lines = [f"{tr('move-count', moves=win.moves)} · {clock(win.milliseconds)}"]
    par = [tr("par", par=win.par)] if win.par else []
    lines.append(" · ".join(par + [tr("assisted")] * win.assisted + [tr("perfect")] * win.perfect))
    if state.placings and win == state.saved.first_win and not win.late:
        lines.append(plain(_place(tr, state.placings[0], in_a_race=state.result is None)))
    return tuple(filter(None, lines))


def clock(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def par_words(tr: Translator, par: int | None, *, proven: bool) -> str:
    return tr("par-kind", par=par or "?", proven=proven)


def _against_par(tr: Translator, win: Win) -> str:
    over, par = win.over_par or 0, par_words(tr, win.par, proven=win.proven)
    if win.perfect:
        return tr("par-perfect", par=win.par)
    if over < 0:
        return tr("par-beaten", par=par, moves=-over)
    return tr("par-missed", par=par, moves=over) if over else tr("par-met", par=par)


def _solved(tr: Translator, state: GameState, posed: Posed) -> list[str]:
    lines = [tr("puzzle-solved", moves=posed.moves)]
    if state.saved.company and state.gathering:
        lines += company.credits(tr, state.saved.company, state.gathering)
    elif state.solving:
        lines.append(tr("puzzle-run", first_try=posed.first_try, run=state.solving.run))
    return [*lines, tr("puzzle-pass-on", number=str(posed.number))]


def _squares(shape: list[int]) -> list[str]:
    """One for every few moves, so a longer game is a longer strip."""
    moves = len(shape) - 1
    step = max(_MOVES_A_SQUARE, -(-moves // _MOST_SQUARES))
    gains = (after - before for before, after in pairwise([*shape[:-1:step], shape[-1]]))
    strip = "".join(next(s for least, s in _SQUARES.items() if gain >= least) for gain in gains)
    return [strip[at : at + _SQUARES_A_ROW] for at in range(0, len(strip), _SQUARES_A_ROW)]


def _place(tr: Translator, placing: Placing, *, in_a_race: bool = False) -> str:
    rank, players, group = placing
    if group is None:
        return tr("rank-overall", rank=rank, players=players, race=in_a_race)
    name = quoted(group) if group else tr("your-group")
    return tr("rank-in-group", rank=rank, players=players, group=name)


def _daily_result(tr: Translator, state: GameState, result: DailyResult) -> list[str]:
    win = result.win
    # A page has the first on the plaque just above.
    placings = state.placings[1:] if tr.on_page and win == state.saved.win else state.placings
    lines = [f"{'🌍' if p.group is None else '🏅'} {_place(tr, p)}" for p in placings]
    points = tr("daily-points", points=win.points, assisted=win.assisted)
    streak = tr("daily-streak", days=result.streak)
    return [tr("daily-late"), streak] if win.late else [*lines, f"{points} · {streak}"]


def _race_place(tr: Translator, state: GameState, win: Win) -> list[str]:
    if win.late:
        return [tr("race-late")]
    lines = [
        tr("race-place", rank=placing.rank, players=placing.players, assisted=win.assisted)
        for placing in state.placings
    ]
    saved = state.saved
    if saved.entry and not saved.entry.challenge.own_clock:
        waited = max(saved.dealt - saved.entry.challenge.opens, timedelta())
        ranked = win.milliseconds + waited // timedelta(milliseconds=1)
        lines.append(tr("race-common-time", time=clock(ranked)))
    return lines
