"""The list of a player's or a table's latest games, and one that is taken up from it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.play.state import GameState
from bot.games.saved import SavedGame
from bot.messages import Reply
from bot.messages.actions import HistoryPage, TakeUp
from bot.views.board import show
from bot.views.buttons import GameButtons, in_rows
from bot.views.viewer import Viewer

GAMES_A_PAGE = 8


def listed(
    viewer: Viewer, games: Sequence[SavedGame], at: HistoryPage, *, has_more: bool, has_tables: bool
) -> Reply:
    tr, lines, buttons, pages = viewer.tr, [], [], []
    for saved in games:
        title, win = viewer.title(saved), saved.first_win
        is_won = win is not None or saved.game.board.is_won
        moves, assisted = win.moves if win else saved.game.cursor, bool(win and win.assisted)
        label = tr("button-kept-game", game=title, won=is_won)
        day = saved.dealt.date()
        lines.append(
            tr("history-row", game=label, won=is_won, moves=moves, helped=assisted, day=day)
        )
        button = viewer.button_for(label, TakeUp(game=saved.id))
        buttons.append(replace(button, private=saved.is_private))
    for label, page, is_offered in (
        (tr("button-newer"), HistoryPage(page=max(at.page - 1, 0), tables=at.tables), at.page),
        (tr("button-older"), HistoryPage(page=at.page + 1, tables=at.tables), has_more),
        (tr("button-whose", tables=not at.tables), HistoryPage(tables=not at.tables), has_tables),
    ):
        pages += [viewer.button_for(label, page)] if is_offered else []
    rows = in_rows(buttons or [viewer.play_button()], 1 if len(buttons) <= 4 else 2)
    heading = tr("history-heading", tables=at.tables) if games else tr("history-empty")
    keyboard = [*rows, pages] if pages else rows
    return Reply("\n".join([heading, *lines]), private=True, buttons=keyboard)


def taken_up(viewer: Viewer, state: GameState) -> Reply:
    """With the ways to look back on it, which a board in play has no buttons for."""
    buttons, saved = GameButtons(viewer, state.saved), state.saved
    intro = [] if saved.game.board.is_won else viewer.say_all(saved.goal.intro(saved, viewer.now))
    extra = [*buttons.looks_back(), buttons.export()] if saved.game.moves else []
    reply = show(viewer, state, *intro, extra=extra)
    if saved.game.board.is_won:
        reply = replace(reply, buttons=[*reply.buttons, [buttons.export()]])
    return replace(reply, in_place=False)
