import pytest
from hypothesis import given
from hypothesis import strategies as st

from renderers.drawing.lettering import SMALLEST_SIZE, drawable, fit, font, is_drawable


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


def test_what_the_font_would_garble_is_left_out():
    assert fit("Zoë 山田 \u202eשלום\0 Иван", 26, 700)[0] == "Zoë Иван"


@pytest.mark.parametrize("name", ["Zoe\u0308", "Иван  Ли", "Ann (KF)"])
def test_a_name_that_the_font_has_is_drawable(name):
    assert is_drawable(name)


@pytest.mark.parametrize(
    "name", ["محمد", "สมชาย", "Ann 🦊", "X\u0336", "", " ", "\u200b\u200d", "\u3164", "\ue000"]
)
def test_a_name_that_would_be_garbled_or_unseen_is_not(name):
    assert not is_drawable(name)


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
