from itertools import islice

from core.board import Board
from core.puzzles import puzzle
from scripts import list_puzzles
from scripts.list_puzzles import LIST, is_a_puzzle, more_entries


def test_it_writes_the_same_list_from_any_point():
    whole = list(islice(more_entries([], 1000), 5))
    assert list(islice(more_entries(whole[:2], 1000), 3)) == whole[2:]


def test_it_goes_on_from_the_shipped_list():
    shipped = LIST.read_text().splitlines()
    assert list(more_entries(shipped, 1000)) == []
    assert int(next(more_entries(shipped, 1001)).split()[1]) > int(shipped[-1].split()[1])


def test_it_only_appends(tmp_path, monkeypatch):
    file = tmp_path / "puzzles.txt"
    monkeypatch.setattr(list_puzzles, "LIST", file)
    texts = []
    for each in ("1", "1", "2"):
        monkeypatch.setattr("sys.argv", ["list_puzzles", "--each", each])
        list_puzzles.main()
        texts.append(file.read_text())
    assert [text.count("\n") for text in texts] == [3, 3, 6]
    assert texts[2].startswith(texts[0])


def test_a_length_that_can_be_beaten_is_no_puzzle():
    first = puzzle(1)
    assert is_a_puzzle(first.board, first.moves)
    assert not is_a_puzzle(first.board, first.moves + 1)


def test_many_first_moves_make_no_puzzle(monkeypatch):
    monkeypatch.setattr(list_puzzles, "PLAYERS", ())
    assert not is_a_puzzle(Board.from_code("QCKC/QDKD/QHKH/QSKS/////--------"), 4)


def test_an_obvious_win_is_no_puzzle(monkeypatch):
    board = Board.from_code("QCKC/KD/KH/KS/////--")
    assert not is_a_puzzle(board, 1)
    monkeypatch.setattr(list_puzzles, "PLAYERS", ())
    assert is_a_puzzle(board, 1)
