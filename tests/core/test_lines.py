from hypothesis import given

from core.lines import Area, CardMove, by_card, by_place, unordered
from tests.core.positions import board_with, boards, card


@given(boards)
def test_a_move_named_by_its_card_leads_to_the_same_position(board):
    for move in board.legal_moves():
        same = by_place(board, by_card(board, move))
        after = board.play(same) if same else board
        assert unordered(after) == unordered(board.play(move))
        assert same is None or same == board.exact(same)


def test_a_buried_card_does_not_move_and_nor_does_its_twin_instead():
    board = board_with("9D 2C 9H", "TC")
    assert by_place(board, CardMove(card("9D"), card("TC"))) is None
    assert by_place(board, CardMove(card("9D"), Area.CELL)) is None
