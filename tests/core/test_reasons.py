from functools import reduce
from random import Random

import pytest

from core.advice import winning_line
from core.board import Board
from core.game import Game, Start
from core.moves import HOME, Place, move_from
from core.reasons import Aim, Means, Reason, reason
from tests.core.positions import board_with, card, wander


def holds(why, board):
    if why.kind is Aim.WIN:
        return board.is_won
    if why.kind is Aim.COLUMN:
        return not board.pile(why.column)
    place = board.find(why.card)
    return place is HOME or (why.kind is Aim.UNCOVER and board.exposed(place) == why.card)


def assert_true(why, boards, line):
    first, moved = line[0], boards[0].carried(line[0])
    leaders = [board.carried(move)[0] for board, move in zip(boards, line, strict=False)]
    if why.kind is Aim.MOVE:
        assert leaders[why.within - 1] == why.card
    else:
        assert holds(why, boards[why.within])
        assert not holds(why, boards[0])

    def goes_on(cards):
        steps = zip(boards[1:], line[1:], leaders[1:], strict=False)
        landings = (b.exposed(m.target) for b, m, c in steps if c == why.other and m.target != HOME)
        return any(landing in cards for landing in landings)

    match why.means:
        case Means.DIGS:
            assert first.source == (why.column or boards[0].find(why.card))
            assert why.card not in moved
            assert why.other is None or goes_on([why.card])
        case Means.SAFE:
            assert (first.target, moved) == (HOME, (why.card,))
            assert boards[0].is_safe(why.card)
        case Means.LEADS:
            assert first.target is HOME
            assert why.card not in moved
        case Means.LANDING:
            assert goes_on(moved)
        case Means.ROOM:
            assert boards[1].cells.count(None) > boards[0].cells.count(None)
            assert why.other in leaders[1 : why.within]


@pytest.mark.parametrize("autoplay", [True, False])
def test_nearly_every_hint_has_a_reason_and_each_is_true_of_its_line(autoplay):
    rng, reasons = Random(21), []
    for _ in range(16):
        start = Start(rng.randint(1, 32_000), rng.choice([2, 3, 4, 4]), autoplay)
        board = wander(start, rng, rng.choice([0, 2, 6])).board
        line = winning_line(board, autoplay=autoplay, budget=6_000).moves
        game = reduce(Game.play, line, Game.begin(Start.from_layout(board, autoplay=autoplay)))
        boards = list(game.boards())
        for at in range(len(line)):
            reasons.append(reason(boards[at], line[at:], autoplay=autoplay))
            if reasons[-1]:
                assert_true(reasons[-1], boards[at:], line[at:])
    assert len(reasons) > 300
    assert reasons.count(None) <= 0.05 * len(reasons)


@pytest.mark.parametrize(
    ("board", "line", "expected"),
    [
        (board_with("AC 9D"), "1a", Reason(Aim.HOME, 1, card("AC"), means=Means.DIGS)),
        (board_with("AC 5S 9D"), "1a 1b", Reason(Aim.HOME, 2, card("AC"), means=Means.DIGS)),
        (
            board_with("4D TC 5S", "AH 9D"),
            "1a 21",
            Reason(Aim.UNCOVER, 1, card("TC"), means=Means.DIGS, other=card("9D")),
        ),
        (
            board_with("9D 8S", "TC", "4H QH"),
            "12 31",
            Reason(Aim.COLUMN, 1, column=Place.COLUMN_1, means=Means.DIGS),
        ),
        (
            board_with("TC", "AH 8S", cells="9D - - -"),
            "a1 21",
            Reason(Aim.HOME, 2, card("AH"), means=Means.LANDING, other=card("8S")),
        ),
        (
            board_with("TC", "AH 5S", cells="9D"),
            "a1 2a",
            Reason(Aim.HOME, 2, card("AH"), means=Means.ROOM, other=card("5S")),
        ),
        (Board.from_code("KC/KD///////--"), "1h", Reason(Aim.WIN, 1)),
        (board_with("TC", cells="- 9D - -"), "ba", None),
        (board_with(), "", None),
    ],
)
def test_the_reason_is_what_would_fail_without_the_move(board, line, expected):
    assert reason(board, [move_from(move) for move in line.split()], autoplay=True) == expected
