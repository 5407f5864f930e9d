import asyncio
import json
import re
from dataclasses import replace

import pytest
from prometheus_client import REGISTRY

from bot.app import App
from bot.messages import Placement, Room
from bot.store.base import Change
from core.deals import deal
from tests.bot.commands.test_daily import todays_number
from tests.bot.talk import LOSING, PLATFORM, solution


@pytest.fixture
def line():
    return solution(1).split()


@pytest.fixture
def ann(ann):
    return ann.at("club", "7")


@pytest.fixture
def bob(bob):
    return bob.at("club", "7")


@pytest.fixture
def cat(person):
    return person("Cat").at("club", "7")


async def seated(starter, *others, deal="1"):
    seen = await starter.send(f"/together {deal}")
    for other in others:
        seen = await other.send("/together")
    return seen


async def test_anyone_plays_by_tap_by_reply_or_once_seated(ann, bob, cat):
    await bob.send("/new 617")
    table = await seated(ann)
    assert (table.private, table.in_place, table.shown.deal) == (False, False, 1)
    await bob.press(table.pile(1))
    await cat.send("2b", replies_to=table.pile(1).id)
    moved = await ann.send("3c")
    assert (moved.moves, moved.in_place, moved.live) == (3, True, table.live)
    assert moved.text.splitlines()[1:] == [
        "6♠ → cell a · Bob",
        "9♣ → cell b · Cat",
        "2♥ → cell c · Ann",
    ]
    assert (await bob.send("/resume")).shown.deal == 617
    assert not (await ann.send("/board")).in_place


async def test_a_seat_is_in_one_chat_and_costs_nobody_their_game(ann):
    own = await ann.send("/new 617")
    for leave in ("/resume", "/new 617", "/tutorial"):
        await seated(ann)
        for elsewhere in (ann.at("club", "8"), ann.at("other", "7"), replace(ann, room=None)):
            assert (await elsewhere.send("/board")).shown.deal == 617
        assert (await ann.send("/board", replies_to=own.pile(1).id)).shown.deal == 617
        await ann.send(leave)
        assert (await ann.send("/board")).live is None


async def test_a_tables_buttons_work_only_in_its_own_channel(ann):
    table = await seated(ann)
    await seated(ann.at("club", "8"))
    for elsewhere in (ann.at("club", "8"), ann.at("other", "7"), replace(ann, room=None)):
        assert not (await elsewhere.press(table.pile(1))).ok
    assert "needs a group" in (await replace(ann, room=None).send("/together")).text


async def test_it_looks_the_same_whoever_moves(ann, bob):
    await seated(ann)
    for setting in ("board text", "language id", "suits letters"):
        await bob.send(f"/settings {setting}")
    moved = await bob.press((await bob.send("/together")).pile(1))
    assert (moved.picture is not None, "6♠ → cell a" in moved.text) == (True, True)
    assert "Ketuk" in (await bob.press(moved.button("From"))).text


async def test_the_win_credits_everyone_and_is_final(ann, bob, line):
    await seated(ann, bob)
    await bob.send("1a")
    await bob.send("/undo")
    home = (await ann.send(" ".join(line[:10]))).board.cards_home
    won = await bob.send(" ".join(line[10:]))
    assert won.text.splitlines()[-3:] == [
        f"{len(line) - 10} moves · {52 - home} home · Bob",
        f"10 moves · {home} home · Ann",
        "Tables won by this group: 1 of 1. Its best is par.",
    ]
    assert "/together deals the next" in (await ann.send("/undo")).text
    assert "Replay · 👥 Together" in (await bob.press(won.button("Replay"))).text
    assert "0 played" in (await bob.send("/stats")).text
    following = await bob.press(won.button("New table"))
    assert (following.moves, following.in_place, following.placement) == (0, False, Placement.NEW)
    assert not (await ann.press(won.button("New table"))).ok


async def test_a_win_can_be_looked_back_on_once_the_next_game_is_dealt(ann, bob, line):
    for first, following in (("/new 1", "/new 2"), ("/together 1", "/together 2")):
        await ann.send(first)
        won = await ann.send(" ".join(line))
        await ann.send(following)
        for label in ("Replay", "Review"):
            assert "#1" in (await ann.press(won.button(label))).text
        assert (await ann.send("/board")).shown.deal == 2
    assert not (await ann.send("/together back")).ok


