"""What an admin can do about a member, and an operator about a player."""

from dataclasses import replace

import pytest

from bot.accounts.moderation import Blocked
from bot.commands.registry import COMMANDS
from bot.jobs.pages import Identity
from tests.bot.adapters.web.client import token_in
from tests.bot.commands.test_page import on_page
from tests.bot.store.contents import contents


@pytest.fixture
def admin(person):
    return person("Admin").at("club", admin=True)


async def forget(player):
    assert (await player.press((await player.send("/forget")).button("delete"))).ok


@pytest.mark.parametrize(
    ("typed", "fields"),
    [
        ("Bob  de Vries", {}),
        ("BOB DE VRIES", {}),
        ("@Bobby_7", {}),
        ("", {"replied_to": "Bob"}),
        ("<@1>", {"mentioned": ("Bob",), "replied_to": "Ann"}),
    ],
)
async def test_an_admin_removes_and_restores(ann, bob, admin, ranked, typed, fields):
    bob = replace(bob, name="Bob de Vries").at("club")
    await ann.at("club").win_daily()
    await bob.win_daily(wasting=2)
    await bob.send("/new 1", handle="bobby_7")
    assert not (await ann.at("club").send(f"/admin remove {typed}", **fields)).ok
    removed = await admin.send(f"/admin remove {typed}", **fields)
    assert (removed.ok, "Bob" in removed.text) == (True, False)
    assert "already" in (await admin.send(f"/admin remove {typed}", **fields)).text
    assert (await bob.send("1a", handle="bobby_7")).ok
    assert "An admin" in (await bob.send("/together")).text
    assert "An admin" in (await bob.press("rejoin____")).text
    assert await ranked() == ["Ann"]
    assert "Restored" in (await admin.send(f"/admin restore {typed}", **fields)).text
    assert await ranked() == ["Ann", "Bob de Vries"]
    assert "nothing has changed" in (await admin.press(removed.button("back"))).text


async def test_with_two_of_one_name_it_asks_which(person, admin, ranked):
    first, second = (replace(person(user), name="Ann").at("club") for user in "12")
    won = await first.win_daily()
    points = 50 + won.shown.par - won.moves
    await second.win_daily(wasting=2)
    marked, asked = await ranked(), await admin.send("/admin remove ann")
    assert [button.label for button in asked.all_buttons] == [
        f"{marked[0]} · {points} points",
        f"{marked[1]} · {points - 2} points",
    ]
    assert (await ranked(), (await first.press(asked.button(marked[0]))).ok) == (marked, False)
    await admin.press(asked.button(marked[0]))
    assert "Ann 👈" in (await second.send("/top")).text
    await admin.send("/admin restore Ann")
    assert await ranked() == marked
    await admin.send(f"/admin remove {marked[1]}")
    assert "Ann 👈" in (await first.send("/top")).text


async def test_a_name_that_is_not_exact_removes_nobody(ann, bob, admin, ranked):
    await replace(ann, name="Ann Lee").at("club").win_daily()
    await bob.at("den").win_daily()
    guess = await admin.send("/admin remove ann")
    assert (guess.ok, guess.offers("Ann Lee")) == (False, True)
    assert "Nobody" in (await admin.send("/admin remove Bob")).text
    assert "Name one" in (await admin.send("/admin remove")).text
    assert "Name one" in (await admin.send("/admin remove a b", mentioned=("Ann", "Bob"))).text
    assert await ranked() == ["Ann Lee"]


async def test_a_removal_outlives_forget_and_names_nobody(bob, admin, ranked, later, redis_store):
    await bob.at("club").win_daily()
    await admin.send("/admin remove Bob")
    await forget(bob)
    await later(minutes=2)
    assert "Bob" not in repr(await contents(redis_store))
    await bob.at("club").win_daily()
    await bob.at("den").join()
    assert (await ranked(), await ranked(group="den")) == ([], ["Bob"])
    await admin.send("/admin restore Bob")
    assert await ranked() == ["Bob"]


async def test_a_hidden_player_plays_on_and_is_shown_to_nobody(
    ann, bob, outbox, sanction, ranked, later
):
    here = bob.at("club")
    await bob.press((await here.win_daily()).button("Show my name"))
    await sanction(bob, "hidden")
    await later(days=1)
    won, race = await here.win_daily(), await ann.at("club").send("/race 1")
    await here.press(race.button("Join"))
    await here.send("/together 1")
    public = [await here.send(text) for text in ("1a", "/new", "/stats", "/daily", "/top all")]
    public += [await here.press(race.button("Refresh")), await ann.send("/top all")]
    assert [seen for seen in public if "Bob" in seen.text or not seen.ok] == []
    assert "0 players" in public[-1].text
    assert "hidden" in (await here.press(won.button("Share"))).text
    assert not (await bob.press(won.button("Share"))).offers("Club")
    await sanction(bob, None)
    assert await ranked("today") == await ranked("yesterday") == ["Bob"]
    assert "points · Bob" in (await ann.send("/top all")).text
    assert "Bob" in (await here.press(race.button("Refresh"))).text


async def test_a_blocked_player_is_refused_on_every_way_in_even_after_forget(
    house, bob, outbox, sanction, ranked, later, redis_store
):
    await bob.at("club").win_daily()
    await bob.send("/settings reminder on")
    board, page = await bob.send("/new 1"), await on_page(bob)
    link = token_in((await bob.send("/open")).link)
    await sanction(bob, "blocked")
    for command in (c.name for c in COMMANDS if c.name != "forget"):
        assert "blocked" in (await bob.send(f"/{command}")).text
    assert "blocked" in (await bob.press(board.pile(1))).text
    assert (await page.press("board____")).signed_out
    with pytest.raises(Blocked):
        await house.pages.by_link(link)
    aloud = bob.at("club", discreet=False).request(text="/new")
    assert [await house.handle(aloud) is None for _ in range(3)] == [False, True, True]
    await later(days=1)
    assert (await ranked(), outbox.told) == ([], [])

    await forget(bob)
    assert "blocked" in (await bob.send("/new")).text
    with pytest.raises(Blocked):
        await house.pages.by_platform(Identity("test:Bob", "Bob", None, "a credential"))
    await later(minutes=2)
    assert "Bob" not in repr(await contents(redis_store))
    await sanction(bob, None)
    assert (await bob.send("/new")).ok


async def test_it_asks_which_even_if_one_namesake_is_out(person, admin, ranked):
    good, bad = (replace(person(user), name="Bob").at("club") for user in "12")
    for each in (good, bad):
        await each.win_daily()
    await bad.send("/leave")
    asked = await admin.send("/admin remove Bob")
    assert ["points" in button.label for button in asked.all_buttons] == [True, False]
    await admin.press(asked.button("not ranked"))
    assert (await ranked(), "An admin" in (await bad.press("rejoin____")).text) == (["Bob"], True)


async def test_one_who_has_changed_their_name_is_restored_by_the_old_one(bob, admin, ranked):
    await bob.at("club").win_daily()
    await admin.send("/admin remove Bob")
    await replace(bob, name="Rob").send("/help")
    await admin.send("/admin restore Bob")
    assert await ranked() == ["Rob"]
