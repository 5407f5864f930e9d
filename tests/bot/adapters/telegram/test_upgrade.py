"""What storage format 2 left of a forum, where it knew the General topic as channel 1."""

from types import SimpleNamespace

import pytest

from bot.store.base import Change

from .api_rules import ApiError
from .chats import BOT, Message
from .days import JOINED, names_in, ranked
from .test_challenges import posts
from .test_leaving import LAPSING

GROUP, TABLE, NOON = "41pjso2k", "table:41pjso2k:1", "2027-03-10T12:00:00Z"
BOARD = (
    "5CTD6C7H6S9SKC/8S6D9HQHKSTC/2H7CJCTS4S4D6H/AC5D3STH8CQS3C/JH8DJSQD2D9D/5SAD4H5H7S8H/"
    "AHQC4CJD3DKH/KD9C2C3H7D/--------"
)
LINK = "https://t.me/FreeCellBot?start="


def player(name, **more):
    seen = {"groups": [GROUP], "channels": {GROUP: "1"}, "rooms": [TABLE], "nicknames": {}}
    return {"v": 2, "name": name, "locale": "en"} | seen | more


def records(chat, table, post, ann, bob, cy):
    """Ann has dealt a table, at which Bob has moved. Cy has only ever typed `/help`."""
    daily = {"at": "08:00:00", "zone": "UTC", "channel": "1", "language": "en"}
    company = {"group": GROUP, "channel": "1", "language": "en", "active": NOON}
    company["members"] = [{"player": f"telegram:{each.id}", "seen": NOON} for each in (ann, bob)]
    company["credits"] = [[1, 2]]
    company["events"] = [{"member": 1, "kind": "move", "card": "AS", "target": "h", "count": 0}]
    game = {"deal": 6729, "cells": 4, "autoplay": True, "moves": "2h", "cursor": 1, "board": BOARD}
    return {
        f"group:telegram:{chat}": {
            "v": 2,
            "id": GROUP,
            "title": "Card club",
            "channels": ["1"],
            "post": daily | {"due": "2027-03-11T08:00:00Z"},
            "posted": "2027-03-10",
            "first_post": "2027-03-10",
        },
        f"address:{GROUP}": {"v": 1, "platform": "telegram", "chat": chat},
        f"job:post:telegram:{GROUP}": {"v": 1, "due": "2027-03-11T08:00:00Z", "token": "4113b62b"},
        f"daily-message:{GROUP}": {
            "v": 1,
            "day": "2027-03-10",
            "platform": "telegram",
            "chat": chat,
            "channel": "1",
            "language": "en",
            "message": str(post.id),
            "version": "8ebc85f64063815c",
            "sent": NOON,
        },
        f"game:{TABLE}:together": {
            "v": 2,
            "id": "s6936l06y",
            "revision": 1,
            "game": game,
            "dealt": NOON,
            "carried": "AS",
            "counted": True,
            "company": company,
        },
        f"message:{TABLE}": {
            "v": 1,
            "chat": chat,
            "message": str(table.id),
            "version": "s6936l06y..1",
        },
        f"player:telegram:{ann.id}": player("Ann", seats=[TABLE], tables=[TABLE]),
        f"player:telegram:{bob.id}": player("Bob", tables=[TABLE], last_daily=NOON),
        f"player:telegram:{cy.id}": player("Cy"),
    }


@pytest.fixture
async def forum(days, telegram, ann, bob, cy):
    chat = telegram.group(topics={7}, admins={ann.id})
    chat.statuses = dict.fromkeys((ann.id, bob.id, cy.id), "member")
    table, post = (chat.add(Message(chat, BOT, kind="photo")) for _ in range(2))
    await days.put(records(str(chat.id), table, post, ann, bob, cy))
    due = {("jobs:telegram:posts", f"post:telegram:{GROUP}"): 1804752000000}
    await days.bot.store.commit(Change(scores=due))
    await days.later()
    return SimpleNamespace(chat=chat, table=table, post=post)


async def test_the_table_the_seats_and_the_settings_are_the_main_chats(
    days, telegram, ann, bob, forum
):
    chat, table = forum.chat, forum.table
    await bob.tap(table, data="pile__s6936l06y__59D-ask-81b0a2")
    await telegram.until(lambda: "2 moves" in table.text)
    ann.send("/move 8 a", chat)
    await telegram.until(lambda: "3 moves" in table.text and JOINED in chat.from_bot[-1].text)
    assert names_in(table) == ["Ann", "Bob"]
    panel = (await ann.say("/admin", chat)).text
    assert "08:00 UTC, in the main chat" in panel
    assert "only in the main chat" in panel
    assert "main chat" in (await bob.say("/new", chat, topic=7)).text
    await days.later(days=1)
    assert ([post.topic for post in posts(chat)], telegram.errors) == ([None], [])


async def test_links_that_name_channel_1_still_work(days, telegram, ann, bob, forum):
    assert JOINED in (await bob.open(f"{LINK}join____today-{GROUP}-1")).text
    choice = await bob.press(await days.win(bob), "Share")
    await bob.tap(choice, "Card club")
    await telegram.until(lambda: len(forum.chat.from_bot) == 3)
    await days.later(minutes=2)
    assert names_in(forum.post) == names_in(forum.chat.from_bot[-1]) == ["Bob"]

    forum.table.keyboard = [[{"text": "Touch table", "url": f"{LINK}open____table-{GROUP}-1"}]]
    assert (await days.page(ann, forum.table)).shown.deal == 6729


async def test_stored_members_are_checked(days, telegram, ann, bob, cy, forum):
    assert telegram.calls["getChatMember"] == 3
    forum.chat.statuses[cy.id] = "left"
    await days.later(days=7)
    await days.later(days=30)
    assert [bool(await days.groups_of(each)) for each in (ann, bob, cy)] == [True, True, False]


@pytest.fixture
def silent(telegram):
    telegram.fail("getChatMember", ApiError(400, "CHAT_ADMIN_REQUIRED"), times=100)


async def test_unchecked_they_stay_by_playing_or_lapse_30_days_after_the_upgrade(
    silent, days, ann, bob, cy, forum
):
    async def members():
        return [bool(await days.groups_of(each)) for each in (ann, bob, cy)]

    await days.later(days=20)
    await ann.say("/new 1", forum.chat)
    await days.win(bob)
    await days.later(days=4)
    assert LAPSING in bob.direct.from_bot[-1].text
    await days.later(days=5)
    assert (await members(), await ranked(ann, forum.chat)) == ([True, True, True], ["Bob"])
    await days.later(days=1)
    assert (await members(), await ranked(ann, forum.chat)) == ([True, False, False], [])
    assert cy.direct.from_bot == []