@pytest.mark.parametrize("command", ["/hint", "/solve", "/rescue"])
@pytest.mark.parametrize("own", [None, "/daily", "/puzzle 1"])
async def test_help_typed_after_a_tap_on_the_table_is_for_the_table(ann, bob, command, own):
    if own:
        await replace(bob, room=None).send(own)
    await bob.press((await seated(ann)).pile(1))
    assert re.search("Asked for .* · Bob", (await bob.send(command)).text)
    if own:
        assert "Take it?" in (await replace(bob, room=None).send("/hint")).text


@pytest.mark.parametrize("since", ["an hour", "three hours", "a tap of her own", "a reply to hers"])
async def test_a_seat_ends_after_some_hours_or_at_her_own_board(ann, bob, house_clock, since):
    await ann.send("/new 617")
    own = await ann.send("1a")
    await seated(ann, bob)
    await bob.send("1a")
    house_clock.advance(hours={"an hour": 1, "three hours": 3}.get(since, 0))
    if since == "a tap of her own":
        await ann.press(own.pile(2))
    elif since == "a reply to hers":
        await ann.send("2b", replies_to=own.pile(1).id)
    assert (await ann.send("/undo")).shown.deal == (1 if since == "an hour" else 617)


async def test_a_players_own_quick_undos_all_act(ann, bob, line):
    await seated(ann, bob)
    await bob.send(line[0])
    old = (await ann.send(" ".join(line[1:3]))).button("Undo")
    await ann.send(line[3])
    assert [(await ann.press(old)).moves for _ in range(3)] == [3, 2, 1]
    assert "quicker" in (await bob.press(old)).text
    await bob.send(line[1])
    await bob.send("/undo")
    assert "quicker" in (await ann.press(old)).text


@pytest.mark.parametrize("undoer", ["the starter", "another"])
async def test_in_turns_nobody_takes_back_moves_for_ever(ann, bob, line, undoer):
    await seated(ann, bob, deal="1 turns")
    undoer, other = (ann, bob) if undoer == "the starter" else (bob, ann)
    await other.send(line[0])
    assert (await undoer.send("/undo")).moves == 0
    await other.send(line[0])
    assert "a move of your own" in (await undoer.send("/undo")).text
    await undoer.send(line[1])
    assert (await undoer.send("/undo")).moves == 1
    assert not (await undoer.send("/undo")).ok
    await undoer.send(line[1])
    await other.send(line[2])
    assert (await undoer.send("/undo")).moves == 2


@pytest.mark.parametrize("moves", [1, 6])
@pytest.mark.parametrize("since", ["nothing", "a move", "a move and a deal"])
async def test_a_restarted_table_can_be_brought_back(ann, line, moves, since):
    await seated(ann)
    played = await ann.send(" ".join(line[:moves]))
    await ann.send("/restart")
    if since != "nothing":
        await ann.send("1d")
    if since == "a move and a deal":
        await ann.send("/together 2")
        tables = await ann.press((await ann.send("/history")).button("Shared tables"))
        back = await ann.press(tables.all_buttons[1])
    else:
        back = await ann.send("/together back")
    assert (back.board, back.moves, back.live) == (played.board, moves, played.live)


async def test_a_lost_table_points_to_its_button_and_to_no_command(ann):
    await seated(ann)
    await ann.send(LOSING)
    lost = await ann.send("/hint")
    assert ("lost" in lost.text, "/" in lost.text, lost.offers("Rescue")) == (True, False, True)


async def test_the_slower_of_two_taps_on_one_pile_is_told_so(ann, bob):
    table = await seated(ann)
    await ann.press(table.pile(1))
    assert "Someone was quicker" in (await bob.press(table.pile(1))).text


async def test_help_says_who_asked(ann, bob):
    await seated(ann, bob)
    await ann.send(LOSING)
    assert "Asked for a rescue · Bob" in (await bob.send("/rescue")).text
    hinted = await bob.send("/hint")
    assert "Asked for a hint · Bob" in hinted.text
    assert (await ann.press(hinted.button("▶️"))).moves == 4
    assert "Took back 1 · Bob" in (await bob.send("/undo")).text
    assert "Asked for the solution · Ann" in (await ann.send("/solve")).text


async def test_a_tap_on_an_older_picture_is_played_only_if_it_means_the_same(ann, bob):
    old = await seated(ann, deal="6729")
    await ann.send("2h")
    # 9♦ went to a cell in that picture, and 10♣ has been uncovered since.
    refused = await bob.press(old.pile(5))
    assert (refused.ok, refused.private, refused.placement) == (False, True, Placement.NOTE)
    assert (await bob.press(old.pile(1))).moves == 2


