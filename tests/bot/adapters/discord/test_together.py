"""The table that a channel shares."""

import asyncio
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.messages import Button, Reply
from tests.bot.adapters.discord.playing import winning_line
from tests.bot.adapters.discord.scripts import BOARD, script, texts
from tests.bot.adapters.discord.test_groups import COMMANDS_ONLY
from tests.bot.adapters.discord.test_lanes import WIN, burst
from tests.bot.adapters.discord.world import USER_INSTALL, WatchedApp, buttons, is_a_welcome


def public(world):
    return [message for message in world.channel.history() if not message.flags.ephemeral]


def channel_calls(world):
    return [call for call in world.env.http_requests if call.path.startswith("/channels")]


@pytest.fixture
def shows(world, words):
    """Asserts that the channel has this one message, at so many moves."""

    def shows(table, moves):
        (now,) = public(world)
        assert (now.id, len(now.attachments)) == (table.id, 1)
        assert now.content.splitlines()[0].endswith(words("move-count", moves=moves))
        return now

    return shows


async def test_taps_and_typed_moves_edit_one_message(world, friends, shows):
    ann, bob, _ = friends
    table = await ann.slash("/together 6729")
    await bob.tap(table, "2·")
    assert not channel_calls(world)
    seen, aside = bob.sees()
    assert (seen, aside.flags.ephemeral, "/leave" in aside.content) == (table, True, True)
    note = await ann.slash("/move 5 2")
    assert (note.flags.ephemeral, note.attachments) == (True, [])
    assert note.content.endswith(f"/{world.server.id}/{world.channel.id}/{table.id}")
    lines = shows(table, 2).content.splitlines()
    assert [line.split(" · ")[-1] for line in lines[1:3]] == ["Bob", "Ann"]


async def test_a_hint_is_shown_on_the_table(world, friends, shows, words):
    table = await friends[0].slash("/together 6729")
    assert words("table-shown") in (await friends[0].slash("/hint")).content
    assert "💡" in shows(table, 0).content


async def test_refusals_and_half_made_taps_are_private(world, friends, shows, words):
    ann, bob, cy = friends
    table = await ann.slash("/together 6729")
    assert (await ann.slash("/move 1 h")).flags.ephemeral
    assert "1h" in (await ann.slash("/move 2h 1h")).content.replace(" ", "")
    assert (await bob.tap(table, words("button-pick"))).flags.ephemeral
    assert (await bob.tap(table, "1·")).flags.ephemeral
    await bob.tap(table, "b·")
    shows(table, 2)
    assert cy.sees() == [table]


async def test_of_two_taps_at_once_one_moves_and_one_gets_a_note(world, friends, shows):
    table = await friends[0].slash("/together 6729")
    async with world.all_at_once():
        taps = await asyncio.gather(*(friend.start_tap(table, "2·") for friend in friends[:2]))
    assert all(tap.acknowledged for tap in taps)
    shows(table, 1)
    seen = ([m for m in friend.sees() if not is_a_welcome(m)] for friend in friends)
    assert sorted(map(len, seen)) == [1, 1, 2]


async def test_a_tap_on_a_private_note_edits_the_table(world, ann, bob):
    table = await ann.slash("/together 6729")
    pile = next(button for button in buttons(table) if button.label.startswith("2·"))
    offer = [[Button("Go", pile.custom_id.partition(".")[0])]]
    script(world, Reply("note", private=True, buttons=offer))
    note = await ann.slash("/help")
    world.app.script = None
    await ann.tap(note, "Go")
    (now,) = bob.sees()
    assert (now.id, "1 move" in now.content) == (table.id, True)


async def test_a_table_outlasts_a_restart(world, friends, shows):
    table = await friends[0].slash("/together 6729")
    await world.restart()
    await friends[0].slash("/move 2")
    await friends[1].tap(table, "5·")
    shows(table, 2)


