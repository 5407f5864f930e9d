"""What the solver found, in words."""

from dataclasses import replace

from bot.games.moves import Turn
from bot.games.state import GameState
from bot.locales import Translator
from bot.markup import Style, styled
from bot.messages import Reply
from bot.views.board import describe_move, show
from bot.views.keyboards import GameButtons
from bot.views.play import played, what_happened
from bot.views.refusals import Refusal
from bot.views.viewer import Viewer
from core import advice
from core.solver import Verdict

#: The argument of a button that has asked already whether help is wanted.
CONFIRMED = "yes"
_MOVES_IN_A_MESSAGE = 350


def hint(viewer: Viewer, state: GameState, verdict: Verdict) -> Reply:
    if verdict is not Verdict.WINNABLE:
        return _no_line(viewer, state, verdict)
    return _next_step(viewer, state)


def followed(viewer: Viewer, state: GameState, turn: Turn, goes_on: bool) -> Reply:
    if not goes_on:
        return replace(played(viewer, state, turn), toast="")
    return _next_step(viewer, state, what_happened(viewer.tr, state, turn))


def _next_step(viewer: Viewer, state: GameState, note: str = "") -> Reply:
    tr, game, line = viewer.tr, state.saved.game, state.saved.planned
    words = [
        tr("hint", move=describe_move(tr, game.board, line[0])),
        _purpose(tr, advice.purpose(game.board, line, autoplay=game.start.autoplay)),
        tr("hint-left", moves=len(line)),
    ]
    return show(viewer, state, " ".join(filter(None, words)), happened=note, hint=line[0])


def solution(viewer: Viewer, state: GameState, verdict: Verdict) -> Reply:
    if verdict is not Verdict.WINNABLE:
        return _no_line(viewer, state, verdict)
    line = state.saved.planned
    moves = " ".join(map(str, line[:_MOVES_IN_A_MESSAGE]))
    moves += " …" * (len(line) > _MOVES_IN_A_MESSAGE)
    # Not on the board, which the line's first move would replace.
    text = f"{viewer.tr('solution', moves=len(line))}\n{styled(Style.SPOILER, moves)}"
    if state.gathering:
        text = f"{viewer.tr('table-event', kind='solve', name=viewer.name, count=0)}\n{text}"
    follow = GameButtons(viewer, state).here(viewer.tr("button-step-by-step"), "hint")
    return Reply(text, private=state.saved.is_private, buttons=[[follow]])


def rescue(viewer: Viewer, state: GameState, found: advice.Rescue, stood: int) -> Reply:
    tr, game = viewer.tr, state.saved.game
    if found.verdict is Verdict.UNKNOWN:
        return show(viewer, state, tr("solver-unknown"))
    if found.verdict is Verdict.WINNABLE:
        return show(viewer, state, tr("rescue-needless"))
    if found.cursor is None:
        return show(viewer, state, tr("rescue-impossible", certain=found.certain))
    losing = game.moves[found.cursor]
    note = tr(
        "rescued",
        undone=stood - found.cursor,
        number=found.cursor + 1,
        move=describe_move(tr, game.board, losing),
        certain=found.certain,
    )
    return show(viewer, state, note)


def ask_first(viewer: Viewer, state: GameState, verb: str) -> Reply:
    tr, buttons = viewer.tr, GameButtons(viewer, state)
    yes = buttons.here(tr("button-take-help"), verb, CONFIRMED)
    no = buttons.anywhere(tr("button-no-help"), "board")
    question = tr("ask-help-puzzle") if state.saved.puzzle else tr("ask-help")
    return show(viewer, state, question, keyboard=[[yes, no]])


def ask_in_private(viewer: Viewer, state: GameState, verb: str) -> Refusal:
    """On the board, the question would tell the whole group which deal the challenge is."""
    yes = GameButtons(viewer, state).here(viewer.tr("button-take-help"), verb, CONFIRMED)
    return Refusal(viewer.tr("ask-help-elsewhere", command=verb), [[yes]])


def _no_line(viewer: Viewer, state: GameState, verdict: Verdict) -> Reply:
    if state.saved.puzzle:
        return show(viewer, state)
    if verdict is not Verdict.UNWINNABLE:
        return show(viewer, state, viewer.tr("solver-unknown"))
    # Typed by someone who isn't seated, a command would act on their own game.
    return show(viewer, state, viewer.tr("table-lost" if state.gathering else "solver-lost"))


def _purpose(tr: Translator, purpose: advice.Purpose | None) -> str:
    match purpose:
        case advice.Frees(card):
            return tr("purpose-frees", card=card)
        case advice.DigsFor(card):
            return tr("purpose-digs", card=card)
        case advice.SendsHome(count):
            return tr("purpose-sends-home", count=count)
        case advice.EmptiesColumn(place) | advice.FreesCell(place):
            return tr("purpose-empties", place=place)
        case advice.Wins():
            return tr("purpose-wins")
    return ""