@pytest.mark.parametrize("label", ["1·", "Undo"])
async def test_the_same_tap_in_two_processes_acts_once(ann, bob, redis_store, house_clock, label):
    await seated(ann)
    button, other = (await ann.send("2b 3c")).button(label), App(redis_store, now=house_clock)
    replies = await asyncio.gather(ann.press(button), replace(bob, app=other).press(button))
    await other.close()
    assert sorted(seen.ok for seen in replies) == [False, True]
    assert (await ann.send("/board")).moves == (1 if label == "Undo" else 3)


async def test_a_half_made_tap_is_ones_own_and_outlives_a_restart(
    ann, bob, redis_store, house_clock
):
    table = await seated(ann)
    await ann.press(table.button("From"))
    selected = await ann.press(table.pile(1))
    assert (selected.placement, selected.private, selected.shown) == (Placement.NOTE, True, None)
    assert "9♣ → cell a" in (await bob.press(table.pile(2))).text
    restarted = App(redis_store, now=house_clock)
    assert "6♠ → cell d" in (await replace(ann, app=restarted).press(table.pile("d"))).text
    await restarted.close()


@pytest.mark.parametrize("why", ["moved", "waited", "called off"])
async def test_the_second_half_of_a_lapsed_tap_moves_nothing(ann, bob, house_clock, why):
    table = await seated(ann)
    await ann.press(table.button("From"))
    await ann.press(table.pile(1))
    if why == "moved":
        table = await bob.press(table.pile(1))
    house_clock.advance(seconds=61 * (why == "waited"))
    assert (await ann.press(table.pile(1 if why == "called off" else 2))).shown is None
    assert (await ann.press(table.pile(2))).moves == table.moves + 1


async def test_a_card_and_its_destination_are_one_move_though_a_friend_came_between(ann, bob):
    await seated(ann, deal="6729")
    moved = await ann.press((await ann.send("2h")).pile(5))
    assert not (await bob.press(moved.button("9♦→"))).ok
    later = await bob.press(moved.pile(1))
    assert not (await ann.press(later.pile(2))).ok


async def test_turns_forbid_two_moves_in_a_row_while_others_are_playing(
    ann, bob, house_clock, line
):
    await seated(ann, deal="1 turns")
    assert (await ann.send(" ".join(line[:2]))).moves == 2
    await bob.send("/together")
    assert "takes turns" in (await ann.send(line[2])).text
    assert (await bob.send(" ".join(line[2:5]))).moves == 3
    assert not (await bob.send("/together turns off")).ok
    house_clock.advance(minutes=2)
    assert (await bob.send(" ".join(line[3:5]))).moves == 5
    assert "in turns" not in (await ann.send("/together turns off")).text


@pytest.mark.parametrize("command", ["/together 2", "/together new", "/restart", "/undo 4"])
@pytest.mark.parametrize("who", ["starter", "admin", "later"])
async def test_who_may_replace_or_restart_a_table(ann, bob, house_clock, line, command, who):
    await seated(ann, bob)
    await bob.send(" ".join(line[:6]))
    house_clock.advance(minutes=14)
    assert "starter or an admin" in (await bob.send(command)).text
    house_clock.advance(minutes=who == "later")
    allowed = ann if who == "starter" else replace(bob, admin=who == "admin")
    assert (await allowed.send(command)).moves < 3


async def test_small_undos_do_not_add_up_to_a_restart(ann, bob, line):
    await seated(ann, bob)
    await ann.send(" ".join(line[:8]))
    assert [(await bob.send("/undo")).ok for _ in range(4)] == [True, True, True, False]
    await bob.send(line[5])
    assert not (await bob.send("/undo 2")).ok


async def test_a_replaced_table_can_be_brought_back(ann, bob, cat, house_clock):
    await seated(ann)
    await ann.send("1a")
    assert (await bob.send("/together 1")).moves == 1
    house_clock.advance(minutes=15)
    await bob.send("/together 2")
    dealt = await bob.send("/together next")
    assert dealt.shown.deal == 3
    assert not (await cat.press(dealt.button("Bring back"))).ok
    back = await ann.press(dealt.button("Bring back"))
    assert (back.shown.deal, back.moves) == (1, 1)
    assert "no earlier table" in (await ann.send("/together back")).text


