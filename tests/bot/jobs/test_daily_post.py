import asyncio
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.app import App
from bot.messages import ChatGone, Room, Undelivered
from bot.store.base import Change
from bot.store.redis import RedisStore
from bot.views.chat import scoreboard
from tests.bot.talk import PLATFORM, Outbox, Person


@pytest.fixture
async def boss(ann, outbox):
    boss = ann.at("club", "cards", admin=True)
    await boss.send("/admin daily 08:00 Europe/London")
    return boss


async def test_the_post_recaps_yesterday_and_offers_today(boss, bob, house, outbox, house_clock):
    for _ in range(2):
        await boss.win_daily(wasting=2)
        await bob.at("club").win_daily()
        house_clock.advance(days=1)
        await house.deliver_due(PLATFORM)
    yesterdays = await bob.send("/daily yesterday")
    room, post = outbox.posts[-1]
    assert (len(outbox.posts), room) == (2, Room("club", "cards"))
    assert f"Yesterday was deal #{yesterdays.shown.deal}" in post.text
    assert [row.split(" · ")[-1] for row in post.text.splitlines()[5:7]] == ["Bob", "Ann"]
    assert "Group streak: 2 days" in post.text
    watched = [await bob.press(post.button(whose)) for whose in ("Winner's", "Solver's")]
    assert [seen.text.split(" · ")[1] for seen in watched] == ["Bob", "The solver"]
    assert all(seen.picture.draw().startswith(b"GIF") for seen in watched)
    assert "3 Dec 2026" in (await bob.at("club").press(post.button("Play"))).text
    house_clock.advance(days=1)
    await house.deliver_due(PLATFORM)
    assert "Gave it a try: Bob" in outbox.posts[-1][1].text
    assert "streak" not in outbox.posts[-1][1].text


async def test_two_processes_post_once(boss, house, outbox, house_clock, redis_store):
    other, others = App(redis_store, now=house_clock), Outbox()
    house_clock.advance(hours=20)
    async with other.delivering(PLATFORM, others):
        for _ in range(2):
            await asyncio.gather(house.deliver_due(PLATFORM), other.deliver_due(PLATFORM))
    await other.close()
    assert len(outbox.posts) + len(others.posts) == 1


async def test_after_downtime_only_the_current_post_goes_out(boss, house, outbox, house_clock):
    house_clock.now = datetime(2026, 12, 9, 3, tzinfo=UTC)
    await house.deliver_due(PLATFORM)
    assert not outbox.posts
    house_clock.now = datetime(2026, 12, 12, 9, tzinfo=UTC)
    for _ in range(3):
        await house.deliver_due(PLATFORM)
    assert ["12 Dec 2026" in post.text for _, post in outbox.posts] == [True]


async def test_the_post_keeps_its_local_hour_when_the_clocks_change(
    boss, house, outbox, house_clock
):
    house_clock.now, hours = datetime(2027, 3, 27, tzinfo=UTC), []
    for _ in range(48):
        await house.deliver_due(PLATFORM)
        hours += [house_clock.now.hour] * (len(outbox.posts) - len(hours))
        house_clock.advance(hours=1)
    assert hours == [8, 7]


async def test_a_post_that_was_not_taken_is_tried_again(boss, house, outbox, house_clock):
    house_clock.advance(hours=20)
    outbox.failure = Undelivered()
    await house.deliver_due(PLATFORM)
    outbox.failure = None
    house_clock.advance(minutes=2)
    await house.deliver_due(PLATFORM)
    assert len(outbox.posts) == 1


async def test_a_chat_that_removed_the_bot_is_unsubscribed(boss, house, outbox, house_clock):
    house_clock.advance(hours=20)
    outbox.failure = ChatGone()
    await house.deliver_due(PLATFORM)
    assert "Daily post: off" in (await boss.send("/admin")).text


async def test_a_group_keeps_its_post_and_rankings_under_a_new_id(boss, house, outbox, house_clock):
    await boss.win_daily()
    await house.chats.moved(PLATFORM, "club", "superclub")
    house_clock.advance(hours=20)
    await house.deliver_due(PLATFORM)
    [(room, post)] = outbox.posts
    assert room.group == "superclub"
    assert "Ann" in post.text


async def test_a_later_hour_on_a_day_already_posted_means_tomorrow(boss, house, house_clock):
    house_clock.advance(hours=20)
    await house.deliver_due(PLATFORM)
    assert "Next in 1 d 1 h" in (await boss.send("/admin daily 09:00")).text


async def test_a_post_outside_the_chosen_channels_can_be_played(boss, house, outbox, house_clock):
    await boss.at("club", "games").send("/admin channels add")
    house_clock.advance(hours=20)
    await house.deliver_due(PLATFORM)
    dealt = await boss.press(outbox.posts[0][1].button("Play"))
    moved = await boss.press(dealt.pile("1"))
    assert (moved.moves, moved.private) == (1, True)
    assert not (await boss.send("/new")).ok


