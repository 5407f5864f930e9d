"""Leases, attempts and giving up, seen through races, posts and shares."""

import asyncio
import re
from contextlib import nullcontext
from dataclasses import dataclass, field
from datetime import timedelta

import pytest

from bot.app import App
from bot.jobs import run, worker
from bot.jobs.wire import Places
from bot.messages import ChatGone, Undelivered
from bot.records.jobs import JobId, Kind
from bot.store.base import Change
from tests.bot.store.contents import contents
from tests.bot.talk import PLATFORM, Outbox
from tests.processes import until


@dataclass
class SlowOutbox(Outbox):
    """Holds whatever goes to the group `slow`."""

    release: asyncio.Event = field(default_factory=asyncio.Event)
    held: int = 0
    dropped: int = 0

    async def _hold(self, room):
        if room.group == "slow":
            self.held += 1
            try:
                await self.release.wait()
            except asyncio.CancelledError:
                self.dropped += 1
                raise

    async def post(self, room, reply):
        await self._hold(room)
        await super().post(room, reply)

    async def edit(self, room, message, reply):
        await self._hold(room)
        await super().edit(room, message, reply)


@dataclass
class Refusing(Outbox):
    tries: int = 0

    async def post(self, room, reply):
        self.tries += 1
        raise Undelivered

    async def edit(self, room, message, reply):
        await self.post(room, reply)


@pytest.fixture
def quick_polls(monkeypatch):
    monkeypatch.setattr(worker, "POLL_SECONDS", 0.01)


@pytest.fixture
def no_polls(monkeypatch):
    monkeypatch.setattr(worker, "POLL_SECONDS", 3600)


@pytest.fixture
async def other(redis_store, house_clock):
    """A second process."""
    app = App(redis_store, now=house_clock)
    yield app
    await app.close()


async def racing(house, player, group):
    racer = player.at(group)
    posted = await racer.send("/race 1")
    await house.chats.track(posted.live, f"in {group}", group, "")
    await racer.press(posted.button("Join"))
    return racer


async def until_running(house, count):
    """A job's rest counts from the end of its run, so the clock mustn't jump before that."""
    await until(lambda: sum(bool(job.platform) for job in house._worker._running) == count)


async def sharing(player, group, connected=False):
    """The Share button of a daily that was begun in a group and won in the direct chat."""
    play = (await player.at(group, discreet=False).send("/daily")).button("Play")
    won = await player.win(await player.at(group).follow(play))
    async with nullcontext() if connected else player.app.delivering(PLATFORM, Outbox()):
        return (await player.press(won.button("Share"))).button("📣")


@pytest.mark.usefixtures("quick_polls")
async def test_a_slow_chat_delays_no_other(house, ann, bob, house_clock):
    outbox = SlowOutbox()
    async with house.delivering(PLATFORM, outbox):
        await racing(house, ann, "slow")
        await until(lambda: outbox.held)
        quiet = await racing(house, bob, "quiet")
        for moves, move in enumerate(("1a", "2b", "3c"), 1):
            await until_running(house, 1)
            house_clock.advance(seconds=5)
            await quiet.send(move)
            await until(lambda n=moves: any(f"{n} move" in e[2].text for e in outbox.edits))
        assert {room.group for room, *_ in outbox.edits} == {"quiet"}
        outbox.release.set()


@pytest.mark.usefixtures("quick_polls")
async def test_a_race_rests_between_edits(house, ann, house_clock):
    outbox, racer = Outbox(), await racing(house, ann, "club")
    async with house.delivering(PLATFORM, outbox):
        await until(lambda: outbox.edits)
        await until_running(house, 0)
        await racer.send("1a")
        await asyncio.sleep(0.2)
        assert len(outbox.edits) == 1
        house_clock.advance(seconds=4)
        await until(lambda: "1 move" in outbox.edits[-1][2].text)


@pytest.mark.usefixtures("no_polls")
async def test_two_workers_never_both_edit_and_a_move_made_meanwhile_is_not_lost(house, other, ann):
    racer, outbox = await racing(house, ann, "slow"), SlowOutbox()
    async with house.delivering(PLATFORM, outbox), other.delivering(PLATFORM, outbox):
        first = asyncio.create_task(house.deliver_due(PLATFORM))
        await until(lambda: outbox.held)
        await racer.send("1a")
        await asyncio.wait_for(other.deliver_due(PLATFORM), 10)
        assert outbox.held == 1
        outbox.release.set()
        await first
        await other.deliver_due(PLATFORM)
    assert ["1 move" in seen.text for *_, seen in outbox.edits] == [False, True]


