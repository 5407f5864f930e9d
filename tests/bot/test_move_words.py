"""Moves in the words of the locale files."""

import re
from contextlib import suppress
from itertools import chain, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot import locales
from bot.locales import LANGUAGES, translator
from bot.locales.words import meaning, read_words, vocabulary
from core import errors
from core.cards import DECK
from core.importing import read_game
from core.notation import read_orders, starts_like_moves
from tests.core.positions import board_with, refusal

SPELLINGS = {
    "52": [
        "move column 5 to column 2 please",
        "from 5 to 2",
        "col 5 onto col 2",
        "column five to column two",
        "tolong pindahkan kolom 5 ke kolom 2 ya",
        "dari 5 ke 2",
        "move to 2 from 5",
        "ke kolom 2 dari kolom 5",
        "column five to two",
        "the fifth column to the 2nd column",
        "kolom kelima ke kolom kedua",
    ],
    "9♦ 10♣": [
        "Put the nine of diamonds on the ten of clubs.",
        "9♦ onto 10♣",
        "the 9d on top of the 10c",
        "9 of ♦ to 10 clubs",
        "9♦ from column 5 to 10♣",
        "kartu 9 wajik di atas 10 keriting",
        "wajik sembilan ke keriting 10",
    ],
    "A♥ h": ["ace of hearts to the foundation", "as hati ke rumah", "send AH home"],
    "A♠ h": ["as home", "AS ke rumah", "as sekop pulang"],
    "4 cell": [
        "4 to a free cell",
        "4 into a cell",
        "4 to the free cell",
        "4 ke sel kosong",
        "4 to the first free cell",
    ],
    "4a": [
        "Column 4 -> Freecell 1",
        "4 to free cell A",
        "4 to the first cell",
        "4 to cell one",
        "4 ke sel pertama",
        "to cell a from 4",
    ],
    "5a, b2": ["5 a cell b 2", "5 to a, then cell b to 2"],
    "52x3": ["move 3 cards from 5 to 2", "5 to 2, three cards", "3 kartu dari 5 ke 2"],
    "5 empty column": ["5 to an empty column", "5 ke kolom kosong", "5 kolom kosong"],
    "3♣": ["move the 3c", "play the 3C", "play the card 3c", "the `3c`", "mainkan kartu 3c"],
    "3♥ 4♣": ["the 3h, the 4c", "put the 3h 4c", "kartu 3h ke 4c"],
    "3♣ cell": ["park the 3c", "park 3♣", "stash the 3c in a cell", "simpan kartu 3c"],
    "3♥ cell": ["park 3h", "park the 3h from column 3", "parkir 3 hati"],
    "2 cell": ["park 2", "park column 2 please", "2 park", "simpan 2", "parkir kolom 2"],
    "2b": ["park 2 in b", "park 2b", "park 2 b", "simpan 2 di sel b"],
    "2 cell, 3 cell, 52": ["park 2, park 3 then 52", "simpan 2 lalu simpan 3 lalu 5 ke 2"],
    "52x1": ["move a card from 5 to 2", "a single card from 5 to 2", "sebuah kartu dari 5 ke 2"],
    "3c": ["move 3c", "play the move 3c"],
    "52, 3a": ["5 2 and then 3 a", "5 ke 2 lalu 3 ke sel a"],
}


def read(text, language="en"):
    return read_orders(text, vocabulary=vocabulary(language))


