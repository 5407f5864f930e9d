"""`benchmarks.importing` measures the cost. These check the answers."""

import json

import pytest

from bot.locales.words import vocabulary
from core.game import MAX_MOVES
from core.importing import MAX_BYTES, errors, read_game
from tests.core.importing.large import filled, hard_cases, longest_games, with_notes

GAMES, HARD_CASES = longest_games(), hard_cases()


@pytest.mark.parametrize("form", GAMES)
def test_the_longest_game_is_within_the_budget_in_each_form(form):
    assert read_game(GAMES[form], vocabulary=vocabulary()).game.cursor == MAX_MOVES


def test_a_game_may_have_many_pages_of_notes():
    text = with_notes(100_000)
    imported = read_game(text, vocabulary=vocabulary())
    assert imported.game.board.is_won
    assert len(imported.passed_over) == text.count("Attempt")


@pytest.mark.parametrize("padding", ["\n", " ", "\u0301"])
def test_padding_up_to_the_size_limit_is_no_reason_to_refuse(padding):
    assert read_game(filled(padding, "#6729\n1a\n")).game.cursor == 1


@pytest.mark.parametrize(
    "name",
    ["tiny lines", "tiny lines that differ", "cards", "moves", "notes", "nested JSON", "UTF-16"],
)
def test_far_more_than_a_game_is_refused_as_too_much(name):
    assert len(HARD_CASES[name]) <= MAX_BYTES
    with pytest.raises(errors.TooBig):
        read_game(HARD_CASES[name], vocabulary=vocabulary())


def test_a_character_that_stands_for_a_phrase_is_not_spelled_out():
    assert read_game("#6729\n\ufdfa\n⑴ 1a").passed_over == ((2, "\ufdfa"),)


async def test_the_command_refuses_in_one_line_and_the_chat_in_the_players_language(
    machine, tmp_path
):
    (tmp_path / "notes.txt").write_bytes(HARD_CASES["notes"])
    solved = await machine.run("solve", "notes.txt")
    assert (solved.code, solved.out) == (2, "")
    [line] = solved.err.splitlines()
    assert "Send just the deal and its moves" in line

    text = "/import " + HARD_CASES["tiny lines"].decode()
    request = json.dumps({"text": text, "locale": "id"}) + "\n"
    chatted = await machine.run("chat", "--json", typed=request.encode())
    assert "Kirim meja dan langkahnya saja" in json.loads(chatted.out)["text"]
