"""A group's and a player's own day."""

import json
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.store.base import Change
from tests.bot.talk import PLATFORM

NEW_YORK, TOKYO = "America/New_York", "Asia/Tokyo"
ZONES = ["Pacific/Pago_Pago", NEW_YORK, "Asia/Kolkata", "Pacific/Kiritimati"]


@pytest.fixture
def at(house, house_clock, outbox):
    async def go(zone, day, hour, minute=0, month=12, year=2026):
        local = datetime(year, month, day, hour, minute, tzinfo=ZoneInfo(zone))
        house_clock.now = local.astimezone(UTC)
        await house.deliver_due(PLATFORM)

    return go


@pytest.fixture
async def both(ann):
    """Ann is in a group in New York, and one in Tokyo."""
    places = ann.at("west", admin=True), ann.at("east", admin=True)
    for place, zone in zip(places, (NEW_YORK, TOKYO), strict=True):
        await place.send(f"/admin day {zone}")
        await place.join()
    return places


@pytest.mark.parametrize("zone", ZONES)
async def test_the_mornings_button_deals_that_date_in_the_evening(ann, bob, outbox, at, zone):
    await ann.at("club", admin=True).send(f"/admin daily 08:00 {zone}")
    for day in (3, 4):
        await at(zone, day, 8)
        post = outbox.posts[-1][1]
        assert f"The daily deal, {day} Dec" in post.text
        await at(zone, day, 21, 30)
        board = await bob.at("club").follow(post.button("Play"))
        assert (f"Daily {day} Dec" in board.text, "2 h 30 min left" in board.text) == (True, True)
        assert (await bob.send("/daily")).board == board.board
        won = await bob.win(board)
        assert "Rank 1 of 1 in Club" in won.text
        assert f"Streak: {day - 2} day" in won.text
        assert f"Daily {day} Dec" in (await ann.at("club").send("/top")).text
    assert "100 points · Bob" in (await ann.at("club").send("/top week")).text


async def test_a_date_is_the_same_deal_everywhere_and_the_default_is_utc(ann, bob, at):
    await ann.send(f"/settings zone {NEW_YORK}")
    await at(NEW_YORK, 3, 21, 30)
    hers, his = await ann.send("/daily"), await bob.send("/daily")
    assert ("3 Dec" in hers.text, "4 Dec" in his.text) == (True, True)
    assert (await bob.send("/daily yesterday")).board == hers.board
    assert "2026-12-03" in (await ann.send("/daily 4 Dec 2026")).text


async def test_each_group_ranks_a_win_made_while_the_date_was_open_there(ann, both, at):
    west, east = both
    await at(NEW_YORK, 3, 8)  # 22:00 in Tokyo.
    await west.win_daily()
    assert "🥇" in (await east.send("/top")).text
    await at(NEW_YORK, 4, 20)
    await west.win_daily()
    assert "🌙 late" in (await east.send("/top yesterday")).text
    early = await east.press((await east.send("/daily")).button("Play"))
    assert "5 Dec" in early.text
    assert "this date begins in 4 h" in early.text
    await ann.win(early)
    await at(NEW_YORK, 5, 8)
    assert "Nobody is ranked" in (await west.send("/top")).text
    assert (
        "Not ranked in West" in (await west.press((await west.send("/daily")).button("Play"))).text
    )
    for place in both:
        for period in ("week", "month", "all"):
            assert "100 points" in (await place.send(f"/top {period}")).text
        await place.press((await place.send("/leave")).button("Rejoin"))
        assert "100 points" in (await place.send("/top all")).text
    assert "150 points" in (await ann.send("/top week")).text
    assert "streak 3" in (await ann.send("/stats")).text


async def test_the_number_waits_for_the_last_zone(person, ann, bob, outbox, at):
    await at("UTC", 3, 1)
    await ann.at("club", admin=True).send("/admin daily 00:30")
    await ann.at("club").win_daily()
    # After she has won, and so later than anything that her game has stored.
    await person("Cy").send(f"/settings zone {NEW_YORK}")
    await at("UTC", 4, 0, 30)
    post = outbox.posts[-1][1]
    assert ("Yesterday, par" in post.text, "#" in post.text) == (True, False)
    assert not (await ann.at("club").send("/stats")).offers("#")
    assert (await ann.send("/board")).shown.deal is None
    assert (await bob.send("/daily yesterday")).shown.deal is None
    await at("UTC", 4, 0, 32)
    await at("UTC", 4, 5)
    number = (await bob.send("/board")).shown.deal
    assert f"Yesterday was deal #{number}" in outbox.edits[-1][2].text
    assert (await ann.at("club").send("/stats")).offers(f"#{number}")


@pytest.mark.parametrize("whose", ["Winner's", "Solver's"])
@pytest.mark.parametrize("has_begun", [False, True])
async def test_watch_asks_first_where_it_would_cost_a_rank(both, bob, at, whose, has_begun):
    west, east = both
    await at(TOKYO, 3, 20)
    await bob.at("east").win_daily()
    await at(TOKYO, 4, 8)
    watch = (await east.send("/daily")).button(whose)
    assert (await bob.at("east").press(watch)).picture
    if has_begun:
        await west.press((await west.send("/daily")).button("Play"))
    asked = await east.press(watch)
    assert (asked.picture, asked.private, "marks your game" in asked.text) == (None, True, True)
    assert "assisted" not in (await east.press(asked.button("No"))).text.splitlines()[0]
    assert (await east.press(asked.button("Yes"))).picture
    assert "5 points (assisted)" in (await west.win_daily(wasting=2)).text


