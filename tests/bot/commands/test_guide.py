from dataclasses import replace

import pytest

from bot.commands import menu
from bot.commands.table import COMMANDS
from bot.locales import LANGUAGES
from bot.play import lessons

PHONE_COLUMNS, PHONE_LINES = 42, 28


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("page", ["/start", "/help", "/help moves", "/rules", "/rules questions"])
async def test_a_page_fits_a_phone_screen_and_has_an_example(ann, page, language):
    text = (await replace(ann, locale=language).send(page)).text
    assert sum(len(line) // PHONE_COLUMNS + 1 for line in text.splitlines()) <= PHONE_LINES
    assert "5 2" in text or "/new " in text


async def test_help_lists_every_command_between_its_pages(ann):
    first = await ann.send("/help")
    both = first.text + (await ann.press(first.button("More"))).text
    assert all(f"/{command.name} – " in both for command in COMMANDS)


@pytest.mark.parametrize("language", LANGUAGES)
def test_menus_keep_to_the_platforms_limits(language):
    for entry in menu(language):
        assert 0 < len(entry.description) <= 100
        assert entry.argument is None or 0 < len(entry.argument.description) <= 100


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_tutorial_is_won_by_tapping_what_it_says(ann, language):
    learner = replace(ann, locale=language)
    await learner.send("/new 1")
    await learner.send("1a")
    seen = await learner.send("/tutorial")
    for _, move in lessons.LESSONS:
        assert seen.hint == str(seen.shown.scene.hint) == move
        assert seen.pile(move[0]).label in seen.text
        seen = await learner.press(seen.pile(move[0]))
    while seen.shown.status != "won":
        seen = await learner.press(seen.button("▶️"))
    assert "tutorial" in seen.text
    resumed = await learner.send("/resume")
    assert (resumed.shown.deal, resumed.moves) == (1, 1)


async def test_another_move_gets_a_nudge_until_the_lessons_are_over(ann):
    await ann.send("/tutorial")
    nudged = await ann.send("5 a")
    assert "this lesson moves the A♠" in nudged.text
    assert (await ann.send("2h 8h 1a")).moves == 2
    assert (await ann.send("/hint")).hint == "52"
    done = await ann.send(" ".join(move for _, move in lessons.LESSONS[2:]))
    assert "That's all the rules" in done.text
    assert (await ann.send("8c")).hint is None
    assert (await ann.press(done.button("Leave"))).offers("Play")
    assert (await ann.send("/tutorial")).moves == len(lessons.LESSONS) + 1
