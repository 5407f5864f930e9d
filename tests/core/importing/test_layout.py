import json
import re
from functools import partial
from itertools import zip_longest

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.deals import deal
from core.game import Start
from core.importing import errors
from core.moves import move_from
from renderers.scene import Scene
from renderers.text import render_text
from tests.core.importing.samples import COLUMNS, LONGEST_RUN_6729, ROWS, flat
from tests.core.notation.words import read_game
from tests.core.positions import boards, cards, played

MID_GAME = played(Start(6729), LONGEST_RUN_6729).seek(23).board


def each_line(form, text):
    return "\n".join(form.format(i, line) for i, line in enumerate(text.splitlines(), start=1))


def symbols(text):
    return text.translate(str.maketrans("CDHS", "♣♦♥♠")).replace("T", "10")


def top(board):
    homes = (f"{suit}-{'0A23456789TJQK'[n]}" for suit, n in zip("CDHS", board.homes, strict=True))
    cells = (card.code if card else "-" for card in board.cells)
    return f"Founds: {' '.join(homes)}\nFC: {' '.join(cells)}\n"


def by_columns(board, empty=""):
    return "\n".join(" ".join(card.code for card in pile) or empty for pile in board.columns)


def by_rows(board, empty="  ", gap=" "):
    rows = zip_longest(*board.columns)
    return "\n".join(gap.join(card.code if card else empty for card in row) for row in rows)


def board_of(text):
    return read_game(text).game.board


def refusal_of(text):
    with pytest.raises(errors.BadImport) as refusal:
        read_game(text)
    return refusal.value


@pytest.mark.parametrize("layout", [COLUMNS, ROWS], ids=["columns", "rows"])
@pytest.mark.parametrize(
    "retype",
    [
        str,
        str.lower,
        symbols,
        lambda text: text.replace("T", "10"),
        lambda text: symbols(text).replace("♥", "❤️").replace("♠", "♠️"),
        lambda text: symbols(text).replace(" ", ""),
        lambda text: re.sub(r"(\w+)(\S)", r"\2\1", symbols(text)),
        lambda text: re.sub(r"(\w+)(\S)", r"\1 \2", symbols(text)),
        lambda text: text.replace(" ", ", "),
        lambda text: text.replace(" ", "\t"),
        lambda text: text.replace("\n", "\n\n"),
        lambda text: text.replace("TD ", "TD      "),
        lambda text: "My FreeCell game, 25 Dec\n-------\n\n" + text + "\nAny ideas?",
        lambda text: "Freecells:\nFoundations:\n\n" + text,
        lambda text: each_line(": {1}", text),
        lambda text: each_line("{0}. {1}", text),
        lambda text: each_line("| {1} |", text),
    ],
)
def test_a_deal_is_read_however_it_is_typed(layout, retype):
    assert read_game(retype(layout)).game.start == Start.from_layout(deal(6729))


@pytest.mark.parametrize("form", [": {1}", "{0}: {1}", "Column {0}: {1}", "C{0}: {1}"])
def test_marked_columns_survive_the_loss_of_line_breaks(form):
    game = read_game(flat(each_line(form, COLUMNS) + "\n2h 8h 1a")).game
    assert (game.start.board, game.cursor) == (deal(6729), 3)


@pytest.mark.parametrize(
    "form",
    [
        "pile: {1}",
        "Spalte {0}: {1}",
        "lane {1}",
        "T{0}:{1}",
        "Tableau #{0}: {1}",
        "pile_{0} = [{1}]",
        "Столбец {0} - {1}",
        "cards: {1}",
    ],
)
def test_any_one_word_may_label_the_columns(form):
    game = read_game(f"Layout:\n{each_line(form, COLUMNS)}\nMoves: 2h 8h\nMove: 3c").game
    assert (game.start.board, game.cursor) == (deal(6729), 3)
    assert board_of(top(MID_GAME) + each_line(form, by_columns(MID_GAME))) == MID_GAME


def test_each_column_may_have_a_label_of_its_own():
    lines = zip("ABCDEFGH", COLUMNS.splitlines(), strict=True)
    assert board_of("\n".join(f"{letter}: {line}" for letter, line in lines)) == deal(6729)


