from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import errors, notation
from core.notation import check_not_a_card
from core.notation.vocabulary import Word
from tests.core.notation.words import WORDS, read_orders
from tests.core.positions import board_with, games, played, refusal

SPELLINGS = {
    "52": ["5 2", "52", "5-2", "5>2", "5 → 2", "5 to 2", "5 ke 2", "5to2", " 5\n 2. ", "5 -> 2"],
    "5": ["5", " 5 ", "５", "5️⃣"],
    "5h": ["5 h", "5 home", "5 rumah", "5H", "5 ke rumah", "5 To Home", "5tohome", "5kerumah"],
    "5a": ["5 a", "5 to a", "5toa", "5 A", "5 а", "5—a", "5 ➡️ a", "5\xa0a", "\u200e5 a"],
    "5d": ["5d", "5D", "5 to cell d", "kolom 5 ke sel d"],
    "a2": ["cell a to column 2"],
    "5 cell, a2": ["5 cell a 2"],
    "5 cell": ["5 cell", "5 sel", "5 free cell", "5 ke sel bebas", "5tocell"],
    "52x3": ["52x3", "5 2 x3", "52v3", "52{3}", "52 × 3", "5-2 X3"],
    "5b": ["5В", "5 в", "5ь", "5 🅱️"],
    "c3, 4h": ["с3 4Н", "😎 c3 👍🏽 4h 🇧🇷", "c3 4h :)", "c3 4h <:yay:1234>", "c3✨4h 👨‍👩‍👧"],
    "52x11": ["52x11", "52vb"],
    "7♦ 8♣": ["7D to 8C", "7d→8c", "7d -> 8c", "7d-8c", "7dto8c", "7♦ 8c", "7d 8♣", "7d ke 8♣"],
    "7d, 8c": ["7d 8c", "7D, 8C"],
    "7d, 3c": ["7d-3c"],
    "52, 3h, 4c": ["52>3h>4c", "52-3h-4c"],
    "7♦ 10♣": ["7d 10c"],
    "7♦ h": ["7d home", "7d h", "7d to h"],
    "7♦ 2": ["7d to 2", "7d > 2"],
    "5 8♣": ["5 to 8c"],
    "7♦ 8♣, 9♦ 10♣": ["7d 8c 9d 10c", "7d to 8c, 9d to 10c"],
    "5d, 9♦ 10♣": ["5d 9♦ 10♣", "5d 9d 10c"],
    "8a, 1b": ["column 8 to cell a\ncolumn 1 to cell b", "8 cell a 1 cell b", "8 to cell 1, 1b"],
    "5 empty column": ["5 to empty column"],
    "9♦": ["9d", "♦9", "9♦", "9♦️", "9 ♦", "9♢"],
    "9♦ 10♣": ["9d 10c", "9D TC", "9d10c", "9♦ 10♣", "9♦️10♣️", "9♦ to T♣", "9♦ 🔟♣"],
    "10♣ h": ["10♣ h", "10♣h", "10♣ home"],
    "A♥ a": ["a❤️ a", "A♥a"],
    "52, 3a, 8h": ["52 3a 8h", "5 2, 3 a, 8 h", "5 2 3 a 8 h", "52\n3A\r\n8h", "523a8h"],
    "52x3, 3a": ["52x3 3a", "5 2 x3 3 a", "52v3,3a"],
}


