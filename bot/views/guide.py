"""The welcome, the help and the rules: a phone screen each, with the rest behind buttons."""

from collections.abc import Sequence

from bot.locales import Translator
from bot.messages import Button, Keyboard, Placement, Reply
from bot.messages.actions import ChooseTime
from bot.messages.buttons import ButtonId
from bot.records.games import Origin
from bot.views.board import capacity
from bot.views.invitations import daily_button
from bot.views.moves import name_move
from bot.views.refusals import explain
from bot.views.viewer import Viewer
from core.board import Board
from core.errors import IllegalMove
from core.game import MAX_MOVES
from core.notation import MAX_MOVES_AT_ONCE
from core.orders import Order

#: Each has its `topic-` words and its `answer-`. A question that mentions two is about the first.
TOPICS = (
    "move",
    "limit",
    "handicap",
    "badge",
    "streak",
    "assisted",
    "points",
    "par",
    "autoplay",
    "daily",
    "winnable",
    "hard",
    "goal",
)
_OFTEN_ASKED = ("goal", "winnable", "limit", "hard", "par")


def hello(tr: Translator, place: Origin) -> Reply:
    """The welcome for a group."""

    def button(label: str, verb: str, arguments: str = "") -> Button:
        return Button(label, str(ButtonId(verb, arguments=arguments)))

    post = ChooseTime(whose="post")
    games = [button(tr("button-race"), "race"), button(tr("button-together"), "together")]
    posting = button(tr("button-post", on=True), post.VERB, str(post))
    return Reply(tr("hello"), buttons=[[daily_button(tr, place)], games, [posting]])


def in_a_channel(viewer: Viewer) -> Reply:
    post = ChooseTime(whose="post", step="hour")
    button = Button(
        viewer.tr("button-post", on=True), str(ButtonId(post.VERB, arguments=str(post)))
    )
    return Reply(viewer.tr("in-a-channel"), buttons=[[button]])


def welcome(viewer: Viewer) -> Reply:
    daily = Button(viewer.tr("button-daily"), str(ButtonId("daily")), private=True)
    puzzle = Button(viewer.tr("button-puzzle"), str(ButtonId("puzzle")))
    pages = [_page(viewer, "rules", "rules"), _page(viewer, "help", "help")]
    return Reply(viewer.tr("welcome"), buttons=[_ways_in(viewer), [daily, puzzle], pages])


def help_page(viewer: Viewer, page: str | None, commands: Sequence[str]) -> Reply:
    tr = viewer.tr
    if page == "moves":
        lines = [tr("help-moves", at_once=MAX_MOVES_AT_ONCE, in_a_game=MAX_MOVES)]
    else:
        lines = [tr("help-heading") if page is None else tr("help-more-heading")]
        lines += [f"/{name} – {tr(f'command-{name}')}" for name in commands]
        if page is None:
            lines.append(tr("help-example", bare=viewer.group is None, reply=not viewer.discreet))
    others = [
        _page(viewer, name, "help", "" if name == "help" else name)
        for name in ("help", "moves", "commands")
        if name != (page or "help")
    ]
    return _screen("\n".join(lines), [_ways_in(viewer), [*others, _page(viewer, "rules", "rules")]])


def about(viewer: Viewer, command: str, *, has_argument: bool) -> Reply:
    lines = [f"/{command} – {viewer.tr(f'command-{command}')}"]
    lines += [viewer.tr(f"argument-{command}")] if has_argument else []
    return _screen("\n".join(lines), [[_page(viewer, "help", "help")]])


def rules(viewer: Viewer, *, questions: bool) -> Reply:
    if questions:
        text = "\n".join(_answer(viewer.tr, topic) for topic in _OFTEN_ASKED)
        other = _page(viewer, "rules", "rules")
    else:
        text, other = viewer.tr("rules"), _page(viewer, "questions", "rules", "questions")
    example = "" if questions else f" {viewer.tr('rules-example')}".rstrip()
    return _screen(text + example, [_ways_in(viewer), [other, _page(viewer, "help", "help")]])


def answer(viewer: Viewer, topic: str) -> Reply:
    return _screen(_answer(viewer.tr, topic), [[_page(viewer, "questions", "rules", "questions")]])


def why_not(viewer: Viewer, board: Board, order: Order | None) -> Reply:
    """Why a move is refused, or the rules that a move may have met."""
    tr = viewer.tr
    if order is None:
        return Reply(f"{_answer(tr, 'move')}\n{capacity(tr, board)}.", private=True)
    try:
        move = order.resolve(board)
    except IllegalMove as error:
        return Reply(explain(error, tr), private=True)
    return Reply(
        tr("answer-you-can", move=name_move(tr, board, move), typed=str(move)), private=True
    )


def _answer(tr: Translator, topic: str) -> str:
    return tr(f"answer-{topic}")


def _screen(text: str, buttons: Keyboard) -> Reply:
    return Reply(text, private=True, buttons=buttons, placement=Placement.REPLACE)


def _page(viewer: Viewer, page: str, verb: str, arguments: str = "") -> Button:
    return Button(viewer.tr("button-page", page=page), str(ButtonId(verb, arguments=arguments)))


def _ways_in(viewer: Viewer) -> list[Button]:
    learn = Button(viewer.tr("button-learn"), str(ButtonId("tutorial")), private=True)
    return [viewer.play_button(), learn]