def test_a_word_of_a_move_labels_no_column():
    moves = "move KC a\nmove AS h\nmove 9D TC\nmove 2S AS\nmove 3C 4S"
    with pytest.raises(errors.BadMove) as refusal:
        read_game(f"autoplay off\n{COLUMNS}{moves}")
    assert refusal.value.number == 5


@pytest.mark.parametrize("write", [by_rows, by_columns])
@pytest.mark.parametrize(
    "row", ["KC 6H             2S", "KC 6H 2S", "2S -- -- -- KC 6H -- --", "KC 6H\n2S"]
)
def test_a_top_row_without_labels_is_asked_for_them(row, write):
    board = played(Start(6729, autoplay=False), "1a 3b 2h 8h").board
    assert refusal_of(f"Stuck!\n{row}\n{write(board)}") == errors.UnlabelledTop(2)
    assert board_of(f"Freecells: KC 6H\nFoundations: 2S\n{write(board)}") == board


@pytest.mark.parametrize(
    "layout",
    [
        by_columns(MID_GAME),
        by_columns(MID_GAME, "-"),
        each_line(": {1}", by_columns(MID_GAME)),
        by_rows(MID_GAME, "--"),
        by_rows(MID_GAME, "", ","),
        by_rows(MID_GAME),
        by_rows(MID_GAME, "", "\t"),
        each_line("Row {0}: {1}", by_rows(MID_GAME, "--")),
        "1  2  3  4  5  6  7  8\n" + by_rows(MID_GAME),
    ],
)
def test_a_game_in_progress_is_read_by_columns_or_rows(layout):
    assert board_of(top(MID_GAME) + layout) == MID_GAME
    assert board_of(layout + "\n" + top(MID_GAME)) == MID_GAME


@pytest.mark.parametrize(
    "labels",
    [
        "Foundations: H-0 C-0 D-0 S-2\nFreecells:      KC",
        "Homes: 2S\nCells: - KC - -",
        "Home AS 2S\nFree cells _ KC",
        "Rumah: ♠2  Sel bebas: - K♣",
        "     KC                 H-0 C-0 D-0 S-2\n--- --- --- --- ",
    ],
)
def test_cells_and_homes_are_read_as_people_label_them(labels):
    board = played(Start(6729), "1b").board
    assert board_of(f"{labels}\n{by_columns(board)}") == board


@pytest.mark.parametrize(
    ("line", "cells"), [("FC:", 4), ("FC: -", 4), ("FC: - - -", 3), ("hard", 3)]
)
def test_a_layout_has_four_cells_unless_the_text_spells_out_fewer(line, cells):
    assert board_of(f"{line}\n{COLUMNS}") == deal(6729, cells)


@given(boards, st.booleans())
def test_this_bots_own_text_board_is_read(board, letters):
    hint = next(board.legal_moves(), None)
    text = render_text(Scene(board, letters=letters, hint=hint))
    assert board_of(f"Deal 1 · 12 moves\nA♠ → home\n```\n{text}\n```\nMove up to 5 cards") == board


@given(boards, st.sampled_from([by_columns, by_rows]), st.sampled_from(["intact", "squeezed"]))
def test_a_layout_without_marks_is_read_right_or_refused(board, write, spaces):
    text = f"cells={len(board.cells)}\n{top(board)}{write(board)}"
    if spaces == "squeezed":
        text = "\n".join(" ".join(line.split()) for line in text.splitlines())
    try:
        outcome = board_of(text)
    except errors.UnclearLayout:
        outcome = None
    assert outcome in (board, None)


@pytest.mark.parametrize(
    ("text", "lines"), [(flat(COLUMNS), 1), (COLUMNS.replace("\n", " ", 1), 7)]
)
def test_cards_that_show_neither_columns_nor_rows_are_refused(text, lines):
    assert refusal_of(text) == errors.UnclearLayout(lines)


