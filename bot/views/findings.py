"""What a review found, in words."""

from itertools import groupby

from bot.games.saved import SavedGame
from bot.locales import Translator
from bot.messages.actions import Practise
from bot.records.games import position_tag
from bot.views.moves import name_move, reason_words
from core.lines import Area
from core.review import Cause, Cost, Mistake, Review


def summary(tr: Translator, found: Review, *, is_won: bool) -> str:
    if found.best is None:
        return tr("review-lost" if found.is_lost else "solver-unknown")
    lost = sum(each.cost for each in found.costs)
    words = tr("review-total", best=found.best, lost=lost, won=is_won)
    return f"{words} {tr('review-lost')}" if found.is_lost and not found.losing else words


def lesson(tr: Translator, mistake: Mistake, *, with_reason: bool = True) -> str:
    played, better = (name_move(tr, mistake.board, m) for m in (mistake.played, mistake.better))
    cost, number = mistake.cost, mistake.number
    if cost is None:
        head = tr("review-losing", number=number, played=played)
    elif cost.first == cost.last:
        head = tr("review-costly", number=number, played=played, cost=_amount(tr, cost))
    else:
        head = stretch(tr, cost)
    is_a_stretch = cost is not None and cost.first < cost.last
    instead = tr("review-instead", better=better, number=number, stretch=is_a_stretch)
    why = reason_words(tr, mistake.why) * with_reason
    return " ".join(filter(None, [head, cause(tr, mistake.cause, lost=cost is None), instead, why]))


def stretch(tr: Translator, cost: Cost) -> str:
    """It blames no one move of several."""
    return tr(
        "review-stretch",
        moves=span(cost),
        cost=_amount(tr, cost),
        certain=cost.certain,
        one=cost.first == cost.last,
    )


def cause(tr: Translator, found: Cause | None, *, lost: bool = False) -> str:
    if found is None:
        return ""
    kind, card, other, later = found.kind.value, found.card, found.other, found.later
    if lost and kind in ("last-cell", "cell-filled"):
        return tr("cause-of-loss", kind=kind, card=card, other=other or "none")
    to = tr("area", area=found.to.value) if isinstance(found.to, Area) else found.to
    return tr("cause", kind=kind, card=card, other=other, to=to, move=found.move, later=later)


def rest(tr: Translator, found: Review, *, is_listed: bool) -> str:
    """The costs that aren't among its lessons. `≈` marks one that isn't proven."""
    told = [each.cost for each in found.mistakes]
    if not (others := [cost for cost in found.costs if cost not in told]):
        return ""
    by_cost = groupby(sorted(others, key=lambda each: (-each.cost, each.exact)), key=mark)
    alike = (tr("review-alike", cost=c, moves=", ".join(map(span, same))) for c, same in by_cost)
    listed = "; ".join(alike) if is_listed else "none"
    return tr("review-rest", lost=sum(each.cost for each in others), listed=listed)


def praise(tr: Translator, found: Review) -> str:
    if (best := found.praise) is None:
        return ""
    kind, first, last = best.kind.value, best.first, best.last
    return tr(
        "review-praise", kind=kind, first=first, last=last, count=best.count, exact=best.exact
    )


def certainty(tr: Translator, found: Review, moves: int) -> str:
    if found.exact_from is None or found.exact_from >= moves:
        return tr("review-estimates")
    return tr("review-exact", number=found.exact_from + 1)


def span(cost: Cost) -> str:
    return f"{cost.first}–{cost.last}" if cost.first < cost.last else str(cost.first)


def mark(cost: Cost) -> str:
    return f"{'+' if cost.exact else '≈'}{cost.cost}"


def retry(saved: SavedGame, mistake: Mistake) -> Practise:
    return Practise(
        game=saved.id,
        cursor=mistake.number - 1,
        position=position_tag(mistake.board),
        better=mistake.better,
        needed=mistake.needed or 0,
    )


def _amount(tr: Translator, cost: Cost) -> str:
    return tr("review-cost", moves=cost.cost, exact=cost.exact)