async def test_two_processes_share_a_table(world, friends, shows, words):
    ann, bob, _ = friends
    table, other = await ann.slash("/together 6729"), WatchedApp(world.store, world.clock)
    pile = next(button for button in buttons(table) if button.label.startswith("2·"))
    tap = replace(world.app.requests[-1], text="", press=pile.custom_id.partition(".")[0], id=None)
    unsent = await other.handle(tap)
    await other.close()
    assert (await bob.tap(table, "2·")).flags.ephemeral
    world.clock.now += timedelta(seconds=10)
    await world.deliver_due()
    await bob.tap(shows(table, 1), "5·")
    await world.env.bot.courier.edit(tap.room, str(table.id), unsent)
    shows(table, 2)


async def test_a_win_stays_and_the_next_table_is_a_new_message(world, friends, words):
    ann, bob, _ = friends
    table = await ann.slash("/together 617")
    await ann.slash("/move " + " ".join(map(str, winning_line(world))))
    following = await bob.tap(table, words("button-new-table"))
    await ann.slash("/move 1 a")
    won, now = public(world)
    assert (won.id, now.id) == (table.id, following.id)
    assert words("table-tally", won=1, played=1, best="") in won.content
    assert words("move-count", moves=1) in now.content


async def test_the_table_is_posted_anew_when_asked_for_or_deleted(world, ann, bob):
    await ann.slash("/together 6729")
    second = await bob.slash("/together")
    assert public(world) == [second]
    world.env.backend.delete_message(world.channel.id, second.id)
    third = await ann.slash("/move 2")
    await bob.slash("/move 5 2")
    (now,) = public(world)
    assert (now.id, "2 moves" in now.content) == (third.id, True)


@pytest.mark.parametrize("install", [USER_INSTALL, COMMANDS_ONLY], ids=["user", "commands only"])
async def test_it_is_played_through_interactions_where_the_bot_is_no_member(
    world, ann, bob, install
):
    world.payload = install
    table = await ann.slash("/together 6729")
    assert "1 move" in (await bob.tap(table, "2·")).content
    newer = await ann.slash("/move 5 2")
    assert ("2 moves" in newer.content, newer.flags.ephemeral) == (True, False)
    world.clock.now += timedelta(minutes=1)
    await world.deliver_due()
    assert not channel_calls(world)


async def test_a_tap_on_a_friends_board_offers_the_deal_and_the_table(world, friends, words):
    ann, bob, _ = friends
    note = await bob.tap(await ann.slash("/new 6729"), "2·")
    assert note.flags.ephemeral
    same = await bob.tap(note, words("button-deal", number="6729"))
    table = await bob.tap(note, words("button-together"))
    assert public(world)[1:] == [same, table]
    title = words("title-deal", number="6729")
    assert (title in same.content, table.content.startswith("👥")) == (True, True)


async def waiting_at_a_table(world, people, *changes):
    """Each person's command gets the next state of the table, while the first is being drawn."""
    await people[0].slash("/together 6729")
    dealt, turns = world.app.replies[-1], iter(people * len(changes))
    game = dealt.version.partition(".")[0]
    facts = {"live": dealt.live, "in_place": True}
    replies = [
        replace(BOARD, **facts | {"text": f"table {n}", "version": f"{game}..{n}"} | change)
        for n, change in enumerate(changes, 1)
    ]
    await burst(world, lambda: next(turns).start("/board"), *replies)


async def test_waiting_replies_merge_across_players(world, ann, bob):
    await waiting_at_a_table(world, [ann, bob], {}, {"ok": False}, {}, {})
    assert [message.content for message in public(world)] == ["table 4"]
    assert len(channel_calls(world)) == 2
    assert ("table 2" in texts(bob), "table 2" in texts(ann)) == (True, False)


async def test_an_overtaken_win_and_an_overtaken_post_still_happen(world, ann, bob):
    await waiting_at_a_table(world, [ann, bob], {}, {"shown": WIN.shown}, {"in_place": False}, {})
    assert [message.content for message in public(world)] == ["table 2", "table 4"]