@pytest.mark.parametrize(
    ("text", "doubled", "missing"),
    [
        (COLUMNS.replace("KH", "KD"), "KD", "KH"),
        (COLUMNS.replace(" AS", ""), "", "AS"),
        (COLUMNS.replace("2S", "2S 5D"), "5D", ""),
        (ROWS.replace("KC AS 6H 3C", ""), "", "AS 3C 6H KC"),
        ("Founds: S-2\n" + COLUMNS, "AS 2S", ""),
        (COLUMNS.replace("KH", "KD") + "8h 2h\n1a 3b", "KD", "KH"),
        (flat(each_line(": {1}", COLUMNS.replace("KH", "KD")) + " 8h 1a"), "KD", "KH"),
    ],
)
def test_doubled_and_missing_cards_are_named(text, doubled, missing):
    assert refusal_of(text) == errors.WrongCards(cards(doubled), cards(missing))


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        (COLUMNS.replace("TD", "TX"), errors.UnknownText(1, "tx")),
        (COLUMNS.replace("3S", "35"), errors.UnknownText(4, "35")),
        (COLUMNS.replace("2S", "11S"), errors.UnknownText(8, "11s")),
        ("Founds: H-0 S-X\n" + COLUMNS, errors.UnknownText(1, "s-x")),
        ("FC: - - - - - -\n" + COLUMNS, errors.TooManyCells(6, 4)),
        (COLUMNS + "\n" + by_columns(deal(1)), errors.SeveralGames(10)),
        ("#1\n" + COLUMNS, errors.SeveralGames(2)),
    ],
)
def test_a_faulty_layout_is_refused_with_the_cause(text, refusal):
    assert refusal_of(text) == refusal


def test_a_layout_keeps_its_number_only_if_it_is_that_deal_unplayed():
    assert read_game("#6729\n" + ROWS).game.start == Start(6729)
    later = read_game(f"#6729 so far\n{top(MID_GAME)}{by_columns(MID_GAME)}")
    assert later.game.start == Start.from_layout(MID_GAME)


def test_moves_that_look_like_cards_are_moves_once_the_deck_is_whole():
    assert read_game(COLUMNS + "2h 8h\n1c 3d").game.cursor == 4


@pytest.mark.parametrize("form", ["{0}: {1}", "Row {0}: {1}"])
@pytest.mark.parametrize("empty", ["--", "  "])
def test_eight_numbered_rows_are_not_taken_for_columns(form, empty):
    board = played(Start(6729), "2h 52 54").board
    assert max(map(len, board.columns)) == 8
    assert board_of(top(board) + each_line(form, by_rows(board, empty))) == board


@pytest.mark.parametrize("layout", [COLUMNS, ROWS], ids=["columns", "rows"])
def test_a_ten_may_be_written_as_zero(layout):
    assert board_of(layout.replace("T", "0")) == deal(6729)


@pytest.mark.parametrize(("cells", "move"), [("KC", "1a"), ("\nKC", "1a"), ("- KC - -", "1b")])
def test_a_short_ninth_line_is_the_cells(cells, move):
    assert board_of(COLUMNS.replace(" KC", "") + cells) == Start(6729).board.play(
        move_from(move), autoplay=False
    )


@pytest.mark.parametrize("write", [json.dumps, partial(json.dumps, indent=2), str])
def test_a_layout_in_json_is_read(write):
    columns = [line.split() for line in COLUMNS.splitlines()]
    assert board_of(write(columns)) == board_of(write({"piles": columns})) == deal(6729)
    columns[0].pop()
    saved = {"moves": ["3a"], "tableau": columns, "free_cells": ["", "KC", "", ""]}
    game = read_game(write(saved)).game
    assert (str(game.start.board.cells[1]), game.cursor) == ("K♣", 1)


def test_json_may_have_comments_and_a_last_comma():
    piles = "".join(f"  {json.dumps(line.split())},\n" for line in COLUMNS.splitlines())
    assert board_of(f"// mine\n[\n  // from the left\n{piles}]") == deal(6729)


@pytest.mark.parametrize("autoplay", [True, False])
def test_json_may_say_whether_autoplay_is_on(autoplay):
    saved = {"autoplay": autoplay, "piles": [line.split() for line in COLUMNS.splitlines()]}
    assert read_game(json.dumps(saved)).game.start.autoplay is autoplay


def test_a_move_among_the_columns_is_not_passed_over():
    text = COLUMNS.replace("\n", "\ncolumn 1 to cell\n", 1)
    assert refusal_of(text).line == 2
