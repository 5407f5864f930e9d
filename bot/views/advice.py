"""What the solver found, in words."""

from dataclasses import replace
from datetime import date

from bot.games.play.assistance import HelpWouldCost
from bot.games.play.moves import Turn
from bot.games.play.state import GameState
from bot.markup import Style, styled
from bot.messages import Button, Reply
from bot.messages.actions import WatchDaily
from bot.messages.buttons import ButtonId
from bot.records.games import Help
from bot.views.board import show
from bot.views.buttons import GameButtons
from bot.views.moves import aim_words, describe_move, hint_reason, hint_words
from bot.views.play import played, what_happened
from bot.views.refusals import Refusal
from bot.views.viewer import Viewer
from core import advice
from core.solver import Verdict

#: The argument of the button that says yes to help.
CONFIRMED = "yes"
#: The commands that give a kind of help, where they go by another name.
_COMMANDS = {Help.CHECK: "rescue", Help.ELSEWHERE: "together"}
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
    saved, why = state.saved, hint_reason(state.saved)
    words = hint_words(viewer.tr, saved, why)
    return show(viewer, state, words, happened=note, hint=saved.planned[0], why=why)


def nudge(viewer: Viewer, state: GameState, verdict: Verdict) -> Reply:
    if verdict is not Verdict.WINNABLE:
        return _no_line(viewer, state, verdict)
    tr, why = viewer.tr, hint_reason(state.saved)
    words = tr("nudge", aim=aim_words(tr, why)) if why else tr("rescue-needless")
    return show(viewer, state, words, why=why)


def solution(viewer: Viewer, state: GameState, verdict: Verdict) -> Reply:
    if verdict is not Verdict.WINNABLE:
        return _no_line(viewer, state, verdict)
    line = state.saved.planned
    moves = " ".join(map(str, line[:_MOVES_IN_A_MESSAGE]))
    moves += " …" * (len(line) > _MOVES_IN_A_MESSAGE)
    # Not on the board, which the line's first move would replace.
    lines = [*viewer.say_all(state.news or ())[-1:], viewer.tr("solution", moves=len(line))]
    text = "\n".join([*lines, styled(Style.SPOILER, moves)])
    follow = GameButtons(viewer, state.saved).here(viewer.tr("button-step-by-step"), "hint")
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


def ask_first(viewer: Viewer, state: GameState, kind: Help, again: ButtonId | None) -> Reply:
    """On the board of the game that would pay."""
    tr, saved, buttons = viewer.tr, state.saved, GameButtons(viewer, state.saved)
    yes = buttons.own(tr("button-take-help"), _COMMANDS.get(kind, kind), CONFIRMED)
    no = buttons.anywhere(tr("button-no-help"), "board")
    question = viewer.say_all(filter(None, [saved.goal.cost_of_help(saved, viewer.now)]))
    return show(viewer, state, *question, keyboard=[[_with_id(yes, again), no]])


def ask_aside(
    viewer: Viewer, cost: HelpWouldCost, again: ButtonId | None, *, aloud: bool
) -> Refusal:
    """Another game would pay. Said `aloud`, that would tell a group which deal a challenge is."""
    tr, command = viewer.tr, _COMMANDS.get(cost.kind, cost.kind)
    make = GameButtons(viewer, cost.saved).own
    if cost.kind in (Help.TUTORIAL, Help.ELSEWHERE):  # They name no game.
        make = viewer.button
    # Where only a toast is private, it has no buttons.
    at_a_table, has_buttons = cost.kind is Help.ELSEWHERE, viewer.discreet
    question = tr("ask-help-elsewhere", command=command, table=at_a_table, buttons=has_buttons)
    no = viewer.button(tr("button-no-help"), "board")
    buttons = [[_with_id(make(tr("button-take-help"), command, CONFIRMED), again), no]]
    return Refusal(tr("ask-help-aloud") if aloud else question, buttons)


def ask_before_watching(viewer: Viewer, action: WatchDaily, day: date) -> Reply:
    tr = viewer.tr
    yes = viewer.button(tr("button-watch-anyway"), action.VERB, f"{action} {CONFIRMED}")
    play = viewer.button(tr("button-play-first"), "daily", f"{day:%Y%m%d}")
    return Reply(tr("ask-watch", day=day), private=True, buttons=[[yes, play]])


def _with_id(yes: Button, again: ButtonId | None) -> Button:
    return replace(yes, id=str(again)) if again else yes


def _no_line(viewer: Viewer, state: GameState, verdict: Verdict) -> Reply:
    is_lost = verdict is Verdict.UNWINNABLE
    return show(viewer, state, viewer.tr("solver-lost") if is_lost else viewer.tr("solver-unknown"))
