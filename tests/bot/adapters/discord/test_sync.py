"""Sending the slash commands at the start, to a Discord that checks their kinds of install."""

import asyncio
import logging

import pytest

from bot.adapters.discord import DiscordAdapter
from bot.adapters.discord.client import Client
from bot.settings import BadSetting, Settings
from tests.bot.adapters.discord.loopback import SETTINGS, TOKEN, running, until

GUILD, USER = {"0": {}}, {"1": {}}
REFUSAL = (400, 50035, "Invalid Form Body" + "\nIn 0.integration_types: Not supported" * 30)
ACTIVITY = Settings(
    discord_token=TOKEN, discord_client_secret="secret", public_url="https://cards.example.org"
)
LAUNCH = {
    "id": "2",
    "type": 4,
    "handler": 2,
    "name": "launch",
    "name_localizations": {"id": "buka"},
}


async def sign_in(app, settings=SETTINGS):
    async with Client(app, settings) as client:
        await client.login(TOKEN)


def offered(service):
    """`/admin` is for servers alone, and `/together` isn't for the direct chat."""
    [admin] = [each for each in service.commands if each["name"] == "admin"]
    [together] = [each for each in service.commands if each["name"] == "together"]
    others = [each for each in service.commands if each not in (admin, together)]
    assert together["contexts"] == [place for place in others[0]["contexts"] if place != 1]
    assert (admin["integration_types"], admin["contexts"]) == (others[0]["integration_types"], [0])
    return {(*each["integration_types"], "in", *each["contexts"]) for each in others}


@pytest.mark.parametrize(
    ("config", "claimed"),
    [(GUILD, (0, "in", 0, 1)), (USER, (1, "in", 0, 1, 2)), (GUILD | USER, (0, 1, "in", 0, 1, 2))],
)
async def test_commands_claim_only_the_installs_that_the_application_has(
    app, service, config, claimed
):
    service.application["integration_types_config"] = config
    await sign_in(app)
    assert offered(service) == {claimed}


async def test_ticking_user_install_is_synced_at_the_next_start(app, service):
    service.application["integration_types_config"] = GUILD
    await sign_in(app)
    await sign_in(app)
    assert service.syncs == 1
    service.application["integration_types_config"] = GUILD | USER
    await sign_in(app)
    assert offered(service) == {(0, 1, "in", 0, 1, 2)}


@pytest.mark.parametrize(("settings", "calls"), [(ACTIVITY, 1), (SETTINGS, 2)])
async def test_the_entry_point_command_is_kept_as_it_is(app, service, settings, calls):
    service.entry_point = LAUNCH
    await sign_in(app, settings)
    await sign_in(app, settings)
    assert (service.entry_point, service.syncs) == (LAUNCH, calls)
    names = [each["name"] for each in service.commands]
    assert ("new" in names, "open" in names) == (True, settings is ACTIVITY)


async def test_the_entry_point_alone_is_not_enough_to_play_by(app, service):
    service.entry_point, service.command_errors = LAUNCH, [REFUSAL]
    with pytest.raises(BadSetting, match="50035"):
        await sign_in(app)


async def test_a_refused_first_sync_stops_the_bot_with_one_line(app, service, caplog):
    service.command_errors = [REFUSAL]
    with pytest.raises(BadSetting, match=r"Installation page.*50035.*Not supported") as raised:
        await asyncio.wait_for(DiscordAdapter(app, SETTINGS).run(asyncio.Event()), 10)
    (line,) = str(raised.value).splitlines()
    assert len(line) < 320
    assert TOKEN not in line
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]
    assert not service.identified


async def test_it_stops_too_if_even_listing_the_commands_is_refused(app, service):
    service.command_errors = [(403, 50001)] * 2
    with pytest.raises(BadSetting, match="50001"):
        await sign_in(app)


async def test_a_refused_sync_stops_nothing_while_discord_has_older_commands(app, service, caplog):
    await sign_in(app)
    await app.chats.remember("discord-commands-42", "")
    service.command_errors = [REFUSAL]
    await sign_in(app)
    assert "the old ones stay" in caplog.text


@pytest.mark.parametrize("status", [429, 503])
async def test_a_first_sync_that_only_has_to_wait_is_tried_again(app, service, status):
    service.command_errors = [(status, 0)]
    async with running(app) as bot:
        await until(lambda: bot.connected)
    assert service.syncs == 2
    assert service.commands
