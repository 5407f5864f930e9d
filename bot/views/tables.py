"""The shared table's replies that a player's own game doesn't have."""

from dataclasses import replace

from bot.games.facts import size_words
from bot.games.play.state import GameState
from bot.games.play.taps import MaybeDestination, Selected, SelectionEnded
from bot.games.saved import SavedGame
from bot.messages import Button, Placement, Reply
from bot.messages.buttons import ButtonId
from bot.views.play import opened, targets_of, where_to
from bot.views.refusals import Refusal
from bot.views.viewer import Viewer
from core.game import Start


def anew(viewer: Viewer, state: GameState, *, is_sure: bool = True) -> Reply:
    """As a new message, which takes over from the table's last."""
    tr, notes = viewer.tr, []
    if not state.saved.game.board.is_won:
        notes = [tr("table-how", reply=not viewer.discreet), "" if is_sure else tr("deal-unproven")]
    return replace(opened(viewer, state, *notes, beside=True), in_place=False, toast="")


def half_made(
    viewer: Viewer, saved: SavedGame, outcome: Selected | MaybeDestination | SelectionEnded | None
) -> Reply:
    """For the one who tapped. None is for From → to."""
    tr = viewer.tr
    match outcome:
        case Selected(card):
            targets = targets_of(saved.game.board, card)
            text = tr("table-selected", card=card, places=where_to(tr, targets))
            text = text if targets else tr("table-nowhere", card=card)
        case MaybeDestination():
            text = tr("tap-held", card=saved.carried[0], target=saved.game.line[-1].target)
        case SelectionEnded(lapsed):
            text = tr("table-dropped", lapsed=lapsed)
        case None:
            text = tr("pick-source")
    is_refused = isinstance(outcome, SelectionEnded) and outcome.lapsed
    return Reply(text, ok=not is_refused, private=True, placement=Placement.NOTE)


def not_yours(viewer: Viewer, start: Start | None) -> Refusal:
    """`start` is the deal of the friend's board that they tapped, if all can see that."""
    tr = viewer.tr
    together = [Button(tr("button-together"), str(ButtonId("together")))] if viewer.group else []
    if start is None:
        return Refusal(tr("not-your-button"), [[viewer.play_button(), *together]])
    words = f"{start.number} {size_words(start.cells)}".strip()
    same = viewer.button(tr("button-deal", number=str(start.number)), "new", words)
    return Refusal(tr("not-your-board", deal=words), [[same, *together]])
