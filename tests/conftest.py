import gc
import os
import shutil
import signal
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pytest
from hypothesis import settings

from bot.clock import utc_now
from bot.compute.process_pool import ProcessPool
from bot.store.redis import RedisStore
from bot.store.sqlite import SqliteStore
from tests.processes import Machine
from tests.redis_server import DURABLE, RedisServer

pytest_plugins = ["tests.parallel"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# As in `freecell` itself. With thousands of tests in memory, each full collection is slow.
gc.set_threshold(20_000)

# A shell starts a background job with Ctrl+C ignored, which the processes under test would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption("--reference", type=Path, help="the folder that holds fewest_cells.tsv")
    parser.addoption("--kills", type=int, default=3, help="how often each kill -9 test kills")
    parser.addoption("--seed", type=int, default=0, help="another seed deals other dailies")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--reference") is None:
        outside = [item for item in items if item.get_closest_marker("reference")]
        config.hook.pytest_deselected(items=outside)
        items[:] = [item for item in items if item not in outside]


@pytest.fixture(scope="session")
def reference(request):
    return request.config.getoption("--reference")


@pytest.fixture(scope="session")
def shared_redis():
    """A durable Redis, one for each worker. Its files are in memory if there is room."""
    memory = Path("/dev/shm")
    roomy = os.access(memory, os.W_OK) and shutil.disk_usage(memory).free > 2**30
    with (
        TemporaryDirectory(prefix="freecell-redis-", dir=memory if roomy else None) as folder,
        RedisServer(Path(folder), *DURABLE) as server,
    ):
        yield server


@pytest.fixture
def own_redis(tmp_path):
    """A Redis with the settings that we ship, which the test may kill, freeze or fill."""
    with RedisServer(tmp_path / "redis", *DURABLE) as server:
        yield server


@pytest.fixture
def redis_url(shared_redis):
    shared_redis.client.flushall()
    return shared_redis.url


@pytest.fixture
async def redis_store(redis_url):
    store = RedisStore(redis_url)
    yield store
    await store.close()


@pytest.fixture
async def sqlite_store(tmp_path, request):
    """It tells the time by `house_clock` in a test that has one."""
    has_clock = "house_clock" in request.fixturenames
    now = request.getfixturevalue("house_clock") if has_clock else utc_now
    store = SqliteStore(tmp_path / "freecell.sqlite3", now=now)
    yield store
    await store.close()


@pytest.fixture(params=["redis", "sqlite"])
def store(request):
    return request.getfixturevalue(f"{request.param}_store")


@pytest.fixture
async def machine(tmp_path):
    machine = Machine(tmp_path)
    yield machine
    await machine.shut_down()


@pytest.fixture(autouse=True)
def no_proofs_unless_asked(monkeypatch):
    """Proving a daily's par can take most of a minute."""
    monkeypatch.setattr("bot.app.PROOF_MEGABYTES", 0)


@pytest.fixture(autouse=True)
def slow_work_is_not_starved(monkeypatch):
    """At its real priority, a second's work takes a minute while other tests fill the cores."""
    create = ProcessPool.__init__

    def create_barely_nicer(pool, **options):
        create(pool, **options)
        pool._niceness = min(pool._niceness, 1)

    monkeypatch.setattr(ProcessPool, "__init__", create_barely_nicer)


@pytest.fixture(autouse=True)
def seeded_chance(monkeypatch, request):
    """A test gets the same deals in every run, though no two of its apps or stores share a draw."""
    rng = Random(request.config.getoption("--seed"))
    secrets = SimpleNamespace(token_hex=lambda size: rng.randbytes(size).hex())
    monkeypatch.setattr("bot.games.dailies.secrets", secrets)
    monkeypatch.setattr("bot.app.SystemRandom", lambda: Random(rng.random()))
