"""The daily deal, its post and races, on an injected clock."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from .api_rules import ApiError, migrated, too_many_requests
from .bots import errors_counted, typed, winning_line
from .people import Person

DAY, MINUTE = timedelta(days=1), timedelta(minutes=1)


async def finish(bot, player):
    """Win the player's active game in the direct chat, and return the win."""
    return await player.say(typed(await winning_line((await bot.game_of(player)).scene.board)))


async def win_daily(bot, player):
    await player.say("/daily")
    return await finish(bot, player)


def is_daily(message):
    return any("join____today" in button.get("callback_data", "") for button in message.buttons)


def posts(chat):
    return [message for message in chat.from_bot if message.reply_to is None and is_daily(message)]


async def next_morning(bots, bot):
    bots.now += DAY
    await bot.app.deliver_due("telegram")


async def test_two_groups_play_one_daily_in_private_and_rank_their_own(
    bots, bot, telegram, ann, bob, group
):
    other, cy = telegram.group(), Person(telegram, "Cy")
    table, other_table = await ann.say("/daily", group), await cy.say("/daily", other)
    for player, invitation in ((bob, table), (ann, table), (cy, other_table)):
        board = await player.follow(invitation, "Play")
        assert (board.chat, "#" in board.text) == (player.direct, False)
    assert len({(await bot.game_of(player)).scene.board for player in (ann, bob, cy)}) == 1
    assert "no game" in (await ann.say("/board", group)).text

    for player in (cy, ann, bob):
        bots.now += MINUTE
        assert "You won!" in (await finish(bot, player)).text
    ours, theirs = (await bob.say("/top", group)).text, (await cy.say("/top", other)).text
    assert ours.index("Ann") < ours.index("Bob")
    assert ("Cy" in ours, "Cy" in theirs, "Ann" in theirs) == (False, True, False)


async def test_a_result_is_shared_once_to_the_topic_where_it_began(bot, telegram, ann):
    forum = telegram.group(topics={7})
    await ann.follow(await ann.say("/daily", forum, topic=7), "Play")
    won = await finish(bot, ann)
    choice = await ann.press(won, "Share")
    to_the_forum = choice.button("Card club")["callback_data"]
    await ann.tap(choice, data=to_the_forum)
    assert "already" in await ann.tap(choice, data=to_the_forum)
    [_, shared] = forum.from_bot
    assert (shared.topic, shared.text.startswith("Ann"), "🔥1" in shared.text) == (7, True, True)


async def test_a_share_that_the_group_refuses_comes_back_to_the_player(bot, ann, group):
    await ann.follow(await ann.say("/daily", group), "Play")
    won = await finish(bot, ann)
    group.refusal = ApiError(403, "bot was kicked from the supergroup chat")
    assert "forward this" in (await ann.press(await ann.press(won, "Share"), "Card club")).text


async def test_a_win_after_midnight_is_late_and_a_missed_day_breaks_the_streak(bots, bot, ann):
    await ann.say("/daily")
    bots.now += DAY
    await finish(bot, ann)
    assert "🌙 late" in (await ann.say("/top yesterday")).text
    assert "Streak: 2 days" in (await win_daily(bot, ann)).text
    bots.now += 2 * DAY + MINUTE
    assert "Streak: 1 day" in (await win_daily(bot, ann)).text
    assert "streak 1, longest 2" in (await ann.say("/stats")).text


async def test_two_processes_and_a_restart_post_the_daily_once(bots, bot, ann, group):
    await ann.follow(await ann.say("/daily", group), "Play")
    await finish(bot, ann)
    await ann.say("/admin daily 08:00 UTC", group)
    second = await bots.start()
    bots.now += DAY
    await asyncio.gather(bot.app.deliver_due("telegram"), second.app.deliver_due("telegram"))
    await asyncio.gather(bot.stop(), second.stop())
    await (await bots.start()).app.deliver_due("telegram")
    [post] = posts(group)
    assert (post.kind, "Ann" in post.text) == ("photo", True)
    assert post.button("Winner's game")
    assert "Daily 11 Mar" in (await ann.follow(post, "Play")).text


