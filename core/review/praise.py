"""One thing that the player did well."""

from collections.abc import Sequence
from itertools import pairwise

from core.board import Board
from core.review.facts import Cost, Praise, PraiseKind

#: A stretch is worth praise from this length.
_STRETCH = 3


def find_praise(
    boards: Sequence[Board], costs: Sequence[Cost], exact_from: int | None, *, autoplay: bool
) -> Praise | None:
    """The longest stretch without a cost or, if that is short, the move that sent most home."""
    sent = [after.cards_home - before.cards_home for before, after in pairwise(boards)]

    def length(stretch: range) -> int:
        return sum(autoplay or not sent[index] for index in stretch)

    starts = [0, *(cost.last for cost in costs)]
    stops = [*(cost.first - 1 for cost in costs), len(sent)]
    clean = max(map(range, starts, stops), key=lambda stretch: (length(stretch), len(stretch)))
    if len(clean) < _STRETCH and (most := max(sent, default=0)) > 1:
        number = sent.index(most) + 1
        return Praise(PraiseKind.CARDS_HOME, number, number, most)
    exact = exact_from is not None and exact_from <= clean.start
    found = Praise(PraiseKind.CLEAN_STRETCH, clean.start + 1, clean.stop, len(clean), exact)
    return found if len(clean) > 1 else None
