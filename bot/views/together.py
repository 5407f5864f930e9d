"""The shared table's replies that a player's own game doesn't have."""

from dataclasses import replace

from bot.games.state import GameState
from bot.games.taps import Dropped, Held, Selected
from bot.messages import Button, Placement, Reply
from bot.messages.buttons import ButtonId
from bot.records.games import SavedGame
from bot.views.board import show
from bot.views.keyboards import table_words
from bot.views.play import where_to
from bot.views.refusals import Refusal
from bot.views.viewer import Viewer
from core.game import Start
from core.tap import destinations


def anew(viewer: Viewer, state: GameState, *, is_sure: bool = True) -> Reply:
    """As a new message, which takes over from the table's last."""
    tr, notes = viewer.tr, []
    if not state.saved.game.board.is_won:
        notes = [tr("table-how", reply=not viewer.discreet), "" if is_sure else tr("deal-unproven")]
        if posed := state.saved.puzzle:
            notes.insert(0, tr("puzzle-posed", moves=posed.moves))
    return replace(show(viewer, state, *notes), in_place=False, placement=Placement.NEW, toast="")


def half_made(viewer: Viewer, saved: SavedGame, outcome: Selected | Held | Dropped | None) -> Reply:
    """For the one who tapped. None is for From → to."""
    tr = viewer.tr
    match outcome:
        case Selected(card):
            board = saved.game.board
            targets = destinations(board, board.find(card))
            text = tr("table-selected", card=card, places=where_to(tr, targets))
            text = text if targets else tr("table-nowhere", card=card)
        case Held():
            text = tr("tap-held", card=saved.carried[0], target=saved.game.line[-1].target)
        case Dropped(lapsed):
            text = tr("table-dropped", lapsed=lapsed)
        case None:
            text = tr("pick-source")
    is_refused = isinstance(outcome, Dropped) and outcome.lapsed
    return Reply(text, ok=not is_refused, private=True, placement=Placement.NOTE)


def not_yours(viewer: Viewer, start: Start | None) -> Refusal:
    """`start` is the deal of the friend's board that they tapped, if all can see that."""
    tr = viewer.tr
    together = [Button(tr("button-together"), str(ButtonId("together")))] if viewer.group else []
    if start is None:
        return Refusal(tr("not-your-button"), [[viewer.play_button(), *together]])
    words = f"{start.number} {table_words(start.cells)}".strip()
    same = viewer.button(tr("button-deal", number=str(start.number)), "new", words)
    return Refusal(tr("not-your-board", deal=words), [[same, *together]])