async def test_the_post_keeps_its_local_hour_when_the_clocks_change(bots, bot, ann, group):
    bots.now = datetime(2027, 3, 26, 12, tzinfo=UTC)
    await ann.say("/admin daily 08:00 Europe/London", group)
    counts = []
    for day, hour, minute in ((27, 7, 59), (27, 8, 0), (28, 6, 59), (28, 7, 0), (28, 8, 0)):
        bots.now = datetime(2027, 3, day, hour, minute, tzinfo=UTC)
        await bot.app.deliver_due("telegram")
        counts.append(len(posts(group)))
    assert counts == [0, 1, 1, 2, 2]


@pytest.mark.parametrize("announced", [True, False])
async def test_a_group_that_becomes_a_supergroup_keeps_its_post_and_rankings(
    bots, bot, telegram, ann, announced
):
    old = telegram.group("group", admins={ann.id})
    await win_daily(bot, ann)
    await ann.say("/new", old)
    await ann.say("/admin daily 08:00 UTC", old)
    old.answers_about_members = False
    new, before = telegram.group(statuses=old.statuses), errors_counted("migrated")
    await bot.app.deliver_due("telegram")
    old.refusal = migrated(new.id)
    if announced:
        for chat, news in (
            (old, {"migrate_to_chat_id": new.id}),
            (new, {"migrate_from_chat_id": old.id}),
        ):
            notice = {"message_id": 99, "date": 1, "chat": chat.json(), "from": ann.user}
            telegram.push(telegram.update(message=notice | news))
        await bot.stop_when_heard()
        bot = await bots.start()
    await next_morning(bots, bot)
    await next_morning(bots, bot)
    assert ["Ann" in post.text for post in posts(new)] == [True, False]
    assert errors_counted("migrated") - before == (0 if announced else 1)


async def test_a_reply_follows_its_group_to_the_new_id(bot, telegram, ann):
    old, new = telegram.group("group"), telegram.group()
    board = await ann.say("/new 6729", old)
    old.refusal = migrated(new.id)
    await ann.tap(board, "2·")
    [moved] = await telegram.until(lambda: new.from_bot)
    assert "1 move" in moved.text


async def test_removing_the_bot_ends_the_posts(bots, bot, telegram, ann, group):
    await ann.say("/admin daily 08:00 UTC", group)
    me = {"id": 4242, "is_bot": True, "first_name": "FreeCell"}
    change = {"chat": group.json(), "from": ann.user, "date": 1}
    change["old_chat_member"] = {"status": "member", "user": me}
    change["new_chat_member"] = {"status": "left", "user": me}
    telegram.push(telegram.update(my_chat_member=change))
    await bot.stop_when_heard()
    await next_morning(bots, await bots.start())
    assert not telegram.calls["sendPhoto"]


@pytest.mark.parametrize(
    ("error", "kind"),
    [
        (ApiError(403, "bot was kicked from the supergroup chat"), "chat_gone"),
        (ApiError(400, "chat not found"), "chat_gone"),
        (ApiError(400, "message thread not found"), "topic_gone"),
    ],
)
async def test_a_post_with_nowhere_to_go_unsubscribes(bots, bot, telegram, ann, group, error, kind):
    await ann.say("/admin daily 08:00 UTC", group)
    before = errors_counted(kind)
    telegram.fail("sendPhoto", error)
    await next_morning(bots, bot)
    await next_morning(bots, bot)
    assert (telegram.calls["sendPhoto"], errors_counted(kind) - before) == (1, 1)
    assert "Daily post: off" in (await ann.say("/admin", group)).text


@pytest.mark.usefixtures("short_flush")
async def test_a_post_that_waits_too_long_is_sent_in_a_later_round(
    bots, bot, telegram, ann, group, monkeypatch
):
    await ann.say("/admin daily 08:00 UTC", group)
    telegram.fail("sendPhoto", too_many_requests(10**6))
    with monkeypatch.context() as patch:
        patch.setattr("bot.adapters.telegram.courier.TURN_SECONDS", 0.5)
        await next_morning(bots, bot)
    assert posts(group) == []
    await bot.stop()
    bots.now += 2 * MINUTE
    await (await bots.start()).app.deliver_due("telegram")
    assert len(posts(group)) == 1


