from contextlib import contextmanager

import pytest
import simcord

from bot.adapters.discord.client import Client
from core.deals import deal
from core.solver import solve
from tests.bot.adapters.discord.world import ONE_SHARD, Clock, WatchedApp, World, errors_counted


@pytest.fixture(scope="session")
def compiled_solver():
    """Compiling takes longer than simcord waits for a bot."""
    solve(deal(1))


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def app(redis_store, clock):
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
def ann(world):
    return world.join("Ann")


@pytest.fixture
def bob(world):
    return world.join("Bob")


@pytest.fixture
def counted():
    @contextmanager
    def counted(kind):
        before = errors_counted(kind)
        yield
        assert errors_counted(kind) > before

    return counted
