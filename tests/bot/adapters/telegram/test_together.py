"""The table that a group shares."""

from datetime import timedelta

import pytest

from core.deals import deal

from .api_rules import migrated, too_many_requests
from .bots import typed, winning_line
from .people import Person


@pytest.fixture
def after(telegram, words):
    """Waits until a message shows so many moves."""

    async def after(moves, message):
        heading = f"· {words('move-count', moves=moves)}\n"
        await telegram.until(lambda: heading in message.text)

    return after


async def test_taps_replies_and_commands_all_edit_one_message(bot, friends, club, after, words):
    ann, bob, cy = friends
    await bot.enrol(club, cy)
    table = await ann.say("/together 6729", club)
    await bob.tap(table, "2·")
    await after(1, table)
    cy.send("5 2", club, reply_to=table)
    await after(2, table)
    ann.send("/move 8 a", club)
    await after(3, table)
    assert [line.split(" · ")[-1] for line in table.text.splitlines()[1:4]] == ["Bob", "Cy", "Ann"]
    bob.send("/undo", club, reply_to=table)
    await after(2, table)
    bob.send("nice one!", club, reply_to=table)
    await bot.stop_when_heard()
    assert (club.from_bot, table.edits, table.kind) == ([table], 4, "photo")


async def test_a_reply_to_your_own_board_plays_it_though_you_are_seated(bot, ann, group):
    board = await ann.say("/new 1", group)
    table = await ann.say("/together 6729", group)
    assert "#1 · 1 move" in (await ann.say("1 a", group, reply_to=board)).text
    assert table.edits == 0


async def test_of_two_taps_at_once_one_moves_and_one_gets_a_toast(bot, telegram, friends, club):
    table = await friends[0].say("/together 6729", club)
    for update in [friend.tapping(table, "2·") for friend in friends[:2]]:
        telegram.push(update)
    await bot.stop_when_heard()
    assert (club.from_bot, table.edits, "· 1 " in table.text) == ([table], 1, True)
    assert len(set(filter(None, telegram.toasts.values()))) == 2


async def test_a_half_made_tap_costs_no_message(bot, friends, club, after, words):
    ann, bob, _ = friends
    table = await ann.say("/together 6729", club)
    assert await ann.tap(table, words("button-pick")) == words("pick-source")
    assert await ann.tap(table, "1·")
    assert table.edits == 0
    await bob.tap(table, "2·")
    await after(1, table)
    await ann.tap(table, "b·")
    await after(2, table)
    assert club.from_bot == [table]


async def test_a_note_that_misses_its_toast_is_not_posted(bot, ann, group, monkeypatch):
    monkeypatch.setattr("bot.adapters.telegram.inbox.TABLE_TOAST_TIMEOUT", 0)
    table = await ann.say("/together 6729", group)
    assert await ann.tap(table, "From → to") == ""
    await bot.stop()
    assert group.from_bot == [table]


async def test_a_table_outlasts_a_restart(bots, bot, friends, club, after):
    table = await friends[0].say("/together 6729", club)
    await bot.stop()
    await bots.start()
    friends[0].send("/move 2", club)
    await after(1, table)
    await friends[1].tap(table, "5·")
    await after(2, table)
    assert club.from_bot == [table]


async def test_a_win_stays_and_the_next_table_is_a_new_message(bot, telegram, friends, club, words):
    ann, bob, _ = friends
    await bot.enrol(club, bob)
    table, line = await ann.say("/together 617", club), await winning_line(deal(617))
    ann.send(typed(line[:5]), club)
    await telegram.until(lambda: table.edits)
    bob.send(typed(line[5:]), club, reply_to=table)
    await telegram.until(lambda: words("table-tally", won=1, played=1, best="") in table.text)
    won = table.text
    following = await bob.press(table, words("button-new-table"))
    ann.send("/move 1 a", club)
    await bot.stop_when_heard()
    assert (club.from_bot, table.text, following.edits) == ([table, following], won, 1)
    assert ("Ann" in won, "Bob" in won) == (True, True)


