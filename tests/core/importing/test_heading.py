import pytest

from core.deals import HIGHEST_DEAL
from core.errors import NoSuchDeal, UnwinnableDeal
from core.game import Start
from core.importing import errors
from tests.core.importing.samples import COLUMNS, LONGEST_RUN_6729
from tests.core.notation.words import read_game
from tests.core.positions import played

GAME = played(Start(6729), "1a 3b 3c")


@pytest.mark.parametrize(
    "heading", ["#6729", "6729", "# 6729", "#6,729", "6.729", "Deal 6729:", "FreeCell game #6729"]
)
@pytest.mark.parametrize("gap", ["\n", " "])
def test_a_deal_number_is_read_as_people_write_it(heading, gap):
    assert read_game(f"{heading}{gap}1a 3b 3c").game == GAME


@pytest.mark.parametrize(
    "title",
    [
        "a hard one, solved with 2 cells",
        "hard to believe",
        "Chad",
        "(autoplay off is for purists)",
        "best of #3, 1997-12-25",
        "日本語",
    ],
)
@pytest.mark.parametrize("gap", ["\n", " "])
def test_a_title_changes_nothing(title, gap):
    assert read_game(f"#6729 {title}{gap}1a 3b 3c").game == GAME
    assert read_game(f"#6729 {title}").game.start == GAME.start


@pytest.mark.parametrize(
    "title", ["52 moves", "solved in 52", "100", "AS KH QD 9S", "25 December 97"]
)
def test_a_title_on_its_own_line_may_look_like_moves_or_cards(title):
    assert read_game(f"#6729 {title}\n1a 3b 3c").game == GAME


@pytest.mark.parametrize(
    "note",
    [
        "(38-card finish)",
        "45 card flourish",
        "Sari [52-card run-out]",
        "(8 cards at once)",
        "(sweep of 36)",
        "(sapuan 44 kartu)",
        "52-move win, 36-card ending",
    ],
)
@pytest.mark.parametrize("form", ["#6729 {}\n1a 3b 3c", "#6729 {} 1a 3b 3c", "#6729\n{}\n1a 3b 3c"])
def test_a_note_about_the_finish_is_part_of_the_title(note, form):
    imported = read_game(form.format(note))
    assert imported.game == GAME
    assert [text for _, text in imported.passed_over] == [note.lower().replace(",", "")]


@pytest.mark.parametrize(
    "note", ["(column 5 is the key)", "(K♠ goes last)", "36 at once, 47 by hand"]
)
def test_a_note_beside_the_number_may_name_cards_and_columns(note):
    assert read_game(f"#6729 {note}\n1a 3b 3c").game == GAME


@pytest.mark.parametrize("title", ["solved in 52", "v2", "52 moves"])
def test_a_heading_alone_is_a_game_without_moves(title):
    assert read_game(f"#6729 {title}").game == GAME.begin(GAME.start)


@pytest.mark.parametrize(
    ("options", "cells", "autoplay"),
    [
        ("hard", 3, True),
        ("SULIT", 3, True),
        ("meja sulit otomatis mati", 3, False),
        ("autoplay off", 4, False),
        ("hard, autoplay off", 3, False),
        ("cells=2", 2, True),
        ("2 cells", 2, True),
        ("2 Free Cells, autoplay off", 2, False),
        ("autoplay off (two cells)", 2, False),
        ("- 3 cells", 3, True),
        ("with 2 cells.", 2, True),
        ("dua sel", 2, True),
        ("Freecells: 2", 2, True),
        ("NumFcs=3", 3, True),
        ("--freecells-num 3", 3, True),
    ],
)
@pytest.mark.parametrize("form", ["#6729 {}\n1a 3b", "#6729 {} 1a 3b", "6729 {} 1a 3b"])
def test_the_exact_heading_sets_the_options(options, cells, autoplay, form):
    assert read_game(form.format(options)).game == played(Start(6729, cells, autoplay), "1a 3b")


@pytest.mark.parametrize(
    "text",
    [
        "My solutions\n==========\n\n#6729\n1a 3b 3c",
        "Hard\n#6729\nby Sari, 25 December\n1a 3b 3c",
        "2 cell games, part #4\n#6729\n1a 3b 3c",
        "#6729\nJo\n1a 3b 3c",
        "Notes\n6729 1a 3b 3c",
        "#6729 1a\n3b 3c",
        "#6729 1 to a, 3 b, 3 cell",
        "6729,1a,3b,3c",
        "Solution for 6729\n1a 3b 3c",
        "6729 by Sari, 25 December\n1a 3b 3c",
        "Christmas 1997\n#6729\n1a 3b 3c",
        "#6729\n1a 3b 3c\nTotal 42 moves.",
    ],
)
def test_titles_and_moves_may_stand_on_any_line(text):
    assert read_game(text).game == GAME


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("#6729 1z 3b 3c", "1z"),
        ("#6729 1a zz 3b 3c", "zz"),
        ("#6729 1a 3z", "3z"),
        ("#6729 1a 3z 3b\n3c 8d", "3z"),
        ("#6729 by Sari 1a zz 3b 3c", "zz"),
        ("#6729 hard 1z 3b 3c", "1z"),
        ("#6729\n1z\n3b", "1z"),
        ("#6729\n1a oops 3b\n3c", "oops"),
        ("#6729\n1a oops\n3c", "oops"),
        ("6729 1z 3b 3c", "1z"),
        ("#6 729", "729"),
    ],
)
def test_a_slip_near_the_heading_is_not_passed_over_as_a_title(text, word):
    with pytest.raises(errors.UnknownText) as refusal:
        read_game(text)
    assert refusal.value.word == word


