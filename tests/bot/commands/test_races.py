import pytest

from bot.messages import Room, Undelivered
from tests.bot.talk import PLATFORM


@pytest.mark.parametrize(("deal", "winner"), [("", "Bob"), ("617", "Ann")])
async def test_only_on_a_hidden_deal_does_each_racer_have_their_own_clock(
    ann, bob, house_clock, deal, winner
):
    ann, bob = ann.at("club"), bob.at("club")
    posted = await ann.send(f"/race {deal}")
    board = await ann.press(posted.button("Join"))
    house_clock.advance(minutes=5)
    await ann.win(board)
    board = await bob.press(posted.button("Join"))
    house_clock.advance(minutes=1)
    assert ("race's start: 6:00" in (await bob.win(board)).text) == bool(deal)
    assert (await ann.press(posted.button("Refresh"))).text.splitlines()[3].endswith(winner)


@pytest.mark.parametrize(
    ("typed", "left"),
    [
        ("", "30 min"),
        ("10 min", "10 min"),
        ("618 hard 7m", "7 min"),
        ("for an hour easy", "1 h"),
        ("1h 30min", "1 h 30 min"),
        ("1,5 jam 2 sel", "1 h 30 min"),
        ("lima menit", "5 min"),
        ("1 day", "1 d"),
        ("1d", "1 d"),
        ("deal 12 for an hour", "1 h"),
        ("617 for a day", "1 d"),
        ("meja 12 sejam", "1 h"),
        ("meja 12 setengah jam", "30 min"),
        ("one hour", "1 h"),
        ("fifteen minutes", "15 min"),
        ("twenty five minutes", "25 min"),
        ("selama dua puluh lima menit", "25 min"),
        ("lima belas menit", "15 min"),
        ("1h30m", "1 h 30 min"),
        ("1 hour and 30 minutes", "1 h 30 min"),
        ("half an hour", "30 min"),
        ("5 half an hour", "30 min"),
        ("an hour and a half", "1 h 30 min"),
        ("one and a half hours hard", "1 h 30 min"),
        ("setengah jam", "30 min"),
        ("satu setengah jam", "1 h 30 min"),
        ("sejam setengah", "1 h 30 min"),
    ],
)
async def test_the_starter_chooses_the_length(ann, typed, left):
    assert f"Closes within {left}\n" in (await ann.at("club").send(f"/race {typed}")).text


@pytest.mark.parametrize("typed", ["1 min", "25 hours", "0 min", "999999 days", "min 10"])
async def test_a_length_past_the_limits_is_refused(ann, typed):
    assert "from 2 min to 1 d" in (await ann.at("club").send(f"/race {typed}")).text


async def test_the_time_left_is_kept_true_with_few_edits(house, ann, outbox, house_clock):
    posted = await ann.at("club").post("/race 1", "m1")
    for _ in range(30):
        await house.deliver_due(PLATFORM)
        house_clock.advance(minutes=1)
    edits = [seen for *_, seen in outbox.edits]
    shown = [seen.text.splitlines()[2].split()[-2] for seen in (posted, *edits)]
    assert shown == ["30", "25", "20", "15", "10", "5", "4", "3", "2", "1"]


async def test_the_close_is_announced_once_with_a_rematch(house, ann, bob, outbox, house_clock):
    ann, bob = ann.at("club", "7"), bob.at("club", "7")
    posted = await ann.post("/race 618 hard 10 min", "m1")
    await ann.win(await ann.press(posted.button("Join")))
    await bob.press(posted.button("Join"))
    outbox.failure = Undelivered()
    for _ in range(4):
        house_clock.advance(minutes=10)
        await house.deliver_due(PLATFORM)
        outbox.failure = None
    [(room, closed)] = outbox.posts
    assert (room, "Ann won" in closed.text) == (Room("club", "7"), True)
    assert not (await bob.at("other").press(closed.button("Rematch"))).ok
    again = await bob.press(closed.button("Rematch"))
    assert ("#" in again.text, "hard" in again.text, "10 min" in again.text) == (False, True, True)
    assert "begun already" in (await ann.press(closed.button("Rematch"))).text


async def test_a_race_that_nobody_joined_closes_quietly(house, ann, outbox, house_clock):
    await ann.at("club").post("/race", "m1")
    house_clock.advance(minutes=31)
    await house.deliver_due(PLATFORM)
    assert not outbox.posts


async def test_an_open_race_loses_the_name_of_a_finisher_who_is_forgotten(
    house, ann, outbox, house_clock
):
    posted = await ann.at("club").post("/race 1 day", "m1")
    await ann.win(await ann.press(posted.button("Join")))
    await house.deliver_due(PLATFORM)
    assert "Ann" in outbox.edits[-1][2].text
    await ann.press((await ann.send("/forget")).button("delete"))
    house_clock.advance(seconds=10)
    await house.deliver_due(PLATFORM)
    assert "Ann" not in outbox.edits[-1][2].text


@pytest.mark.parametrize("typed", ["1 hour 30", "1 jam 30 sulit", "1h 30", "1 hour and 30"])
async def test_a_number_after_the_hours_may_be_minutes_or_a_deal(ann, typed):
    ann = ann.at("club")
    refused = await ann.send(f"/race {typed}")
    assert (refused.ok, "30 min" in refused.text, "#30" in refused.text) == (False, True, True)
    for clear in ("1 hour #30", "30 1 hour", "1 hour 617", "1 hour 2 cells"):
        assert (await ann.send(f"/race {clear}")).ok