@pytest.mark.usefixtures("no_polls")
async def test_a_job_outlives_its_worker_which_stops_once_its_lease_is_gone(
    house, other, ann, house_clock, monkeypatch
):
    monkeypatch.setattr(run, "RENEW_SECONDS", 1)
    await racing(house, ann, "slow")
    stuck, working = SlowOutbox(), Outbox()
    async with house.delivering(PLATFORM, stuck), other.delivering(PLATFORM, working):
        first = asyncio.create_task(house.deliver_due(PLATFORM))
        await until(lambda: stuck.held)
        house_clock.advance(seconds=31)
        await other.deliver_due(PLATFORM)
        await asyncio.wait_for(first, 10)
    assert (len(working.edits), stuck.dropped) == (1, 1)


@pytest.mark.usefixtures("no_polls")
async def test_a_long_run_keeps_its_lease(house, other, ann, house_clock, monkeypatch):
    monkeypatch.setattr(run, "RENEW_SECONDS", 0.01)
    await racing(house, ann, "slow")
    slow, idle = SlowOutbox(), Outbox()
    async with house.delivering(PLATFORM, slow), other.delivering(PLATFORM, idle):
        first = asyncio.create_task(house.deliver_due(PLATFORM))
        await until(lambda: slow.held)
        for _ in range(3):
            house_clock.advance(seconds=20)
            await asyncio.sleep(0.3)
            await other.deliver_due(PLATFORM)
        slow.release.set()
        await first
    assert (len(slow.edits), idle.edits) == (1, [])


@pytest.mark.usefixtures("no_polls")
async def test_a_refused_post_is_tried_ever_less_often_and_then_left_until_tomorrow(
    house, ann, house_clock
):
    outbox, minutes = Refusing(), []
    await ann.at("club", admin=True).send("/admin daily 12:01")
    async with house.delivering(PLATFORM, outbox):
        for minute in range(24 * 60 + 1):
            house_clock.advance(minutes=1)
            if minute < 400 or minute % 60 == 0:
                await house.deliver_due(PLATFORM)
            minutes += [minute] * (outbox.tries - len(minutes))
    assert minutes == [0, 1, 3, 7, 15, 31, 63, 123, 183, 243, 24 * 60]


@pytest.mark.usefixtures("no_polls")
async def test_an_admin_who_mends_the_cause_does_not_wait_out_the_back_off(house, ann, house_clock):
    outbox, boss = Outbox(failure=Undelivered()), ann.at("club", admin=True)
    await boss.send("/admin daily 12:01")
    async with house.delivering(PLATFORM, outbox):
        house_clock.advance(minutes=1)
        await house.deliver_due(PLATFORM)
        outbox.failure = None
        await house.deliver_due(PLATFORM)
        assert not outbox.posts
        await boss.send("/admin")
        await house.deliver_due(PLATFORM)
    assert len(outbox.posts) == 1


@pytest.mark.usefixtures("no_polls")
async def test_a_race_whose_edits_are_refused_leaves_nothing_in_the_queue(
    house, ann, house_clock, redis_store
):
    outbox = Refusing()
    await racing(house, ann, "club")
    async with house.delivering(PLATFORM, outbox):
        for _ in range(40):
            house_clock.advance(minutes=5)
            await house.deliver_due(PLATFORM)
    assert outbox.tries == 8 + 8, "its edit, and the announcement of its close"
    assert not [
        key for key in await contents(redis_store) if re.search("(race|result):test", str(key))
    ]


async def test_a_race_message_that_is_gone_is_not_tried_at_each_move(house, ann, outbox):
    racer = await racing(house, ann, "club")
    outbox.failure = ChatGone()
    await house.deliver_due(PLATFORM)
    outbox.failure = None
    await racer.send("1a")
    await house.deliver_due(PLATFORM)
    assert not outbox.edits


async def test_a_race_is_posted_anew_when_its_group_moves(house, ann, outbox):
    await racing(house, ann, "club")
    await house.chats.moved(PLATFORM, "club", "superclub")
    await house.deliver_due(PLATFORM)
    assert ([room.group for room, _ in outbox.posts], outbox.edits) == (["superclub"], [])
    await ann.send("1a")
    await house.deliver_due(PLATFORM)
    assert [(room.group, message) for room, message, _ in outbox.edits] == [("superclub", "post 1")]


@pytest.mark.usefixtures("no_polls")
async def test_a_share_is_stored_before_it_is_sent_and_holds_up_no_move(house, other, ann):
    share, outbox = await sharing(ann, "slow"), SlowOutbox()
    async with house.delivering(PLATFORM, outbox), other.delivering(PLATFORM, outbox):
        first = asyncio.create_task(ann.press(share))
        await until(lambda: outbox.held)
        again = await asyncio.wait_for(other.handle(ann.request(press=share.id)), 10)
        assert "already" in again.text
        assert (await asyncio.wait_for(ann.send("/undo"), 10)).ok
        outbox.release.set()
        assert (await first).ok
    assert len(outbox.posts) == 1


