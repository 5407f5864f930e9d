"""Discord never says that someone has left a server, so the bot asks, and may get no answer."""

import pytest

from tests.bot.adapters.discord.playing import win_by_typing
from tests.bot.adapters.discord.servers import (
    MEMBERS,
    Browser,
    as_it_is,
    depart,
    install_by_users_alone,
    later,
    play_daily,
    questions,
    ranking,
    win_daily,
)
from tests.bot.adapters.discord.test_groups import posts
from tests.bot.adapters.discord.world import Person
from tests.bot.screens import words_in

pytestmark = pytest.mark.usefixtures("live")

OUTSIDER, WARNING = "for those who are in it", "I haven't seen you"


async def test_a_banned_player_cannot_share_and_gets_their_results_back_on_return(world, ann, bob):
    daily, alone = await bob.slash("/daily"), ann.in_direct_chat()
    await ann.tap(daily, "Play")
    won = await win_by_typing(alone)
    await later(world, minutes=2)
    assert "Ann" in as_it_is(bob, daily).content
    await depart(ann, is_banned=True)
    await alone.tap(won, "Share")
    assert OUTSIDER in (await alone.tap(alone.sees()[-1], world.server.name)).content
    await later(world, minutes=2)
    assert posts(world.channel) == []
    assert "Ann" not in as_it_is(bob, daily).content + await ranking(bob)

    world.server.add_member(ann.actor.user)
    await ann.tap(daily, "Play")
    await later(world, minutes=2)
    assert "Ann" in as_it_is(bob, daily).content
    assert "Ann" in await ranking(bob)


async def test_the_page_shuts_the_table_on_one_who_has_left(world, ann, bob):
    table = await bob.slash("/together 6729")
    page = await Browser.follow(world, await ann.tap(table, "Touch table"))
    await depart(ann)
    refused = await page.move()
    assert (refused.ok, OUTSIDER in refused.text, refused.shown) == (False, True, None)
    await later(world, minutes=1)
    assert "0 moves" in as_it_is(bob, table).content


@pytest.mark.parametrize(("command", "label"), [("/daily", "Play"), ("/race 617", "Join")])
async def test_the_page_shows_no_standings_to_one_who_is_banned(world, ann, bob, command, label):
    message = await bob.slash(command)
    await bob.tap(message, label)
    await bob.slash("/move 1 a")
    page = await Browser.follow(world, await ann.tap(message, "Touch table"))
    await later(world, minutes=2)
    assert "Bob" in words_in((await page.standings()).screen)
    await depart(ann, is_banned=True)
    assert "Bob" not in repr(await page.standings())
    await later(world, minutes=2)
    assert "Ann" not in as_it_is(bob, message).content


async def test_a_days_check_takes_one_who_has_left_off_the_post_and_the_rankings(world, ann):
    ada = world.join("Ada", admin=True)
    await ada.slash("/admin daily 13:00 UTC")
    for player in (ann, ada):
        await win_daily(player)
    await later(world)
    await depart(ann)
    asked = len(questions(world))
    await later(world, hours=23)
    assert ("Ann" in await ranking(ada), len(questions(world))) == (True, asked)
    await later(world, hours=1)
    await later(world, hours=1)
    await later(world, minutes=2)
    for seen in (posts(world.channel)[-1].content, await ranking(ada)):
        assert ("Ada" in seen, "Ann" in seen) == (True, False)
    assert len(questions(world)) == asked + 2


async def test_one_whom_discord_vouches_for_stays_without_playing(world, ann, bob):
    await win_daily(ann)
    for _ in range(6):
        await later(world, days=7)
    assert ("Ann" in await ranking(bob), ann.in_direct_chat().sees()) == (True, [])


async def play_elsewhere(person, days):
    await person.in_direct_chat().slash("/new 617")
    await later(person.world, days=days)


def warnings(person):
    return [each for each in person.sees() if WARNING in each.content]


@pytest.mark.parametrize("status", [503, 429, None], ids=["503", "429", "user install"])
async def test_a_membership_that_cannot_be_checked_lapses_after_a_warning(world, ann, bob, status):
    if status:
        world.env.inject_error("GET", MEMBERS, status=status, times=None)
    else:
        await install_by_users_alone(world)
    await win_daily(ann)
    alone = ann.in_direct_chat()
    for days, warned, is_ranked in ((11, 0, 1), (11, 0, 1), (1, 1, 1), (6, 1, 1), (1, 1, 0)):
        await play_elsewhere(ann, days)
        assert (len(warnings(alone)), "Ann" in await ranking(bob)) == (warned, is_ranked)
    await play_daily(ann)
    assert "Ann" in await ranking(bob)


async def test_with_direct_messages_closed_the_warning_comes_elsewhere_and_names_no_server(
    world, ann, bob
):
    other = world.env.create_guild("Other").create_text_channel("games")
    there = Person(world, other.guild.add_member(ann.actor.user), other)
    eve = world.join("Eve", channel=other)
    await win_daily(ann)
    world.env.inject_error("GET", f"/guilds/{world.server.id}/*", status=503, times=None)
    direct = f"/channels/{ann.in_direct_chat().channel.id}/messages"
    world.env.inject_error("POST", direct, status=403, code=50007, times=None)
    for _ in range(2):
        await there.slash("/new 617")
        await later(world, days=12)
    for move in ("1 a", "2 b"):
        await there.slash(f"/move {move}")
    [warning] = [reply for reply in world.app.replies if "for weeks" in reply.text + reply.aside]
    assert (warning.shown.moves, world.server.name in warning.text + warning.aside) == (1, False)
    assert warnings(eve) == []
    await ann.slash("/new")
    await later(world, days=12)
    assert "Ann" in await ranking(bob)


async def test_a_warning_that_meets_a_passing_error_still_arrives(world, ann):
    await ann.slash("/new 617")
    world.env.inject_error("GET", MEMBERS, status=503, times=None)
    await play_elsewhere(ann, 12)
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=40004)
    await play_elsewhere(ann, 12)
    for _ in range(2):
        await later(world, minutes=5)
    assert len(warnings(ann.in_direct_chat())) == 1
