"""What a review found, in words."""

from bot.games.saved import SavedGame
from bot.locales import Translator
from bot.messages.actions import Practise
from bot.records.games import position_tag
from bot.views.moves import name_move
from core.review import Mistake, Review


def mistakes(tr: Translator, found: Review) -> list[tuple[Mistake, str]]:
    """In the game's order."""
    told = []
    for each in filter(None, [*found.costly, found.losing]):
        played, better = (name_move(tr, each.board, move) for move in (each.played, each.better))
        cost, number = tr("review-cost", moves=each.cost, exact=each.exact), each.number
        if each is found.losing:
            words = tr("review-losing", number=number, played=played, better=better)
        else:
            words = tr("review-costly", number=number, played=played, better=better, cost=cost)
        told.append((each, words))
    return told


def verdict(tr: Translator, found: Review, moves: int) -> list[str]:
    """What there is to say besides those."""
    lines = (
        [tr("review-lost")] if found.is_lost else [] if found.costly else [tr("review-flawless")]
    )
    lines = [] if found.losing else lines
    if found.exact_from is None or found.exact_from >= moves:
        return [*lines, tr("review-estimates")]
    return [*lines, tr("review-exact", number=found.exact_from + 1)]


def practice(saved: SavedGame, mistake: Mistake) -> Practise:
    cursor, position = mistake.number - 1, position_tag(mistake.board)
    return Practise(game=saved.id, cursor=cursor, position=position, better=mistake.better)
