"""A board, with a line on what has just happened to it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.play.moves import Turn
from bot.games.play.state import GameState
from bot.games.play.taps import HowMany, MaybeDestination, Moved, Selected
from bot.locales import Translator
from bot.messages import Button, Placement, Reply
from bot.views.board import show
from bot.views.buttons import GameButtons
from bot.views.refusals import explain
from bot.views.viewer import Viewer
from core.board import Board
from core.cards import Card
from core.moves import HOME, Place
from core.tap import destinations


def no_game(viewer: Viewer) -> Reply:
    return Reply(viewer.tr("no-game"), private=True, buttons=[[viewer.play_button()]])


def opened(viewer: Viewer, state: GameState, *notes: str, beside: bool = False) -> Reply:
    """A game that is dealt, or returned to. `beside` leaves the board that was tapped as it is."""
    saved = state.saved
    intro = [] if saved.game.board.is_won else viewer.say_all(saved.goal.intro(saved, viewer.now))
    reply = show(viewer, state, *intro, *notes)
    placement = Placement.NEW if beside else reply.placement
    return replace(reply, placement=placement, toast="" if intro else reply.toast)


def dealt(viewer: Viewer, state: GameState, note: str, *, beside: bool) -> Reply:
    """`note` is the id of a message about this deal, if there is one."""
    return opened(viewer, state, viewer.tr("dealt"), note and viewer.tr(note), beside=beside)


def practising(viewer: Viewer, state: GameState) -> Reply:
    back = GameButtons(viewer, state.saved).bring_back()
    notes = viewer.tr("practising"), viewer.tr("practice-replaced") if back else ""
    return replace(show(viewer, state, *notes, extra=back), placement=Placement.NEW)


def playing_on(viewer: Viewer, state: GameState) -> Reply:
    return show(viewer, state, viewer.tr("playing-on"))


def brought_back(viewer: Viewer, state: GameState) -> Reply:
    return replace(show(viewer, state, viewer.tr("brought-back")), placement=Placement.REPLACE)


def more(viewer: Viewer, state: GameState) -> Reply:
    return show(viewer, state, keyboard=GameButtons(viewer, state.saved).more())


def undone(viewer: Viewer, state: GameState, count: int) -> Reply:
    return show(viewer, state, happened=viewer.tr("undone", moves=count))


def redone(viewer: Viewer, state: GameState, count: int) -> Reply:
    return show(viewer, state, happened=viewer.tr("redone", moves=count))


def restarted(viewer: Viewer, state: GameState, stood: int) -> Reply:
    tr = viewer.tr
    if not stood:
        return show(viewer, state, tr("at-the-deal"))
    back = GameButtons(viewer, state.saved).here(
        tr("button-redo-all", moves=stood), "redo", str(stood)
    )
    return show(viewer, state, tr("restarted", moves=str(stood)), extra=[back])


def picking(viewer: Viewer, state: GameState) -> Reply:
    return show(viewer, state, viewer.tr("pick-source"))


def tapped(
    viewer: Viewer, state: GameState, outcome: Turn | Moved | Selected | HowMany | MaybeDestination
) -> Reply:
    tr, buttons = viewer.tr, GameButtons(viewer, state.saved)
    match outcome:
        case Selected(card, options):
            targets = targets_of(state.saved.game.board, card)
            question = tr("pick-target", card=card, places=where_to(tr, targets))
            question = question if targets else tr("pick-nowhere", card=card)
            return show(viewer, state, question, extra=buttons.options(now=options))
        case HowMany(choices):
            question = tr("pick-count", target=choices[0].target)
            return show(viewer, state, question, keyboard=buttons.counts(choices))
        case MaybeDestination(card, options, instead):
            moved, target = state.saved.carried[0], state.saved.game.line[-1].target
            notes = [tr("tap-held", card=moved, target=target)]
            notes += [tr("tap-again", card=card)] if card else []
            extra = buttons.options(instead=instead, now=options)
            return show(viewer, state, " ".join(notes), extra=extra)
        case Moved(turn, others):
            return played(viewer, state, turn, buttons.options(instead=others))
    return played(viewer, state, outcome)


def played(viewer: Viewer, state: GameState, turn: Turn, others: Sequence[Button] = ()) -> Reply:
    tr, board = viewer.tr, state.saved.game.board
    happened, notes = what_happened(tr, state, turn), [tr("warning") if turn.lost else ""]
    if turn.refused:
        happened, notes = "", [happened, *notes]
    notes += [tr("tap-others")] if others and not board.is_won else []
    keyboard = (
        [others, *GameButtons(viewer, state.saved).stuck()] if others and board.is_stuck else ()
    )
    reply = show(viewer, state, *notes, happened=happened, extra=others, keyboard=keyboard)
    return replace(reply, ok=turn.refused is None)


def what_happened(tr: Translator, state: GameState, turn: Turn) -> str:
    if turn.refused:
        order, reason = turn.refused
        return tr("stopped-at", played=turn.played, move=order, reason=explain(reason, tr))
    if turn.played > 1:
        return tr("played", moves=turn.played)
    target, (card, *others) = state.saved.game.line[-1].target, state.saved.carried
    autoplayed = turn.sent_home - (target is HOME)
    return tr("moved", card=card, others=len(others), target=target, autoplayed=autoplayed)


def targets_of(board: Board, card: Card) -> Sequence[Place]:
    return destinations(board, board.find(card))


def where_to(tr: Translator, targets: Sequence[Place]) -> str:
    places = [tr.name(place) for place in targets if not place.is_cell]
    places += [tr("a-cell")] if any(place.is_cell for place in targets) else []
    return tr.listing(places, either=True)