@pytest.mark.parametrize(
    ("text", "meaning"), [(text, meaning) for meaning, texts in SPELLINGS.items() for text in texts]
)
def test_every_spelling_is_read(text, meaning):
    assert ", ".join(map(str, read_orders(text))) == meaning


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("5 f", errors.CellOrHome("5")),
        ("52 9♦f", errors.CellOrHome("9♦")),
        ("5 2 3", errors.CountOrMove("52", 3)),
        ("52 3a 8", errors.OddOneOut("8")),
        *((text, errors.OddOneOut("5")) for text in ("5 to", "5 ke...", "5 >", "5-", "5 →")),
        ("5 2 a", errors.OddOneOut("a")),
        ("5 23 a", errors.OddOneOut("5")),
        ("52 3a maybe", errors.UnknownWord("maybe")),
        ("59", errors.UnknownWord("59")),
        ("5 ⬅️ 2", errors.UnknownWord("⬅")),
        ("5 👈 2", errors.UnknownWord("👈")),
        ("5 2 🂡", errors.UnknownWord("🂡")),
        ("5 to 9", errors.UnknownWord("9")),
        ("10", errors.UnknownWord("10")),
        ("5 e", errors.UnknownWord("e")),
        ("toad", errors.UnknownWord("toad")),
        ("x3", errors.UnknownWord("x3")),
        ("52x3x2", errors.UnknownWord("52x3x2")),
        ("cell 5", errors.UnknownWord("cell")),
        ("to 5", errors.NoSource("to")),
        ("5 2 to 3", errors.NoSource("to")),
        ("7d 5", errors.OddOneOut("5")),
        ("5 8c", errors.OddOneOut("5")),
        ("3a 5d 4c 9d 10c", errors.CardOrMove("5♦", "5-d")),
        (" , ", errors.NoMoves()),
    ],
)
def test_unclear_text_is_refused_whole_with_its_facts(text, reason):
    assert repr(refusal(read_orders, text)) == repr(reason)


@pytest.mark.parametrize("text", ["5 to 2", "5 ke 2", "5 cell", "5 home"])
def test_core_has_no_words_of_its_own(text):
    assert isinstance(refusal(notation.read_orders, text), errors.UnknownWord)


#: A language in which `a` is "to" and "the", and `da` is "from".
CLASHING = WORDS.adding({Word.TO: ["a"], Word.FILLER: ["a"], Word.FROM: ["da"]})


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        *(("5 a 3", "53"), ("da 5 a 3", "53"), ("5 to a 3", "53"), ("7d a 8c", "7♦ 8♣")),
        *(("5 a 3, 4 a 2", "53, 42"), ("5 a 3\n4 a 2", "53, 42"), ("5 a home 4 a home", "5h, 4h")),
        *(("5 a a", "5a"), ("5 a cell a", "5a"), ("da cell a a 3", "a3"), ("a 3 from 5", "53")),
        *(("5 a", "5a"), ("a 3", "a3"), ("5 a 3 b", "5a, 3b"), ("da 53", "da, 53")),
    ],
)
def test_a_word_that_spells_a_place_counts_where_the_notation_doesnt_fit(text, meaning):
    assert ", ".join(map(str, read_orders(text, vocabulary=CLASHING))) == meaning


def test_where_both_fit_each_is_spelled_out():
    with pytest.raises(errors.PlaceOrWord) as refused:
        read_orders("5 a 3 4 a 2", vocabulary=CLASHING)
    assert refused.value.spellings == ("53, 42", "5a, 34, a2")


def test_a_message_holds_500_moves():
    assert len(read_orders("52 " * 500)) == 500
    assert refusal(read_orders, "52 " * 501) == errors.TooManyMoves(500)


LETTERS = board_with("5D", "6C", "9D", "4H", "2S", "7H 8C")


@pytest.mark.parametrize(
    ("text", "as_cards", "as_places"),
    [
        ("5d", "5♦", "5-d"),
        ("5D.", "5♦", "5-d"),
        ("5d 6c", "5♦ 6♣", "5-d 6-c"),
        ("4h-6c", "4♥ 6♣", "4-h 6-c"),
    ],
)
def test_with_suits_in_letters_an_exposed_card_has_two_readings(text, as_cards, as_places):
    assert refusal(check_not_a_card, text, LETTERS, WORDS) == errors.CardOrMove(as_cards, as_places)


@pytest.mark.parametrize(
    "text", ["5-d", "5 d", "5♦", "7h", "4h", "9d", "5d 3a", "5d 6c 4h", "5d to 6c"]
)
def test_with_suits_in_letters_other_text_has_one(text):
    assert check_not_a_card(text, LETTERS, WORDS) is None


@given(games.filter(lambda game: game.line))
def test_written_moves_read_back_as_the_same_game(game):
    assert played(game.start, " ".join(map(str, game.line))) == game


@settings(max_examples=300)
@given(st.text() | st.text("0123589abcdhsfxvtoke♦♣ ,->\n", max_size=12))
def test_any_text_gives_moves_or_one_of_our_errors(text):
    with suppress(errors.UnreadableMove, errors.AmbiguousMove):
        check_not_a_card(text, LETTERS, WORDS)
        orders = read_orders(text)
        assert read_orders(", ".join(map(str, orders))) == orders
