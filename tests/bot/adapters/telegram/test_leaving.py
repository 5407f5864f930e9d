"""Leaving a group: by choice, by a ban that the bot is or isn't told of, and by lapsing."""

import asyncio

import pytest

from bot.messages.buttons import ButtonId
from tests.bot.screens import words_in

from .api_rules import ApiError, too_many_requests
from .bots import SECOND, eventually
from .days import JOINED, OUTSIDE, names_in, ranked, sent

LAPSING = "I haven't seen you in Card club"


async def standings(page):
    return await page.ask(ButtonId("results", game=page.shown.game))


@pytest.fixture
def ban_unseen(telegram, group):
    def ban(person):
        group.hides_members = True
        telegram.set_status(group, person.user, "kicked")
        assert not [update for update in telegram.updates if "chat_member" in update]

    return ban


@pytest.mark.parametrize(
    ("by", "status"),
    [
        ("left_chat_member", "left"),
        ("chat_member", "left"),
        ("chat_member", "kicked"),
        ("chat_member", "restricted and left"),
    ],
)
async def test_one_who_leaves_is_gone_until_they_play_there_again(
    days, telegram, ann, bob, group, by, status
):
    group.bot_is_admin = group.hides_members = by == "chat_member"
    await days.ranked_in(group, bob)
    telegram.set_status(group, bob.user, status)
    await telegram.heard()
    assert (await ranked(ann, group), telegram.calls["getChatMember"]) == ([], 0)
    telegram.set_status(group, bob.user, "member")
    await bob.say("/move 1a", group)
    assert await ranked(ann, group) == await ranked(ann, group, "today") == ["Bob"]


async def test_one_who_is_only_muted_stays(days, telegram, ann, bob, group):
    group.bot_is_admin = True
    await days.ranked_in(group, bob)
    telegram.set_status(group, bob.user, "restricted")
    await telegram.heard()
    await days.later(days=2)
    assert (await ranked(ann, group), telegram.calls["getChatMember"]) == (["Bob"], 1)


async def test_a_last_move_does_not_undo_the_leaving_that_follows_it(days, telegram, bob, group):
    bob.send("/new 1", group)
    telegram.set_status(group, bob.user, "left")
    await telegram.heard()
    assert await days.groups_of(bob) == []


async def test_one_who_leaves_is_taken_off_the_live_post_and_the_recap(
    days, telegram, ann, bob, group
):
    await days.ranked_in(group, bob, ann)
    post = await ann.say("/daily", group)
    assert names_in(post) == ["Ann", "Bob"]
    await ann.say("/admin daily 08:00 UTC", group)
    telegram.set_status(group, bob.user, "left")
    await telegram.heard()
    await days.later(minutes=2)
    assert names_in(post) == ["Ann"]
    await days.later(days=1)
    assert names_in(group.from_bot[-1]) == ["Ann"]


async def test_an_unseen_ban_stops_a_share(days, ann, bob, group, ban_unseen):
    await bob.say("/new 1", group)
    choice = await bob.press(await days.win(bob), "Share")
    ban_unseen(bob)
    assert (OUTSIDE in await bob.tap(choice, "Card club"), len(group.from_bot)) == (True, 1)
    assert await ranked(ann, group) == []


async def test_an_unseen_ban_stops_watching_the_winner(days, ann, bob, group, ban_unseen):
    await days.ranked_in(group, ann)
    await bob.say("/new 1", group)
    await days.later(days=1)
    link = await bob.link_of(await ann.say("/daily", group), "Winner's game")
    ban_unseen(bob)
    answer = await bob.open(link)
    assert (answer.kind, OUTSIDE in answer.text, names_in(answer)) == ("text", True, [])


async def test_an_unseen_ban_stops_a_race_link(days, ann, bob, group, ban_unseen):
    race = await ann.say("/race 617", group)
    link = await bob.link_of(race, "Join")
    ban_unseen(bob)
    assert OUTSIDE in (await bob.open(link)).text
    await days.later(minutes=1)
    assert names_in(race) == []


async def test_an_unseen_ban_stops_play_at_the_table_from_the_page(
    days, ann, bob, group, ban_unseen
):
    table = await ann.say("/together 6729", group)
    await bob.tap(table, "2·")
    page = await days.page(bob, table)
    await page.play(1)
    ban_unseen(bob)
    with pytest.raises(AssertionError, match=OUTSIDE):
        await page.play(1)
    await days.later(seconds=10)
    assert ("2 moves" in table.text, names_in(table)) == (True, [])


async def test_an_unseen_ban_stops_the_standings_on_the_page(days, ann, bob, group, ban_unseen):
    await days.ranked_in(group, ann)
    await bob.say("/new 1", group)
    page = await days.page(bob, await ann.say("/daily", group))
    assert "Ann" in words_in((await standings(page)).screen)
    ban_unseen(bob)
    assert "Ann" not in repr(await standings(page))
    assert await days.groups_of(bob) == []


async def test_an_unseen_ban_is_found_within_a_day(days, ann, bob, group, ban_unseen):
    await days.ranked_in(group, ann, bob)
    ban_unseen(bob)
    await days.later(hours=23)
    post = await ann.say("/daily", group)
    await sent(ann, group)
    assert names_in(post) == ["Ann", "Bob"]
    await days.later(hours=1)
    await days.later(minutes=2)
    assert names_in(post) == await ranked(ann, group) == ["Ann"]


