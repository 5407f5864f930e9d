"""Commands, dates, hours and questions in Spanish, Portuguese and Russian."""

import pytest

from bot.locales import translator


@pytest.fixture
def speaking(ann):
    async def speaking(language):
        assert (await ann.send(f"/settings language {language}")).ok
        return ann

    return speaking


@pytest.mark.parametrize(
    ("language", "move", "undo", "hint"),
    [
        ("es", "4 de corazones sobre 5 de picas", "deshaz eso porfa", "dame una pista"),
        ("pt-BR", "4 de copas no 5 de espadas", "desfazer", "me dá uma dica"),
        ("ru", "4 червей на 5 пик", "отмени ход", "дай подсказку"),
        ("ru", "2 ke 1", "take that back", "petunjuk"),
    ],
)
async def test_a_game_is_played_in_everyday_words(speaking, language, move, undo, hint):
    ann = await speaking(language)
    await ann.send("/new 3105")
    assert (await ann.send(move)).shown.moves == 1
    assert (await ann.send(undo)).shown.moves == 0
    assert (await ann.send(hint)).hint


@pytest.mark.parametrize(
    ("language", "typed", "post"),
    [
        ("es", "a las 8 de la noche Madrid", "20:00 Europe/Madrid"),
        ("es", "8 y media Ciudad de México", "08:30 America/Mexico_City"),
        ("es", "9:00 La Paz", "09:00 America/La_Paz"),
        ("es", "9 hora de Lima", "09:00 America/Lima"),
        ("id", "jam lima", "05:00 UTC"),
        ("pt-BR", "20h30 Brasília", "20:30 America/Sao_Paulo"),
        ("pt-BR", "às dez da manhã Rio de Janeiro", "10:00 America/Sao_Paulo"),
        ("ru", "9:00 мск", "09:00 Europe/Moscow"),
        ("ru", "в 8 вечера по Москве", "20:00 Europe/Moscow"),
    ],
)
async def test_an_hour_and_a_place(speaking, language, typed, post):
    admin = (await speaking(language)).at("club", admin=True)
    seen = await admin.send(f"/admin daily {typed}")
    assert post in seen.text.replace("(", "")


@pytest.mark.parametrize(
    ("language", "typed"),
    [
        ("es", "no desactivar autojuego"),
        ("pt-BR", "não desliga o lembrete"),
        ("pt-BR", "novo aqui"),
    ],
)
async def test_a_negation_or_a_greeting_changes_nothing(speaking, language, typed):
    assert not (await (await speaking(language)).send(typed)).ok


async def test_a_zone_is_named_whole(speaking):
    ann = await speaking("es")
    assert "La Paz" in (await ann.send("/settings zona La Paz")).text
    assert not (await ann.send("/settings zone New Jersey")).ok


@pytest.mark.parametrize(
    ("language", "typed", "english"),
    [
        ("es", "/daily 28 de noviembre", "/daily 28 Nov"),
        ("es", "/top mes pasado", "/top last month"),
        ("es", "¿qué es el par?", "what is par?"),
        ("pt-BR", "/daily 1 dez", "/daily 1 Dec"),
        ("pt-BR", "/daily segunda-feira", "/daily monday"),
        ("pt-BR", "/daily sexta", "/daily friday"),
        ("pt-BR", "/top dez", "/top december"),
        ("pt-BR", "o que é par?", "what is par?"),
        ("ru", "/daily в пятницу", "/daily friday"),
        ("ru", "/top за ноябрь", "/top november"),
        ("ru", "как играть?", "/rules"),
    ],
)
async def test_a_date_or_a_question_means_what_it_does_in_english(
    speaking, language, typed, english
):
    ann = await speaking(language)
    await ann.send(english)
    expected, seen = await ann.send(english), await ann.send(typed)
    assert (seen.ok, seen.text) == (True, expected.text)


@pytest.mark.parametrize(
    ("language", "typed", "minutes"),
    [
        ("es", "media hora", 30),
        ("pt-BR", "dez minutos", 10),
        ("ru", "полчаса", 30),
        ("ru", "полтора часа", 90),
    ],
)
async def test_a_races_length(speaking, language, typed, minutes):
    racer = (await speaking(language)).at("club")
    seen, expected = await racer.send(f"/race {typed}"), await racer.send(f"/race {minutes} min")
    assert (seen.ok, seen.text.splitlines()[1:]) == (True, expected.text.splitlines()[1:])


@pytest.mark.parametrize(
    ("language", "counts"),
    [
        ("es", "0 jugadas, 1 jugada, 2 jugadas, 5 jugadas, 21 jugadas"),
        ("pt-BR", "0 jogadas, 1 jogada, 2 jogadas, 5 jogadas, 21 jogadas"),
        ("ru", "0 ходов, 1 ход, 2 хода, 5 ходов, 21 ход"),
    ],
)
def test_plurals(language, counts):
    tr = translator(language)
    assert ", ".join(tr("move-count", moves=n) for n in (0, 1, 2, 5, 21)) == counts
