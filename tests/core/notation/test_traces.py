import pytest

from core.notation.tokens import TokenKind, all_tokens
from core.notation.traces import may_hold_moves
from tests.core.notation.words import WORDS


def test_the_tokens_go_on_past_an_unknown_word():
    kinds = [token.kind for token in all_tokens("9♦ jumps to 2", WORDS)]
    assert kinds == [TokenKind.CARD, TokenKind.UNKNOWN, TokenKind.TO, TokenKind.PLACES]


@pytest.mark.parametrize("text", ["try 5 to 2 now", "oops 3a", "9♦ jumps to a cell", "4a7ba7z"])
def test_both_ends_of_a_move_show_even_in_a_title(text):
    assert may_hold_moves(text, WORDS, is_title=True)


@pytest.mark.parametrize("text", ["9♦ up", "column 5 somewhere", "5 away"])
def test_one_end_shows_a_move_except_in_a_title(text):
    assert may_hold_moves(text, WORDS)
    assert not may_hold_moves(text, WORDS, is_title=True)


@pytest.mark.parametrize("text", ["52 moves", "25 december", "at 12:35", "welcome to freecell"])
def test_counts_dates_and_talk_hold_no_move(text):
    assert not may_hold_moves(text, WORDS)
