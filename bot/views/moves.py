"""A move in words."""

from bot.games.saved import SavedGame
from bot.locales import Translator
from core.board import Board
from core.moves import Move
from core.reasons import Aim, Means, Reason, reason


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


def hint_reason(saved: SavedGame) -> Reason | None:
    """What the plan's next move is for."""
    return reason(saved.game.board, saved.planned, autoplay=saved.game.start.autoplay)


def hint_words(tr: Translator, saved: SavedGame, why: Reason | None) -> str:
    """The plan's next move, what it is for, and how long the rest is."""
    game, line = saved.game, saved.planned
    move = tr("hint", move=describe_move(tr, game.board, line[0]))
    return " ".join(filter(None, [move, reason_words(tr, why), tr("hint-left", moves=len(line))]))


def reason_words(tr: Translator, why: Reason | None) -> str:
    if why is None:
        return ""
    means = why.means.value if why.means else ""
    if why.kind is Aim.MOVE:
        return tr("why-move", means=means, other=why.other)
    if why.means is Means.DIGS and why.other:
        means = "base"
    return tr("why", means=means, aim=aim_words(tr, why), card=why.card, other=why.other)


def aim_words(tr: Translator, why: Reason) -> str:
    within = tr("aim-within", moves=why.within)
    return tr("aim", kind=why.kind.value, subject=why.subject, within=within)
