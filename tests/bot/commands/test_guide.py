from dataclasses import replace

import pytest

from bot.app import App
from bot.commands import menu
from bot.commands.registry import COMMANDS
from bot.locales import LANGUAGES
from tests.bot.talk import Person

PHONE_COLUMNS, PHONE_LINES = 42, 28


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("page", ["/start", "/help", "/help moves", "/rules", "/rules questions"])
async def test_a_page_fits_a_phone_screen_and_has_an_example(ann, page, language):
    text = (await replace(ann, locale=language).send(page)).text
    assert sum(len(line) // PHONE_COLUMNS + 1 for line in text.splitlines()) <= PHONE_LINES
    assert "5 2" in text or "/new " in text


@pytest.mark.parametrize("public_url", [None, "https://cards.example.org"])
async def test_help_lists_every_command_between_its_pages(redis_store, public_url):
    app = App(redis_store, public_url=public_url)
    first = await Person(app, "Ann").send("/help")
    both = first.text + (await Person(app, "Ann").press(first.button("More"))).text
    await app.close()
    missing = [command.name for command in COMMANDS if f"/{command.name} – " not in both]
    assert missing == ([] if public_url else ["open"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_menus_keep_to_the_platforms_limits(language):
    for entry in menu(language):
        assert 0 < len(entry.description) <= 100
        assert entry.argument is None or 0 < len(entry.argument.description) <= 100


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("/help undo", "How many moves"),
        ("help petunjuk", "/hint – "),
        ("/help rules", "How to play"),
    ],
)
async def test_help_on_one_command(ann, typed, words):
    assert words in (await ann.send(typed)).text
