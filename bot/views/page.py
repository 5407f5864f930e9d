"""The link to the touch table, and the replies that only a page asks for."""

from bot.games.lobby import Lobby
from bot.games.state import GameState
from bot.markup import plain
from bot.messages import Button, Reply
from bot.messages.buttons import ButtonId
from bot.records.games import Origin
from bot.records.sessions import LINK_LIFE
from bot.views import addresses
from bot.views.invitations import join_button
from bot.views.keyboards import GameButtons, in_rows
from bot.views.viewer import Viewer


def link(viewer: Viewer, url: str, address: str) -> Reply:
    text = f"{viewer.tr('link', life=LINK_LIFE)}\n{url}"
    button = addresses.page_button(viewer.tr, address)
    return Reply(text, private=True, link=url, page_button=button)


def link_elsewhere(viewer: Viewer, address: str) -> Reply:
    button = addresses.page_button(viewer.tr, address)
    return Reply(viewer.tr("link-elsewhere"), buttons=[[button]])


def menu(viewer: Viewer, state: GameState, lobby: Lobby) -> Reply:
    def button(label: str, verb: str, arguments: str = "") -> Button:
        return Button(plain(label), str(ButtonId(verb, arguments=arguments)))

    tr, game = viewer.tr, GameButtons(viewer, state)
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
        button(tr("button-stats"), "stats"),
        button(tr("button-top"), "top"),
        button(tr("button-settings"), "settings"),
        button(tr("button-page", page="rules"), "rules"),
    ]
    is_in_play = state.saved.game.cursor and not state.saved.game.board.is_won
    here = [[game.restart(), game.rescue()]] if is_in_play else []
    return Reply(tr("menu"), private=True, buttons=[deals, *in_rows(others + about, 2), *here])
