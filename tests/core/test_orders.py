import pytest

from core import errors
from core.moves import Place
from core.notation import read_orders
from tests.core.positions import board_with, card, refusal

BOARD = board_with(
    "4C 9D 8C 7H", "TC", "", "9H", "3D 2S", "8S", cells="QD - - -", homes=(0, 0, 0, 1)
)


def resolve(text, board=BOARD):
    (order,) = read_orders(text)
    return str(order.resolve(board))


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("1", "12"),
        ("1 4", "14"),
        ("1 4 x2", "14"),
        ("1 3", "13x3"),
        ("13x2", "13x2"),
        ("1 cell", "1b"),
        ("9♦", "12"),
        ("8♣", "14"),
        ("7♥", "16"),
        ("9♦ 10♣", "12"),
        ("8♣ 3", "13x2"),
        ("1 9♥", "14"),
        ("Q♦", "a7"),
        ("2♠ h", "5h"),
        ("2♠ A♠", "5h"),
    ],
)
def test_an_order_means_one_exact_move(text, move):
    assert resolve(text) == move


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("4♣", errors.Covered(card("4C"), card("7H"))),
        ("2♠ 3♦", errors.Covered(card("3D"), card("2S"))),
        ("10♣ Q♦", errors.NotInAColumn(card("QD"))),
        ("7♥ A♠", errors.NotInAColumn(card("AS"))),
        ("A♠", errors.StaysHome()),
        ("9♦ a", errors.OneCardOnly(Place("a"))),
        ("8♣ 10♣", errors.DoesNotFit(card("8C"), Place("2"), card("TC"))),
        ("8♣ 3 x3", errors.NotARun(Place("1"), 3, 2)),
    ],
)
def test_an_order_that_cant_be_followed_says_why(text, reason):
    assert repr(refusal(resolve, text)) == repr(reason)


def test_any_cell_needs_an_empty_one():
    assert isinstance(refusal(resolve, "1 cell", board_with("9D", cells="QD")), errors.CellsFull)


@pytest.mark.parametrize("text", ["5", "52", "52x3", "5 cell", "9♦", "9♦ 10♣", "9♦ h", "9♦ 3x2"])
def test_an_order_is_written_as_it_can_be_typed(text):
    assert str(read_orders(text)[0]) == text
