import json
import os
import pty
import signal
import subprocess
import sys
from contextlib import suppress
from subprocess import PIPE

import pytest
import typer
from typer.testing import CliRunner

from bot.cli.solve import solve
from core.deals import deal
from core.importing import MAX_BYTES
from core.moves import move_from
from tests.core.solver.lines import assert_wins

COMMAND = [sys.executable, "-c", "import typer; from bot.cli.solve import solve; typer.run(solve)"]


def run(*arguments):
    app = typer.Typer()
    app.command()(solve)
    return CliRunner().invoke(app, [str(argument) for argument in arguments])


def answers(*arguments):
    result = run(*arguments, "--json")
    assert (result.exit_code, result.stderr) == (0, "")
    return [json.loads(line) for line in result.stdout.splitlines()]


def moves(answer):
    return [move_from(move) for move in answer["moves"]]


def layout(board):
    return "".join(" ".join(card.code for card in column) + "\n" for column in board.columns)


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "game.txt").write_text(text)
        return tmp_path / "game.txt"

    return save


def test_each_target_gets_a_line_in_order():
    found = answers("11982", "#617", "1-1200", "6,729", "--jobs", 3)
    assert [answer["deal"] for answer in found] == [11982, 617, *range(1, 1201), 6729]
    assert found[0] == {"deal": 11982, "verdict": "unwinnable", "moves": []}
    for answer in found[1::100]:
        assert answer["verdict"] == "winnable"
        assert_wins(deal(answer["deal"]), moves(answer))


def test_cells_and_short_reach_the_solver():
    assert answers(1, "--cells", 0)[0]["verdict"] == "unwinnable"
    (quick,), (short,) = answers(1, "--cells", 3), answers(1, "--cells", 3, "--short")
    assert_wins(deal(1, 3), moves(short))
    assert len(short["moves"]) < len(quick["moves"])


def test_shortest_says_whether_the_line_is_proven(saved):
    won, lost, from_file = answers(1008, 11982, saved(layout(deal(1008))), "--shortest")
    assert (len(won["moves"]), won["proven"]) == (31, True)
    assert_wins(deal(1008), moves(won))
    assert lost == {"deal": 11982, "verdict": "unwinnable", "moves": [], "proven": False}
    assert from_file == won | {"deal": None}
    assert answers(1, "--cells", 0, "--shortest")[0]["verdict"] == "unwinnable"
    assert run(1008, "--shortest").stdout.startswith("#1008: winnable in 31 moves (the fewest, pro")


def test_shortest_calls_an_unproven_line_the_best_known(monkeypatch):
    monkeypatch.setattr("core.solver.POSITIONS_PER_MEGABYTE", 10)
    assert answers(1005, "--shortest")[0]["proven"] is False
    assert " moves (best known): " in run(1005, "--shortest").stdout


def test_without_json_it_writes_for_people():
    line = answers(1)[0]["moves"]
    expected = f"#1: winnable in {len(line)} moves: {' '.join(line)}\n#11982: unwinnable\n"
    assert run(1, 11982).stdout == expected


def test_a_layout_has_no_deal_number(saved):
    (answer,) = answers(saved(layout(deal(617))))
    assert answer["deal"] is None
    assert_wins(deal(617), moves(answer))


def test_a_saved_game_is_solved_from_where_it_stands_with_its_own_cells(saved):
    (answer,) = answers(saved("#1 hard\n3a\n"))
    assert answer["deal"] is None
    assert_wins(deal(1, 3).play(move_from("3a"), autoplay=True), moves(answer))


def test_a_files_moves_may_be_in_the_words_of_any_language(saved):
    moves = "put column 1 in a cell\npindahkan kolom 3 ke sel"
    assert answers(saved(f"#6729\n{moves}")) == answers(saved("#6729 1a 3b"))


def test_no_verdict_is_given_on_moves_that_were_not_read(saved):
    result = run(saved("#6729\nking of clubs up"))
    assert (result.exit_code, result.stdout) == (2, "")
    assert "line 2" in result.stderr


def test_a_title_that_is_passed_over_is_named_beside_the_results(saved):
    result = run(saved("#617 won with 2 cells\n"), "--json")
    assert (result.exit_code, json.loads(result.stdout)["deal"]) == (0, 617)
    assert "“won with 2 cells” (line 1)" in result.stderr


def test_cells_overrides_a_file(saved):
    assert answers(saved("#1 hard")) == answers(1, "--cells", 3)
    assert answers(saved(layout(deal(1))), "--cells", 0)[0]["verdict"] == "unwinnable"
    assert answers(saved("#1 hard"), "--cells", 4) == answers(1)


def assert_refused(result, reason):
    assert (result.exit_code, result.stdout) == (2, "")
    assert reason in result.stderr
    assert result.stderr.count("\n") == 1


@pytest.mark.parametrize(
    ("target", "reason"),
    [
        ("0", "from 1 to 2,147,483,647"),
        ("1-99999999999", "from 1 to 2,147,483,647"),
        ("9-3", "Try 3-9"),
        ("1-", "a range such as 1-32000"),
        ("nowhere.txt", "a file that exists"),
        ("/", "can't be read as a file"),
    ],
)
def test_a_bad_target_is_refused_in_one_line_before_anything_is_solved(target, reason):
    assert_refused(run(1, target), reason)


def test_a_bad_file_is_refused_with_the_cause(saved):
    assert_refused(run(saved(layout(deal(617)).replace("7D", "7S"))), "7♦")
    assert_refused(run(saved(" " * (MAX_BYTES + 1))), "256 kB")
    assert_refused(run(saved("#1\n3d\n"), "--cells", 3), "--cells 3")


@pytest.mark.parametrize(("stop", "code"), [("interrupt", 130), ("close the pipe", 141)])
def test_it_streams_and_stops_quietly(stop, code):
    with subprocess.Popen([*COMMAND, "1-1000000"], stdout=PIPE, stderr=PIPE) as process:
        assert process.stdout.readline().startswith(b"#1: winnable")
        if stop == "interrupt":
            process.send_signal(signal.SIGINT)
            process.stdout.read()
        else:
            process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", code)


def test_a_terminal_gets_a_progress_bar_that_stays_out_of_the_results():
    screen, terminal = pty.openpty()
    command, settings = [*COMMAND, "1-20", "--json"], os.environ | {"TERM": "xterm"}
    with subprocess.Popen(command, stdout=PIPE, stderr=terminal, env=settings) as process:
        os.close(terminal)
        shown = b""
        with open(screen, "rb", buffering=0) as reader, suppress(OSError):
            while chunk := reader.read(4096):
                shown += chunk
        assert [json.loads(line)["deal"] for line in process.stdout] == list(range(1, 21))
    assert b"20/20" in shown
