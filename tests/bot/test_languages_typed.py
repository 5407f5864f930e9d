"""Moves and imported games in Spanish, Portuguese and Russian."""

import pytest

from bot.locales.words import meaning, vocabulary
from core import errors
from core.game import Start
from core.importing import read_game
from core.notation import read_orders
from tests.core.importing.samples import COLUMNS
from tests.core.positions import board_with, played, refusal

SPELLINGS = {
    "es": {
        "9♦ 10♣": [
            "9 de diamantes sobre 10 de tréboles",
            "el nueve de rombos al diez de treboles",
            "9♦ a 10♣",
        ],
        "53": [
            "5 a 3",
            "de la 5 a la 3",
            "mueve la columna 5 a la columna 3",
            "a la 3 desde la 5",
            "¡5 a 3!",
        ],
        "5a": ["5a", "5 a", "5 a a", "5 a la celda a", "5 a la primera celda"],
        "a3": ["a 3", "a a 3", "de la celda a a la columna 3"],
        "5a, 3b": ["5 a 3 b"],
        "53, 42": ["5 a 3, 4 a 2", "5 a 3 y 4 a 2"],
        "A♠ h": ["as de picas a casa", "as de picas a la fundacion"],
        "5 cell": ["5 a una celda libre", "guarda la 5"],
        "5 empty column": ["5 a una columna vacía"],
        "52x3": ["3 cartas de 5 a 2"],
    },
    "pt-BR": {
        "9♦ 10♣": ["9 de ouros no 10 de paus", "põe o nove de ouros em cima do dez de paus"],
        "K♥ 3": ["rei de copas para a coluna 3", "rei de copas pra 3"],
        "Q♥": ["a dama de copas"],
        "53": ["da coluna 5 para a coluna 3", "da 5 para a 3", "5 à coluna 3", "5 na 3"],
        "5a": ["5 a", "5 para a", "5 para a célula a", "5 para a primeira celula"],
        "a3": ["a 3", "a para 3", "da célula a para a coluna 3"],
        "da, 53": ["da 53"],
        "A♠ h": ["ás de espadas para a fundação", "as de espadas pra base"],
        "5 cell": ["5 para a célula", "5 para uma celula livre"],
    },
    "ru": {
        "9♦ 10♣": [
            "9 бубен на 10 треф",
            "девятку бубен на десятку треф",
            "бубновую девятку на крестовую десятку",
        ],
        "A♠ h": ["туз пик в дом", "туза пик домой", "Т♠ в дом"],
        "J♠ Q♥": ["валета пик на даму червей", "В♠ на Д♥"],
        "53": ["5 на 3", "5 в 3", "с 5 на 3", "из 5-й колонки в 3-ю", "из пятой колонки в третью"],
        "5b": ["5в", "5 В", "5 в в", "5 в ячейку в", "5 во вторую ячейку"],
        "c3": ["с3", "с 3", "с на 3", "из ячейки с на 3"],
        "5h": ["5Н", "с 5 в дом"],
        "1b, 23, b4": ["1 b 2 3 b 4"],
        "5 cell": ["5 в свободную ячейку", "отложи 5"],
    },
}


def read(text, language):
    return read_orders(text, vocabulary=vocabulary(language))


@pytest.mark.parametrize(
    ("language", "text", "moves"),
    [
        (language, text, moves)
        for language, spellings in SPELLINGS.items()
        for moves, texts in spellings.items()
        for text in texts
    ],
)
def test_a_move_is_read_as_people_type_it(language, text, moves):
    assert ", ".join(map(str, read(text, language))) == moves


@pytest.mark.parametrize(
    ("language", "text", "move"),
    [
        ("es", "el 4 rojo sobre el 5 negro", "21"),
        ("es", "el as a casa", "3h"),
        ("pt-BR", "o quatro vermelho no cinco preto", "21"),
        ("pt-BR", "da segunda para a primeira", "21"),
        ("ru", "красную четверку на чёрную пятёрку", "21"),
        ("ru", "туза в дом", "3h"),
    ],
)
def test_a_card_may_be_named_in_part(language, text, move):
    [order] = read(text, language)
    assert str(order.resolve(board_with("5S", "4H", "AD"))) == move


@pytest.mark.parametrize(
    ("language", "text"), [("es", "4 en 5"), ("pt-BR", "4 no 5"), ("ru", "4 на 5")]
)
def test_ranks_that_fit_have_two_readings(language, text):
    [order] = read(text, language)
    assert refusal(order.resolve, board_with("5S", "4H")) == errors.SeveralFit(("45", "4♥ 5♠"))


@pytest.mark.parametrize(("language", "text"), [("es", "5 a 3 4 a 2"), ("ru", "с 5 в 3")])
def test_a_letter_that_fits_as_a_cell_and_as_a_word_plays_nothing(language, text):
    assert type(refusal(read, text, language)) is errors.PlaceOrWord


@pytest.mark.parametrize(
    ("language", "text"),
    [
        *(("es", "no muevas 5 a 2"), ("es", "hard by"), ("pt-BR", "5 não 2"), ("ru", "не 5 на 2")),
        *(("en", "5 a 3"), ("en", "5 para 3"), ("id", "9 бубен"), ("es", "9 de ouros")),
    ],
)
def test_talk_and_other_languages_words_play_nothing(language, text):
    assert isinstance(refusal(read, text, language), errors.UnreadableMove)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        (
            "es",
            "Partida n.º 6729, difícil, sin juego automático\n"
            "Jugadas:\n1. 1 a la celda\n2. 3 a b\nResuelto en 52 jugadas",
        ),
        (
            "pt-BR",
            "Jogo nº 6729 com três células, automático desligado\n"
            "da 1 para a célula\n3 pra b\n25 de dezembro de 1997",
        ),
        ("ru", "Расклад № 6729 3 ячейки, без автохода\nХод 1: 1а\nХод 2: 3в\nРешено за 52 хода"),
    ],
)
def test_a_game_is_imported_with_its_heading(language, text):
    game = read_game(text, vocabulary=vocabulary(language)).game
    assert game == played(Start(6729, 3, autoplay=False), "1a 3b")


@pytest.mark.parametrize(
    ("language", "top"),
    [
        ("es", "Celdas: KC\nBases: AS"),
        ("pt-BR", "Células: KC\nFundações: AS"),
        ("ru", "Ячейки: KC\nДом: AS"),
    ],
)
def test_a_layout_is_imported_with_its_labels(language, top):
    columns = COLUMNS.replace(" KC", "").replace(" AS", "")
    game = read_game(f"{top}\n{columns}", vocabulary=vocabulary(language)).game
    assert game.board == played(Start(6729, autoplay=False), "1a 2h").board


@pytest.mark.parametrize(
    ("typed", "language"),
    [
        ("Español", "es"),
        ("portugues", "pt-BR"),
        ("Portuguese", "pt-BR"),
        ("pt-br", "pt-BR"),
        ("русский", "ru"),
    ],
)
def test_a_language_is_found_by_its_name(typed, language):
    assert meaning(typed, SPELLINGS, "en") == language
