"""Errors that pass, and the one that doesn't: direct chats, and archived threads."""

import pytest

from tests.bot.adapters.discord.servers import Browser, later, restart, stored
from tests.bot.adapters.discord.test_groups import posts

pytestmark = pytest.mark.usefixtures("live")

OPENING = "/users/@me/channels"


def reminders(person):
    return posts(person.in_direct_chat().channel)


def edits(world):
    return [call for call in world.calls("PATCH", "") if call.path.startswith("/channels/")]


@pytest.mark.parametrize(("path", "code"), [(OPENING, 40003), ("/channels/*/messages", 40004)])
async def test_a_reminder_outlasts_an_hour_of_refusals(world, ann, path, code):
    await ann.slash("/settings reminder on")
    world.env.inject_error("POST", path, status=403, code=code, times=None)
    await later(world, days=1)
    for _ in range(12):
        await later(world, minutes=5)
    world.env.backend.faults.clear()
    await later(world, minutes=30)
    assert len(reminders(ann)) == 1
    await later(world, hours=23)
    assert len(reminders(ann)) == 2


async def test_direct_chats_are_opened_at_a_pace_and_only_once(world):
    ada, people = world.join("Ada", admin=True), [world.join("Ann") for _ in range(8)]
    await ada.slash("/admin daily 12:00 UTC")
    for person in people:
        await person.slash("/settings reminder on")
    await later(world, days=1)
    assert (len(world.calls("POST", OPENING)), len(posts(world.channel))) == (5, 1)
    for opened in (6, 7, 8):
        await later(world, seconds=1)
        assert len(world.calls("POST", OPENING)) == opened
    await restart(world)
    await later(world, days=1)
    assert [len(reminders(person)) for person in people] == [2] * 8
    assert len(world.calls("POST", OPENING)) == 8


async def test_a_kept_direct_chat_that_is_unknown_is_opened_anew(world, ann):
    await ann.slash("/settings reminder on")
    await later(world, days=1)
    await restart(world)
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50001)
    await later(world, days=1)
    await later(world, minutes=1)
    assert (len(reminders(ann)), len(world.calls("POST", OPENING))) == (2, 2)


@pytest.mark.parametrize("meanwhile", [False, True], ids=["later", "as it is opened"])
async def test_forget_leaves_nothing_of_the_direct_chat(world, ann, meanwhile, monkeypatch):
    await ann.slash("/settings reminder on")
    create_dm = world.env.bot.create_dm

    async def forget():
        assert "deleted" in (await ann.tap(await ann.slash("/forget"), "Yes")).content

    async def slowly(user):
        await forget()
        return await create_dm(user)

    if meanwhile:
        monkeypatch.setattr(world.env.bot, "create_dm", slowly)
    await later(world, days=1)
    chat = str(ann.in_direct_chat().channel.id)
    if not meanwhile:
        assert chat in await stored(world)
        await forget()
    left = (await stored(world)).splitlines()
    assert [line for line in left if chat in line or str(ann.actor.id) in line] == []


@pytest.mark.parametrize("command", ["/daily", "/race 617", "/together 6729", "/new 617"])
async def test_an_edit_in_an_archived_thread_is_tried_once(world, ann, command):
    ann = ann.at(world.thread())
    page = await Browser.follow(world, await ann.tap(await ann.slash(command), "Touch table"))
    await later(world, minutes=3)
    await later(world, minutes=3)
    before = len(edits(world))
    world.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=50083, times=None)
    assert (await page.move()).ok
    await page.leave()
    for _ in range(5):
        await later(world, minutes=3)
    assert len(edits(world)) == before + 1


async def test_an_archived_thread_does_not_end_the_daily_post(world):
    ada = world.join("Ada", admin=True).at(world.thread())
    await ada.slash("/admin daily 13:00 UTC")
    world.env.inject_error("POST", "/channels/*/messages", status=400, code=50083)
    world.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=50083, times=None)
    await later(world, hours=1)
    await later(world, minutes=1)
    await ada.tap(posts(ada.channel)[0], "Play")
    await ada.slash("/move 1 a")
    await later(world, minutes=2)
    await later(world, days=1)
    assert len(posts(ada.channel)) == 2
