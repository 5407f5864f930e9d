from dataclasses import replace

import pytest

from bot.adapters.discord import slash
from bot.commands import menu


def syncs(world):
    return world.calls("PUT", "/commands")


def test_every_command_is_offered_in_every_language(world):
    (sync,) = syncs(world)
    locales = {"es-419": "es", "es-ES": "es", "id": "id", "pt-BR": "pt-BR", "ru": "ru"}
    for index, (sent, english) in enumerate(zip(sync.json, menu("en"), strict=True)):
        assert (sent["name"], sent["description"]) == (english.name, english.description)
        assert sent["description_localizations"] == {
            locale: menu(language)[index].description for locale, language in locales.items()
        }
        assert (sent["integration_types"], sent["contexts"]) == (
            [0],
            [0] if sent["name"] in ("admin", "together") else [0, 1],
        )


def test_a_command_has_one_text_option_at_most_and_only_import_takes_a_file(world):
    text, file = 3, 11
    options = {
        command["name"]: [(each["type"], each["required"]) for each in command["options"]]
        for command in syncs(world)[0].json
    }
    assert options.pop("import") == [(text, False), (file, False)]
    assert options.pop("move") == options.pop("m") == [(text, True)]
    assert all(each in ([], [(text, False)]) for each in options.values())


async def test_commands_are_synced_again_only_when_they_change(world, monkeypatch):
    await world.restart()
    assert len(syncs(world)) == 1

    def reworded(language, **offers):
        first, *rest = menu(language, **offers)
        return [replace(first, description="Baru") if language == "id" else first, *rest]

    monkeypatch.setattr(slash, "menu", reworded)
    await world.restart()
    assert len(syncs(world)) == 2


async def test_a_refused_sync_leaves_the_bot_playing_and_is_tried_at_the_next_start(
    world, ann, monkeypatch, counted
):
    monkeypatch.setattr(slash, "menu", lambda language, **offers: menu(language, **offers)[:-1])
    world.env.inject_error("PUT", "/applications/*/commands", status=400, code=30034)
    with counted("rejected"):
        await world.restart()
    assert (await ann.slash("/new")).attachments
    await world.restart()
    assert len(syncs(world)) == 3


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("", ["today", "yesterday", "week", "last week", "month", "last month", "all"]),
        ("DAY", ["today", "yesterday"]),
        ("week everyone", ["week everyone"]),
        ("x" * 101, []),
    ],
)
async def test_suggestions_never_stand_in_the_way_of_what_was_typed(world, ann, typed, offered):
    choices = await ann.actor.autocomplete(world.channel, "top", "period", typed)
    assert [choice["value"] for choice in choices] == offered