@pytest.mark.parametrize(
    ("text", "line"),
    [("#1\n3a\n\n#2 again\n1a", 4), ("#1\n#2", 2), ("#1 3a 32 #2 1a", 1), ("1a 3b\n#6729", 2)],
)
def test_two_games_are_refused(text, line):
    with pytest.raises(errors.SeveralGames) as refusal:
        read_game(text)
    assert refusal.value.line == line


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("#0", NoSuchDeal(4, HIGHEST_DEAL)),
        (f"#{HIGHEST_DEAL + 1} hard", NoSuchDeal(3, HIGHEST_DEAL)),
        ("#11982\n1a", UnwinnableDeal(11982, 4)),
        ("#617 2 cells", UnwinnableDeal(617, 2)),
        ("#1 Attempt: 1 NumFcs=7", errors.TooManyCells(7, 4)),
        ("#1 cells=5", errors.TooManyCells(5, 4)),
        ("", errors.NoGame()),
        ("hello there", errors.NoGame()),
    ],
)
def test_only_a_deal_that_is_dealt_is_imported(text, refusal):
    with pytest.raises(type(refusal)) as raised:
        read_game(text)
    assert raised.value == refusal


@pytest.mark.parametrize("title", ["Solution for 617", "617 by Sari", "My best 617 so far"])
def test_a_first_move_is_not_taken_for_the_deal_that_the_title_names(title):
    assert read_game(f"{title}\n83 53 8a").game == played(Start(617), "83 53 8a")


@pytest.mark.parametrize("title", ["Daily 1 Dec 2026", "Dec 1st, 2026", "Skor: 450", "450 points"])
def test_a_year_or_a_score_is_no_deal(title):
    imported = read_game(f"{title}\n1a 3b 3c", start=Start(6729))
    assert (imported.game, imported.assumed_start) == (GAME, True)


@pytest.mark.parametrize("title", ["Solution #2 for deal 6729", "Solusi #12 untuk meja #6729"])
def test_a_solutions_own_number_is_no_deal(title):
    assert read_game(f"{title}\n1a 3b 3c").game == GAME


@pytest.mark.parametrize(
    "option", ["autoplay: off", "autoplay=off", "auto-play off", "no autoplay", "tanpa otomatis"]
)
@pytest.mark.parametrize("gap", ["\n", " "])
def test_autoplay_is_turned_off_however_that_is_spelled(option, gap):
    assert not read_game(f"#6729{gap}{option}\n1a").game.start.autoplay


@pytest.mark.parametrize("title", ["won with 2 cells", "(hard)", "susah", "hard to believe"])
@pytest.mark.parametrize(("gap", "line"), [("\n", 2), (" ", 1)])
def test_a_title_that_looks_like_an_option_is_said_to_be_passed_over(title, gap, line):
    assert read_game(f"#6729{gap}{title}\n1a").passed_over == ((line, title),)


@pytest.mark.parametrize(
    ("title", "cells", "rest"),
    [
        ("Attempt: 2 NumFcs=3", 3, "attempt: 2"),
        ("Attempt: 12 NumFcs = 3", 3, "attempt: 12"),
        ("Att.:1 NumFcs=2 (FCS Solution)", 2, "att.:1 (fcs solution)"),
        ("2 cells by Sari", 2, "by sari"),
        ("by Sari, 2 cells", 2, "by sari"),
        ("by Sari (3 cells)", 3, "by sari"),
    ],
)
@pytest.mark.parametrize("form", ["#6729 {}\n1a", "#6729 {} 1a 3b", "#6729\n{}\n1a", "{}\n#6729"])
def test_a_title_gives_its_cells_and_the_rest_is_passed_over(title, cells, rest, form):
    imported = read_game(form.format(title))
    assert imported.game.start == Start(6729, cells)
    assert [text for _, text in imported.passed_over] == [rest]


@pytest.mark.parametrize(("title", "cells"), [("1 cell", 1), ("3 sel", 3), ("2-cell game", 2)])
def test_a_count_that_spells_a_move_is_a_count_beside_the_number(title, cells):
    assert read_game(f"#6729 {title}\n1a").game == played(Start(6729, cells), "1a")


def test_a_move_to_a_cell_is_no_count():
    assert read_game("#6729 1 cell 3 cell").game == played(Start(6729), "1a 3b")
    assert read_game("#6729\n1 cell\n3 cell").game == played(Start(6729), "1a 3b")


def test_a_count_gives_a_layout_its_cells():
    assert read_game(f"2 cells\n{COLUMNS}").game.start.cells == 2


@pytest.mark.parametrize("options", ["hard, 2 cells", "2 cells, cells=3"])
def test_an_option_outweighs_a_count(options):
    assert read_game(f"#6729 {options}").game.start.cells == 3


def test_a_count_gives_way_only_to_a_solution_that_wins_with_four_cells():
    imported = read_game(f"#6729 1 cell\n{LONGEST_RUN_6729}")
    assert imported.game == played(Start(6729), LONGEST_RUN_6729)
    assert imported.passed_over == ((1, "1 cell"),)
    for text in ("#6729 1 cell\n1a 3b", f"#6729 NumFcs=1\n{LONGEST_RUN_6729}"):
        with pytest.raises(errors.BadMove):
            read_game(text)
