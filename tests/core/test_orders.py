import pytest

from core import errors
from core.moves import Place
from tests.core.notation.words import read_orders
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


#: A 6 fits a 7, and column 6 fits column 7. Either black 9 fits the 10♥.
RANKS = board_with("6H", "7S", "9C", "9S", "TH", "JD", "QC", "AD", cells="- - - KH")


@pytest.mark.parametrize(
    ("text", "move"),
    [
        *(
            (text, "12")
            for text in ("red six on black seven", "a red 6 on a black 7", "6♥ on the 7")
        ),
        *(
            (text, "12")
            for text in ("the 6 on the 7", "6 merah di 7 hitam", "one to two", "1 on 2")
        ),
        *((text, "67") for text in ("6 to 7", "67", "6 ke 7", "column 6 on 7", "from 6 onto 7")),
        *((text, "67") for text in ("jack on queen", "j on q", "column six to seven")),
        *((text, "8h") for text in ("ace home", "play the ace", "red ace to the foundation")),
        ("the 9 from column 4 to the 10", "45"),
        ("9 on 10 from 3", "35"),
        ("9♠ on 10", "45"),
        ("park the red jack", "6a"),
    ],
)
def test_a_card_may_be_named_in_part_where_one_move_fits(text, move):
    assert resolve(text, RANKS) == move


@pytest.mark.parametrize(
    ("text", "spellings"),
    [
        *((text, ("67", "6♥ 7♠")) for text in ("put 6 on 7", "6 onto 7", "6 di 7", "six to seven")),
        ("9 on 10", ("9♣ 10♥", "9♠ 10♥")),
        ("park the black nine", ("9♣ a", "9♠ a")),
    ],
)
def test_where_several_fit_each_is_spelled_out(text, spellings):
    assert refusal(resolve, text, RANKS) == errors.SeveralFit(spellings)


def test_digits_are_ranks_only_where_the_cards_fit_and_never_silently():
    assert resolve("6 on 7", board_with("6H", "7H", "", "", "", "JD", "QC")) == "67"
    assert resolve("6 on 7", board_with("", "", "", "", "", "6D", "7C")) == "67"
    assert refusal(resolve, "6 on 7", board_with("6H", "7S")) == errors.SeveralFit(("67", "6♥ 7♠"))
    assert type(refusal(resolve, "6 on 7", board_with("6H", "7H"))) is errors.DoesNotFit


@pytest.mark.parametrize("text", ["black 6 → red 7", "king → 5", "the 2 → h"])
def test_where_none_fits_the_words_are_given_back(text):
    assert refusal(resolve, text, RANKS) == errors.NothingFits(text)


def test_any_cell_needs_an_empty_one():
    assert isinstance(refusal(resolve, "1 cell", board_with("9D", cells="QD")), errors.CellsFull)


@pytest.mark.parametrize("text", ["5", "52", "52x3", "5 cell", "9♦", "9♦ 10♣", "9♦ h", "9♦ 3x2"])
def test_an_order_is_written_as_it_can_be_typed(text):
    assert str(read_orders(text)[0]) == text
