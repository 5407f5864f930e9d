"""Admins who remove players, senders who aren't players, and the operator's block."""

from functools import partial

import pytest

from bot.accounts import moderation
from bot.store.transaction import atomically
from tests.bot.store.contents import contents

from .days import names_in, ranked, sent
from .people import Person

CHANNEL = {"id": -1009, "type": "channel", "title": "News"}


def stand_in(telegram, id, name):
    """One of the bots that Telegram names as the sender, or any other."""
    sender = Person(telegram, name, id=id)
    sender.user = {"id": id, "is_bot": True, "first_name": name, "username": f"{name}_bot"}
    return sender


async def players_stored(bot):
    return [key for key in await contents(bot.store) if str(key).startswith(("player", "history"))]


@pytest.mark.parametrize("way", ["name", "reply", "reply in a topic", "username", "mention"])
async def test_an_admin_removes_and_restores(days, telegram, ann, way):
    group, bob = (
        telegram.group(admins={ann.id}, topics={7}),
        Person(telegram, "Bob", username="B_b"),
    )
    await days.ranked_in(group, bob)
    topic = 7 if way == "reply in a topic" else None
    bob.typing("hello", group, topic=topic)
    hello = group.messages[group.last_id]

    async def admin(action):
        text, details = f"/admin {action} ", {"topic": topic}
        if way == "mention":
            mention = {"type": "text_mention", "offset": len(text), "length": 6, "user": bob.user}
            details["entities"] = [mention]
        details["reply_to"] = hello if way.startswith("reply") else None
        words = {"name": "bob", "username": "@b_B", "mention": "Robert"}.get(way, "")
        return (await ann.say(text + words, group, **details)).text

    assert (await admin("remove")).startswith("Removed.")
    await bob.say("/new 2", group)
    assert await ranked(ann, group) == []
    assert "An admin has taken you out" in (await bob.say("/together", group)).text
    assert (await admin("restore")).startswith("Restored.")
    assert await ranked(ann, group) == ["Bob"]


async def test_what_only_looks_like_a_reply_to_someone_removes_nobody(days, telegram, ann):
    group = telegram.group(admins={ann.id}, topics={7})
    board = await ann.say("/new 1", group)
    # A linked channel's post comes from Telegram's own account, which isn't marked as a bot.
    Person(telegram, "Telegram", id=777000).typing("News!", group, sender_chat=CHANNEL)
    for details in ({"topic": 7}, {"reply_to": board}, {"reply_to": group.messages[group.last_id]}):
        assert "Name one player" in (await ann.say("/admin remove", group, **details)).text


async def test_of_two_namesakes_an_admin_is_asked_which(days, telegram, ann, bob, group):
    other = Person(telegram, "Bob")
    await days.ranked_in(group, bob)
    await other.say("/new 1", group)
    assert "Only this group's admins" in (await bob.say("/admin remove Bob", group)).text
    question = await ann.say("/admin remove Bob", group)
    assert len({button["text"].partition(" · ")[0] for button in question.buttons}) == 2
    assert "Only this group's admins" in await bob.tap(question, "· 0 points")
    removed = await ann.press(question, "· 0 points")
    assert (await days.groups_of(other), await ranked(ann, group)) == ([], ["Bob"])
    await ann.press(removed, "Let them back")
    assert await days.groups_of(other)


async def test_an_anonymous_admin_manages_and_reads_but_does_not_play(
    days, telegram, ann, bob, group
):
    say = partial(stand_in(telegram, 1087968824, "Group").say, chat=group, sender_chat=group.json())
    panel = await say("/admin daily 08:00 UTC")
    assert "Daily post: 08:00 UTC" in panel.text
    for command, label in (("/start", "the daily"), ("/help", "Rules"), ("/top", "Yesterday")):
        assert (await say(command)).button(label)
    for command in ("/new", "/together", "/race", "/settings", "/leave"):
        assert "Post as yourself" in (await say(command)).text
    assert await players_stored(days.bot) == []

    await days.ranked_in(group, bob)
    assert names_in(await say("/top")) == ["Bob"]
    assert (await say("/admin remove Bob")).text.startswith("Removed.")
    assert not [key for key in await contents(days.bot.store) if "anonymous" in str(key)]
    # A tap comes from the admin's own account.
    assert "Daily post: off" in (await ann.press(panel, "post off")).text


async def test_a_channel_is_no_admin_and_no_player(days, telegram, group):
    channel = stand_in(telegram, 136817688, "Channel")
    for command in ("/admin daily 08:00 UTC", "/new"):
        assert "Post as yourself" in (await channel.say(command, group, sender_chat=CHANNEL)).text
    assert await players_stored(days.bot) == []


async def test_other_bots_are_passed_over(days, telegram, ann, group):
    table, other = await ann.say("/together 6729", group), stand_in(telegram, 99, "Other")
    other.send("/new@FreeCellBot", group)
    other.send("2 h", group, reply_to=table)
    other.send("/new")
    await other.tap(table, "2·")
    await sent(ann, group)
    assert (group.from_bot, table.edits, other.direct.from_bot) == ([table], 0, [])
    assert not [key for key in await players_stored(days.bot) if key.endswith(":99")]


async def test_a_blocked_player_is_refused_everywhere_and_once_aloud(days, ann, bob, group):
    await days.ranked_in(group, bob)
    table, post = await ann.say("/together 6729", group), await ann.say("/daily", group)
    link = await bob.link_of(post, "Play")
    services = days.bot.app._services
    block = partial(moderation.set_sanction, services, f"telegram:{bob.id}", "blocked")
    await atomically(services.store, block)
    for text in ("/new", "/top", "/together"):
        bob.send(text, group)
    private = [(await bob.say("/new")).text, (await bob.open(link)).text]
    toasts = [await bob.tap(table, "2·"), await bob.tap(post, "Play")]
    assert all("blocked you" in text for text in (*private, *toasts))
    assert await ranked(ann, group) == []
    assert (sum("blocked you" in m.text for m in group.from_bot), table.edits) == (1, 0)
