import subprocess

import pytest

from core.deals import deal
from core.export import export_game
from core.game import Game, Start
from core.importing import Convention, errors, read_game
from tests.core.importing.samples import (
    BANNER,
    COLUMNS,
    LONGEST_RUN_6729,
    ONE_CARD_6729,
    REPORT,
    flat,
)
from tests.core.positions import played

OUTPUT = f"{BANNER}\n\n{ONE_CARD_6729}{REPORT}"


@pytest.mark.parametrize("above", ["#6729\n", "6729\n", "#6729 from the solver\n", COLUMNS])
def test_the_solvers_moves_are_played_on_the_deal_above_them(above):
    imported = read_game(above + OUTPUT)
    assert imported.game.board.is_won
    assert (imported.convention, imported.game.start.autoplay) == (Convention.ONE_CARD, False)


def test_the_output_survives_the_loss_of_line_breaks():
    assert read_game(flat("#6729\n" + OUTPUT)).game.board.is_won


def test_the_solvers_first_move_is_never_a_deal_number():
    with pytest.raises(errors.NoStart):
        read_game(f"{BANNER}\n83 1a")


def test_moves_in_sentences_count_places_from_zero():
    steps = ["Move a card from stack 1 to freecell 1", "Move 1 cards from stack 4 to stack 1"]
    text = f"#6729\n{BANNER}\n" + f"\n{'=' * 20}\n".join(steps)
    assert read_game(text).game == played(Start(6729, autoplay=False), "2b 52")


def test_two_outputs_are_refused():
    with pytest.raises(errors.SeveralGames):
        read_game("#6729\n" + OUTPUT + OUTPUT)


POSITION = "Foundations: H-0 C-0 D-0 S-0\nFreecells:\n" + COLUMNS + f"\n{'=' * 20}\n\n"


@pytest.mark.parametrize("above", ["", f"{BANNER}\n", f"#6729\n{BANNER}\n"])
def test_positions_without_moves_are_refused(above):
    with pytest.raises(errors.PositionsOnly):
        read_game(above + POSITION * 2 + REPORT)


def test_what_is_added_below_the_output_is_played_or_refused():
    text = f"{BANNER}\n{POSITION}Move: 1a\n{POSITION}{REPORT}"
    assert read_game(text + "2h 8h").game.cursor == 3
    with pytest.raises(errors.UnknownText):
        read_game(text + "and maybe 2h")


def run(command, text=None):
    done = subprocess.run(command.split(), input=text, capture_output=True, text=True, check=True)
    return done.stdout


@pytest.mark.reference
@pytest.mark.usefixtures("reference")
class TestWithFreecellSolver:
    @pytest.mark.parametrize("number", [1, 2, 24, 617, 1941])
    @pytest.mark.parametrize("options", ["-m -snx", "-m -snx -p -t", "-m", "-m -snx -sam -p -t"])
    def test_its_solution_wins_after_a_number_or_a_layout(self, number, options):
        layout = run(f"make-microsoft-freecell-board {number}")
        output = run(f"fc-solve -l lg {options}", layout)
        for above in (f"#{number}\n", f"{number}\n", layout):
            game = read_game(above + output).game
            assert game.start.board == deal(number)
            assert game.board.is_won

    @pytest.mark.parametrize("options", ["-m -snx -sam", "-m -snx -sam -p", "-m -sam -p -t"])
    def test_output_with_positions_needs_nothing_added(self, options):
        board = played(Start(6729), LONGEST_RUN_6729).seek(26).board
        layout = export_game(Game.begin(Start.from_layout(board))) + "\n"
        game = read_game(run(f"fc-solve {options}", layout)).game
        assert game.start.board == board
        assert game.board.is_won

    def test_a_whole_game_with_positions_fits_the_size_limit(self):
        output = run("fc-solve -sam", run("make-microsoft-freecell-board 617"))
        assert read_game(output).game.board.is_won

    def test_its_transposed_layout_is_read_as_rows(self):
        assert read_game(run("transpose-freecell-board -", COLUMNS)).game.board == deal(6729)
