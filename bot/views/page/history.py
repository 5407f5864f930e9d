"""The History screen."""

from collections.abc import Sequence

from bot.games.saved import SavedGame
from bot.messages import Reply
from bot.messages.actions import HistoryPage, TakeUp
from bot.views import history
from bot.views.buttons import GameButtons
from bot.views.page import blocks
from bot.views.page.blocks import Entry, doing
from bot.views.viewer import Viewer


def listed(
    viewer: Viewer, games: Sequence[SavedGame], at: HistoryPage, *, has_more: bool, has_tables: bool
) -> Reply:
    lines = (
        Entry(
            history.title(viewer, saved),
            history.outcome(viewer, saved),
            id=doing("", TakeUp(game=saved.id)).id,
            buttons=GameButtons(viewer, saved).looks_back(),
            marked=history.is_won(saved),
        )
        for saved in games
    )
    return blocks.screen(
        "history",
        viewer.tr("screen-history"),
        blocks.entries(lines) or blocks.text(viewer.tr("history-empty", tables=at.tables)),
        blocks.buttons(*history.other_pages(viewer, at, has_more=has_more, has_tables=has_tables)),
    )
