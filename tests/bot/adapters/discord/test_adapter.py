"""Starting and stopping, with discord.py's real HTTP and WebSocket code on a loopback port."""

import asyncio
import logging

import discord
import pytest

from bot.adapters.discord import DiscordAdapter, adapter, check, responder
from bot.backoff import Backoff
from bot.messages import Reply, Request, Room
from bot.settings import BadSetting, Settings
from tests.bot.adapters.discord.loopback import SETTINGS, TOKEN, running, until
from tests.bot.adapters.discord.world import errors_counted

pytestmark = pytest.mark.usefixtures("service")


async def test_it_runs_the_shards_that_discord_recommends_with_no_privileged_intent(app, service):
    async with running(app) as bot:
        await until(lambda: bot.connected)
    assert [each["shard"] for each in service.identified] == [[0, 2], [1, 2]]
    intents = discord.Intents(guilds=True, dm_messages=True).value
    assert {each["intents"] for each in service.identified} == {intents}


async def test_a_process_runs_only_its_own_shards(app, service):
    settings = Settings(discord_token=TOKEN, discord_shard_count=8, discord_shard_ids="4-5")
    async with running(app, settings) as bot:
        await until(lambda: bot.connected)
    assert [each["shard"] for each in service.identified] == [[4, 8], [5, 8]]


async def test_a_rejected_token_is_a_bad_setting(app):
    bot = DiscordAdapter(app, Settings(discord_token="wrong.token"))
    with pytest.raises(BadSetting, match="DISCORD_TOKEN") as raised:
        await bot.run(asyncio.Event())
    assert "wrong.token" not in str(raised.value)


@pytest.mark.parametrize(
    ("code", "setting"),
    [(4004, "DISCORD_TOKEN"), (4010, "DISCORD_SHARD_IDS"), (4011, "DISCORD_SHARD_COUNT")],
)
async def test_a_session_closed_over_a_setting_names_it(app, service, code, setting):
    service.close_code = code
    with pytest.raises(BadSetting, match=setting):
        await DiscordAdapter(app, SETTINGS).run(asyncio.Event())


async def test_any_other_fatal_close_is_left_to_the_callers_longer_wait(app, service):
    service.close_code = 4013
    with pytest.raises(discord.ConnectionClosed):
        await DiscordAdapter(app, SETTINGS).run(asyncio.Event())
    assert service.sign_ins == 1


async def test_an_outage_at_the_start_is_retried_ever_more_slowly(app, service, caplog, counted):
    service.outage = 3
    with counted("outage"):
        async with running(app) as bot:
            await until(lambda: bot.connected)
    waits = [record.args[0] for record in caplog.records if "trying again" in record.msg]
    assert waits == [0.01, 0.02, 0.04]


async def test_it_can_be_stopped_while_discord_is_unreachable(app, service, monkeypatch):
    monkeypatch.setattr(adapter, "BACKOFF", Backoff([3600]))
    await service.server.close()
    before = errors_counted("unreachable")
    async with running(app) as bot:
        await until(lambda: errors_counted("unreachable") > before)
        assert not bot.connected


async def test_it_leaves_the_days_last_sessions_unused(app, service, caplog):
    service.sessions.update(remaining=20, reset_after=3_600_000)
    async with running(app):
        await until(lambda: "waiting 3600 s" in caplog.text)
    assert not service.identified


async def test_a_stop_waits_for_the_reply_under_way(app, service, monkeypatch, caplog):
    caplog.set_level(logging.INFO, logger="bot")
    monkeypatch.setattr(responder, "DEFER_AFTER", 3600)

    async def slowly(request):
        await asyncio.sleep(0.2)
        return Reply("saved")

    app.script = slowly
    async with running(app) as bot:
        await until(lambda: bot.connected)
        await service.send_command("board")
        await until(lambda: app.requests)
    assert [answer["data"]["content"] for answer in service.answers] == ["saved"]
    assert TOKEN not in caplog.text


async def test_a_store_that_hangs_does_not_hold_up_the_acknowledgement(app, service, monkeypatch):
    monkeypatch.setattr(responder, "DEFER_AFTER", 0.01)
    monkeypatch.setattr(responder, "GUESS_TIME", 0.01)
    monkeypatch.setattr(adapter, "GRACE", 0.01)
    app.script = app.is_private = lambda request: asyncio.Event().wait()
    async with running(app) as bot:
        await until(lambda: bot.connected)
        await service.send_command("board", direct=False)
        await until(lambda: service.answers)
    ephemeral = discord.MessageFlags(ephemeral=True).value
    assert service.answers == [{"type": 5, "data": {"flags": ephemeral}}]


