"""A daily's result, and passing it on."""

from collections.abc import Sequence
from itertools import pairwise

from bot.games.errors import NotAMember
from bot.games.facts import DailyResult, stopwatch
from bot.games.saved import SavedGame
from bot.locales import Translator
from bot.markup import plain
from bot.messages import Placement, Reply
from bot.records.games import Origin
from bot.records.groups import Group
from bot.views.buttons import GameButtons, in_rows
from bot.views.invitations import daily_button
from bot.views.refusals import explain
from bot.views.viewer import Viewer, name_of

#: The argument of a button that asks for the result as a message to forward.
FORWARD = "forward"
_MOVES_A_SQUARE, _SQUARES_A_ROW, _MOST_SQUARES = 4, 10, 30
#: By the least number of cards that went home in a square's moves.
_SQUARES = {10: "🟦", 3: "🟩", 1: "🟨", 0: "⬜"}


def summary(tr: Translator, result: DailyResult) -> str:
    """It says nothing about the cards."""
    win = result.win
    marks = {"💎": win.perfect, "🏆": (win.over_par or 0) < 0, "💡": win.assisted, "🌙": win.late}
    score = f"{win.moves}/{win.par or '?'} ⏱{stopwatch(win.milliseconds)} 🔥{result.streak} "
    score += "".join(mark for mark, is_earned in marks.items() if is_earned)
    return "\n".join([tr("summary-title", day=result.day), *_squares(result.shape), score.rstrip()])


def _squares(shape: list[int]) -> list[str]:
    """One for every few moves, so a longer game is a longer strip."""
    moves = len(shape) - 1
    step = max(_MOVES_A_SQUARE, -(-moves // _MOST_SQUARES))
    gains = (after - before for before, after in pairwise([*shape[:-1:step], shape[-1]]))
    strip = "".join(next(s for least, s in _SQUARES.items() if gain >= least) for gain in gains)
    return [strip[at : at + _SQUARES_A_ROW] for at in range(0, len(strip), _SQUARES_A_ROW)]


def share(tr: Translator, name: str, result: DailyResult, place: Origin | None) -> Reply:
    text = f"{name_of(tr, name)} · {summary(tr, result)}"
    to_copy = None if place else (tr("button-copy"), summary(tr, result))
    return Reply(text, buttons=[[daily_button(tr, place)]], to_copy=to_copy)


def where_to_share(
    viewer: Viewer, saved: SavedGame, result: DailyResult, groups: Sequence[Group]
) -> Reply:
    tr, buttons = viewer.tr, GameButtons(viewer, saved)
    labels = (g.title or tr("group-numbered", number=n) for n, g in enumerate(groups, 1))
    choices = [
        buttons.anywhere(plain(tr("button-share-with", group=label)), "share", group.id)
        for label, group in zip(labels, groups, strict=True)
    ]
    forward = buttons.anywhere(tr("button-forward"), "share", FORWARD)
    rows = in_rows(choices, 1 if len(choices) <= 4 else 2)
    text, to_copy = (
        f"{summary(tr, result)}\n\n{tr('share-where')}",
        (tr("button-copy"), summary(tr, result)),
    )
    return Reply(text, private=True, buttons=[*rows, [forward]], to_copy=to_copy)


def shared_soon(viewer: Viewer) -> Reply:
    return Reply(viewer.tr("shared-soon"), private=True, placement=Placement.NOTE)


def not_shared(viewer: Viewer, error: NotAMember) -> Reply:
    return Reply(explain(error, viewer.tr), ok=False, private=True, placement=Placement.NOTE)


def shared(viewer: Viewer, result: DailyResult, *, arrived: bool) -> Reply:
    tr = viewer.tr
    if arrived:
        return Reply(tr("shared"), private=True, placement=Placement.NOTE)
    to_forward = viewer.result(viewer.player.name, result, None).text
    return Reply(f"{tr('share-failed')}\n\n{to_forward}", ok=False, private=True)
