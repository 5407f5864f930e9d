import pytest

from core import solver
from tests.bot.adapters.telegram.loopback import Loopback


@pytest.fixture(scope="session", autouse=True)
def compiled_solver():
    """Otherwise every process would start compiling it, and be killed before the end."""
    solver.warm_up()


@pytest.fixture
def kills(request):
    return request.config.getoption("--kills")


@pytest.fixture
def on_redis(machine, own_redis):
    machine.settings["REDIS_URL"] = own_redis.url
    return own_redis


@pytest.fixture(params=["redis", "sqlite"])
def on_each_store(request):
    if request.param == "redis":
        request.getfixturevalue("on_redis")


@pytest.fixture
async def telegram(machine):
    async with Loopback(limits=False) as telegram:
        machine.use_telegram(telegram)
        yield telegram
