"""Everything that there is to show of a game."""

from dataclasses import dataclass

from bot.games.actor import Actor
from bot.games.facts import Phrase, WinReport
from bot.games.play import assistance
from bot.games.saved import SavedGame
from bot.records.players import Selection


@dataclass(slots=True)
class GameState:
    saved: SavedGame
    #: The actor's own half-made tap, if the board is to show it.
    selection: Selection | None
    news: list[Phrase] | None
    report: WinReport
    #: The name of the group that it is played with, where that is to be shown.
    group: str = ""


async def state_of(actor: Actor, saved: SavedGame) -> GameState:
    """Ask once the request has made its changes, which are then part of the answer."""
    if saved.goal.cost_of_help(saved, actor.now):
        await assistance.note_help_watched(actor, saved)
    selection = None if saved.seating.UNSEEN_SELECTION else actor.selection(saved)
    news = await saved.seating.news(actor.tx, saved)
    return GameState(saved, selection, news, await report_of(actor, saved))


async def report_of(actor: Actor, saved: SavedGame) -> WinReport:
    if saved.win and saved.game.board.is_won:
        return await saved.goal.report(await actor.owner_of(saved), saved, saved.win)
    return WinReport()
