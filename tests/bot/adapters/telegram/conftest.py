import pytest

from core import solver
from tests.bot.adapters.at_the_page import PUBLIC_URL

from .bots import SECOND, Bots
from .days import Days
from .loopback import Loopback
from .people import Person


@pytest.fixture(scope="session")
def compiled_solver():
    """A first compilation can take longer than a test waits for an answer."""
    solver.warm_up()


@pytest.fixture
async def telegram():
    async with Loopback(second=SECOND) as server:
        yield server


@pytest.fixture
async def bots(telegram, redis_url, caplog, compiled_solver):
    """Starts bots on one Redis. A traceback in the log fails the test."""
    started = Bots(telegram, redis_url)
    yield started
    await started.close()
    assert not [record for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture
async def bot(bots):
    return await bots.start()


@pytest.fixture
async def days(bots, monkeypatch):
    """A bot with a touch table, whose jobs run only when the test lets time pass."""
    monkeypatch.setattr("bot.jobs.worker.POLL_SECONDS", 3600)
    monkeypatch.setattr("bot.jobs.member_checks.PAUSE_SECONDS", 0)
    monkeypatch.setattr("bot.adapters.telegram.owed.RENEW_SECONDS", 0.02)
    started = Days(bots, await bots.start(public_url=PUBLIC_URL))
    await started.deal()
    return started


@pytest.fixture
def cy(telegram):
    return Person(telegram, "Cy")


@pytest.fixture
def short_flush(monkeypatch):
    """For a test that ends with a reply still held up."""
    monkeypatch.setattr("bot.adapters.telegram.adapter.FLUSH_SECONDS", 0.05)


@pytest.fixture
def ann(telegram):
    return Person(telegram, "Ann")


@pytest.fixture
def bob(telegram):
    return Person(telegram, "Bob")


@pytest.fixture
def friends(telegram, language):
    """Ann, Bob and Cy, with their apps in each language in turn."""
    return [Person(telegram, name, language=language) for name in ("Ann", "Bob", "Cy")]


@pytest.fixture
def club(telegram, friends):
    return telegram.group(admins={friends[0].id})


@pytest.fixture
def group(telegram, ann):
    return telegram.group(admins={ann.id})
