from functools import partial
from random import Random

import pytest

from bot.app import App
from tests.bot.talk import PLATFORM, Clock, Doorkeeper, Outbox, Person


@pytest.fixture
def house_clock():
    return Clock()


@pytest.fixture
async def house(request, redis_store, house_clock):
    """The command layer on a real Redis. It has a page if the test's module has a `PAGE_AT`."""
    url = getattr(request.module, "PAGE_AT", None)
    app = App(redis_store, now=house_clock, rng=Random(7), flood=None, public_url=url)
    yield app
    await app.close()


@pytest.fixture
def person(house):
    return partial(Person, house)


@pytest.fixture
def ann(person):
    return person("Ann")


@pytest.fixture
def bob(person):
    return person("Bob")


@pytest.fixture
async def outbox(house, monkeypatch):
    """Jobs run only when the test calls `deliver_due`."""
    monkeypatch.setattr("bot.jobs.worker.POLL_SECONDS", 3600)
    courier = Outbox()
    async with house.delivering(PLATFORM, courier):
        yield courier


@pytest.fixture
async def platform(house, monkeypatch):
    """An `outbox` that can also be asked who is in a group."""
    monkeypatch.setattr("bot.jobs.worker.POLL_SECONDS", 3600)
    monkeypatch.setattr("bot.jobs.member_checks.PAUSE_SECONDS", 0)
    courier = Doorkeeper()
    async with house.delivering(PLATFORM, courier):
        yield courier
