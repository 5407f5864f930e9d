"""What a move is for, read from the line that it begins.

Leave the move out, and the first later thing that fails is what needed it. That is followed up to
something that a player aims at: a card home, a card uncovered, a column emptied.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import accumulate

from core.board import Board
from core.cards import Card
from core.lines import by_card, by_place, is_home
from core.moves import HOME, Move, Place

#: An aim that is more moves off gives way to a nearer one. Without autoplay, moves home count too.
_HORIZON, _HORIZON_BY_HAND = 8, 12


class Aim(StrEnum):
    """What holds after `within` moves of the line, and doesn't hold before it."""

    #: `card` is home.
    HOME = "home"
    #: `card` is exposed, or home.
    UNCOVER = "uncover"
    #: `column` is empty.
    COLUMN = "column"
    #: `card` has been moved, which it can't be to that spot without this move.
    MOVE = "move"
    #: The game is won.
    WIN = "win"


class Means(StrEnum):
    """How the move serves its aim."""

    #: It takes cards off `card` or out of `column`. `other`, if any, later goes on `card`.
    DIGS = "digs"
    #: It sends `card` itself home, where no card could still need it to lie on.
    SAFE = "safe"
    #: It sends home a card that `card` is waiting for.
    LEADS = "leads"
    #: `other` will go on a card that it moves.
    LANDING = "landing"
    #: It frees a cell or a column, which `other` needs for its move.
    ROOM = "room"


@dataclass(frozen=True, slots=True)
class Reason:
    kind: Aim
    #: Counting the move itself.
    within: int
    #: None for `COLUMN` and `WIN`.
    card: Card | None = None
    column: Place | None = None
    #: None for `WIN`.
    means: Means | None = None
    other: Card | None = None

    @property
    def subject(self) -> Card | Place | None:
        return self.card or self.column


def reason(board: Board, line: Sequence[Move], *, autoplay: bool) -> Reason | None:
    """What the first move of a winning line is for. It doesn't search."""
    boards = list(accumulate(line, lambda b, m: b.play(m, autoplay=autoplay), initial=board))
    horizon = _HORIZON if autoplay else _HORIZON_BY_HAND
    return _reason(boards, line, autoplay, horizon) if line else None


def _reason(
    boards: Sequence[Board], line: Sequence[Move], autoplay: bool, horizon: int
) -> Reason | None:
    board, move = boards[0], line[0]
    carried = board.carried(move)
    if boards[1].is_won:
        return Reason(Aim.WIN, 1)
    if move.target is HOME and board.is_safe(carried[0]):
        return Reason(Aim.HOME, 1, carried[0], means=Means.SAFE)

    beneath = board.pile(move.source)[: -len(carried)]
    empties = move.source.is_column and not beneath and not move.cards
    at, missed = _first_miss(boards, line, autoplay)
    if any(card in beneath for card in missed):
        return _dug_for(boards, line, beneath, horizon)
    if missed and move.target is HOME:
        return Reason(Aim.HOME, at + 1, min(missed), means=Means.LEADS)
    if missed or at == len(line):
        return None

    other, to = by_card(boards[at], line[at])
    if other in beneath or to in beneath:
        return _dug_for(boards, line, beneath, horizon)
    if line[at].target is HOME and move.target is HOME:
        return Reason(Aim.HOME, at + 1, other, means=Means.LEADS)
    if to in carried and move.target.is_column:
        means = Means.LANDING
    elif empties:
        return Reason(Aim.COLUMN, 1, column=move.source, means=Means.DIGS)
    elif move.source.is_cell and not move.target.is_cell:
        means = Means.ROOM
    else:
        return _dug_for(boards, line, beneath, horizon) if beneath else None

    further = _reason(boards[at:], line[at:], autoplay, horizon - at) if at < horizon else None
    if further and at + further.within <= horizon and _is_still_to_do(board, further):
        return replace(further, within=at + further.within, means=means, other=other)
    return Reason(Aim.MOVE, at + 1, other, means=means, other=other)


def _first_miss(
    boards: Sequence[Board], line: Sequence[Move], autoplay: bool
) -> tuple[int, list[Card]]:
    """Without the first move: the index of the first that fails, or that leaves these cards out.

    The cards are those that autoplay should have taken home by then, other than the one moved.
    """
    without, moved = boards[0], boards[0].carried(line[0])
    while autoplay and (safe := without.safe_move()):
        without = without.play(safe)
    for at, move in enumerate(line):
        if at:
            same = by_place(without, by_card(boards[at], move))
            if same is None:
                return at, []
            without = without.play(same, autoplay=autoplay)
        if without.homes != boards[at + 1].homes:
            left = (card for place in without.places for card in without.pile(place))
            if missed := [c for c in left if is_home(boards[at + 1], c) and c not in moved]:
                return at, missed
    return len(line), []


def _dug_for(
    boards: Sequence[Board], line: Sequence[Move], beneath: Sequence[Card], horizon: int
) -> Reason:
    """The first good that comes of the cards that the move leaves in its column."""
    column = line[0].source
    wanted = Reason(Aim.UNCOVER, 1, beneath[-1], means=Means.DIGS)
    for within, board in enumerate(boards[1 : horizon + 1], 1):
        if home := [card for card in beneath if is_home(board, card)]:
            return Reason(Aim.HOME, within, min(home), means=Means.DIGS)
        if not board.pile(column):
            return Reason(Aim.COLUMN, within, column=column, means=Means.DIGS)
        top = board.pile(column)[-1]
        if top not in beneath:
            return replace(wanted, other=by_card(boards[within - 1], line[within - 1]).card)
        if top != wanted.card:
            wanted = replace(wanted, within=within, card=top)
    # Nothing came of it soon, so say what does later.
    for board, move in zip(boards[1:], line[1:], strict=False):
        card, to = by_card(board, move)
        if to == wanted.card:
            return replace(wanted, other=card)
        if card == wanted.card:
            break
    return wanted


def _is_still_to_do(board: Board, aim: Reason) -> bool:
    if aim.kind is Aim.COLUMN and aim.column:
        return bool(board.pile(aim.column))
    if aim.kind is Aim.UNCOVER and aim.card:
        return board.exposed(board.find(aim.card)) != aim.card
    return aim.kind is Aim.HOME