@pytest.mark.parametrize(
    ("text", "meaning"), [(text, meaning) for meaning, texts in SPELLINGS.items() for text in texts]
)
def test_every_spelling_is_read(text, meaning):
    assert ", ".join(map(str, read(text))) == meaning
    assert starts_like_moves(text, vocabulary())


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_is_read_as_the_bot_says_it(language):
    tr = translator(language)
    for card in DECK:
        [order] = read(tr("speech-card", rank=card.rank, suit=card.suit.letter), language)
        assert order.source == card


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("the 6 the 7", errors.SuitMissing("the 6")),
        ("king 5", errors.SuitMissing("king")),
        ("two cells", errors.SuitMissing("two")),
        ("4 on the black one", errors.SuitMissing("black one")),
        ("five", errors.SuitMissing("five")),
        ("move the first card to 2", errors.UnknownWord("first")),
        ("3 to the fifth cell", errors.UnknownWord("fifth cell")),
        ("park 2 3", errors.OddOneOut("3")),
        ("park 2 and 3", errors.OddOneOut("3")),
        ("park 5d", errors.CardOrMove("5♦", "5-d")),
        ("52 park", errors.NoSource("park")),
        ("5 and 2", errors.OddOneOut("5")),
        ("to 2 5", errors.NoSource("to")),
        ("5 from 2", errors.UnknownWord("from")),
        ("don't move 5 to 2", errors.UnknownWord("don't")),
        ("5 to 2?", errors.UnknownWord("2?")),
        ("column nine to 2", errors.UnknownWord("column")),
    ],
)
def test_what_would_be_a_guess_is_refused(text, reason):
    assert refusal(read, text) == reason


def test_a_card_must_lie_where_it_is_said_to():
    [order] = read("9d from 2 to a cell")
    reason = refusal(order.resolve, board_with("9D", "TC"))
    assert (type(reason), reason.place) == (errors.LiesElsewhere, "1")


def test_an_empty_column_is_the_first_and_may_be_lacking():
    [order] = read("2 to an empty column")
    assert str(order.resolve(board_with("9D", "KS TC", ""))) == "23x1"
    full = board_with("9D", "KS TC", "2S", "3S", "4S", "5S", "6S", "7S")
    assert type(refusal(order.resolve, full)) is errors.NoEmptyColumn


@pytest.mark.parametrize(
    "text",
    ["nice one", "bad luck", "a good move", "haha", "as usual", "ok", "ace", "the ad is long"],
)
def test_talk_is_not_taken_for_moves(text):
    assert not starts_like_moves(text, vocabulary())


def test_no_word_that_everyone_may_type_spells_places():
    words = [phrase for phrase, *_ in vocabulary().phrases]
    assert not [word for word in words if re.fullmatch("[a-dh ]*", word) or word != word.lower()]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_notation_means_the_same_in_every_language(language):
    moves = [source + target for source in "12345678abcd" for target in "12345678abcdh"]
    for move, form in product(moves, ["{0}{1}", "{0} {1}", "{0}{1} 53 {0}{1}", "{0} {1}, 5 3"]):
        text = form.format(*move)
        assert read(text, language) == read_orders(text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_english_and_indonesian_are_understood_from_everyone(language):
    for text in chain(*SPELLINGS.values()):
        assert read(text, language) == read(text)


def test_an_emoji_after_a_command_is_decoration():
    assert read_words("😅 3 👍🏽", [], "en") == ["3"]
    assert meaning("hard 😎", ["hard"], "en") == "hard"


@pytest.fixture
def made_up(monkeypatch):
    """A language that CLDR doesn't know, with a few words of its own."""
    source = "notation-to = zü, b\nnotation-hearts = glim\nnotation-deal = spel\nword-hard = dûr\n"
    monkeypatch.setitem(locales._SOURCES, "qx-ZZ", source)
    return "qx-ZZ"


def test_a_language_is_understood_from_its_file_alone(made_up):
    assert read("5 zu 9 GLIM, 5 b 3, 4 ke sel", made_up) == read("5 9♥, 53, 4 cell")
    assert read_game("Spel 617\n8 zü 3", vocabulary=vocabulary(made_up)).game.cursor == 1
    assert meaning("dur", ["hard"], made_up) == "hard"
    assert refusal(read, "5 zu 3") == errors.UnknownWord("zu")
    assert meaning("dur", ["hard"], "en") is None


@settings(max_examples=300)
@given(
    st.lists(
        st.sampled_from(sorted({phrase for phrase, *_ in vocabulary().phrases}))
        | st.sampled_from(["5", "2", "a", "7d", "9d", "♣", ",", ">", "x3", "h"]),
        max_size=8,
    )
)
def test_any_words_give_moves_or_one_of_our_errors(words):
    with suppress(errors.UnreadableMove, errors.AmbiguousMove):
        orders = read(" ".join(words))
        assert orders
        assert all(order.target for order in orders) or len(orders) == 1
