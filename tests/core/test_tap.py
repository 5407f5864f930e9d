import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import errors
from core.moves import HOME, Move, Place
from core.tap import card_moves, tap
from tests.core.positions import board_with, boards, card, games, refusal

FULL = "KD KH KC QC"


@pytest.mark.parametrize(
    ("board", "move"),
    [
        pytest.param(board_with("9C AH", "2S", ""), "1h", id="home first"),
        pytest.param(
            board_with("9D 8C", "9H", "TC", ""), "13", id="then the longest run onto a card"
        ),
        pytest.param(board_with("8C", "", "9H", "9D"), "13", id="the leftmost of equals"),
        pytest.param(
            board_with("9D 8C", "TC", "9H", cells=FULL), "13", id="a shorter run for room"
        ),
        pytest.param(board_with("2C 9D 8C", "", ""), "12x2", id="then a run into an empty column"),
        pytest.param(board_with("9D 8C 7H", "", cells="-"), "12x2", id="as much of it as can go"),
        pytest.param(board_with("9D 8C", ""), "1a", id="but not a whole column"),
        pytest.param(board_with("2C 9D", "", cells="KD - -"), "1b", id="then the first empty cell"),
        pytest.param(board_with("2C 9D", "", cells=FULL), "12x1", id="then an empty column"),
        pytest.param(board_with("TC", "", cells="9D -"), "a1", id="from a cell onto a card"),
        pytest.param(board_with("", cells="9D -"), "a1x1", id="from a cell, never to a cell"),
    ],
)
def test_a_tap_takes_the_first_place_that_is_legal(board, move):
    assert str(tap(board, Place(move[0]))) == move


@pytest.mark.parametrize(
    ("board", "source", "count", "reason"),
    [
        (board_with("9D", "", cells=FULL), "1", None, errors.NowhereToGo(card("9D"))),
        (board_with(cells="9D -"), "a", None, errors.NowhereToGo(card("9D"))),
        (board_with(""), "1", None, errors.NothingThere(Place("1"))),
        (board_with("2C 9D 8C"), "1", 2, errors.NowhereToGo(card("9D"))),
        (board_with("2C 9D 8C", "TC", cells=FULL), "1", 2, errors.RunTooLong(2, 1)),
        (board_with("2C 9D 8C", "", cells=FULL), "1", 2, errors.RunTooLong(2, 1)),
    ],
)
def test_a_tap_that_can_go_nowhere_says_why(board, source, count, reason):
    assert refusal(tap, board, Place(source), count) == reason


@given(boards)
def test_a_tap_makes_a_legal_move_unless_only_idle_ones_are_left(board):
    legal = set(board.legal_moves())
    for source in filter(board.pile, board.places):
        try:
            made = tap(board, source)
        except errors.NowhereToGo:
            for move in (move for move in legal if move.source is source):
                assert move.target.is_cell if source.is_cell else len(board.pile(source)) == 1
        else:
            assert made in legal


@settings(max_examples=300)
@given(st.one_of(boards, games.map(lambda game: game.board)))
def test_card_moves_agree_with_the_rules_and_with_a_tap(board):
    offered = {card: (places, chosen) for card, places, chosen in card_moves(board)}
    for source in board.places:
        for count, each in enumerate(reversed(board.pile(source)), 1):
            places, chosen = offered.pop(each, ([], None))
            legal = [to for to in (*board.places, HOME) if board.allows(Move(source, to, count))]
            assert sorted(places) == sorted(legal)
            fits = [to for to in legal if to.is_column and board.pile(to)]
            if bool(fits) and not board.is_safe(each) if HOME in legal else len(fits) > 1:
                assert chosen is None
            elif chosen:
                assert tap(board, source, count).target is chosen
            else:
                refusal(tap, board, source, count)
    assert not offered
