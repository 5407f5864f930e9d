"""What makes a member of a group, and how they are told."""

import asyncio

import pytest

from .api_rules import QUERY_TOO_OLD, ApiError
from .bots import eventually
from .days import JOINED, OUTSIDE, names_in, ranked, sent
from .people import Person


def told(chat):
    return [message for message in chat.from_bot if JOINED in message.text]


async def hold_up(telegram, person, chat):
    """Nothing reaches a chat until the result is called."""
    send, opened, before = telegram.sendMessage, asyncio.Event(), telegram.calls["sendMessage"]

    async def held(form):
        if int(form["chat_id"]) == chat.id:
            await opened.wait()
        return send(form)

    telegram.sendMessage = held
    person.send("/help", chat)
    await eventually(lambda: telegram.calls["sendMessage"] > before)
    return opened.set


async def test_reading_joins_nobody(days, ann, bob, group):
    await days.win(bob)
    for text in ("/start", "/help", "/rules", "/stats", "/daily"):
        await bob.say(text, group)
    await bob.press(await bob.say("/top", group), "Yesterday")
    assert (await ranked(ann, group), await days.groups_of(bob), told(group)) == ([], [], [])


async def test_dealing_or_moving_joins_and_says_so_once(days, ann, bob, group):
    for person in (ann, bob):
        await days.win(person)
    await bob.say("/new 1")
    assert JOINED in (await ann.say("/new 1", group)).text
    assert JOINED in (await bob.say("/move 1a", group)).text
    for person in (ann, bob):
        assert JOINED not in (await person.say("/move 2b", group)).text
    assert await ranked(ann, group) == ["Ann", "Bob"]


@pytest.mark.parametrize(("command", "label"), [("/daily", "Play"), ("/race 617", "Join")])
async def test_play_and_join_are_one_tap_and_need_no_answer_from_telegram(
    days, ann, bob, group, command, label
):
    group.answers_about_members = False
    invitation = await ann.say(command, group)
    link = await bob.link_of(invitation, label)
    board = await bob.open(link)
    assert (board.kind, f"Card club {JOINED}" in board.text) == ("photo", True)
    assert JOINED not in (await bob.follow(invitation, label)).text
    await days.later(minutes=2)
    assert (group.from_bot, names_in(invitation)) == ([invitation], ["Bob"])


async def test_a_forwarded_link_joins_only_one_who_is_in_the_group(
    days, telegram, ann, bob, cy, group
):
    post = await ann.say("/daily", group)
    link = await ann.link_of(post, "Play")
    telegram.set_status(group, bob.user, "member")
    for person in (bob, cy):
        board = await person.open(link)
        assert (board.kind, JOINED in board.text) == ("photo", person is bob)
        await days.win(person)
    assert OUTSIDE in cy.direct.from_bot[0].text
    assert not any("Card club" in m.text or "Bob" in m.text for m in cy.direct.from_bot)
    await days.later(minutes=2)
    assert names_in(post) == await ranked(ann, group) == ["Bob"]


async def test_a_forwarded_link_joins_nobody_where_telegram_will_not_say(days, ann, bob, group):
    group.answers_about_members = False
    await bob.say("/help", group)
    board = await bob.open(await ann.link_of(await ann.say("/daily", group), "Play"))
    assert (board.kind, await days.groups_of(bob)) == ("photo", [])


async def test_a_first_tap_at_the_table_tells_the_player_alone(
    days, telegram, friends, club, words
):
    ann, bob, cy = friends
    table = await ann.say("/together 6729", club)
    notice = words("joined-here")
    assert (await bob.tap(table, "2·")).startswith(f"{notice}\nA♠ → ")
    assert await cy.tap(table, words("button-pick")) == f"{notice}\n{words('pick-source')}"
    assert notice not in await bob.tap(table, "8·")
    await days.bot.stop()
    assert (club.from_bot, notice in table.text) == ([table], False)


async def test_a_notice_whose_toast_came_too_late_is_sent(days, telegram, ann, bob, group):
    table = await ann.say("/together 6729", group)
    telegram.fail("answerCallbackQuery", ApiError(400, QUERY_TOO_OLD))
    telegram.push(bob.tapping(table, "2·"))
    await days.bot.stop_when_heard()
    [notice] = told(group)
    assert (notice is table, names_in(notice)) == (False, ["Bob"])


async def test_the_notice_outlives_a_board_that_is_overtaken(days, telegram, ann, bob, group):
    release = await hold_up(telegram, bob, group)
    for text in ("/new 1", "/m 1a", "/m 2b"):
        ann.send(text, group)
    await ann.say("/board")
    release()
    await days.bot.stop()
    [notice] = told(group)
    assert notice.reply_to.sender == ann.user
    assert [m.kind for m in group.from_bot].count("photo") == 1


async def test_newcomers_who_type_at_a_busy_table_share_one_notice(days, telegram, ann, group):
    table = await ann.say("/together 6729", group)
    release = await hold_up(telegram, ann, group)
    crowd = [Person(telegram, name) for name in ("Bob", "Cy", "Di")]
    for person, move in zip(crowd, ("2 h", "5 2", "8 a"), strict=True):
        person.send(move, group, reply_to=table)
        await telegram.heard()
        await person.say("/help")
    release()
    await telegram.until(lambda: "3 moves" in table.text and told(group))
    crowd[0].send("/undo", group, reply_to=table)
    await telegram.until(lambda: "2 moves" in table.text)
    await sent(ann, group)
    [notice] = told(group)
    assert (notice.text.startswith("Bob, Cy, Di: "), table.edits) == (True, 2)
