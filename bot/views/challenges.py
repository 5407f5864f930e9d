"""What a player sees of their own part in a challenge."""

from collections.abc import Sequence

from bot.games.errors import NotAMember
from bot.games.results import DailyResult
from bot.games.state import GameState
from bot.locales import Translator
from bot.markup import Style, plain, styled
from bot.messages import Placement, Reply
from bot.records.games import Origin
from bot.records.groups import Group
from bot.views import wins
from bot.views.board import show
from bot.views.invitations import daily_button
from bot.views.keyboards import GameButtons, in_rows
from bot.views.refusals import explain
from bot.views.viewer import Viewer, name_of

#: The argument of a button that asks for the result as a message to forward.
FORWARD = "forward"


def entered(viewer: Viewer, state: GameState) -> Reply:
    tr, saved, entry = viewer.tr, state.saved, state.saved.entry
    if entry is None or saved.game.board.is_won:
        return show(viewer, state)
    challenge = entry.challenge
    par = wins.par_words(tr, challenge.par, proven=challenge.proven)
    if entry.practice or saved.first_win:
        return show(viewer, state, tr("challenge-practice", par=par))
    if not challenge.is_open(viewer.now):
        return show(viewer, state, tr("challenge-overdue", daily=bool(challenge.day)))
    has_a_clock = viewer.on_page and not challenge.day
    terms = (
        par if has_a_clock else tr("challenge-terms", par=par, left=challenge.closes - viewer.now)
    )
    return show(viewer, state, terms, tr("challenge-rules", daily=bool(challenge.day)))


def share(tr: Translator, name: str, result: DailyResult, place: Origin | None) -> Reply:
    if tr.on_page:
        return Reply(f"{tr('share-copy')}\n{styled(Style.BLOCK, wins.summary(tr, result))}")
    text = f"{name_of(tr, name)} · {wins.summary(tr, result)}"
    return Reply(text, buttons=[[daily_button(tr, place)]])


def where_to_share(viewer: Viewer, state: GameState, groups: Sequence[Group]) -> Reply:
    tr, buttons = viewer.tr, GameButtons(viewer, state)
    labels = (g.title or tr("group-numbered", number=n) for n, g in enumerate(groups, 1))
    choices = [
        buttons.anywhere(plain(tr("button-share-with", group=label)), "share", group.id)
        for label, group in zip(labels, groups, strict=True)
    ]
    forward = buttons.anywhere(tr("button-forward"), "share", FORWARD)
    rows = in_rows(choices, 1 if len(choices) <= 4 else 2)
    return Reply(tr("share-where"), private=True, buttons=[*rows, [forward]])


def shared_soon(viewer: Viewer) -> Reply:
    return Reply(viewer.tr("shared-soon"), private=True, placement=Placement.NOTE)


def not_shared(viewer: Viewer, error: NotAMember) -> Reply:
    return Reply(explain(error, viewer.tr), ok=False, private=True, placement=Placement.NOTE)


def shared(viewer: Viewer, result: DailyResult, *, arrived: bool) -> Reply:
    tr = viewer.tr
    if arrived:
        return Reply(tr("shared"), private=True, placement=Placement.NOTE)
    to_forward = share(tr, viewer.player.name, result, None).text
    return Reply(f"{tr('share-failed')}\n\n{to_forward}", ok=False, private=True)
