from functools import partial
from random import Random

from bot.accounts.moderation import set_sanction
from bot.games.services import Services
from bot.store.transaction import atomically
from core.deals import deal
from tests.bot.talk import PLATFORM

CARD = deal(617).columns[0][-1].code


async def test_one_who_has_left_is_taken_from_the_table_to_their_own_game(house, sit, ann, bob):
    await bob.send("/new 1")
    await ann.at("club").send("/together 617")
    tab = await sit(bob.at("club"), "/together")
    await tab.says("#title", "617")
    await house.note_member(PLATFORM, "club", "Bob", is_in=False)
    await ann.at("club").send("1a")
    await tab.says("#title", "#1")
    await tab.says("body", "those who are in it")
    assert await tab.board() == deal(1)


async def test_a_blocked_player_is_told_so(sit, ann, redis_store, house_clock):
    tab = await sit(ann, "/new 617")
    await tab.says("#title", "617")
    services = Services(redis_store, house_clock, Random(1))
    await atomically(redis_store, partial(set_sanction, services, "test:Ann", "blocked"))
    await tab.drag(CARD, "a")
    await tab.says("#ending", "blocked")
