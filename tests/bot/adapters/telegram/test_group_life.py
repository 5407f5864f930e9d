"""A group's days, in each language: the live daily, the recap, shares, reminders and races."""

from datetime import timedelta

import pytest

from .api_rules import ApiError
from .test_challenges import DAY, MINUTE, finish, posts, win_daily


@pytest.fixture
def later(bots, bot):
    async def later(time):
        bots.now += time
        await bot.app.deliver_due("telegram")

    return later


async def test_the_daily_post_follows_the_day_until_another_takes_over(
    bot, friends, club, words, later
):
    ann, bob, _ = friends
    await ann.say("/admin daily 13:00 UTC", club)
    await later(60 * MINUTE)
    [post] = posts(club)
    assert words("daily-welcome") in post.text
    empty = post.file
    await bob.follow(post, words("button-play-daily"))
    await bob.say("1 a")
    await later(2 * MINUTE)
    assert ("Bob" in post.text, "#" in post.text, post.edits) == (True, False, 1)
    assert post.file != empty

    newer = await ann.say("/daily", club)
    await ann.follow(newer, words("button-play-daily"))
    await finish(bot, ann)
    await later(2 * MINUTE)
    assert ("Ann" in newer.text, "Bob" in newer.text, post.edits) == (True, True, 2)
    assert ("Bob" in post.text, post.marked("text_link")[0][-2:]) == (False, f"/{newer.id}")
    assert words("button-refresh") not in [button["text"] for button in newer.buttons]


async def test_the_recap_has_the_winners_game_to_watch(bot, friends, club, words, later):
    ann, bob, _ = friends
    await ann.say("/admin daily 08:00 UTC", club)
    for player in (ann, bob):
        await player.say("/new", club)
    await win_daily(bot, ann)
    await later(DAY)
    [post] = posts(club)
    assert "🥇" in post.text
    replay = await bob.follow(post, words("button-watch", solver=False))
    assert (replay.chat, replay.kind) == (bob.direct, "animation")


async def test_a_result_is_shared_with_the_group_that_the_player_picks(
    bot, telegram, friends, club, words
):
    ann, bob, _ = friends
    family = telegram.group(title="Family")
    for group in (club, family):
        await ann.say("/new", group)
    choice = await ann.press(await win_daily(bot, ann), words("button-share"))
    assert choice.button("Card club")
    await ann.tap(choice, "Family")
    await telegram.until(lambda: len(family.from_bot) == 2)
    shared = family.from_bot[-1]
    assert (shared.text.startswith("Ann"), len(club.from_bot)) == (True, 1)
    assert (await bob.follow(shared, words("button-play-daily"))).kind == "photo"


async def test_a_reminder_comes_until_it_is_stopped(bot, friends, words, later):
    ann = friends[0]

    def reminders():
        return [message for message in ann.direct.from_bot if words("reminder") in message.text]

    more = await ann.press(await win_daily(bot, ann), words("button-more"))
    await ann.tap(more, words("button-remind", on=True))
    await later(DAY + MINUTE)
    [reminder] = reminders()
    await ann.tap(reminder, words("button-remind", on=False))
    sent = ann.direct.last_id
    await later(DAY)
    assert not [message for message in reminders() if message.id > sent]


@pytest.mark.parametrize(
    "reason", ["bot was blocked by the user", "bot can't initiate conversation with a user"]
)
async def test_a_closed_direct_chat_ends_reminders_and_nothing_else(
    bot, telegram, ann, group, later, reason
):
    await ann.say("/admin daily 08:00 UTC", group)
    await ann.say("/settings reminder on", group)
    ann.direct.refusal = ApiError(403, reason)
    for _ in range(2):
        await later(DAY)
        await later(10 * MINUTE)
    assert (len(telegram.errors), len(posts(group))) == (1, 2)


async def test_a_race_closes_with_a_podium_and_a_rematch(bot, friends, club, words, later):
    ann, bob, _ = friends
    race = await ann.say("/race 10 min", club)
    for racer in (ann, bob):
        await racer.follow(race, words("button-join"))
    await finish(bot, bob)
    await later(MINUTE)
    assert words("race-left", left=timedelta(minutes=10)) in race.text
    await later(10 * MINUTE)
    [_, close] = club.from_bot
    assert words("race-won", name="Bob") in close.text
    rematch = await ann.press(close, words("button-rematch"))
    assert await bob.tap(race, words("button-rematch")) == words("rematch-under-way")
    await bob.follow(rematch, words("button-join"))
    await later(MINUTE)
    assert ("Bob" in rematch.text, "#" in rematch.text) == (True, False)
