from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from core import errors
from core.deals import deal
from core.game import MAX_MOVES, Game, Start
from core.moves import Place, move_from
from tests.core.importing.samples import LONGEST_RUN_6729
from tests.core.positions import cards, games, play_on, played, refusal


def test_the_walkthrough():
    game = Game.begin(Start(6729, autoplay=False))
    game = play_on(game, "2")
    assert game.board.homes == (0, 0, 0, 1)
    game = play_on(game, "8")
    assert (game.board.homes, game.board.cells, game.cursor) == ((0, 0, 0, 2), (None,) * 4, 2)
    game = play_on(game, "5")
    assert game.board.run(Place("2")) == cards("TC 9D")
    assert list(map(str, game.line)) == ["2h", "8h", "52"]


def test_autoplay_waits_for_the_first_move_and_is_free_and_undone_with_it():
    assert Game.begin(Start(6729)).board == deal(6729)
    game = played(Start(6729), "1a")
    assert (game.board.homes, len(game.line)) == ((0, 0, 0, 2), 1)
    assert game.seek(0).board == deal(6729)


def test_without_autoplay_nothing_goes_home_by_itself():
    assert played(Start(6729, autoplay=False), "1a").board.cards_home == 0


def test_a_new_move_replaces_those_undone():
    undone = played(Start(6729), "1a 3b 3c").seek(1)
    assert (len(undone.line), undone.undone) == (1, 2)
    assert undone.play(move_from("4d")) == played(Start(6729), "1a 4d")


def test_undo_and_redo_stop_at_the_ends():
    game = played(Start(6729), "1a 3b")
    assert game.seek(-5).cursor == 0
    assert game.seek(-5).seek(99) == game


def test_a_won_game_takes_no_more_moves():
    game = played(Start(6729), LONGEST_RUN_6729)
    assert game.board.is_won
    assert isinstance(refusal(game.play, move_from("12")), errors.AlreadyWon)
    assert isinstance(refusal(play_on, game, "K♠"), errors.AlreadyWon)


def test_a_game_holds_5000_moves():
    game = played(Start(6729), "1a")
    line = game.moves + (move_from("ab"), move_from("ba")) * (MAX_MOVES // 2 - 1)
    full = replace(game, moves=line, cursor=len(line)).play(move_from("ab"))
    assert full.cursor == 5000
    assert refusal(full.play, move_from("ba")) == errors.GameTooLong(5000)


@given(games, st.lists(st.integers(0, 30), max_size=5))
def test_undo_and_redo_are_exact(game, cursors):
    history = [Game.begin(game.start)]
    for move in game.line:
        history.append(history[-1].play(move))
    assert list(game.boards()) == [then.board for then in history]
    for cursor in cursors:
        game = game.seek(cursor)
        then = history[min(cursor, len(history) - 1)]
        assert (game.board, game.line) == (then.board, then.line)