@pytest.mark.usefixtures("no_polls")
async def test_a_share_whose_process_died_is_not_sent_again_but_can_be_made_again(
    house, other, ann, house_clock, monkeypatch
):
    monkeypatch.setattr(worker, "_SECONDS_TO_FINISH", 0)
    monkeypatch.setattr(run, "LAST_SECONDS", 0)
    share, dying, outbox = await sharing(ann, "slow"), SlowOutbox(), Outbox()
    async with house.delivering(PLATFORM, dying):
        first = asyncio.create_task(ann.press(share))
        await until(lambda: dying.held)
    await asyncio.wait([first])
    house_clock.advance(minutes=1)
    async with other.delivering(PLATFORM, outbox):
        await other.deliver_due(PLATFORM)
        assert not outbox.posts
        assert (await other.handle(ann.request(press=share.id))).ok
    assert len(outbox.posts) == 1


async def test_a_share_whose_answer_was_lost_can_be_made_again(ann, outbox):
    share = await sharing(ann, "club", connected=True)
    outbox.failure = OSError("lost")
    assert "forward" in (await ann.press(share)).text
    outbox.failure = None
    assert (await ann.press(share)).ok


@pytest.mark.parametrize("value", [b"{", b'{"v":99}'])
async def test_a_job_that_cannot_be_read_holds_up_no_other(
    house, ann, bob, outbox, redis_store, value
):
    await racing(house, ann, "one")
    [key] = [key for key in await contents(redis_store) if str(key).startswith("job:race")]
    await redis_store.commit(Change(put={key: value}))
    await racing(house, bob, "two")
    await house.deliver_due(PLATFORM)
    assert [room.group for room, *_ in outbox.edits] == ["two"]


@pytest.mark.usefixtures("no_polls")
async def test_a_worker_that_was_overtaken_leaves_the_job_to_the_one_that_has_it(
    house, other, ann, house_clock
):
    racer = await racing(house, ann, "slow")
    late, current = SlowOutbox(), SlowOutbox()
    async with house.delivering(PLATFORM, late), other.delivering(PLATFORM, current):
        first = asyncio.create_task(house.deliver_due(PLATFORM))
        await until(lambda: late.held)
        house_clock.advance(seconds=31)
        second = asyncio.create_task(other.deliver_due(PLATFORM))
        await until(lambda: current.held)
        late.release.set()
        await first
        await racer.send("1a")
        await house.deliver_due(PLATFORM)
        current.release.set()
        await second
    assert len(late.edits) == 1


@pytest.mark.usefixtures("no_polls")
async def test_a_share_that_a_stop_keeps_off_the_wire_is_sent_by_the_next_process(
    house, other, ann, house_clock
):
    share, stopping, outbox = await sharing(ann, "club"), Outbox(), Outbox()
    async with house.delivering(PLATFORM, stopping):
        house.wind_down(PLATFORM)
        assert "on its way" in (await ann.press(share)).text
    house_clock.advance(seconds=5)
    async with other.delivering(PLATFORM, outbox):
        await other.deliver_due(PLATFORM)
    assert (len(stopping.posts), len(outbox.posts)) == (0, 1)


@pytest.mark.parametrize(("kind", "sent"), [("post", 1), ("reminder", 0)])
async def test_a_job_that_format_2_left_running_is_neither_dropped_nor_doubled(
    house, ann, outbox, redis_store, house_clock, kind, sent, monkeypatch
):
    monkeypatch.setattr(outbox, "nonce_life", timedelta(minutes=2), raising=False)
    for name in ("post", "tell"):
        send = getattr(outbox, name)
        monkeypatch.setattr(outbox, name, lambda to, reply, wire, send=send: send(to, reply))
    command = "/admin daily 12:00" if kind == "post" else "/settings reminder on"
    await ann.at("club", admin=True).send(command)
    house_clock.advance(days=1, minutes=1)
    [key] = [key for key in await contents(redis_store) if str(key).startswith(f"job:{kind}")]
    lease = b'{"v":1,"holder":"gone","until":"2026-12-02T12:00:30Z","failures":0}'
    await redis_store.commit(Change(put={key.replace("job:", "lease:"): lease}))
    await house.deliver_due(PLATFORM)
    assert len(outbox.posts + outbox.told) == sent
    house_clock.advance(days=1)
    await house.deliver_due(PLATFORM)
    assert len(outbox.posts + outbox.told) == sent + 1


async def test_the_wire_has_four_places_and_no_platform_or_queue_keeps_another_off_it():
    places = Places()

    async def asking(kind, platform, count):
        job = JobId(kind, platform, "")
        tasks = [asyncio.create_task(places.take(job)) for _ in range(count)]
        await asyncio.sleep(0)
        return tasks

    posts, [share] = await asking(Kind.DAILY_POST, "one", 9), await asking(Kind.SHARE, "one", 1)
    others = await asking(Kind.DAILY_POST, "two", 2)
    assert [sum(task.done() for task in each) for each in (posts, [share], others)] == [3, 0, 1]
    for place in (posts[0], others[0], others[1]):
        await (await place).aclose()
    assert await asyncio.wait_for(share, 10)
    assert not posts[3].done()
    for task in posts:
        task.cancel()