async def test_an_ex_member_who_taps_old_messages_stays_out(days, telegram, ann, bob, group):
    await days.ranked_in(group, bob)
    board = group.from_bot[-1]
    table, post = await ann.say("/together 6729", group), await ann.say("/daily", group)
    telegram.set_status(group, bob.user, "left")
    await telegram.heard()
    assert OUTSIDE in await bob.tap(table, "2·")
    assert OUTSIDE in (await bob.follow(post, "Play")).text
    await bob.tap(board, "1·")
    await days.later(minutes=2)
    assert (await ranked(ann, group), table.edits) == ([], 0)
    assert not [message.text for message in group.from_bot if "Bob" in message.text]


@pytest.mark.parametrize("trouble", ["refuses", "fails", "429", "hangs"])
async def test_where_telegram_will_not_answer_a_membership_lapses_after_a_warning(
    days, telegram, ann, bob, group, trouble, monkeypatch
):
    async def hang(form):
        await asyncio.Event().wait()

    await days.ranked_in(group, bob)
    group.answers_about_members = trouble != "refuses"
    if trouble == "hangs":
        monkeypatch.setattr("bot.accounts.inquiries.TIMEOUT_SECONDS", 0.05)
        telegram.getChatMember = hang
    elif trouble != "refuses":
        error = too_many_requests(5) if trouble == "429" else ApiError(502, "Bad Gateway")
        telegram.fail("getChatMember", error, times=10)
    await days.later(days=12)
    await bob.say("/new 3")
    seen = []
    for gap in (10, 2, 5, 2):
        await days.later(days=gap)
        await bob.say("/new 2")
        warnings = sum(LAPSING in message.text for message in bob.direct.from_bot)
        seen.append((warnings, await ranked(ann, group)))
    assert seen == [(0, ["Bob"]), (1, ["Bob"]), (1, ["Bob"]), (1, [])]
    await bob.say("/move 1a", group)
    assert await ranked(ann, group) == ["Bob"]


async def test_a_tap_on_play_after_the_warning_keeps_the_membership(days, ann, bob, group):
    group.answers_about_members = False
    post = await ann.say("/daily", group)
    await bob.follow(post, "Play")
    await days.later(days=12)
    await bob.say("/new 2")
    await days.later(days=12)
    assert LAPSING in bob.direct.from_bot[-1].text
    await bob.follow(post, "Play")
    await days.later(days=10)
    assert await days.groups_of(bob)


async def test_after_a_429_nothing_is_asked_for_a_while_and_shares_go_on(
    days, telegram, ann, bob, group
):
    choices = []
    for person in (ann, bob):
        await person.say("/new 1", group)
        choices.append(await person.press(await days.win(person), "Share"))
    telegram.fail("getChatMember", too_many_requests(10**6))
    for person, choice in zip((ann, bob), choices, strict=True):
        await person.tap(choice, "Card club")
    await telegram.until(lambda: len(group.from_bot) == 4)
    assert telegram.calls["getChatMember"] == 1


async def test_asking_goes_on_once_the_pause_is_over(days, telegram, ann, bob, group):
    link = await ann.link_of(await ann.say("/daily", group), "Play")
    telegram.set_status(group, bob.user, "member")
    telegram.fail("getChatMember", too_many_requests(1))
    assert JOINED not in (await bob.open(link)).text
    resumes = asyncio.get_running_loop().time() + SECOND
    await eventually(lambda: asyncio.get_running_loop().time() > resumes)
    assert JOINED in (await bob.open(link)).text


async def test_leave_in_the_group_holds_until_rejoin(days, telegram, ann, bob, group):
    await days.ranked_in(group, bob)
    table, post = await ann.say("/together 6729", group), await ann.say("/daily", group)
    left = await bob.say("/leave@FreeCellBot", group)
    await bob.say("/new 2", group)
    assert "You chose to leave" in (await bob.follow(post, "Play")).text
    assert "You chose to leave" in await bob.tap(table, "2·")
    await ann.tap(left, "Rejoin")
    await days.later(days=2)
    assert (await ranked(ann, group), left.edits) == ([], 0)
    assert JOINED in (await bob.press(left, "Rejoin")).text
    assert await ranked(ann, group) == ["Bob"]


async def test_leave_in_the_direct_chat_lists_the_groups(days, telegram, ann, bob, group):
    family = telegram.group(title="Family")
    await days.ranked_in(group, bob)
    await bob.say("/new 1", family)
    listed = await bob.say("/leave")
    assert await bob.press(listed, "Leave Card club") is listed
    assert (await ranked(ann, group), await ranked(ann, family)) == ([], ["Bob"])
    await bob.press(listed, "Rejoin Card club")
    assert await ranked(ann, group) == ["Bob"]

    await bob.press(listed, "Leave Family")
    family.hides_members = True
    telegram.set_status(family, bob.user, "kicked")
    assert OUTSIDE in await bob.tap(listed, "Rejoin Family")
    assert await ranked(ann, family) == []