async def test_the_table_is_posted_anew_when_asked_for_or_deleted(bot, telegram, ann, bob, group):
    await ann.say("/together 6729", group)
    second = await bob.say("/together", group)
    await telegram.until(lambda: group.from_bot == [second])
    del group.messages[second.id]
    third = await ann.say("/move 2", group)
    bob.send("/move 5 2", group)
    await bot.stop_when_heard()
    assert (group.from_bot, "2 moves" in third.text) == ([third], True)


async def test_each_topic_has_its_own_table(bot, telegram, ann):
    forum = telegram.group(topics={7, 8})
    tables = [await ann.say("/together 6729", forum, topic=topic) for topic in (7, 8)]
    ann.send("/move 2", forum, topic=7)
    await bot.stop_when_heard()
    assert [table.edits for table in tables] == [1, 0]


async def test_moves_that_wait_become_one_picture_ahead_of_refusals(bot, telegram, ann, group):
    table = await ann.say("/together 6729", group)
    sent, players = [], [Person(telegram, f"P{n}") for n in range(4)]
    for member in players[::2]:
        await member.say("/new", group)
    telegram.on_message = lambda message: sent.append(message.text)
    telegram.fail("editMessage", too_many_requests(150))
    ann.send("/move 2", group)
    await telegram.until(lambda: telegram.errors)
    for player, move in zip(players, ["1 h", "8 a", "3 h", "7 b"], strict=True):
        player.send(move, group, reply_to=table)
    await bot.stop_when_heard()
    picture, refusals, notice = sent
    assert sorted(notice.partition(": 👋")[0].split(", ")) == ["P1", "P3"]
    assert "3 moves" in picture
    assert sorted(line[:3] for line in refusals.splitlines()) == ["P0:", "P2:"]


async def test_a_table_is_not_edited_under_its_old_id_in_a_new_chat(bot, telegram, ann):
    old, new = telegram.group("group"), telegram.group()
    table = await ann.say("/together 6729", old)
    await ann.say("/help", old)
    old.refusal = migrated(new.id)
    await bot.app.chats.moved("telegram", str(old.id), str(new.id))
    bystander = await ann.say("/rules", new)
    assert bystander.id == table.id
    assert "1 move" in (await ann.say("/move 2", new)).text
    assert (bystander.edits, bystander in new.from_bot) == (0, True)


@pytest.mark.usefixtures("short_flush")
async def test_a_move_whose_picture_was_lost_is_shown_by_a_job(bots, bot, telegram, ann, group):
    table = await ann.say("/together 6729", group)
    telegram.fail("editMessage", too_many_requests(10**6))
    await ann.tap(table, "2·")
    await telegram.until(lambda: telegram.errors)
    await bot.stop()
    bots.now += timedelta(seconds=10)
    await (await bots.start()).app.deliver_due("telegram")
    assert (group.from_bot, "1 move" in table.text) == ([table], True)


async def test_a_tap_on_a_friends_board_offers_the_deal_and_the_table(bot, friends, club, words):
    board = await friends[0].say("/new 6729", club)
    assert await friends[1].tap(board, "2·") == words("not-your-board", deal="6729")
    await bot.stop()
    assert (club.from_bot, board.edits) == ([board], 0)


async def test_a_board_that_was_held_up_offers_the_direct_chat(bot, telegram, friends, club, words):
    ann, offer = friends[0], words("button-direct-chat")
    board = await ann.say("/new 6729", club)
    assert offer not in [button["text"] for button in board.buttons]
    telegram.fail("editMessage", too_many_requests(20))
    await ann.press(board, "2·")
    assert [button["text"] for button in board.keyboard[-1]] == [offer]
    private = await ann.follow(board, offer)
    assert f"{words('title-deal', number='6729')} · {words('move-count', moves=1)}" in private.text
    assert offer not in [button["text"] for button in private.buttons]