async def test_a_post_that_may_have_arrived_is_not_sent_again(
    bots, bot, telegram, ann, group, caplog
):
    await ann.say("/admin daily 08:00 UTC", group)
    telegram.fail("sendPhoto", ApiError(504, "Gateway Timeout"))
    await next_morning(bots, bot)
    bots.now += 2 * MINUTE
    await bot.app.deliver_due("telegram")
    assert telegram.calls["sendPhoto"] == 1
    assert "answer was lost" in caplog.text
    caplog.clear()


async def test_many_groups_get_their_post_within_the_limits(bots, bot, telegram, ann):
    groups = [telegram.group(admins={ann.id}, allows_photos=n > 0) for n in range(20)]
    for group in groups:
        await ann.say("/admin daily 08:00 UTC", group)
    await ann.say("/daily")
    await next_morning(bots, bot)
    await telegram.until(lambda: all(map(posts, groups)))
    assert [posts(group)[0].kind for group in groups] == ["text"] + ["photo"] * 19
    assert len(telegram.errors) == 1


async def test_a_race_is_played_in_private_and_followed_in_one_message(
    bots, bot, telegram, ann, bob, group
):
    async def standings():
        await bot.app.deliver_due("telegram")
        return race.text

    race = await ann.say("/race 617", group)
    for player in (ann, bob):
        assert (await player.follow(race, "Join")).chat is player.direct
    await ann.say("8 a")
    assert "home · 1 move · Ann" in await standings()
    bots.now += MINUTE
    assert "Place 1 of 2" in (await finish(bot, bob)).text
    assert (await standings()).index("Bob") < race.text.index("Ann")
    bots.now += timedelta(hours=2)
    assert "Bob won!" in await standings()
    [message, close] = group.from_bot
    assert (message, "Bob won!" in close.text) == (race, True)
    assert [button["text"] for button in race.buttons] == ["🏁 Rematch"]


async def test_a_deleted_race_message_is_not_posted_again(bots, bot, telegram, ann, group):
    race = await ann.say("/race 617", group)
    await ann.follow(race, "Join")
    await ann.say("/help", group)
    del group.messages[race.id]
    await ann.say("8 a")
    await bot.app.deliver_due("telegram")
    assert telegram.errors == ["Bad Request: message to edit not found"]
    assert len(group.from_bot) == 1


async def test_a_race_is_not_edited_under_its_old_id_in_a_new_chat(bot, telegram, ann):
    old, new = telegram.group("group"), telegram.group()
    race = await ann.say("/race 617", old)
    await ann.say("/help", old)
    await bot.app.deliver_due("telegram")
    old.refusal = migrated(new.id)
    await bot.app.chats.moved("telegram", str(old.id), str(new.id))
    bystander = await ann.say("/rules", new)
    assert bystander.id == race.id
    await ann.follow(race, "Join")
    await bot.app.deliver_due("telegram")
    assert bystander.edits == 0


@pytest.mark.usefixtures("short_flush")
async def test_a_post_that_still_waits_at_a_stop_goes_out_after_it(bots, bot, telegram, ann, group):
    await ann.say("/admin daily 08:00 UTC", group)
    telegram.fail("sendPhoto", too_many_requests(10**6))
    bots.now += DAY
    await telegram.until(lambda: telegram.errors)
    await bot.stop()
    bots.now += 2 * MINUTE
    await bots.start()
    await telegram.until(lambda: posts(group))


async def test_a_new_race_is_not_edited_until_it_has_changed(bots, bot, telegram, ann, group):
    race = await ann.say("/race 10 min", group)
    await ann.say("/help", group)
    await bot.app.deliver_due("telegram")
    assert telegram.calls["editMessageText"] == 0
    bots.now += 5 * MINUTE
    await bot.app.deliver_due("telegram")
    await telegram.until(lambda: race.edits)
