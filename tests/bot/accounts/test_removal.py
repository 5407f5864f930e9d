"""A group that the bot is removed from."""

import pytest

from bot.messages import ChatGone
from tests.bot.store.contents import contents
from tests.bot.talk import PLATFORM


@pytest.fixture
async def group_ids(house, ann, bob, platform):
    """Two groups that have one of everything."""
    ids = []
    for group in ("club", "den"):
        platform.inside |= {(group, "Ann"), (group, "Bob")}
        admin = ann.at(group, "7", admin=True)
        await admin.send("/admin daily 08:00")
        await admin.win_daily()
        await admin.send("/top month")
        race = await admin.post("/race 1", "m1")
        await bob.at(group).press(race.button("Join"))
        await admin.post("/together 1", "m2")
        await admin.send("1a")
        await admin.send("/admin remove Bob")
        ids.append((await admin.post("/daily", "m3")).live.split(":")[1])
    return ids


async def mentions(store, group_id):
    """All but the players' own games, which keep the id of where they began."""
    stored = (await contents(store)).items()
    return {k for k, v in stored if group_id in f"{k} {v}" and not str(k).startswith("game:test")}


async def test_its_data_is_deleted_after_thirty_days(
    house, ann, group_ids, later, ranked, redis_store
):
    club, den = group_ids
    await house.chats.moved(PLATFORM, "club", "superclub")
    await house.chats.left(PLATFORM, "superclub")
    await later(days=29, hours=23)
    assert len(await mentions(redis_store, club)) > 10
    await later(days=1)
    others = await mentions(redis_store, den)
    await later(minutes=2)
    assert await mentions(redis_store, club) == set()
    stored = await contents(redis_store)
    assert [key for key in stored if "club" in str(key)] == []
    assert sum(str(key).startswith("challenge:r") for key in stored) == 1
    assert await mentions(redis_store, den) == others
    assert (await ranked(group="superclub"), await ranked(group="den")) == ([], ["Ann"])
    assert "1 won" in (await ann.send("/stats")).text


@pytest.mark.parametrize("way", ["added", "used"])
async def test_nothing_is_deleted_if_the_bot_is_back_in_time(
    house, ann, group_ids, later, ranked, way
):
    await house.chats.left(PLATFORM, "club")
    await later(days=29)
    await (house.chats.added(PLATFORM, "club") if way == "added" else ann.at("club").send("/help"))
    await later(days=5)
    assert await ranked() == ["Ann"]
    assert (await ann.at("club", "7").send("/together")).moves == 1


@pytest.mark.parametrize(("lacks", "is_kept"), [((), False), (("membership",), True)])
async def test_a_check_finds_a_removal_that_was_not_announced(
    ann, platform, later, redis_store, lacks, is_kept
):
    await ann.at("club").send("/together 1", lacks=lacks)
    platform.silence = ChatGone()
    await later(days=1)
    await later(days=31)
    assert ("group:test:club" in await contents(redis_store)) is is_kept


async def test_a_players_own_install_only_puts_the_deletion_off(house, ann, later, redis_store):
    await ann.at("club").send("/together 1")
    await house.chats.left(PLATFORM, "club")
    await later(days=20)
    await ann.at("club").send("/help", lacks=("membership",))
    for days, is_kept in ((29, True), (2, False)):
        await later(days=days)
        assert ("group:test:club" in await contents(redis_store)) is is_kept
