"""The page's menu."""

from bot.games.lobby import Lobby
from bot.games.saved import SavedGame
from bot.markup import plain
from bot.messages import Button, Reply
from bot.messages.buttons import ButtonId
from bot.records.games import Origin
from bot.views import addresses
from bot.views.buttons import GameButtons, in_rows
from bot.views.invitations import join_button
from bot.views.viewer import Viewer


def menu(viewer: Viewer, saved: SavedGame, lobby: Lobby) -> Reply:
    def button(label: str, verb: str, arguments: str = "") -> Button:
        return Button(plain(label), str(ButtonId(verb, arguments=arguments)))

    tr, game = viewer.tr, GameButtons(viewer, saved)
    deals = [button(tr("button-size", size=s), "new", s) for s in ("easy", "normal", "hard")]
    others = [
        button(tr("button-daily"), "daily"),
        button(tr("button-puzzle"), "puzzle"),
        button(tr("button-resume"), "play"),
        button(tr("button-learn"), "tutorial"),
    ]
    for race, group in lobby.races:
        label = plain(tr("button-race-in", group=group.title or tr("your-group")))
        others.append(join_button(label, race, Origin(group=group.id, channel="")))
    for owner, group in lobby.tables:
        label = plain(tr("button-table-in", group=group.title or tr("your-group")))
        others.append(Button(label, addresses.of_table(owner)))
    about = [
        button(tr("button-history"), "history"),
        button(tr("button-stats"), "stats"),
        button(tr("button-top"), "top"),
        button(tr("button-settings"), "settings"),
        button(tr("button-page", page="rules"), "rules"),
    ]
    is_in_play = saved.game.cursor and not saved.game.board.is_won
    here = [[game.restart(), game.rescue()]] if is_in_play else []
    return Reply(tr("menu"), private=True, buttons=[deals, *in_rows(others + about, 2), *here])
