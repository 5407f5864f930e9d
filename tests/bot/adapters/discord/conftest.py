from contextlib import contextmanager
from functools import partialmethod
from unittest.mock import AsyncMock

import discord
import pytest
import simcord
from aiohttp.test_utils import TestServer

from bot.adapters.discord import adapter
from bot.adapters.discord.client import Client
from bot.backoff import Backoff
from bot.records.players import Player
from bot.store.base import Change
from core.deals import deal
from core.solver import solve
from tests.bot.adapters.discord.loopback import Loopback
from tests.bot.adapters.discord.servers import restart
from tests.bot.adapters.discord.world import ONE_SHARD, Clock, WatchedApp, World, errors_counted


@pytest.fixture(scope="session")
def compiled_solver():
    """Compiling takes longer than simcord waits for a bot."""
    solve(deal(1))


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def app(redis_store, clock, monkeypatch):
    # simcord waits for every timer, and so for an idle process to be ended.
    monkeypatch.setattr("bot.compute.process_pool.IDLE_SECONDS", 0)
    monkeypatch.setattr("bot.jobs.member_checks.PAUSE_SECONDS", 0)
    app = WatchedApp(redis_store, clock)
    yield app
    await app.close()


@pytest.fixture
async def simcord_env(app, compiled_solver):
    env = simcord.Env(Client(app, ONE_SHARD), settle_timeout=60)
    await env.start()
    yield env
    await env.shutdown()
    env.raise_errors()


@pytest.fixture
async def world(simcord_env, app, redis_store, clock, monkeypatch):
    world = World(simcord_env, app, redis_store, clock)
    base_payload = simcord.interactions.base_payload

    def staged(*args, **kwargs):
        record, payload = base_payload(*args, **kwargs)
        payload["locale"] = world.locales[record.user_id]
        payload["authorizing_integration_owners"] = {"0": payload.get("guild_id", "0")}
        return record, payload | world.payload

    monkeypatch.setattr(simcord.interactions, "base_payload", staged)
    await simcord_env.settle()
    yield world
    await world.app.close()


@pytest.fixture
async def live(world, monkeypatch):
    """The courier is connected, there is a touch table, and jobs run only in `servers.later`."""
    monkeypatch.setattr("bot.jobs.worker.POLL_SECONDS", 3600)
    async with world.connection:
        await restart(world)
        yield


@pytest.fixture
async def service(monkeypatch):
    service = Loopback()
    async with TestServer(service.web) as service.server:
        gateway = service.server.make_url("/gateway").with_scheme("ws")
        monkeypatch.setattr(discord.http.Route, "BASE", str(service.server.make_url("")))
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
        # discord.py would wait 5 s between shards, and 2 s for servers.
        monkeypatch.setattr(Client, "before_identify_hook", AsyncMock())
        hasty = partialmethod(discord.AutoShardedClient.__init__, guild_ready_timeout=0.01)
        monkeypatch.setattr(discord.AutoShardedClient, "__init__", hasty)
        monkeypatch.setattr(adapter, "BACKOFF", Backoff.doubling(0.01, 120))
        yield service


@pytest.fixture
def ann(world):
    return world.join("Ann")


@pytest.fixture
async def ann_is_stored(world, ann):
    """Scripted replies store nobody, and boards are remembered only for a player who is."""
    await world.store.commit(Change(put={Player.key(f"discord:{ann.actor.id}"): Player().encode()}))


@pytest.fixture
def bob(world):
    return world.join("Bob")


@pytest.fixture
def friends(world, language):
    """Ann, who is an admin, Bob and Cy, with their apps in each language in turn."""
    locale = {"en": "en-US"}.get(language, language)
    return [world.join(name, locale=locale, admin=name == "Ann") for name in ("Ann", "Bob", "Cy")]


@pytest.fixture
def counted():
    @contextmanager
    def counted(kind):
        before = errors_counted(kind)
        yield
        assert errors_counted(kind) > before

    return counted
