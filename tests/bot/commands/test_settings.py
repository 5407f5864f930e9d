from dataclasses import replace

import pytest

from bot.markup import Style, spans
from bot.views.settings import CHOICES


async def test_autoplay_changes_from_the_next_game_and_says_so(ann):
    await ann.send("/new 6729")
    assert "next game" in (await ann.send("/settings autoplay off")).text
    assert (await ann.send("2h")).board.cards_home == 2
    await ann.send("/new 6729")
    assert (await ann.send("2h")).board.cards_home == 1


async def test_the_board_is_an_image_text_or_sentences(ann):
    image = await ann.send("/new 6729")
    assert image.picture.draw().startswith(b"\x89PNG")
    assert "2: ace of spades, 10 of clubs" in image.picture.describe()
    await ann.send("/settings board text")
    await ann.send("/settings suits letters")
    text = await ann.send("/board")
    [block] = [words for words, styles in spans(text.reply.text) if Style.BLOCK in styles]
    assert text.picture is None
    assert "KC AS 6H 3C" in block
    assert max(map(len, block.splitlines())) <= 30
    await ann.send("/settings board sentences")
    assert image.picture.describe() in (await ann.send("/board")).text


async def test_the_four_colour_deck_changes_the_picture(ann):
    classic = (await ann.send("/new 1")).picture.draw()
    await ann.send("/settings deck four")
    assert (await ann.send("/board")).picture.draw() != classic


@pytest.mark.parametrize("index", range(list(CHOICES).index("language")))
async def test_each_button_goes_round_its_values(ann, index):
    seen = await ann.send("/settings")
    labels = []
    for _ in list(CHOICES.values())[index]:
        labels.append(seen.all_buttons[index].label)
        seen = await ann.press(seen.all_buttons[index])
    assert len(set(labels)) == len(labels)
    assert seen.all_buttons[index].label == labels[0]


@pytest.mark.parametrize(
    ("typed", "advice"),
    [("colour", "There are autoplay"), ("board", "/settings board text"), ("warn 7", "warn on")],
)
async def test_a_bad_setting_lists_the_good_ones(ann, typed, advice):
    refused = await ann.send(f"/settings {typed}")
    assert not refused.ok
    assert advice in refused.text


async def test_indonesian_follows_the_app_in_words_numbers_and_pictures(ann):
    budi = replace(ann, locale="id-ID")
    dealt = await budi.send("/new 6729 sulit")
    assert dealt.shown.scene.title == "Meja #6729 · sulit"
    assert dealt.offers("Petunjuk")
    assert dealt.offers("Urungkan")
    assert "As sekop" in dealt.picture.describe()
    assert "2.147.483.647" in (await budi.send("/new 0")).text
    assert "1 Des 2026" in (await budi.send("/daily")).text
    assert (await budi.send("/settings papan teks")).ok
    assert (await budi.send("/top hari ini")).ok
