"""A move in words."""

from bot.games.saved import SavedGame
from bot.locales import Translator
from core import advice
from core.board import Board
from core.moves import Move


def describe_move(tr: Translator, board: Board, move: Move) -> str:
    """A move that is about to be played."""
    cards = board.carried(move)
    what = tr("cards-moved", card=cards[0], others=len(cards) - 1, source=move.source)
    if move.target.is_column and (onto := board.exposed(move.target)):
        return tr("move-onto", cards=what, onto=onto, target=move.target)
    if move.target.is_column or move.target.is_cell:
        return tr("move-into", cards=what, target=move.target)
    return tr("move-home", cards=what)


def name_move(tr: Translator, board: Board, move: Move) -> str:
    """The same in short, by its cards."""
    onto = board.exposed(move.target) if move.target.is_column else None
    return tr("move-named", card=board.carried(move)[0], target=onto or move.target)


def hint_words(tr: Translator, saved: SavedGame) -> str:
    """The plan's next move, what it is for, and how long the rest is."""
    game, line = saved.game, saved.planned
    words = [
        tr("hint", move=describe_move(tr, game.board, line[0])),
        _purpose(tr, advice.purpose(game.board, line, autoplay=game.start.autoplay)),
        tr("hint-left", moves=len(line)),
    ]
    return " ".join(filter(None, words))


def _purpose(tr: Translator, purpose: advice.Purpose | None) -> str:
    match purpose:
        case advice.Frees(card):
            return tr("purpose-frees", card=card)
        case advice.DigsFor(card):
            return tr("purpose-digs", card=card)
        case advice.SendsHome(count):
            return tr("purpose-sends-home", count=count)
        case advice.EmptiesColumn(place) | advice.FreesCell(place):
            return tr("purpose-empties", place=place)
        case advice.Wins():
            return tr("purpose-wins")
    return ""
