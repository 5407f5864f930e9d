import pytest

from bot.messages import ChatGone, Undelivered
from tests.bot.talk import PLATFORM


@pytest.fixture
def wait(house, outbox, house_clock):
    async def wait(hours):
        """The day and hour of each reminder that goes out meanwhile."""
        times, before = [], len(outbox.told)
        for _ in range(hours):
            house_clock.advance(hours=1)
            await house.deliver_due(PLATFORM)
            now = house_clock.now
            times += [(now.day, now.hour)] * (len(outbox.told) - before - len(times))
        return times

    return wait


async def test_there_is_none_unless_it_is_asked_for(ann, wait):
    await ann.win_daily()
    assert await wait(50) == []


async def test_it_comes_at_the_last_hour_and_stops_after_three(ann, wait, outbox):
    more = await ann.press((await ann.win_daily()).button("More"))
    await ann.press(more.button("Remind"))
    assert await wait(24 * 6) == [(2, 12), (3, 12), (4, 12)]
    assert ["last reminder" in seen.text for _, seen in outbox.told] == [False, False, True]
    assert ["streak of 1" in seen.text for _, seen in outbox.told] == [True, False, False]
    assert (await ann.send("/settings")).offers("Reminder: off")


async def test_playing_prevents_it_and_moves_its_hour(ann, wait, outbox):
    await ann.send("/settings reminder on")
    assert await wait(24 * 3 + 3) == [(2, 12), (3, 12), (4, 12)]
    await ann.press(outbox.told[-1][1].button("Play"))
    await wait(17)
    await ann.send("/daily")
    assert await wait(30) == [(6, 8)]


async def test_there_is_none_on_a_day_already_played(ann, wait, house_clock):
    await ann.send("/daily")
    house_clock.advance(minutes=-5)
    await ann.send("/settings reminder on")
    assert await wait(2) == []


async def test_one_tap_stops_it(ann, wait, outbox):
    await ann.send("/settings reminder on")
    await wait(24)
    await ann.press(outbox.told[0][1].button("Stop"))
    assert await wait(50) == []


async def test_one_that_downtime_delayed_is_dropped(ann, wait, house_clock):
    await ann.send("/settings reminder on")
    house_clock.advance(hours=30)
    assert await wait(20) == [(3, 12)]


@pytest.mark.parametrize(("failure", "later"), [(Undelivered(), 3), (ChatGone(), 0)])
async def test_a_refused_one_is_tried_again_unless_the_bot_is_blocked(
    ann, wait, outbox, failure, later
):
    await ann.send("/settings reminder on")
    outbox.failure = failure
    await wait(24)
    outbox.failure = None
    assert len(await wait(24 * 4)) == later
