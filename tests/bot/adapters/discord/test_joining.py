"""How someone comes to be shown to a server, and leaves by choice."""

import pytest

from tests.bot.adapters.discord.playing import win_by_typing
from tests.bot.adapters.discord.servers import (
    Browser,
    as_it_is,
    depart,
    id_of,
    later,
    play_daily,
    press,
    questions,
    ranking,
    welcomes,
    win_daily,
)
from tests.bot.adapters.discord.world import Person, labels

pytestmark = pytest.mark.usefixtures("live")


async def is_a_member(person):
    return "✅" in (await person.in_direct_chat().slash("/leave")).content


async def test_reading_joins_nobody(world, ann, bob):
    await bob.slash("/new 617")
    await ann.in_direct_chat().slash("/new 617")
    for line in ("/help", "/rules", "/top", "/start", "/daily", "/stats", "/board", "/settings"):
        await ann.slash(line)
    assert (await is_a_member(ann), await is_a_member(bob)) == (False, True)


@pytest.mark.parametrize("act", ["/new 617", "/move 1 a"])
async def test_dealing_or_moving_joins_and_is_told_once_with_no_question(world, ann, act):
    await ann.in_direct_chat().slash("/new 617")
    assert [await ann.slash(act)] == welcomes(ann)
    assert "/leave" not in (await ann.slash("/move 2 b")).content
    assert (await is_a_member(ann), questions(world)) == (True, [])


@pytest.mark.parametrize(
    ("command", "label"), [("/daily", "Play"), ("/race 617", "Join"), ("/together 6729", "2·")]
)
async def test_one_tap_joins_and_tells_only_the_one_who_tapped(world, ann, bob, command, label):
    message = await ann.slash(command)
    await bob.tap(message, label)
    assert world.shown is not None
    assert await is_a_member(bob)
    assert (await bob.slash("/move 1 d")).content.count("/leave") == 0
    assert len([each for each in welcomes(bob) if each not in ann.sees()]) == 1
    assert len(questions(world)) <= 1


async def test_the_tables_open_button_joins_and_the_page_tells(world, ann, bob):
    link = await bob.tap(await ann.slash("/together 6729"), "Touch table")
    assert await is_a_member(bob)
    page = await Browser.follow(world, link)
    assert (page.first.shown.deal, "can leave" in page.first.text + page.first.aside) == (
        6729,
        True,
    )
    assert "/leave" not in (await bob.slash("/new")).content


async def test_a_nickname_shows_only_in_its_server(world):
    ann, family = world.join("Ann", nick="Ace"), world.env.create_guild("Family")
    at_home = Person(world, family.add_member(ann.actor.user), family.create_text_channel("games"))
    await at_home.slash("/new")
    await win_daily(ann)
    await ann.slash("/settings name shown")
    await later(world, minutes=2)
    seen = [await ranking(ann), await ranking(at_home), (await ann.slash("/top everyone")).content]
    assert [("Ace" in each, "Ann" in each) for each in seen] == [
        (True, False),
        (False, True),
        (False, True),
    ]


@pytest.mark.parametrize("place", ["direct chat", "another server"])
async def test_play_and_join_outside_their_server_take_discords_word(world, ann, bob, place):
    daily, race = await ann.slash("/daily"), await ann.slash("/race 617")
    other = world.env.create_guild("Other").create_text_channel("games")
    zed = world.join("Zed", channel=other)
    bob_there = Person(world, other.guild.add_member(bob.actor.user), other)
    for person, is_member in ((zed, False), (bob_there, True)):
        person = person.in_direct_chat() if place == "direct chat" else person
        await press(person, id_of(race, "Join"))
        assert world.app.replies[-1].ok == is_member
        await press(person, id_of(daily, "Play"))
        await win_by_typing(person)
    await later(world, minutes=2)
    for seen in (await ranking(ann), as_it_is(ann, daily).content, as_it_is(ann, race).content):
        assert ("Bob" in seen, "Zed" in seen) == (True, False)
    assert not [each for each in other.history() if "Ann" in each.content]


async def test_leave_holds_through_play_until_rejoin(world, ann, bob):
    await win_daily(ann)
    left = await ann.slash("/leave")
    assert (left.flags.ephemeral, labels(left)) == (True, ["Rejoin"])
    await ann.slash("/new 617")
    await play_daily(ann)
    await later(world, days=1)
    assert "Ann" not in await ranking(bob)
    back = await ann.tap(await ann.slash("/leave"), "Rejoin")
    assert (back.flags.ephemeral, labels(back)) == (True, [])
    assert "Ann" in await ranking(bob)


async def test_the_direct_chat_lists_servers_to_leave_and_rejoin(world, ann, bob):
    await win_daily(ann)
    alone = ann.in_direct_chat()
    listed = await alone.type("leave")
    assert labels(listed) == [f"Leave {world.server.name}"]
    assert (await alone.tap(listed, "Leave")).id == listed.id
    assert "Ann" not in await ranking(bob)
    await alone.tap(listed, "Rejoin")
    assert "Ann" in await ranking(bob)

    await alone.tap(listed, "Leave")
    await depart(ann)
    assert "for those who are in it" in (await alone.tap(listed, "Rejoin")).content
    assert "Ann" not in await ranking(bob)