async def test_a_damaged_address_is_written_again(boss, house, outbox, house_clock, redis_store):
    [key] = [i.key async for i in redis_store.dump() if getattr(i, "key", "").startswith("address")]
    await redis_store.commit(Change(put={key: b"{oops"}))
    house_clock.advance(hours=20)
    await house.deliver_due(PLATFORM)
    assert (await boss.press((await boss.send("/daily")).button("Play"))).shown
    await boss.send("/admin")
    await house.deliver_due(PLATFORM)
    assert len(outbox.posts) == 1


async def test_a_post_that_may_have_arrived_is_left_until_tomorrow(
    boss, house, outbox, house_clock, caplog
):
    house_clock.advance(hours=20)
    outbox.failure = OSError("the answer was lost")
    await house.deliver_due(PLATFORM)
    assert "may have been lost" in caplog.text
    outbox.failure = None
    house_clock.advance(minutes=2)
    await house.deliver_due(PLATFORM)
    assert outbox.posts == []
    house_clock.advance(days=1)
    await house.deliver_due(PLATFORM)
    assert len(outbox.posts) == 1


@pytest.mark.parametrize("hour", ["00:30 Europe/London", "19:30 America/New_York"])
@pytest.mark.parametrize("sunday", [(3, 14), (3, 28), (10, 31), (11, 7)])
async def test_each_local_day_has_one_post_though_the_hour_crosses_midnight_utc(
    boss, house, outbox, house_clock, hour, sunday
):
    at, zone = hour.split()
    house_clock.now = datetime(2027, *sunday, 12, 30, tzinfo=UTC) - timedelta(days=2)
    await boss.send(f"/admin daily {hour}")
    times = []
    for _ in range(4 * 24):
        house_clock.advance(hours=1)
        await house.deliver_due(PLATFORM)
        times += [house_clock.now.astimezone(ZoneInfo(zone))] * (len(outbox.posts) - len(times))
    assert [f"{time:%H:%M}" for time in times] == [at] * 4
    assert [(time.date() - times[0].date()).days for time in times] == [0, 1, 2, 3]


async def test_a_post_that_is_held_up_past_midnight_still_goes_and_costs_no_other(
    boss, house, outbox, house_clock
):
    await boss.send("/admin daily 23:59 UTC")
    for moment in ((2, 0, 5), (2, 12, 0), (2, 23, 59)):
        house_clock.now = datetime(2026, 12, *moment, tzinfo=UTC)
        await house.deliver_due(PLATFORM)
    assert ["2 Dec 2026" in post.text for _, post in outbox.posts] == [True, True]


async def test_a_post_that_arrives_during_an_outage_of_the_store_becomes_live(
    own_redis, house_clock, monkeypatch
):
    class Killing(Outbox):
        async def post(self, room, reply):
            own_redis.kill()
            asyncio.get_running_loop().call_later(0.2, own_redis.start)
            return await super().post(room, reply)

    monkeypatch.setattr("bot.jobs.worker.POLL_SECONDS", 3600)
    store, outbox = RedisStore(own_redis.url), Killing()
    app = App(store, now=house_clock, flood=None)
    boss = Person(app, "Ann").at("club", admin=True)
    await boss.send("/admin daily 13:00")
    async with app.delivering(PLATFORM, outbox):
        house_clock.advance(hours=1)
        await app.deliver_due(PLATFORM)
        await boss.win_daily()
        house_clock.advance(minutes=2)
        await app.deliver_due(PLATFORM)
    assert (len(outbox.posts), [message for _, message, _ in outbox.edits]) == (1, ["post 1"])
    await app.close()
    await store.close()


async def test_charts_that_come_in_a_crowd_are_drawn_elsewhere_and_look_the_same(
    ann, house, outbox, house_clock, monkeypatch
):
    for group in range(6):
        await ann.at(f"club {group}", admin=True).send("/admin daily 13:00")
        await ann.at(f"club {group}").join()
    await ann.win_daily()
    house_clock.advance(hours=1)
    await house.deliver_due(PLATFORM)
    drawn_here, render = [], scoreboard.render_day
    monkeypatch.setattr(
        scoreboard, "render_day", lambda chart: drawn_here.append(1) or render(chart)
    )
    assert len({post.picture.draw() for _, post in outbox.posts}) == 1
    assert (len(outbox.posts), len(drawn_here)) == (6, 4)


async def test_an_outage_of_the_platform_costs_a_few_posts_and_not_all(
    ann, house, outbox, house_clock, caplog
):
    for group in range(30):
        await ann.at(f"club {group}", admin=True).send("/admin daily 13:00")
    house_clock.advance(hours=1)
    outbox.failure = OSError("502")
    for _ in range(4):
        await house.deliver_due(PLATFORM)
        house_clock.advance(seconds=30)
    outbox.failure = None
    for _ in range(3):
        house_clock.advance(minutes=5)
        await house.deliver_due(PLATFORM)
    assert 30 - len(outbox.posts) == caplog.text.count("may have been lost") <= 8
