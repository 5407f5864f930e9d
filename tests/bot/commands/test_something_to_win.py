"""Handicaps, badges, months, and a newcomer's first daily."""

from datetime import UTC, datetime

from tests.bot.talk import PLATFORM


def is_short(won):
    return len(won.text.splitlines()) <= 8 and len(won.all_buttons) <= 5


async def test_the_weaker_player_is_named_for_beating_their_own_form(
    ann, bob, house, outbox, house_clock
):
    ann, bob = ann.at("club", admin=True), bob.at("club")
    house_clock.now = datetime(2027, 1, 25, 6, tzinfo=UTC)
    await ann.send("/admin daily 07:00")
    for over in (20, 24, 20, 24, 22, 14, 30):
        house_clock.advance(hours=1)
        await house.deliver_due(PLATFORM)
        await ann.win_daily()
        won = await bob.win_daily(wasting=over)
        assert is_short(won)
        assert ("Bronze badge for this month: 5" in won.text) == (over == 22)
        assert ("best daily yet" in won.text) == (over == 14)
        house_clock.advance(hours=23)
        if over == 14:
            margin = int(won.text.partition("You beat your own form by")[2].split()[0].strip("!"))
    assert "7 days in a row" in won.text
    assert margin >= 4
    assert f"Beat their own form: Bob by {margin}" in outbox.posts[-1][1].text
    house_clock.advance(hours=1)
    await house.deliver_due(PLATFORM)
    today, yesterday = outbox.posts[-1][1].text.split("\n\n")
    assert "1 Feb 2027" in today
    named = [line.split(", ")[0] + line.rpartition(":")[2] for line in yesterday.splitlines()[-4:]]
    assert named == [
        "👑 Champion of the week Ann",
        "🎯 Best form of the week Bob",
        "👑 Champion of January 2027 Ann",
        "🎯 Best form of January 2027 Bob",
    ]
    for typed in ("last month", "january", "Jan 2027", "bulan lalu", "bulan januari"):
        ranking = await bob.send(f"/top {typed}")
        assert "January 2027 · this group · 2 players" in ranking.text
        assert f"Bob by {margin}" in ranking.text
    assert (
        "December 2026" in (await bob.press((await bob.send("/top dec")).button("Everyone"))).text
    )
    assert not (await bob.send("/top march 2027")).ok
    house_clock.advance(days=1)
    assert "January" not in (await ann.send("/daily")).text
    await bob.send("/leave")
    assert "Bob" not in (await ann.send("/top last month")).text


async def test_a_badge_takes_no_skill_and_help_gives_no_handicap(ann, house_clock):
    for _ in range(5):
        board = await ann.send("/daily")
        await ann.take("/hint")
        won = await ann.win(board)
        assert is_short(won)
        house_clock.advance(days=1)
    assert "Bronze badge" in won.text
    stats = (await ann.send("/stats")).text
    assert "December 2026: 5 won · 🟤 Bronze badge · 7 more for the ⚪ Silver badge" in stats
    assert "Handicap: after 4 dailies" in stats


async def test_the_rest_of_a_win_is_one_tap_away(ann):
    won = await ann.at("club").win_daily()
    assert is_short(won)
    more = await ann.press(won.button("More"))
    assert all(map(more.offers, ["Replay", "Remind", "Export", "Ordinary game"]))
    assert (await ann.press(more.button("Back"))).offers("Share")


async def test_a_newcomer_learns_first_and_is_brought_back_to_the_daily(ann, bob):
    daily = await ann.at("club").follow((await ann.at("club").send("/start")).button("Play"))
    lesson = await ann.press(daily.button("Learn first"))
    assert (await ann.press(lesson.button("Back to the daily"))).board == daily.board
    await ann.send("/tutorial")
    done = await ann.send("2h 8h 52 3a 54 43 51 51 5b 54 15x3")
    assert done.all_buttons[0].label == "▶️ Back to the daily"
    back = await ann.press(done.all_buttons[0])
    assert "Rank 1 of 1 in Club" in (await ann.win(back)).text
    await bob.win(await bob.send("/new 1"))
    assert not (await bob.send("/daily")).offers("Learn")
