import asyncio
import json
from datetime import timedelta

import pytest

from bot.app import App
from bot.store.base import Change
from core import advice
from tests.bot.store.contents import contents
from tests.bot.talk import NOON, PLATFORM, Person


@pytest.fixture
def pars(monkeypatch):
    """The deals whose par has been worked out."""
    asked, par_line = [], advice.par_line
    monkeypatch.setattr(advice, "par_line", lambda s, **k: asked.append(s) or par_line(s, **k))
    return asked


async def test_a_crowd_on_two_processes_has_the_daily_worked_out_once(store, house_clock, pars):
    apps = [App(store, now=house_clock) for _ in range(2)]
    seen = await asyncio.gather(*(Person(apps[n % 2], f"p{n}").send("/daily") for n in range(60)))
    assert (len({each.board for each in seen}), len(pars)) == (1, 1)
    for app in apps:
        await app.close()


async def test_each_next_day_is_ready_before_midnight(house, ann, house_clock, pars):
    await ann.send("/daily")
    for day in range(2, 5):
        house_clock.advance(hours=1)
        await house.deliver_due(PLATFORM)
        assert len(pars) == day
        house_clock.advance(hours=23)
        assert (await ann.send("/daily")).ok
        assert len(pars) == day


async def test_a_bot_that_nobody_has_played_stores_nothing_that_lasts(house, redis_store):
    await house.deliver_due(PLATFORM)
    assert await contents(redis_store) == {}


async def veteran(store, days):
    """A format 1 history with a win on each of so many days, up to yesterday."""
    win = {"moves": 40, "milliseconds": 90_000, "par": 35, "assisted": False, "late": False}
    past = [NOON.date() - timedelta(days=ago) for ago in range(days, 0, -1)]
    history = {"v": 1, "dailies": {str(day): win for day in past}, "other_slots": ["d20200101"]}
    scores = {(f"d{day:%Y%m%d}:everyone", "test:Ann"): 1 for day in past}
    put = {f"game:test:Ann:d{day:%Y%m%d}": b"{}" for day in past[:-20]}
    put |= {"history:test:Ann": json.dumps(history).encode(), "game:test:Ann:d20200101": b"{}"}
    await store.commit(Change(put=put, scores=scores))


async def test_ten_years_of_dailies_are_kept_whole_and_a_move_reads_little_of_them(
    ann, redis_store
):
    await veteran(redis_store, 3650)
    assert "Streak: 3,651 days" in (await ann.win_daily()).text
    assert f"{3650 * 45 + 50:,} points" in (await ann.send("/top all")).text
    assert "95 points" in (await ann.send("/top week")).text
    assert "3,651 won" in (await ann.send("/stats")).text
    assert len((await redis_store.get(["history:test:Ann"]))[0]) < 4500


async def test_a_veteran_is_forgotten_whole(store, house_clock):
    app = App(store, now=house_clock)
    ann = Person(app, "Ann").at("club")
    await veteran(store, 500)
    erased = await ann.press((await ann.send("/forget")).button("delete"))
    assert "Everything" in erased.text
    left = [item for item in await contents(store) if "Ann" in str(item) or "job:" in item]
    assert left == ["job:scrub::store"]
    await app.close()


async def test_a_forget_that_is_cut_short_is_finished_later(
    house, ann, redis_store, house_clock, monkeypatch
):
    await veteran(redis_store, 50)
    erase = (await ann.send("/forget")).button("delete")
    with monkeypatch.context() as patch:
        patch.setattr("bot.jobs.chores.forgetting", None)
        assert "will follow" in (await ann.press(erase)).text
    house_clock.advance(minutes=1)
    await house.deliver_due(PLATFORM)
    assert [item for item in await contents(redis_store) if "Ann" in str(item)] == []
