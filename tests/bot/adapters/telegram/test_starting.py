"""A group's first minutes, and its days after that."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.locales import LANGUAGES

from .chats import BOT
from .days import DEAL, LINE


def add_the_bot(telegram, group):
    group.refusal = OSError("it has never been there")
    telegram.set_status(group, BOT, "member")


async def test_it_says_hello_once_and_each_button_starts_something(days, telegram, group, ann, bob):
    add_the_bot(telegram, group)
    hello = await telegram.until(lambda: group.from_bot and group.from_bot[0])
    telegram.set_status(group, BOT, "restricted")
    await telegram.heard()
    await days.later(seconds=5)
    assert (group.from_bot, hello.is_silent) == ([hello], True)
    assert "Race" in (await bob.press(hello, "Race")).text
    assert "Together" in (await bob.press(hello, "together")).text
    assert (await bob.follow(hello, "Play the daily")).button("Learn first")
    assert "admins" in await bob.tap(hello, "Post the daily")
    again = await bob.say("/start", group)
    assert (again.text, again.keyboard, again.is_silent) == (hello.text, hello.keyboard, False)


@pytest.mark.parametrize("zone", ["Pago_Pago", "Kiritimati"])
async def test_a_post_set_up_by_taps_keeps_the_groups_days(days, bots, telegram, group, ann, zone):
    async def until(day, hour):
        local = datetime(2027, 3, day, hour, tzinfo=ZoneInfo(f"Pacific/{zone}"))
        await days.later(seconds=(local.astimezone(UTC) - bots.now) / timedelta(seconds=1))
        await days.later(seconds=61)

    for ahead in range(-1, 5):
        await days.deal(ahead)
    group.bot_may_pin = True
    seen = await ann.press(await ann.say("/start", group), "Post the daily")
    for label in ("Another zone", "Pacific", zone.replace("_", " "), "✅", "Pin"):
        seen = await ann.press(seen, label)
    posts = []
    for day in (12, 13):
        await until(day, 9)
        posts.append(post := group.from_bot[-1])
        assert (f"{day} Mar" in post.text, post.is_silent, group.pinned) == (True, True, [post.id])
        await until(day, 23)
        assert f"{day} Mar" in (await ann.follow(post, "Play")).text
        assert "Rank 1 of 1 in Card club" in (await ann.say(f"/move {LINE}")).text
        assert group.from_bot[-1] is post
    assert posts[0].marked("text_link")[0].endswith(f"/{posts[1].id}")
    assert f"deal #{DEAL}" in posts[1].text


async def test_a_pin_is_offered_only_where_the_bot_may(bot, group, ann):
    panel = await ann.say("/admin daily 8", group)
    assert not [button for button in panel.buttons if "Pin" in button["text"]]
    assert "may not pin" in (await ann.say("/admin pin on", group)).text


async def test_an_invitation_has_only_buttons_that_survive_forwarding(bot, telegram, ann, bob):
    invitation = await ann.say("/race")
    join, copy = invitation.buttons
    assert "Race" in (await bob.open(join["url"])).text
    await telegram.until(lambda: len(ann.direct.from_bot) == 2)
    assert "0 moves" in (await ann.say(copy["copy_text"]["text"])).text


async def test_each_place_has_a_short_menu_in_each_language(bot, telegram):
    scopes = ("default", "all_private_chats", "all_group_chats", "all_chat_administrators")
    for language in ("", *(each[:2] for each in LANGUAGES)):
        menus = [{c["command"] for c in telegram.menus[scope, language]} for scope in scopes]
        assert all(len(menu) <= 10 and "help" in menu for menu in menus)
        assert ["admin" in menu for menu in menus] == [False, False, False, True]
        assert ["together" in menu for menu in menus] == [False, False, True, True]


async def test_a_channel_is_told_once_what_works_and_has_the_daily_post(days, telegram, ann, bob):
    channel = telegram.group("channel", admins={ann.id})

    async def post(text):
        message = ann.typing(text, channel, sender_chat=channel.json())["message"]
        del message["from"]
        telegram.push(telegram.update(channel_post=message))
        await telegram.heard()

    for text in ("/new", "/race", "/start", "/admin daily 13:00"):
        await post(text)
    await telegram.until(lambda: len(channel.from_bot) == 2)
    assert "In a channel" in channel.from_bot[0].text
    await days.later(hours=1)
    daily = channel.from_bot[-1]
    await bob.follow(daily, "Play")
    won = await bob.say(f"/move {LINE}")
    assert "Rank 1 of 1 in Card club" in won.text
    assert "FreeCell daily" in (await bob.press(won, "Share")).text
    assert "Bob" in await bob.tap(daily, "Rankings")
    assert "out of date" in await bob.tap(daily, data="race____")
    assert len(channel.from_bot) == 3
