import pytest

from core.errors import GameTooLong
from core.game import MAX_MOVES, Start
from core.importing import errors
from tests.core.importing.samples import COLUMNS, LONGEST_RUN_6729
from tests.core.notation.words import read_game
from tests.core.positions import played


@pytest.mark.parametrize(
    "moves",
    [
        "1a\n2h\n52",
        "1-a, 2-h, 5-2",
        "1 → a\n2 → h\n5 → 2",
        "1. 1a\n2. 2h\n3. 52",
        "1) 1a 2) 2h 3) 52",
        "Moves: 1a 2h 52",
        "K♣ a\nA♠ h\n9♦ 10♣",
        "1a 2h\n-----\n# now the run\n52\n\nGood luck!",
    ],
)
def test_moves_are_read_as_people_list_them(moves):
    assert read_game(f"#6729\n{moves}").game == played(Start(6729, autoplay=False), "1a 2h 52")


@pytest.mark.parametrize(
    ("moves", "line", "word"),
    [
        ("1a 2h\n52 2f", 3, "2f"),
        ("1a\n5\n3b", 3, "5"),
        ("1a 3b\nor else\n52", 3, "or"),
        ("1a 3b\nthen 52 wins", 3, "wins"),
        ("1a\nhard", 3, "hard"),
        ("1a 9d 3b", 2, "9d"),
    ],
)
def test_what_is_not_a_move_is_named_with_its_line(moves, line, word):
    with pytest.raises(errors.UnknownText) as refusal:
        read_game(f"#6729\n{moves}")
    assert refusal.value == errors.UnknownText(line, word)


def test_an_import_may_be_as_long_as_a_game_and_no_longer():
    longest = "#6729\n1a " + "ab ba " * (MAX_MOVES // 2 - 1) + "ab"
    assert read_game(longest).game.cursor == MAX_MOVES
    with pytest.raises(errors.BadMove) as refusal:
        read_game(longest + " ba")
    assert refusal.value == errors.BadMove(MAX_MOVES + 1, "ba", GameTooLong(MAX_MOVES))


def read(text, **options):
    return read_game(text, **options).game


@pytest.mark.parametrize(
    "moves",
    [
        "column 1 to cell a\ncolumn 3 to cell b\ncolumn 5 to column 2",
        "Put the king of clubs in a free cell\nPut the six of hearts in a free cell\n5 onto 2",
        "pindahkan kolom 1 ke sel\n3 ke sel b\nsembilan wajik ke 10 keriting",
        "KC to cell\n6H to cell\n9D to 10C",
        "K♣ a, 6♥ b, 9♦ 10♣",
        "1a3b52",
        "1а 3В 52 🎉",
        "first column to a free cell\nto the second cell from 3\nfifth onto second",
        "Park the black king\nsimpan 6 merah\nPut the red nine on the black ten",
        "1r3r52",
        "1-R 3-R 5-2",
        "1 cell\n3 cell\n5 2",
        "1. 1 to cell\n2. 3 to b\n3. 9d 10c",
        "1. column 1 to cell a\n2. six of hearts to a free cell\n3. 5 to 2",
        "Step 1: 1a\nStep 2: 3b\nStep 3: 52",
        "1. 1a. 2. 3b. 3. 52.",
        "1. 1a\n2. 3b 52.",
        "1 to a\n3 to b\n5 to 2",
        "1)1a 2)3b 3)52",
        "Move: 1a\nMove: 3b\nMove: 52",
        "• 1 to cell\n• 3 to cell\n• 5 to 2",
    ],
)
@pytest.mark.parametrize("start", ["#6729\n", "Game 6729\n", COLUMNS], ids=range(3))
def test_moves_are_read_in_every_form_that_a_typed_move_takes(start, moves):
    assert read(start + moves).line == played(Start(6729), "1a 3b 52").line


@pytest.mark.parametrize(
    "text",
    ["6729:1r3r52", "6729: 1a 3b 52", "#6729: 1. 1a 2. 3b 3. 52", "#6729: 1 to cell, 3b, 52"],
)
def test_a_colon_may_part_the_deal_from_its_moves(text):
    assert read(text) == played(Start(6729), "1a 3b 52")


def test_a_count_of_cards_is_not_a_deals_number():
    assert read("1 card from 1 to cell", start=Start(6729)).line == played(Start(6729), "1a").line


def test_f_is_home_where_the_cells_have_letters():
    assert read("#6729\n2F 1A").line == played(Start(6729), "2h 1a").line
    with pytest.raises(errors.BadMove):
        read("#6729\n1a 3b\n52 2f")
    with pytest.raises(errors.UnknownText):
        read("#6729\n2f")


@pytest.mark.parametrize(
    "odd",
    [
        "first I played 52",
        "1 goes up to a free cell",
        "KC to freecell (frees nothing)",
        "KC out",
        "king of clubs up",
        "Put the red one on the black one",
        "last column to a free cell",
        "Spalte 1 nach Zelle a",
        "Stack 0 -> Freecell 0",
        "1a3boops",
        "// 1a 3b",
        "# column 1 to cell a, I think",
    ],
)
@pytest.mark.parametrize(
    "form", ["#6729\n{}", "#6729\n{}\n3b", "#6729\n3b\n{}", COLUMNS + "{}"], ids=range(4)
)
def test_a_line_that_may_hold_moves_is_refused_by_its_number(odd, form):
    with pytest.raises(errors.UnknownText) as refusal:
        read(form.format(odd))
    assert refusal.value.line == form.splitlines().index("{}") + 1


@pytest.mark.parametrize(
    "remark",
    [
        "Solved with 4 free cells",
        "4 free cells",
        "Solved on 2025-11-23 at 14:32",
        "Time: 12:35",
        "Part 2 of my FreeCell series",
        "How do I get the ace of spades out?",
        "# free the ace of hearts",
        "Diselesaikan dalam 52 langkah",
        "https://example.com/2a7?x=52",
    ],
)
@pytest.mark.parametrize("form", ["{}\n#6729\n1a 3b", "#6729\n{}\n1a 3b", "#6729\n1a 3b\n{}"])
def test_a_remark_above_or_below_the_moves_changes_nothing(remark, form):
    assert read(form.format(remark)) == played(Start(6729), "1a 3b")


def test_a_number_after_the_word_moves_is_their_count_only_if_it_is_right():
    twelve = " ".join(LONGEST_RUN_6729.split()[:12])
    assert read(f"#6729\nMoves: 12\n{twelve}").cursor == 12
    with pytest.raises(errors.UnknownText) as refusal:
        read("#6729\nMoves: 52\n1a")
    assert refusal.value.line == 2


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("#6729\nAS out\n2S out\nKC to temp", 2),
        ("#6729\n1|2h|AS|h|\n2|1a|KC|f|\n3|8h|2S|h|\n4|3b|6H|f|", 3),
        ('<?xml version="1.0"?>\n<game deal="6729"/>', 1),
    ],
)
def test_another_programs_form_is_named_as_such(text, line):
    with pytest.raises(errors.UnknownForm) as refusal:
        read(text)
    assert refusal.value.line == line


