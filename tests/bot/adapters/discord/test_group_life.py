"""A server's days, in each language: the live daily, the recap, shares, reminders and races."""

from datetime import timedelta

import pytest

from tests.bot.adapters.discord.playing import win_by_typing
from tests.bot.adapters.discord.test_groups import DAY, posts
from tests.bot.adapters.discord.world import USER_INSTALL, Person, labels

MINUTE = timedelta(minutes=1)


@pytest.fixture
def later(world):
    async def later(time):
        world.clock.now += time
        await world.deliver_due()

    return later


def as_it_is(world, message):
    return next(each for each in world.channel.history() if each.id == message.id)


async def win_alone(person):
    alone = person.in_direct_chat()
    await alone.slash("/daily")
    return alone, await win_by_typing(alone)


async def test_the_daily_post_follows_the_day_until_another_takes_over(
    world, friends, words, later
):
    ann, bob, _ = friends
    await ann.slash("/admin daily 13:00 UTC")
    await later(60 * MINUTE)
    (post,) = posts(world.channel)
    empty = await post.attachments[0].read()
    await bob.tap(post, words("button-play-daily"))
    await bob.slash("/move 1 a")
    await later(2 * MINUTE)
    post = as_it_is(world, post)
    assert ("Bob" in post.content, "#" in post.content) == (True, False)
    assert await post.attachments[0].read() != empty

    async with world.app.delivering("discord", world.env.bot.courier):
        newer = await ann.slash("/daily")
    assert words("button-refresh") not in labels(newer)
    await ann.tap(newer, words("button-play-daily"))
    await win_by_typing(ann)
    await later(2 * MINUTE)
    assert ["Ann" in as_it_is(world, each).content for each in (post, newer)] == [False, True]


async def test_the_daily_is_refreshed_by_hand_where_the_bot_is_no_member(
    world, friends, words, later
):
    ann, bob, _ = friends
    world.payload = USER_INSTALL
    daily = await ann.slash("/daily")
    await bob.tap(daily, words("button-play-daily"))
    await win_by_typing(bob)
    await later(2 * MINUTE)
    assert "Bob" not in as_it_is(world, daily).content
    refreshed = await ann.tap(daily, words("button-refresh"))
    assert (refreshed.id, "Bob" in refreshed.content) == (daily.id, True)
    assert not [call for call in world.env.http_requests if call.path.startswith("/channels")]


async def test_the_recap_has_the_winners_game_to_watch(world, friends, words, later):
    ann, bob, _ = friends
    await ann.slash("/admin daily 08:00 UTC")
    await ann.slash("/new")
    await win_alone(ann)
    await later(DAY)
    (post,) = posts(world.channel)
    assert "🥇" in post.content
    replay = await bob.tap(post, words("button-watch", solver=False))
    assert (replay.flags.ephemeral, replay.attachments[0].filename[-4:]) == (True, ".gif")


async def test_a_result_is_shared_with_the_server_that_the_player_picks(world, friends, words):
    ann = friends[0]
    family = world.env.create_guild("Family").create_text_channel("games")
    await ann.slash("/new")
    await Person(world, family.guild.add_member(ann.actor.user), family).slash("/new")
    alone, won = await win_alone(ann)
    async with world.app.delivering("discord", world.env.bot.courier):
        choice = await alone.tap(won, words("button-share"))
        assert len([label for label in labels(choice) if "📣" in label]) == 2
        await alone.tap(choice, "Family")
    (shared,) = posts(family)
    assert (labels(shared), posts(world.channel)) == ([words("button-play-daily")], [])


async def test_a_reminder_comes_until_it_is_stopped(friends, words, later):
    alone, won = await win_alone(friends[0])
    await alone.tap(await alone.tap(won, words("button-more")), words("button-remind", on=True))
    await later(DAY + MINUTE)
    reminder = alone.sees()[-1]
    assert words("reminder") in reminder.content
    await alone.tap(reminder, words("button-remind", on=False))
    seen = alone.sees()
    await later(DAY)
    assert alone.sees() == seen


async def test_closed_direct_messages_end_the_reminders(world, ann, later):
    await ann.slash("/settings reminder on")
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50007)
    for _ in range(2):
        await later(DAY)
        await later(10 * MINUTE)
    assert len(world.calls("POST", "/messages")) == 1


async def test_a_race_closes_with_a_podium_and_a_rematch(world, friends, words, later):
    ann, bob, cy = friends
    race = await ann.slash("/race 10 min")
    for racer in (ann, bob):
        await racer.tap(race, words("button-join"))
    await win_by_typing(bob)
    await later(11 * MINUTE)
    _, close = cy.sees()
    assert words("race-won", name="Bob") in close.content.replace("*", "")
    rematch = await ann.tap(close, words("button-rematch"))
    assert (await bob.tap(race, words("button-rematch"))).content == words("rematch-under-way")
    await bob.tap(rematch, words("button-join"))
    await later(MINUTE)
    standings = as_it_is(world, rematch).content
    assert ("Bob" in standings, "#" in standings) == (True, False)
