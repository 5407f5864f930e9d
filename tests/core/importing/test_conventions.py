import pytest

from core.errors import CellTaken, NoSuchCell
from core.game import Start
from core.importing import Convention, errors, read_game
from core.moves import Place
from tests.core.importing.samples import CELLS_PLUS_ONE_6735, LONGEST_RUN_6729, ONE_CARD_6729
from tests.core.positions import card


@pytest.mark.parametrize(
    ("start", "moves", "convention"),
    [
        (Start(6729), LONGEST_RUN_6729, Convention.LONGEST_RUN),
        (Start(6735), CELLS_PLUS_ONE_6735, Convention.CELLS_PLUS_ONE),
        (Start(6729, autoplay=False), ONE_CARD_6729, Convention.ONE_CARD),
    ],
)
def test_the_convention_that_wins_is_taken_and_decides_autoplay(start, moves, convention):
    imported = read_game(f"{start.number} {moves}")
    assert imported.convention is convention
    assert imported.game.start == start
    assert imported.game.board.is_won
    assert imported.game.seek(0).seek(len(moves.split())) == imported.game


def test_an_unfinished_line_is_taken_if_it_is_legal():
    imported = read_game("#6729\n2h 8h 1a")
    assert (imported.game.cursor, imported.game.start.autoplay) == (3, False)


def test_without_moves_autoplay_is_on():
    imported = read_game("#6729")
    assert (imported.game.start.autoplay, imported.convention) == (True, None)


@pytest.mark.parametrize(
    ("text", "bad"),
    [
        ("#6729\n2h 8h 1a 3a", errors.BadMove(4, "3a", CellTaken(Place.CELL_A, card("KC")))),
        ("#6729 hard\n1d", errors.BadMove(1, "1d", NoSuchCell(Place.CELL_D, 3))),
    ],
)
def test_the_bad_move_is_that_of_the_reading_that_gets_furthest(text, bad):
    with pytest.raises(errors.BadMove) as refusal:
        read_game(text)
    assert repr(refusal.value) == repr(bad)


@pytest.mark.parametrize("extra", ["", "12", "ah bh 3h"])
@pytest.mark.parametrize(
    ("number", "moves"),
    [(6729, LONGEST_RUN_6729), (6735, CELLS_PLUS_ONE_6735), (6729, ONE_CARD_6729)],
    ids=range(3),
)
def test_moves_after_the_win_are_counted_as_unused(number, moves, extra):
    imported = read_game(f"#{number}\n{moves}{extra}")
    assert (imported.game, imported.unused) == (
        read_game(f"#{number}\n{moves}").game,
        len(extra.split()),
    )
    assert imported.game.board.is_won


def test_a_heading_that_names_autoplay_is_held_to():
    with pytest.raises(errors.BadMove):
        read_game(f"#6729 autoplay off\n{LONGEST_RUN_6729}")
