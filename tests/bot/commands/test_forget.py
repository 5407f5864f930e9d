from dataclasses import replace

import pytest

from bot.app import App
from bot.store.base import Change
from bot.store.redis import RedisStore
from tests.bot.talk import Person


@pytest.mark.parametrize("damaged", ["game:{}:main", "history:{}", "player:{}"])
async def test_forget_leaves_no_trace_of_the_player_and_spares_others(store, house_clock, damaged):
    app = App(store, now=house_clock, flood=None)
    ann, bob = (Person(app, name).at("club") for name in ("Annabel", "Bob"))
    for _ in range(2):
        house_clock.advance(days=7)
        await ann.win_daily()
        await ann.at("other").send("/help")
    await bob.win_daily()
    await ann.press((await bob.send("/race")).button("Join"))
    for command in ("/daily 2026-01-01", "/tutorial", "/new", "/hint", "/new"):
        assert (await ann.send(command)).ok
    await app.chats.swap_board(ann.request(), "m1")
    await store.commit(Change(put={damaged.format("test:Annabel"): b"Annabel?"}))
    await ann.send("/board")

    question = await ann.send("/forget")
    assert "Nothing was deleted" in (await ann.press(question.button("Keep"))).text
    assert not (await bob.press(question.button("delete"))).ok
    assert (await ann.press(question.button("delete"))).ok

    assert [item async for item in store.dump() if "Annabel" in repr(item)] == []
    assert "1 player\n🥇" in (await bob.send("/top")).text
    await app.close()


async def test_an_old_confirmation_deletes_nothing(ann, house_clock):
    question = await ann.send("/forget")
    house_clock.advance(hours=1)
    await ann.send("/new 1")
    assert not (await ann.press(question.button("delete"))).ok
    assert (await ann.send("/board")).shown.deal == 1


async def test_a_full_redis_still_helps_and_forgets(own_redis, house_clock):
    store = RedisStore(own_redis.url)
    app = App(store, now=house_clock, flood=None)
    ann, newcomer = Person(app, "Annabel").at("club"), Person(app, "Bob").at("elsewhere")
    for _ in range(12):
        house_clock.advance(days=1)
        await ann.win_daily()
    await ann.press((await ann.send("/race")).button("Join"))
    own_redis.client.config_set("maxmemory", 1)
    assert "wasn't saved" in (await ann.send("/new")).text
    assert (await newcomer.send("/help", id="1")).ok
    question = await replace(ann, name="Annabel Lee").send("/forget", id="2")
    assert "Everything" in (await ann.press(question.button("delete"))).text
    assert [item async for item in store.dump() if "Annabel" in repr(item)] == []
    await app.close()
    await store.close()
