import pytest
from hypothesis import given
from hypothesis import strategies as st

from renderers.drawing.lettering import SMALLEST_SIZE, drawable, drawable_name, fit, font


def test_words_that_fit_are_left_alone():
    assert fit("Deal 6729 · 9♦", 26, 400) == ("Deal 6729 · 9♦", 26)


def test_longer_words_shrink_before_they_are_cut():
    line, size = fit("Pindahkan hingga 16 kartu", 26, 300)
    assert line == "Pindahkan hingga 16 kartu"
    assert SMALLEST_SIZE < size < 26


def test_words_that_cannot_fit_end_in_an_ellipsis():
    line, size = fit("panjang " * 10_000, 26, 300)
    assert line.startswith("panjang panjang")
    assert (line[-1], size) == ("…", SMALLEST_SIZE)


def test_words_are_cut_sooner_when_they_must_stay_large():
    line, size = fit("Pindahkan hingga 16 kartu", 26, 300, smallest=24)
    assert (line[-1], size) == ("…", 24)


def test_what_the_font_would_garble_is_spelled_in_latin_letters():
    assert fit("Zoë 山田 \u202eשלום\0 Иван", 26, 700)[0] == "Zoë ShanTian slvm Иван"


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("محمد", "mhmd"),
        ("สมชาย", "smchay"),
        ("प्रिया", "priya"),
        ("🦊", ":fox:"),
        ("𝓐𝓵𝓲", "Ali"),
        ("Zoe\u0308", "Zoë"),
        ("X" + "\u0336\u0359" * 20, "X"),
    ],
)
def test_a_name_in_any_script_can_be_read(name, shown):
    assert drawable_name(name, 3) == shown


@pytest.mark.parametrize("name", ["", " ", "\u200b\u200d", "\u3164", "\u2800", "\ufe0f", "\ue000"])
def test_an_invisible_name_gives_way_to_the_position(name):
    assert drawable_name(name, 3) == "№ 3"


@given(st.text(max_size=40))
def test_every_character_of_drawable_text_leaves_ink(words):
    box = bytes(font(20).getmask("\uffff"))
    for character in drawable(words).replace(" ", ""):
        glyph = bytes(font(20).getmask(character))
        assert any(glyph)
        assert glyph != box


@given(st.text(max_size=200), st.integers(30, 800))
def test_any_text_becomes_one_line_that_fits(words, width):
    line, size = fit(words, 26, width)
    assert "\n" not in line
    assert font(size).getlength(line) <= width
