"""The page's menu, and the ways to a new game."""

from collections.abc import Sequence

from bot.games.facts import size_words
from bot.games.lobby import Lobby
from bot.games.saved import SavedGame
from bot.markup import quoted
from bot.messages import Reply
from bot.messages.actions import PlayWith
from bot.records.challenges import race_code
from bot.records.games import ORDINARY, Origin
from bot.records.groups import Group
from bot.views import addresses
from bot.views.buttons import GameButtons
from bot.views.invitations import join_button
from bot.views.page import blocks
from bot.views.page.blocks import Entry, doing, pressing
from bot.views.viewer import Viewer
from core.deals import NORMAL_CELLS
from core.puzzles import Level

#: Under the limit on a frame, however JSON writes them.
_PASTED_BYTES = 48_000
#: The deals in a series that is started from the page.
SERIES = 3


def group_name(viewer: Viewer, group: Group) -> str:
    return quoted(group.title) if group.title else viewer.tr("your-group")


def menu(viewer: Viewer, saved: SavedGame, played: SavedGame, lobby: Lobby) -> Reply:
    """`played` is the game to look back on."""
    tr, game = viewer.tr, GameButtons(viewer, saved)
    tiles = {
        "new": game.anywhere(tr("screen-new"), "deals"),
        "daily": pressing(tr("button-daily"), "daily"),
        "history": pressing(tr("screen-history"), "history"),
        "review": GameButtons(viewer, played).anywhere(tr("screen-review"), "review"),
        "stats": pressing(tr("screen-stats"), "stats"),
        "rankings": pressing(tr("screen-rankings"), "top"),
        "settings": pressing(tr("screen-settings"), "settings"),
        "rules": pressing(tr("button-page", page="rules"), "rules"),
    }
    others = [Entry(tr("screen-resume"), id=pressing("", "play").id)] * (saved.slot != ORDINARY)
    for race, group in lobby.races:
        join = join_button("", race, Origin(group=group.id, channel=""))
        others.append(
            Entry(tr("title-race", code=race_code(race)), group_name(viewer, group), id=join.id)
        )
    for owner, group in lobby.tables:
        others.append(
            Entry(tr("screen-table"), group_name(viewer, group), id=addresses.of_table(owner))
        )
    here = [game.export()]
    if not saved.game.board.is_won:
        here[:0] = game.nudge(), game.anywhere(tr("button-solve"), "solve")
        here += [game.here(tr("button-rescue"), "rescue"), game.restart()] * bool(saved.game.cursor)
    return blocks.screen(
        "menu",
        tr("page-menu"),
        blocks.tiles(tiles),
        blocks.entries(others),
        blocks.heading(tr("screen-this-game")),
        blocks.buttons(*here),
        {"kind": "keys", "text": tr("page-keys")},
    )


def new_game(viewer: Viewer, saved: SavedGame, groups: Sequence[Group]) -> Reply:
    """`groups` are those in which they can start something."""
    tr = viewer.tr
    sizes = [(str(cells), size_words(cells)) for cells in range(NORMAL_CELLS, 0, -1)]
    kinds = [
        (tr("screen-deal-kind", kind=kind), kind) for kind in ("easy", "random", "expert", "next")
    ]
    levels = (pressing(tr("button-size", size=level), "puzzle", level) for level in Level)
    friends = [
        Entry(
            group_name(viewer, group),
            buttons=[
                doing(
                    tr("screen-play-with", what=what, deals=SERIES),
                    PlayWith(what=what, group=group.id),
                )
                for what in ("race", "series", "table")
            ],
        )
        for group in groups
    ]
    return blocks.screen(
        "new",
        tr("screen-new"),
        blocks.form(
            "deal",
            tr("screen-deal-number"),
            "617",
            pressing(tr("screen-deal"), "new", primary=True),
            options={"label": tr("screen-cells"), "values": sizes},
            shortcuts=kinds,
        ),
        blocks.heading(tr("screen-puzzle")),
        blocks.buttons(*levels),
        blocks.form(
            "puzzle", tr("screen-puzzle-number"), "12", pressing(tr("screen-open"), "puzzle")
        ),
        blocks.heading(tr("screen-friends")) if viewer.has_page else None,
        blocks.entries(friends),
        # An invitation is accepted in a chat.
        blocks.buttons(pressing(tr("screen-invite"), "race")) if viewer.has_page else None,
        blocks.heading(tr("screen-more")),
        # With a game in its id, this button starts the lessons afresh.
        blocks.buttons(GameButtons(viewer, saved).anywhere(tr("button-learn"), "tutorial")),
        blocks.form(
            "game",
            tr("screen-paste"),
            "#617 83 53 …",
            pressing(tr("screen-open"), "import"),
            limit={
                "bytes": _PASTED_BYTES,
                "text": tr("import-too-big", kilobytes=_PASTED_BYTES // 1000),
            },
        ),
    )