@pytest.mark.parametrize("first", [ZONES[0], ZONES[-1]])
@pytest.mark.parametrize("second", [ZONES[0], "UTC", ZONES[-1]])
async def test_a_change_of_zone_gives_no_second_try_and_keeps_the_streak(
    ann, house_clock, first, second
):
    await ann.send(f"/settings zone {first}")
    house_clock.advance(days=2)
    won = await ann.win_daily()
    await ann.send(f"/settings zone {second}")
    assert (await ann.send("/daily")).shown.game == won.shown.game
    wins = {won.shown.game}
    for _ in range(3):
        house_clock.advance(days=1)
        board = await ann.send("/daily")
        wins.add((board if board.shown.status == "won" else await ann.win(board)).shown.game)
        assert f"streak {len(wins)}," in (await ann.send("/stats")).text
    assert len(wins) >= 3


async def test_a_game_under_way_is_ranked_in_a_day_that_has_grown_longer(ann, at):
    boss = ann.at("club", admin=True)
    board = await boss.press((await boss.send("/daily")).button("Play"))
    await boss.send("/admin day new york")
    await at(NEW_YORK, 1, 21, 30)
    assert (await ann.send("/board")).shown.deal is None
    assert (await ann.send("/hint")).offers("Yes")
    assert "Rank 1 of 1 in Club" in (await ann.win(board)).text


async def test_a_reminder_keeps_its_hour_when_the_clocks_change(ann, outbox, at):
    await ann.send(f"/settings zone {NEW_YORK}")
    await at(NEW_YORK, 13, 21, month=3, year=2027)
    await ann.send("/daily")
    await ann.send("/settings reminder on")
    await at(NEW_YORK, 14, 20, 59, month=3, year=2027)
    assert not outbox.told
    await at(NEW_YORK, 14, 21, month=3, year=2027)
    assert len(outbox.told) == 1


@pytest.mark.parametrize(
    ("locale", "guess"), [("id", "Jakarta"), ("en-GB", "London"), ("de", "Berlin"), ("xx", "UTC")]
)
async def test_the_post_is_set_up_by_taps_from_a_guess(ann, bob, locale, guess):
    boss = ann.at("club", admin=True, locale=locale)
    await boss.send("/admin language en")
    start = (await boss.send("/start")).button("Post the daily")
    assert not (await bob.at("club").press(start)).ok
    seen = await boss.press(start)
    assert f"09:00 {guess}" in seen.text
    for label in ("08:00", "Another zone", "Asia", "Tokyo", "07:00", "✅"):
        seen = await boss.press(seen.button(label))
    assert "Daily post: 07:00 Asia/Tokyo" in seen.text
    assert "Day: ends at midnight Tokyo time" in seen.text
    assert "07:00 Europe/Rome" in (await boss.send("/admin day Rome")).text


async def test_every_zone_that_is_offered_can_be_chosen(ann):
    world = await ann.send("/settings zone")
    for region in world.all_buttons[1:]:
        for city in (await ann.press(region)).all_buttons[:-1]:
            assert f"midnight {city.label}" in (await ann.press(city)).text
    assert "midnight UTC" in (await ann.send("/settings zone auto")).text
    assert "/settings zone Europe/London" in (await ann.send("/settings zone Narnia")).text


async def test_a_group_from_before_zones_has_its_own_day_after_its_next_post(
    ann, outbox, at, redis_store
):
    await ann.at("club", admin=True).send("/admin daily 13:00")
    [stored] = await redis_store.get(["group:test:club"])
    group = json.loads(stored)
    post = {key: group["post"][key] for key in ("channel", "language", "due")}
    old = {"v": 2, "id": group["id"], "post": post | {"at": "08:00", "zone": NEW_YORK}}
    await redis_store.commit(Change(put={"group:test:club": json.dumps(old).encode()}))
    await at(NEW_YORK, 1, 8)
    assert "until midnight New York time" in outbox.posts[0][1].text
    await at(NEW_YORK, 1, 21, 30)
    assert "1 Dec" in (await ann.at("club").press(outbox.posts[0][1].button("Play"))).text


async def test_after_two_weeks_with_no_player_the_post_pauses_until_someone_plays(ann, outbox, at):
    await ann.at("club", admin=True).send("/admin daily 13:00")
    await ann.at("club").join()
    for day in range(1, 25):
        await at("UTC", day, 13)
        if day == 3:
            await ann.send("/daily")
    texts = [post.text for _, post in outbox.posts]
    assert ["pausing" in text for text in texts] == [False] * 17 + [True]
    assert "paused" in (await ann.at("club", admin=True).send("/admin")).text
    await ann.send("/daily")
    await at("UTC", 25, 13)
    assert "25 Dec" in outbox.posts[-1][1].text


async def test_one_whom_the_group_cant_rank_yet_gets_their_own_date(ann, bob, at):
    await ann.at("club", admin=True).send(f"/admin day {NEW_YORK}")
    await at(NEW_YORK, 3, 21, 30)
    play = (await ann.at("club").send("/daily")).button("Play")
    assert "4 Dec" in (await bob.send(f"/start {play.id}")).text
    assert "Rank 1 of 1 in Club" in (await bob.win(await bob.at("club").follow(play))).text


async def test_a_change_of_zone_skips_no_post(ann, outbox, at):
    await ann.at("club", admin=True).send("/admin daily 13:00 London")
    await at("UTC", 1, 12, 30)
    await ann.at("club", admin=True).send("/admin day Berlin")
    for day, hour in ((1, 13), (2, 12)):
        await at("UTC", day, hour)
    assert [post.text.split()[4] for _, post in outbox.posts] == ["1", "2"]
