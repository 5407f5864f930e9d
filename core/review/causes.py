"""Why moves were lost: what the game did with a card, and what a better line does instead."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import accumulate

from core.board import Board
from core.cards import Card
from core.lines import Area, CardMove, Line, by_place, is_home, lies_on
from core.review.facts import Cause, CauseKind

#: What the better line does after this many moves is too far off for a player to have seen.
_SOON = 10
#: How many moves ahead a card's next move is looked for.
_LATER = 100


class Contrast:
    """A game, and a better line from one of its positions."""

    def __init__(
        self, boards: Sequence[Board], played: Line, start: int, better: Line, autoplay: bool
    ) -> None:
        self._boards, self._played, self._start = boards, played, start
        self._better, self._autoplay = better, autoplay

    def cause(self, number: int) -> Cause | None:
        """Of the causes that a move has, the first in `CauseKind`: the most telling."""
        kinds = list(CauseKind)
        return min(self._causes(number), key=lambda cause: kinds.index(cause.kind), default=None)

    def cause_of_loss(self, number: int) -> Cause | None:
        card, to = self._played[number - 1]
        if to is not Area.CELL:
            return next(self._in_the_way(number), None) or self.cause(number)
        other = next((step.card for step in self._better if step.to is Area.CELL), card)
        return Cause(self._cell_kind(number), number, card, None if other == card else other)

    def _causes(self, number: int) -> Iterator[Cause]:
        step = self._played[number - 1]
        card, to = step
        cause = partial(Cause, move=number, card=card)
        instead = [each.to for each in self._better if each.card == card and self._counts(each)]
        ahead = enumerate(self._played[number : number + _LATER], number + 1)
        again = [(n, each.to) for n, each in ahead if each.card == card and self._counts(each)]
        was = lies_on(self._boards[number - 1], card)

        yield from self._in_the_way(number)
        if not self._counts(step):
            return
        if again and len(instead) <= len(again):
            later, where = again[0]
            if where == was:
                if isinstance(was, Card) and self._has_moved(was, number, later):
                    yield cause(CauseKind.SPLIT_RUN, other=was, later=later)
                else:
                    yield cause(CauseKind.TAKEN_BACK, later=later)
            if len(instead) == 1 and instead[0] != to:
                yield cause(CauseKind.MOVED_TWICE, to=instead[0], later=later)
        if not instead:
            is_by_hand = to is Area.HOME
            yield cause(CauseKind.HOME_BY_HAND) if is_by_hand else cause(CauseKind.NEEDLESS, to=was)
        elif to is Area.CELL and to not in instead:
            yield cause(self._cell_kind(number), to=instead[0])
        elif to not in instead:
            yield cause(CauseKind.WRONG_PLACE, to=instead[0])
        elif number == self._start + 1 and (first := self._better[0].card) != card:
            yield cause(CauseKind.TOO_EARLY, other=first, within=self._better.index(step) + 1)

    def _in_the_way(self, number: int) -> Iterator[Cause]:
        """The move took something that the better line soon needs."""
        card, to = self._played[number - 1]
        before, soon = self._boards[number - 1], self._better[:_SOON]
        cause = partial(Cause, move=number, card=card)
        if isinstance(to, Card):
            column = before.pile(before.find(to))
            for within, (step, board) in enumerate(zip(soon, self._ahead[1:], strict=True), 1):
                if step.card == card and step.to in column:
                    break
                if freed := [c for c in column if c.rank < card.rank and is_home(board, c)]:
                    yield cause(CauseKind.BURIED, other=min(freed), within=within)
                    break
                if step.card in column:
                    yield cause(CauseKind.BLOCKED, other=step.card, within=within)
        spot = card if to is Area.HOME else to
        within, other = next(
            ((n, s.card) for n, s in enumerate(soon, 1) if s.to == spot), (0, card)
        )
        if other == card or to is Area.CELL or lies_on(before, other) in (spot, Area.HOME):
            return
        if to is Area.HOME:
            yield cause(CauseKind.HOME_TOO_SOON, other=other, within=within)
        elif to is not Area.COLUMN:
            yield cause(CauseKind.SPOT_TAKEN, other=other, to=to, within=within)
        elif before.columns.count(()) == 1:
            yield cause(CauseKind.COLUMN_FILLED, other=other, within=within)

    @cached_property
    def _ahead(self) -> list[Board]:
        def after(board: Board, step: CardMove) -> Board:
            move = by_place(board, step)
            return board.play(move, autoplay=self._autoplay) if move else board

        return list(accumulate(self._better[:_SOON], after, initial=self._boards[self._start]))

    def _counts(self, step: CardMove) -> bool:
        return self._autoplay or step.to is not Area.HOME

    def _cell_kind(self, number: int) -> CauseKind:
        is_last = self._boards[number - 1].cells.count(None) == 1
        return CauseKind.LAST_CELL if is_last else CauseKind.CELL_FILLED

    def _has_moved(self, card: Card, first: int, last: int) -> bool:
        return self._boards[first].find(card) != self._boards[last].find(card)