async def test_a_command_of_another_release_is_still_answered(app, service, monkeypatch):
    monkeypatch.setattr(responder, "DEFER_AFTER", 3600)
    async with running(app) as bot:
        await until(lambda: bot.connected)
        await service.send_command("retired")
        await until(lambda: service.answers)
    assert "I don't know that command" in service.answers[0]["data"]["content"]


async def test_the_doctor_names_the_bot_and_gives_both_links_without_a_session(service):
    name, server, account = await check(SETTINGS)
    assert "FreeCell" in name
    assert "client_id=42&scope=bot+applications.commands&permissions=274877942784" in server
    assert "integration_type=1" in account
    assert not service.identified


@pytest.mark.parametrize(
    ("change", "advice"),
    [
        ({"interactions_endpoint_url": "https://example.org"}, "Interactions Endpoint URL"),
        ({"bot_require_code_grant": True}, "Code Grant"),
        ({"integration_types_config": {"0": {}}}, "User Install"),
        ({"approximate_guild_count": 2501}, "DISCORD_SHARD_COUNT"),
    ],
)
async def test_the_doctor_finds_what_is_amiss(service, change, advice):
    service.application.update(change)
    lines = await check(Settings(discord_token=TOKEN, discord_shard_count=1))
    assert advice in lines[-1]


def installs(scopes, permissions=0):
    """An application's default install settings, in both places where Discord gives them."""
    server = {"scopes": ["applications.commands", *scopes], "permissions": str(permissions)}
    user = {"scopes": ["applications.commands"], "permissions": "0"}
    config = {"0": {"oauth2_install_params": server}, "1": {"oauth2_install_params": user}}
    return {"install_params": server, "integration_types_config": config}


ALL_FOUR = "View Channels, Send Messages, Attach Files, Send Messages in Threads"
OURS, ATTACH_FILES, ADMINISTRATOR = 274877942784, 1 << 15, 1 << 3


@pytest.mark.parametrize(
    ("change", "advice"),
    [
        (installs([]), f"add the scope bot and the permissions {ALL_FOUR}, or"),
        ({"install_params": installs([])["install_params"]}, "add the scope bot"),
        (installs(["bot"]), f"add the permissions {ALL_FOUR}, or"),
        (installs(["bot"], OURS - ATTACH_FILES), "add the permissions Attach Files, or"),
        (installs([]) | {"integration_types_config": {"1": {}}}, "Tick Guild Install"),
    ],
    ids=["the portal's default", "in the older field", "no permissions", "one short", "users only"],
)
async def test_the_doctor_says_what_add_app_would_not_grant(service, change, advice):
    service.application.update(change)
    [line] = (await check(SETTINGS))[3:]
    assert advice in line


@pytest.mark.parametrize(
    "change",
    [
        installs(["bot"], OURS),
        installs(["bot"], ADMINISTRATOR),
        installs([]) | {"custom_install_url": "https://example.org/add"},
    ],
    ids=["ours", "administrator", "a link of the operator's"],
)
async def test_the_doctor_is_quiet_about_install_settings_that_will_do(service, change):
    service.application.update(change)
    assert (await check(SETTINGS))[3:] == []


async def test_the_doctor_lists_the_activitys_steps_until_they_are_done(service):
    settings = Settings(discord_token=TOKEN, public_url="https://cards.example.org")
    secret, redirect, mapping = (await check(settings))[3:]
    assert "DISCORD_CLIENT_SECRET" in secret
    assert "redirect" in redirect
    assert "map / to cards.example.org," in mapping
    service.application |= {"flags": 1 << 17, "redirect_uris": ["https://127.0.0.1"]}
    assert len(await check(Settings(**dict(settings) | {"discord_client_secret": "s"}))) == 3


async def test_the_doctor_tells_a_rejected_token_from_an_outage(service):
    with pytest.raises(BadSetting, match="DISCORD_TOKEN"):
        await check(Settings(discord_token="wrong.token"))
    await service.server.close()
    with pytest.raises(OSError, match="unreachable"):
        await check(SETTINGS)


async def test_a_server_that_added_the_bot_again_while_it_was_stopped_is_kept(
    app, service, shared_redis
):
    def is_to_be_deleted():
        return bool(shared_redis.client.zcard("freecell:ranking:removed-groups"))

    await app.handle(Request("discord", "7", "Ann", text="/new 617", room=Room("1", "9")))
    await app.chats.left("discord", "1")
    assert is_to_be_deleted()
    service.servers = ["1"]
    async with running(app):
        await until(lambda: not is_to_be_deleted())