async def test_one_player_cannot_push_out_anothers_table_by_dealing(ann, bob, house_clock):
    await seated(ann)
    await ann.send("1a")
    house_clock.advance(minutes=15)
    for number in range(2, 7):
        await bob.send(f"/together {number}")
        await bob.send("1a")
    await bob.send("/together new")
    tables = await ann.press((await ann.send("/history")).button("Shared tables"))
    back = await ann.press(tables.button("#1"))
    assert (back.shown.deal, back.moves, back.in_place) == (1, 1, False)


async def test_help_marks_all_who_sat_or_moved_and_the_deal_is_not_remarked_on(
    house, person, ann, bob, cat
):
    number, late, idle = await todays_number(house, person), person("Dan"), person("Eve")
    await replace(bob, room=None).send("/daily")
    for player in (ann, bob):
        await player.join()
    table = await seated(ann, bob, deal=str(number))
    assert (table.ok, "daily" in table.text.lower()) == (True, False)
    await cat.send("1a", replies_to=table.pile(1).id)
    await ann.send("/hint")
    await late.at("club", "7").send("/together")
    await idle.at("club", "7").send("/help")
    wins = [await player.win_daily() for player in (ann, bob, cat, late, idle)]
    assert ["in another game" in won.text for won in wins] == [True] * 4 + [False]


async def test_a_challenge_is_never_copied_to_the_table(ann):
    daily = await replace(ann, room=None).send("/daily")
    assert (await ann.send("/together next")).board == deal(1) != daily.board
    assert not (await ann.send("/together daily")).ok


async def test_a_tap_on_a_friends_board_offers_its_deal_or_the_table(ann, bob):
    offer = await bob.press((await ann.send("/new 618 hard")).pile(1))
    assert "/new 618 hard" in offer.text
    assert (await bob.press(offer.button("#618"))).board == deal(618, 3)
    assert (await bob.press(offer.button("together"))).live
    daily = await replace(ann, room=None).send("/daily")
    assert not re.search(r"\d", (await bob.press(daily.pile(1))).text)


async def test_one_message_shows_the_table_and_a_win_stays(house, ann, line):
    await ann.post("/together 1", "m1")
    assert (await house.chats.locate((await ann.send(line[0])).reply, "club")).message == "m1"
    assert (await ann.post("/board", "m2")).obsoletes == "m1"
    await ann.post(" ".join(line[1:]), "m2")
    await ann.send("/together 2")
    assert (await house.chats.locate((await ann.send("1a")).reply, "club")).message is None
    assert (await ann.post("/board", "m3")).obsoletes is None


async def test_a_message_stored_without_a_version_is_never_the_newer(house, ann, redis_store):
    dealt = await ann.send("/together 1")
    old = json.dumps({"v": 1, "chat": "club", "message": "m1", "version": ""})
    await redis_store.commit(Change(put={f"message:{dealt.live}": old.encode()}))
    assert await house.chats.locate((await ann.send("1a")).reply, "club") == ("m1", False)


@pytest.mark.parametrize("fault", ["none", "never sent", "out of order"])
async def test_a_job_mends_a_message_that_is_behind(house, ann, outbox, house_clock, fault):
    await ann.post("/together 1", "m1")
    first, second = await ann.send("1a"), await ann.send("2b")
    for sent in {"none": [second], "never sent": [], "out of order": [second, first]}[fault]:
        await house.chats.track(sent.live, "m1", "club", sent.version)
        house_clock.advance(seconds=10)
        await house.deliver_due(PLATFORM)
    house_clock.advance(seconds=10)
    await house.deliver_due(PLATFORM)
    mended = [(room, message, seen.text) for room, message, seen in outbox.edits]
    assert mended == ([] if fault == "none" else [(Room("club", "7"), "m1", second.text)])


async def test_the_metrics_count_games_begun_and_won(ann):
    def counts():
        names = ("freecell_games_begun_total", "freecell_games_won_total")
        kinds = ({"kind": kind} for kind in ("ordinary", "together"))
        return [REGISTRY.get_sample_value(name, kind) or 0 for kind in kinds for name in names]

    before = counts()
    await ann.win(await ann.send("/new 1"))
    await ann.win(await ann.send("/undo"))
    await ann.send("/together 11982")
    await seated(ann)
    assert [now - then for now, then in zip(counts(), before, strict=True)] == [1, 1, 1, 0]


