from hypothesis import given
from hypothesis import strategies as st

from renderers.lettering import SMALLEST_SIZE, fit, font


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


def test_what_the_font_would_garble_is_left_out():
    assert fit("Zoë 山田 \u202eשלום\0 Иван", 26, 700)[0] == "Zoë Иван"


@given(st.text(max_size=200), st.integers(30, 800))
def test_any_text_becomes_one_line_that_fits(words, width):
    line, size = fit(words, 26, width)
    assert "\n" not in line
    assert font(size).getlength(line) <= width
