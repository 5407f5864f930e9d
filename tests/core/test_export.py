from hypothesis import given
from hypothesis import strategies as st

from core.export import export_game
from core.game import Game, Start
from core.importing import read_game
from tests.core.importing.samples import COLUMNS, LONGEST_RUN_6729, flat
from tests.core.positions import games, played


def test_a_game_is_its_number_and_ten_moves_to_a_line():
    game = played(Start(6729), LONGEST_RUN_6729).seek(12)
    assert export_game(game) == "#6729\n1a 3b 3c 8d 83 83 68 68 b8 1b\n61 52"


def test_the_heading_names_a_hard_game_and_autoplay_off():
    assert export_game(played(Start(6729, 3, False), "2h")) == "#6729 hard autoplay off\n2h"


def test_a_move_into_an_empty_column_has_its_count():
    assert " 46x2 " in export_game(played(Start(6729), LONGEST_RUN_6729))


def test_a_hidden_number_gives_way_to_the_layout():
    assert export_game(played(Start(6729), "1a"), hide_number=True).splitlines() == [
        "Foundations: C-0 D-0 H-0 S-0",
        "Freecells: - - - -",
        *(f": {column}" for column in COLUMNS.splitlines()),
        "1a",
    ]


def test_a_game_without_moves_is_its_heading_alone():
    assert export_game(Game.begin(Start(6729))) == "#6729"


@given(games, st.sampled_from([str, flat]))
def test_an_export_reads_back_as_the_same_game(game, paste):
    assert read_game(paste(export_game(game)), start=Start(1)).game == game


@given(games, st.sampled_from([str, flat]))
def test_an_export_without_its_number_reads_back_on_the_same_cards(game, paste):
    back = read_game(paste(export_game(game, hide_number=True))).game
    assert back.start == Start.from_layout(game.start.board, autoplay=game.start.autoplay)
    assert back.line == game.line
