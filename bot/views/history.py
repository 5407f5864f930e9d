"""The list of a player's or a table's latest games, and one that is taken up from it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.play.state import GameState
from bot.games.saved import SavedGame
from bot.messages import Button, Reply
from bot.messages.actions import HistoryPage, TakeUp
from bot.views.board import show
from bot.views.buttons import GameButtons, in_rows
from bot.views.viewer import Viewer


def listed(
    viewer: Viewer, games: Sequence[SavedGame], at: HistoryPage, *, has_more: bool, has_tables: bool
) -> Reply:
    tr, lines, buttons = viewer.tr, [], []
    for saved in games:
        label = tr("button-kept-game", game=title(viewer, saved), won=is_won(saved))
        lines.append(f"{label} · {outcome(viewer, saved)}")
        button = viewer.button_for(label, TakeUp(game=saved.id))
        buttons.append(replace(button, private=saved.is_private))
    pages = other_pages(viewer, at, has_more=has_more, has_tables=has_tables)
    rows = in_rows(buttons or [viewer.play_button()], 1 if len(buttons) <= 4 else 2)
    heading = (
        tr("history-heading", tables=at.tables) if games else tr("history-empty", tables=at.tables)
    )
    keyboard = [*rows, pages] if pages else rows
    return Reply("\n".join([heading, *lines]), private=True, buttons=keyboard)


def other_pages(
    viewer: Viewer, at: HistoryPage, *, has_more: bool, has_tables: bool
) -> list[Button]:
    tr = viewer.tr
    pages = (
        (tr("button-newer"), HistoryPage(page=max(at.page - 1, 0), tables=at.tables), at.page),
        (tr("button-older"), HistoryPage(page=at.page + 1, tables=at.tables), has_more),
        (tr("button-whose", tables=not at.tables), HistoryPage(tables=not at.tables), has_tables),
    )
    return [viewer.button_for(label, page) for label, page, is_offered in pages if is_offered]


def title(viewer: Viewer, saved: SavedGame) -> str:
    phrases, is_secret = saved.goal.title(saved, viewer.now), saved.is_secret(viewer.now)
    shown = (each for each in phrases if not (is_secret and each.message == "title-deal"))
    return " · ".join(viewer.say_all(shown))


def is_won(saved: SavedGame) -> bool:
    return saved.first_win is not None or saved.game.board.is_won


def outcome(viewer: Viewer, saved: SavedGame) -> str:
    """Its first win, where it stands if that isn't at a win, and its date."""
    tr, game, win = viewer.tr, saved.game, saved.first_win
    moves, helped = (win.moves, win.assisted) if win else (game.cursor, False)
    # A table that was restarted comes back as it stood before that.
    stands = game.cursor or (0 if saved.seating.IS_PERSONAL else len(game.moves))
    parts = [tr("history-won", moves=moves, helped=helped)] * is_won(saved)
    parts += [tr("history-at", moves=stands)] * (not game.board.is_won)
    return " · ".join([*parts, tr.day(saved.dealt.date())])


def taken_up(viewer: Viewer, state: GameState) -> Reply:
    """With the ways to look back on it, which a board in play has no buttons for."""
    buttons, saved = GameButtons(viewer, state.saved), state.saved
    intro = [] if saved.game.board.is_won else viewer.say_all(saved.goal.intro(saved, viewer.now))
    extra = [*buttons.looks_back(), buttons.export()] if saved.game.moves else []
    reply = show(viewer, state, *intro, extra=extra)
    if saved.game.board.is_won:
        reply = replace(reply, buttons=[*reply.buttons, [buttons.export(), *buttons.bring_back()]])
    return replace(reply, in_place=False)