@pytest.mark.parametrize(
    ("moves", "line"),
    [
        ("0a 2b 41", 2),
        ("2b\n41\n0a", 4),
        ("2b0a41{2}", 2),
        ("1. 2b\n2. 0a", 3),
        ("column 0 to cell a", 2),
        ("0 -> a\n0 -> b", 2),
    ],
)
def test_moves_that_count_columns_from_zero_are_named_as_such(moves, line):
    with pytest.raises(errors.CountsFromZero) as refusal:
        read(f"#6729\n{moves}")
    assert refusal.value.line == line


def test_a_zero_beside_an_eight_is_a_slip():
    with pytest.raises(errors.UnknownText) as refusal:
        read("#6729\n1a 30 8d")
    assert refusal.value == errors.UnknownText(2, "30")


def test_a_title_is_quoted_as_it_was_written():
    assert read_game("#6729 Año nuevo, решение\n1a").passed_over == ((1, "año nuevo решение"),)


def test_a_cells_number_is_not_a_deals():
    assert read("Column 1 -> Freecell 2", start=Start(6729)) == played(Start(6729), "1b")
    for text in ("Freecell 1 -> Column 4", "Column 4 into freecell 1 quickly"):
        with pytest.raises(errors.BadImport):
            read(text, start=Start(6729))


@pytest.mark.parametrize(
    "order",
    [
        *(
            "Park the black one",
            "Ace up",
            "one a",
            "fifth across second",
            "Move the king somewhere",
        ),
        *("raja hitam ke atas", "As naik", "kelima ke kiri", "simpan yang hitam", "KC AS 2S"),
        *("/undo", "/new 617", "undo", "oops, undo that", "batalkan langkah terakhir"),
    ],
)
def test_a_line_in_the_words_of_a_move_or_a_command_is_no_title(order):
    for form in ("#6729 {}", "#6729 {}\n1a", "#6729\n{}\n1a", "#6729\n1a\n{}", "{}\n#6729\n1a"):
        with pytest.raises(errors.UnknownText) as refusal:
            read(form.format(order))
        assert refusal.value.line == form[: form.index("{}")].count("\n") + 1


@pytest.mark.parametrize(
    "title", ["nice one", "by jack", "first try", "a hard one", "solved without undo", "selamat!"]
)
def test_each_title_or_remark_that_is_passed_over_is_named(title):
    text = f"{title}\n#6729 {title}\n{title}\n1a\n// a comment\n-----\n3b\n{title}"
    imported = read_game(text)
    assert imported.game == played(Start(6729), "1a 3b")
    assert imported.passed_over == tuple((line, title) for line in (1, 2, 3, 8))
