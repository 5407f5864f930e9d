import pytest

from bot.app import App
from bot.store.base import Change
from tests.bot.store.contents import contents
from tests.bot.talk import PLATFORM, Person


@pytest.mark.parametrize("stored_by", ["this release", "format 2"])
async def test_a_ranking_of_those_who_are_playing_goes_once_its_recap_has(
    store, house_clock, stored_by
):
    async def rankings():
        return {key[0].partition(":")[0] for key in await contents(store) if type(key) is tuple}

    app = App(store, now=house_clock, flood=None)
    ann, bob = (Person(app, name).at("club") for name in ("Ann", "Bob"))
    await ann.press((await ann.send("/daily")).button("Play"))
    await bob.win_daily()
    if stored_by == "format 2":
        jobs = [key for key in await contents(store) if "job:" in key or "jobs:sweeps" in key]
        put = {key: None for key in jobs if type(key) is str}
        await store.commit(Change(put=put, scores={k: None for k in jobs if type(k) is tuple}))
    else:
        await app.deliver_due(PLATFORM)
    house_clock.advance(days=1, hours=11)
    await app.deliver_due(PLATFORM)
    assert "Gave it a try: Ann" in (await bob.send("/daily")).text
    house_clock.advance(days=1, hours=1)
    await app.deliver_due(PLATFORM)
    assert {"p20261201", "d20261201"} & await rankings() == {"d20261201"}
    assert not [key for key in await contents(store) if "sweep" in str(key)]
    await app.close()
