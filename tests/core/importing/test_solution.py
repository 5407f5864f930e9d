import pytest

from core.errors import GameTooLong
from core.game import MAX_MOVES, Start
from core.importing import errors, read_game
from tests.core.tables import played


@pytest.mark.parametrize(
    "moves",
    [
        "1a\n2h\n52",
        "1-a, 2-h, 5-2",
        "1 → a\n2 → h\n5 → 2",
        "1. 1a\n2. 2h\n3. 52",
        "1) 1a 2) 2h 3) 52",
        "Moves: 1a 2h 52",
        "K♣ a\nA♠ h\n9♦ 10♣",
        "1a 2h\n-----\n# now the run\n52\n\nGood luck!",
    ],
)
def test_moves_are_read_as_people_list_them(moves):
    assert read_game(f"#6729\n{moves}").game == played(Start(6729, autoplay=False), "1a 2h 52")


@pytest.mark.parametrize(
    ("moves", "line", "word"),
    [
        ("1a 3b\n52 2f", 3, "2f"),
        ("1a\n5\n3b", 3, "5"),
        ("1a 3b\nor else\n52", 3, "or"),
        ("1a 3b\nthen 52 wins", 3, "then"),
        ("1a\nhard", 3, "hard"),
        ("1a 9d 3b", 2, "9d"),
    ],
)
def test_what_is_not_a_move_is_named_with_its_line(moves, line, word):
    with pytest.raises(errors.UnknownText) as refusal:
        read_game(f"#6729\n{moves}")
    assert refusal.value == errors.UnknownText(line, word)


def test_an_import_may_be_as_long_as_a_game_and_no_longer():
    longest = "#6729\n1a " + "ab ba " * (MAX_MOVES // 2 - 1) + "ab"
    assert read_game(longest).game.cursor == MAX_MOVES
    with pytest.raises(errors.BadMove) as refusal:
        read_game(longest + " ba")
    assert refusal.value == errors.BadMove(MAX_MOVES + 1, "ba", GameTooLong(MAX_MOVES))
