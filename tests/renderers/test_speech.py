import pytest

from bot.locales import LANGUAGES, translator
from core.deals import deal
from core.moves import move_from
from renderers.scene import Scene
from renderers.speech import describe


def test_a_board_is_read_out_pile_by_pile():
    board = deal(6729).play(move_from("5b"), autoplay=True)
    lines = describe(Scene(board), translator("en")).splitlines()
    assert lines[:2] == ["Cells: a empty, b 9 of diamonds, c empty, d empty.", "Home: 2 of spades."]
    assert lines[7] == (
        "5: 2 of diamonds, queen of diamonds, jack of spades, 8 of diamonds, jack of hearts."
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_full_board_fits_discords_alt_text(language):
    assert len(describe(Scene(deal(1)), translator(language))) <= 1024