@pytest.fixture
def commits(redis_store, monkeypatch):
    """The size of each commit that is tried."""
    sizes, commit = [], redis_store.commit

    def measured(change):
        sizes.append(sum(len(v or b"") for v in (*change.expect.values(), *change.put.values())))
        return commit(change)

    monkeypatch.setattr(redis_store, "commit", measured)
    return sizes


def crowd(person, count):
    return [person(f"P{n:03}").at("club", "7") for n in range(count)]


async def test_a_crowd_that_sits_down_at_once_gets_one_table_with_a_commit_each(
    person, commits, monkeypatch
):
    monkeypatch.setattr("bot.app._LONGEST_GROUP_TURN", 300)
    tables = await asyncio.gather(*(each.send("/together") for each in crowd(person, 60)))
    assert len({table.shown.game for table in tables}) == 1
    assert len(commits) == 60


async def test_a_crowd_that_moves_at_once_runs_twice_at_most(person, commits, monkeypatch):
    monkeypatch.setattr("bot.app._LONGEST_GROUP_TURN", 300)
    players = crowd(person, 40)
    await seated(*players)
    await players[0].send("1a")
    commits.clear()
    moved = await asyncio.gather(*(each.send("ab ba") for each in players))
    assert sorted(seen.moves for seen in moved) == list(range(3, 83, 2))
    assert len(commits) < 2 * 40


async def test_one_who_waits_for_the_platform_holds_up_no_others_seat(house, ann, bob):
    await seated(ann)
    asked, answer = asyncio.Event(), asyncio.Event()

    async def is_admin():
        asked.set()
        return await answer.wait()

    slow = asyncio.create_task(
        house.handle(replace(bob.request(text="/together 2"), is_admin=is_admin))
    )
    await asked.wait()
    assert (await asyncio.wait_for(ann.send("/together"), 60)).shown.deal == 1
    answer.set()
    assert (await slow).shown.deal == 2


async def test_a_commit_does_not_grow_with_those_who_sat_or_took_a_move_back(
    ann, person, commits, house_clock
):
    await seated(ann)
    sizes = []
    for players in (crowd(person, 5), crowd(person, 45)[5:]):
        for each in players:
            house_clock.advance(seconds=10)
            for command in ("/together", "1a", "/undo"):
                assert (await each.send(command)).ok
        for command in ("/hint", "/hint", "1a", "/undo", "/hint"):
            await ann.send(command)
        sizes.append(commits[-3:])
    assert all(later < first + 20 for first, later in zip(*sizes, strict=True))


async def test_credits_and_turns_hold_while_a_crowd_comes_and_goes(
    ann, bob, person, house_clock, line
):
    await seated(ann, *crowd(person, 3), bob)
    await bob.send(line[0])
    for each in crowd(person, 8):
        house_clock.advance(seconds=10)
        await each.send("/together")
    assert "· Bob" in (await ann.send("/together turns")).text
    assert "takes turns" in (await bob.send(line[1])).text
    house_clock.advance(minutes=2)
    won = await ann.send(" ".join(line[1:]))
    assert [row.split(" · ")[::2] for row in won.text.splitlines()[-3:-1]] == [
        [f"{len(line) - 1} moves", "Ann"],
        ["1 move", "Bob"],
    ]


@pytest.mark.parametrize("since", ["nothing", "two more tables", "many more tables", "an upgrade"])
async def test_later_help_reaches_one_whom_the_table_no_longer_lists(
    house, person, ann, bob, house_clock, redis_store, since
):
    in_private, number = replace(bob, room=None), await todays_number(house, person)
    await in_private.send("/daily")
    table = await seated(ann, bob, deal=str(number))
    if since == "an upgrade":
        keys = ["player:test:Bob", f"game:{table.live}:together"]
        old = [json.loads(raw) | {"v": 2, "sittings": {}} for raw in await redis_store.get(keys)]
        old[1]["company"] = old[1].pop("seating")
        await redis_store.commit(
            Change(put={k: json.dumps(v).encode() for k, v in zip(keys, old, strict=True)})
        )
    for each in crowd(person, 5):
        house_clock.advance(seconds=10)
        await each.send("/together")
    assert b"Bob" not in (await redis_store.get([f"game:{table.live}:together"]))[0]
    await ann.send("/hint")
    for deal_number in range({"two more tables": 2, "many more tables": 21}.get(since, 0)):
        await seated(replace(bob, admin=True), deal=str(deal_number + 1))
    assert "assisted" in (await in_private.send("/board")).text
    assert "in another game" in (await in_private.win_daily()).text
