"""A race over several deals, and a race between two friends."""

import pytest

from tests.bot.talk import PLATFORM


async def test_most_deals_win_and_then_least_time(person, house, outbox, house_clock):
    ann, bob, cy = (person(name).at("club") for name in ("Ann", "Bob", "Cy"))
    posted = await ann.post("/race 3 deals easy 20 min", "m1")
    join, boards = posted.all_buttons[0], {}
    for racer, deals, seconds in ((ann, 2, 10), (bob, 3, 90), (cy, 2, 5)):
        board = await racer.press(join)
        for leg in range(deals):
            assert (f"{leg + 1} of 3" in board.text, board.shown.deal) == (True, None)
            assert boards.setdefault(leg, board.board) == board.board
            assert (await racer.press(join)).shown.game == board.shown.game
            house_clock.advance(seconds=seconds)
            won = await racer.win(board)
            assert won.offers("Next deal") == (leg < 2)
            board = await racer.press(won.all_buttons[0] if leg < 2 else join)
    assert len(set(boards.values())) == 3
    await cy.press((await cy.send("/leave")).button("Rejoin"))
    house_clock.advance(minutes=20)
    await house.deliver_due(PLATFORM)
    rows = outbox.posts[0][1].text.splitlines()[2:]
    assert rows == [
        "🥇 3/3 deals · 4:30 · Bob",
        "🥈 2/3 deals · 0:10 · Cy",
        "🥉 2/3 deals · 0:20 · Ann",
    ]
    assert "3 deals" in (await ann.press(outbox.posts[0][1].button("Rematch"))).text
    await bob.press((await bob.send("/forget")).button("Yes"))
    assert "Bob" not in (await ann.press(posted.button("Refresh"))).text


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("3 deals", "within 1 h 30 min"),
        ("best of 5 hard", "5 deals · hard"),
        ("10 min 2 games", "2 deals"),
        ("3 meja 10 menit", "3 deals"),
        ("11 deals", "10 deals at most"),
        ("0 deals", "10 deals at most"),
        ("3 deals 617", "no deal number"),
        ("1h15", "within 1 h 15 min"),
        ("1h30m hard", "within 1 h 30 min"),
        ("1:30", "within 1 h 30 min"),
        ("45:00", "within 45 min"),
        ("10:00 min", "within 10 min"),
        ("0:10:00", "within 10 min"),
        ("10:00", "hours or minutes?"),
    ],
)
async def test_its_terms_are_read_as_people_write_them(ann, typed, said):
    assert said in (await ann.at("club").send(f"/race {typed}")).text


async def test_a_small_bare_number_is_a_deal_that_one_tap_makes_minutes(ann):
    ann = ann.at("club")
    posted = await ann.send("/race 20")
    assert ("Deal #20" in posted.text, "not as minutes" in posted.text) == (True, True)
    timed = await ann.press(posted.button("20 minutes"))
    assert ("#" in timed.text, "within 20 min" in timed.text) == (False, True)
    assert not (await ann.press(posted.button("Join"))).ok
    joined = await ann.send("/race 5")
    await ann.press(joined.button("Join"))
    assert not (await ann.press(joined.button("5 minutes"))).ok
    assert not (await ann.send("/race #20")).offers("minutes")


async def test_an_invitation_is_for_one_friend_and_stats_keep_the_score(
    person, ann, bob, house, outbox, house_clock
):
    await ann.at("club").send("/new 1", nickname="Boss")
    for winner, loser in ((bob, ann), (ann, bob), (bob, ann)) * 2:
        invitation = await ann.send("/race easy")
        assert not {"Club", "Boss"} & set(invitation.text.split())
        assert (await bob.send(invitation.text)).private
        assert "Someone else has" in (await person("Cy").press(invitation.all_buttons[0])).text
        for player, seconds in ((winner, 10), (loser, 20)):
            board = await player.press(invitation.all_buttons[0])
            house_clock.advance(seconds=seconds)
            won = await player.win(board)
        assert "Place 2 of 2" in won.text
        await house.deliver_due(PLATFORM)
        user, result = outbox.told.pop()
        assert (user, f"{winner.user} won" in result.text, outbox.told) == (winner.user, True, [])
    assert "You 2–4 Bob" in (await ann.send("/stats")).text
    assert "You 4–2 Ann" in (await bob.send("/stats")).text
    assert "Bob" not in (await ann.at("club").send("/stats")).text
    assert "Bob challenges you" in (await bob.press(result.button("Rematch"))).text
    await bob.press((await bob.send("/forget")).button("Yes"))
    assert "Bob" not in (await ann.send("/stats")).text


async def test_a_friend_who_doesnt_finish_loses_at_the_close(ann, bob, house, outbox, house_clock):
    join = (await bob.send("/race 10 min easy")).all_buttons[0]
    await ann.win(await ann.press(join))
    assert "Bob" not in (await ann.send("/stats")).text
    await house.deliver_due(PLATFORM)
    user, nudge = outbox.told.pop()
    assert (user, "Your turn" in nudge.text, (await bob.press(nudge.button("Play"))).ok) == (
        "Bob",
        True,
        True,
    )
    house_clock.advance(minutes=10)
    await house.deliver_due(PLATFORM)
    assert sorted(user for user, _ in outbox.told) == ["Ann", "Bob"]
    assert "You 1–0 Bob" in (await ann.send("/stats")).text
