import cProfile
import re
from contextlib import suppress

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from core.errors import BadDeal
from core.export import export_game
from core.game import Start
from core.importing import errors
from tests.core.importing.samples import BANNER, COLUMNS, LONGEST_RUN_6729, ROWS
from tests.core.notation.words import read_game
from tests.core.positions import games, played


def test_moves_alone_are_played_on_the_fallback_start():
    imported = read_game(LONGEST_RUN_6729, start=Start(6729, autoplay=False))
    assert imported.assumed_start
    assert imported.game == played(Start(6729), LONGEST_RUN_6729)


@pytest.mark.parametrize("start", [None, Start(1)])
def test_moves_that_fit_no_start_ask_for_one(start):
    with pytest.raises(errors.NoStart):
        read_game(LONGEST_RUN_6729, start=start)


def test_a_text_that_names_its_deal_ignores_the_fallback():
    imported = read_game("#1 3a", start=Start(6729))
    assert (imported.game.start, imported.assumed_start) == (Start(1), False)


def test_a_number_that_looks_like_a_move_is_whichever_plays():
    assert read_game("83\n53\n1a", start=Start(617)).game.start == Start(617)
    assert read_game("24 1a 2b", start=Start(6729)).game.start == Start(24)
    assert read_game("83 53 1a", start=Start(617)).game.start == Start(617)


@pytest.mark.parametrize(("text", "start"), [("83 1a", Start(617)), ("83 53 1a", None)])
def test_a_number_that_plays_both_ways_or_neither_is_not_guessed(text, start):
    with pytest.raises(errors.DealOrMove) as refusal:
        read_game(text, start=start)
    assert refusal.value.number == 83


PIECES = [
    *[
        "#617",
        "617",
        "24",
        "hard",
        "cells=2",
        "FC:",
        "Founds:",
        ":",
        "1:",
        "1.",
        "-",
        "--",
        "H-5",
        "5d",
        "ah",
        "52",
        "52x3",
        "10♦",
        "♠",
        "title",
        "Move:",
    ],
    *("\n", " ", ",", "\t", "autoplay off", "a b c d h h h h\n", "1 2 3 4 5 6 7 8\n"),
    *(
        "column 1",
        "to",
        "cell",
        "ace of spades",
        "3r",
        "7f",
        "0C",
        "Step 1:",
        "[[",
        "]]",
        "Moves: 12",
    ),
    *(BANNER, "=" * 20, COLUMNS, ROWS),
]


@st.composite
def damaged_games(draw):
    text = draw(games.map(export_game) | st.sampled_from([COLUMNS, ROWS]))
    at = draw(st.integers(0, len(text)))
    return text[:at] + draw(st.sampled_from(PIECES)) + text[at + draw(st.integers(0, 9)) :]


@settings(max_examples=300)
@given(st.binary() | st.text() | st.lists(st.sampled_from(PIECES)).map(" ".join) | damaged_games())
def test_any_input_gives_a_sound_game_or_one_of_our_errors(data):
    with suppress(errors.BadImport, BadDeal):
        game = read_game(data, start=Start(6729)).game
        assert game.board.from_code(game.start.board.code) == game.start.board
        assert game.seek(0).seek(game.cursor) == game


SPELLINGS = ["{}{}", "{} to {}", "move {} onto {}", "{} goes over towards {}", "then maybe {}{}"]


@given(games, st.data())
def test_no_move_is_dropped_however_it_is_worded(game, data):
    spellings = st.sampled_from(SPELLINGS)
    lines = [data.draw(spellings).format(move.source, move.target) for move in game.line[:6]]
    # Only `b goes over towards c` is too vague to be seen as a move.
    assume(all(re.search(r"\d.* \d|\w\w$| to |onto", line) for line in lines))
    heading = export_game(game.seek(0))
    with suppress(errors.BadImport):
        read = read_game("\n".join([heading, *lines]))
        assert read.game.cursor == len(lines)


REPEATED = ("1a ", "1", "a\n", "column 1 to ", "word 1 ", ": ", "fc: -\n", "[", "5c 9s\n", "#1 ")


@pytest.mark.parametrize("piece", REPEATED)
def test_the_work_grows_with_the_size_and_no_faster(piece):
    """Calls are counted, so that a busy machine changes nothing. The benchmark takes the time."""

    def calls(size):
        with cProfile.Profile() as profile, suppress(errors.BadImport, BadDeal):
            read_game(f"#6729\n{COLUMNS}" + piece * (size // len(piece)))
        return sum(entry.callcount for entry in profile.getstats())

    calls(100)
    assert calls(16_000) < 9 * calls(2_000)
