"""The group's live message for the day."""

from datetime import UTC, datetime

import pytest

from bot.messages import Room
from bot.store.base import Change, StoredScore
from tests.bot.store.contents import contents
from tests.bot.talk import PLATFORM, winning


@pytest.fixture
def wait(house, outbox, house_clock):
    async def wait(seconds):
        for _ in range(seconds // 10):
            house_clock.advance(seconds=10)
            await house.deliver_due(PLATFORM)
        return outbox.edits[-1][2] if outbox.edits else None

    return wait


async def test_the_group_sees_who_plays_and_who_has_finished(ann, bob, outbox, wait):
    posted = await ann.at("club", "7").post("/daily", "m1")
    assert not posted.offers("Refresh")
    await ann.at("club").join()
    board = (await bob.at("club", "7").follow(posted.button("Play"))).board
    assert "0/52 home · 0 moves · Bob" in (await wait(70)).text
    moved = await bob.send(" ".join(winning(board).split()[:20]))
    won = await ann.win_daily()
    live = await wait(70)
    assert live.text.splitlines()[2:] == [
        f"🥇 {won.moves} moves · 0:00 · 🔥1 Ann",
        f"🏃 {moved.board.cards_home}/52 home · 20 moves · Bob",
    ]
    assert (outbox.edits[-1][:2], live.can_wait) == ((Room("club", "7"), "m1"), True)
    assert live.picture.draw() != posted.picture.draw()
    assert not set(live.text) & set("♠♥♦♣#")


async def test_edits_are_a_minute_apart_and_never_far_behind(ann, outbox, wait):
    await ann.at("club").join()
    await ann.at("club").post("/daily", "m1")
    line, times = winning((await ann.send("/daily")).board, wasting=30).split(), []
    for number, move in enumerate(line[:30], 1):
        assert (await ann.send(move)).moves == number
        await wait(10)
        times += [number] * (len(outbox.edits) - len(times))
    assert times == [6, 12, 18, 24, 30]
    assert "30 moves" in (await wait(90)).text
    quiet = len(outbox.edits)
    await wait(600)
    assert len(outbox.edits) == quiet


async def test_the_post_is_live_until_daily_takes_over_and_the_day_closes(
    ann, outbox, wait, house_clock
):
    await ann.at("club", admin=True).send("/admin daily 12:01")
    await wait(60)
    assert "Hello" in outbox.posts[0][1].text
    assert "Nobody" not in outbox.posts[0][1].text
    await ann.at("club").follow(outbox.posts[0][1].button("Play"))
    await wait(70)
    await ann.at("club").post("/daily", "m2")
    await ann.send("1a")
    await wait(70)
    house_clock.advance(hours=12)
    assert "closed" in (await wait(10)).text
    assert [message for _, message, _ in outbox.edits] == ["post 1", "m2", "post 1", "m2"]
    assert "The live post is here" in outbox.edits[2][2].text


async def test_where_the_bot_cannot_speak_there_is_a_refresh_button(ann, bob):
    posted = await ann.at("club").send("/daily")
    await bob.send("/daily")
    await bob.at("club").join()
    await bob.send("1a")
    assert "1 move · Bob" in (await ann.at("club").press(posted.button("Refresh"))).text


@pytest.mark.parametrize("locale", ["en", "id"])
async def test_it_fits_a_caption_with_200_members_and_long_names(person, house_clock, locale):
    members = [person(f"u{n}", name="🦊" * 40, locale=locale).at("club") for n in range(200)]
    house_clock.now = datetime(2026, 12, 6, 12, tzinfo=UTC)
    for count in (20, 200):
        play = (await members[0].send("/daily")).button("▶️")
        for number, member in enumerate(members[:count]):
            board = await member.press(play)
            if number < 10:
                await member.win(board)
        seen = await members[0].send("/daily")
        house_clock.advance(days=1)
    totals = seen.text.partition("\n\n")[0].splitlines()[-1]
    assert (" 10 " in totals, " 190 " in totals) == (True, True)
    assert "👑" in seen.text
    assert seen.picture.draw()


async def test_a_move_writes_no_more_in_50_groups_than_in_one(ann, bob, redis_store, monkeypatch):
    async def counting(change):
        writes.append(len(change.put) + len(change.scores))
        return await commit(change)

    await bob.at("club").send("/daily")
    for number in range(50):
        await ann.at(f"club{number}").send("/daily")
    for player in (ann, bob):
        await player.send("/daily")
    writes, commit = [], redis_store.commit
    monkeypatch.setattr(redis_store, "commit", counting)
    for player in (ann, bob):
        await player.send("1a")
    assert writes[0] == writes[1]


async def test_monday_names_the_champion_and_top_has_last_week_and_the_month(ann, bob, house_clock):
    ann, bob = ann.at("club"), bob.at("club")
    house_clock.now = datetime(2026, 11, 30, 12, tzinfo=UTC)
    for _ in range(7):
        assert "Champion of the week" not in (await ann.send("/daily")).text
        await ann.win_daily(wasting=2)
        await bob.win_daily()
        house_clock.advance(days=1)
    assert "Champion of the week, with 350 points: Bob" in (await ann.send("/daily")).text
    await ann.win_daily()
    assert "350 points · Bob\n🥈 336 points · Ann" in (await ann.send("/top last week")).text
    assert "338 points · Ann 👈\n🥈 300 points · Bob" in (await ann.send("/top bulan ini")).text


@pytest.mark.parametrize(("tied", "named"), [(6, 6), (11, 8)])
async def test_every_champion_of_a_tie_is_named_or_counted(person, house_clock, tied, named):
    friends = [person(f"P{number}").at("club") for number in range(tied)]
    house_clock.now = datetime(2026, 12, 6, 12, tzinfo=UTC)
    for friend in friends:
        await friend.win_daily()
    house_clock.advance(days=1)
    lines = (await friends[0].send("/daily")).text.splitlines()
    [crowned] = [line for line in lines if "Champion" in line]
    assert (crowned.count("P"), f"{tied - named} others" in crowned) == (named, tied > named)


@pytest.mark.parametrize("is_announced", [True, False])
async def test_a_newcomer_changes_no_podium_that_has_been_announced(
    ann, bob, house_clock, is_announced
):
    ann, house_clock.now = ann.at("club"), datetime(2026, 12, 6, 12, tzinfo=UTC)
    await ann.win_daily(wasting=2)
    await bob.win_daily()
    house_clock.advance(days=1)
    if is_announced:
        await ann.post("/daily", "m1")
    await bob.at("club").join()
    assert ("Bob" in (await ann.send("/daily")).text) is not is_announced


async def test_a_name_that_is_drawn_as_nothing_counts_as_none(ann):
    blank = ann.at("club", name="\u3164\u2800")
    await blank.win_daily()
    assert "A player" in (await blank.send("/top")).text


async def test_a_month_that_was_never_ranked_is_made_from_its_days(ann, bob, redis_store):
    await ann.win_daily(wasting=2)
    await bob.win_daily()
    scores = [item async for item in redis_store.dump() if isinstance(item, StoredScore)]
    months = {(s.ranking, s.member): None for s in scores if s.ranking.startswith("m2026")}
    assert months
    await redis_store.commit(Change(scores=months))
    assert "50 points · anonymous\n🥈 48 points · Ann" in (await ann.send("/top month")).text


async def test_yesterdays_game_can_be_watched_but_not_todays(ann, bob, house_clock):
    await ann.at("club").win_daily(wasting=8)
    await ann.send("/restart")
    house_clock.advance(days=1)
    recap = await ann.at("club").send("/daily")
    await ann.at("club").win_daily()
    await bob.at("club").join()
    assert "Ann" in (await bob.send(f"/start {recap.button('Winner').id}")).text
    for whose in ("Winner", "Solver"):
        assert not (await bob.press(recap.button(whose).id.replace("1201", "1202"))).ok


async def test_forget_takes_a_player_out_of_everything(ann, bob, redis_store, wait):
    await bob.at("club").post("/daily", "m1")
    await bob.at("club").send("/together 1")
    await ann.send("/settings reminder on")
    await ann.at("club").send("/together")
    await ann.at("club").send("1a")
    await bob.at("club").send("/together 2")
    await ann.at("club").send("/together")
    await ann.send("/daily")
    assert "Ann" in (await wait(70)).text
    await ann.press((await ann.send("/forget")).button("Yes"))
    assert "Ann" not in (await wait(70)).text
    assert "Ann" not in str(await contents(redis_store))
    assert "6♠ → cell a · A player" in (await bob.at("club").send("/together back")).text
