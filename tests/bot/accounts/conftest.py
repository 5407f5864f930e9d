from functools import partial
from random import Random

import pytest

from bot.accounts.moderation import set_sanction
from bot.app import App
from bot.games.services import Services
from bot.store.transaction import atomically
from tests.bot.talk import PLATFORM


@pytest.fixture
async def house(redis_store, house_clock):
    url = "https://cards.example.org"
    app = App(
        redis_store, now=house_clock, rng=Random(7), flood=None, public_url=url, proof_megabytes=0
    )
    yield app
    await app.close()


@pytest.fixture
def later(house, house_clock):
    async def later(**time):
        house_clock.advance(**time)
        await house.deliver_due(PLATFORM)

    return later


@pytest.fixture
def sanction(redis_store, house_clock):
    async def sanction(player, kind):
        services = Services(redis_store, house_clock, Random(1))
        await atomically(redis_store, partial(set_sanction, services, f"test:{player.user}", kind))

    return sanction


@pytest.fixture
def ranked(person):
    """The names on a ranking, as a reader in the group sees them."""

    async def ranked(period="all", group="club"):
        rows = (await person("Reader").at(group).send(f"/top {period}")).text.splitlines()[1:]
        return [row.rpartition(" · ")[2] for row in rows if " · " in row]

    return ranked
