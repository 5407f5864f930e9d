import asyncio
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.app import App
from bot.messages import Placement, Room, Undelivered
from bot.store.base import Change
from core.deals import deal
from tests.bot.talk import LOSING, Person, winning


async def todays_number(house, person):
    """What a cheat could work out from the cards."""
    seen = await person("spy").send("/daily")
    board, stored = seen.board, await house._services.store.get([f"challenge:{seen.shown.game}"])
    number = int(stored[0].split(b'"deal":')[1].split(b",")[0])
    assert deal(number) == board
    return number


async def test_two_processes_racing_to_make_the_daily_agree(store, house_clock):
    apps = [App(store, now=house_clock) for _ in range(2)]
    seen = await asyncio.gather(*(Person(a, f"p{n}").send("/daily") for n, a in enumerate(apps)))
    assert seen[0].board == seen[1].board
    for app in apps:
        await app.close()


async def test_the_number_is_hidden_until_the_day_closes(house, person, ann, house_clock):
    number = await todays_number(house, person)
    opened = await ann.send("/daily")
    assert "12 h left" in opened.text
    replies = [opened, await ann.win(opened), await ann.send("/export"), await ann.send("/replay")]
    for seen in [*replies, await ann.send("/review")]:
        assert seen.private
        assert f"#{number}" not in seen.text + (seen.export or "")
        assert seen.shown is None or (seen.shown.deal, "#" in seen.shown.scene.title) == (
            None,
            False,
        )
    house_clock.advance(days=1)
    assert (await ann.send("/board")).shown.deal == number
    assert (await ann.send("/review")).ok


async def test_the_daily_and_the_ordinary_game_dont_cost_each_other(ann):
    await ann.send("/settings autoplay off")
    ordinary = await ann.send("/new 6729")
    await ann.send("/daily")
    daily = await ann.send("1a")
    assert (await ann.press(ordinary.pile(5))).shown.deal == 6729
    assert (await ann.send("/board")).shown.deal == 6729
    assert (await ann.send("/resume")).moves == 1
    resumed = await ann.send("/daily")
    assert resumed.board == daily.board
    assert (await ann.win(await ann.send("/undo"))).shown.status == "won"


async def test_a_group_sees_only_the_backs_of_the_cards(ann):
    posted = await ann.at("club").send("/daily")
    assert (posted.shown, posted.private, posted.picture.filename) == (None, False, "daily.png")
    assert (await ann.at("club", discreet=False).press(posted.button("Play"))).shown is None
    assert (await ann.at("club").press(posted.button("Play"))).private
    for command in ("/board", "1a", "/undo", "/hint", "/solve", "/export", "/restart"):
        assert await ann.app.is_private(ann.at("club").request(text=command))
        assert (await ann.at("club").send(command)).private


async def test_where_nothing_is_private_commands_mean_the_ordinary_game(ann):
    in_public = ann.at("club", discreet=False)
    await in_public.send("/new 6729")
    play = (await in_public.send("/daily")).button("Play")
    onward = await in_public.press(play)
    assert (onward.shown, onward.button("Play").private) == (None, True)
    daily = await ann.send(f"/start {onward.button('Play').id}")
    assert daily.shown.deal is None
    assert (await in_public.send("/board")).shown.deal == 6729
    assert (await in_public.press(daily.button("Hint"))).shown is None
    for command in ("/daily 2026-11-01", "/tutorial"):
        assert (await in_public.send(command)).shown is None


async def test_a_link_cannot_replace_a_game(ann):
    await ann.send("/new 1")
    assert not (await ann.send("/start new____2")).ok
    assert (await ann.send("/board")).shown.deal == 1


async def test_fewest_moves_then_least_time_and_assisted_last(person, house_clock):
    helped, slow, quick, wasteful = map(person, ["Helped", "Slow", "Quick", "Wasteful"])
    await slow.send("/daily")
    house_clock.advance(minutes=1)
    await helped.send("/daily")
    await helped.take("/hint")
    assert "Rank 1 of 1 among everyone\n5 points (assisted)" in (await helped.win_daily()).text
    for player, wasting, rank in (
        (wasteful, 2, "1 of 2"),
        (slow, 0, "1 of 3"),
        (quick, 0, "1 of 4"),
    ):
        await player.at("club").join()
        assert f"Rank {rank}" in (await player.win_daily(wasting)).text
    await helped.at("club").join()
    rows = (await helped.at("club").send("/top")).text.splitlines()[1:5]
    assert [row.split(" · ")[-1] for row in rows] == ["Quick", "Slow", "Wasteful", "Helped 👈"]


async def test_the_hint_button_asks_first_and_only_once(ann):
    opened = await ann.send("/daily")
    asked = await ann.press(opened.button("Hint"))
    assert asked.hint is None
    assert "assisted" not in (await ann.press(asked.button("No"))).text
    assert (await ann.press(asked.button("Yes"))).hint
    assert (await ann.press(opened.button("Hint"))).hint


@pytest.mark.parametrize("how", ["number", "import", "part played"])
async def test_the_solver_in_another_game_counts(house, person, ann, how):
    number = await todays_number(house, person)
    if how == "number":
        await ann.send(f"/new {number}")
    else:
        await ann.send("/daily")
        if how == "part played":
            await ann.send("1a 2b")
        await ann.send(f"/import {(await ann.send('/export')).export}")
    await (ann.send if how == "number" else ann.take)("/solve")
    await ann.send("/daily")
    won = await ann.win(await ann.send("/restart"))
    assert "in another game" in won.text


async def test_the_solver_on_another_deal_does_not_count(ann):
    await ann.send("/new 40000")
    await ann.send("/hint")
    assert "All your own work" in (await ann.win_daily()).text


async def test_the_button_asks_before_helping_with_the_same_deal_elsewhere(house, person, ann):
    number = await todays_number(house, person)
    await ann.send("/daily")
    asked = await ann.press((await ann.send(f"/new {number}")).button("Hint"))
    assert (asked.hint, asked.private) == (None, True)
    assert (await ann.press(asked.button("Yes"))).hint


async def test_there_are_no_warnings_in_a_challenge(ann):
    await ann.send("/settings warn on")
    await ann.at("club").press((await ann.at("club").send("/race 1")).button("Join"))
    assert "no longer" not in (await ann.send(LOSING)).text


async def test_the_first_win_is_final(ann):
    first = await ann.win_daily(wasting=2)
    again = await ann.win(await ann.send("/restart"))
    assert f"your first win, in {first.moves} moves, stands" in again.text
    assert f"{first.moves} moves" in (await ann.send("/top")).text
    assert "1 played, 1 won" in (await ann.send("/stats")).text


async def test_a_late_win_keeps_the_streak_and_never_blocks_the_new_day(ann, house_clock):
    yesterdays = await ann.send("/daily")
    house_clock.advance(hours=13)
    todays = await ann.send("/daily")
    assert todays.board != yesterdays.board
    assert "Streak: 1 day" in (await ann.win(todays)).text
    late = await ann.win(await ann.send("/daily 2026-12-01"))
    assert "listed as late" in late.text
    assert "Streak: 2 days" in late.text
    assert "🌙 late" in (await ann.send("/top yesterday")).text
    assert "50 points" in (await ann.send("/top all")).text.splitlines()[1]


async def test_a_missed_day_breaks_the_streak_and_practice_does_not_mend_it(ann, house_clock):
    for days in (1, 2, 0):
        await ann.win_daily()
        house_clock.advance(days=days, minutes=1)
    assert "practice" in (await ann.win(await ann.send("/daily yesterday"))).text
    assert "streak 1, longest 2" in (await ann.send("/stats")).text
    assert "0 players" in (await ann.send("/top yesterday")).text


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("2026-12-02", "2020-01-01 to 2026-12-01"),
        ("1999-01-01", "2020-01-01 to 2026-12-01"),
        ("01/02/2026", "/daily 2026-02-01 or /daily 2026-01-02"),
        ("2026-02-30", "/daily 2026-11-30"),
        ("soon", "/daily 2026-11-30"),
    ],
)
async def test_a_bad_date_gets_an_example(ann, typed, advice):
    refused = await ann.send(f"/daily {typed}")
    assert not refused.ok
    assert advice in refused.text


async def test_from_a_direct_chat_a_result_goes_once_to_each_group_that_is_chosen(ann, outbox):
    await ann.at("family").join()
    play = (await ann.at("club", "7", discreet=False).send("/daily")).button("Play")
    won = await ann.win(await ann.at("club", "7").follow(play))
    asked = await ann.press(won.button("Share"))
    assert ([b.label for b in asked.all_buttons[:2]], outbox.posts) == (
        ["📣 Club", "📣 Family"],
        [],
    )
    outbox.failure = Undelivered()
    assert "forward" in (await ann.press(asked.button("Club"))).text
    outbox.failure = None
    assert (await ann.press(asked.button("Club"))).ok
    assert not (await ann.press(asked.button("Club"))).ok
    assert not (await ann.press(won.button("Share"))).offers("Club")
    assert (await ann.press(asked.button("Family"))).ok
    [(room, post), (other, _)] = outbox.posts
    assert (room, other) == (Room("club", "7"), Room("family"))
    assert post.text.startswith("Ann · FreeCell daily, 1 Dec 2026\n")
    assert post.button("Play").id == play.id
    assert not set(post.text) & set("♠♥♦♣#")
    assert (await ann.press(asked.button("forward"))).text == post.text


async def test_a_share_button_from_before_the_choice_goes_where_the_player_began(ann, outbox):
    play = (await ann.at("club", "7", discreet=False).send("/daily")).button("Play")
    won = await ann.win(await ann.at("club", "7").follow(play))
    assert (await ann.press(won.button("Share").id.removesuffix("choose"))).ok
    assert [room for room, _ in outbox.posts] == [Room("club", "7")]


async def test_a_result_cannot_be_sent_to_a_strangers_group(ann, bob, outbox):
    group = (await bob.at("club").send("/daily")).button("Play").id.split("-")[1]
    share = (await ann.win_daily()).button("Share")
    assert not (await ann.press(share.id.replace("choose", group))).ok
    assert not outbox.posts


async def test_a_longer_game_has_a_longer_strip(person):
    for over in (0, 22, 60):
        won = await person(f"p{over}").win_daily(wasting=over)
        shared = await person(f"p{over}").press(won.button("Share"))
        assert sum(map(shared.text.count, "⬜🟨🟩🟦")) == -(-won.moves // 4)


async def test_a_result_says_whose_ranking_and_the_picture_shows_it(ann, bob):
    await bob.win_daily()
    won = await ann.at("club").win_daily(wasting=2)
    assert "Rank 1 of 1 in Club · 🌍 Rank 2 of 2 among everyone" in won.text
    assert won.shown.scene.result == (
        f"{won.moves} moves · 0:00",
        f"Par {won.moves - 2}",
        "Rank 1 of 1 in Club",
    )


async def test_sharing_from_the_group_itself_is_a_public_reply(ann):
    won = await ann.at("club").win_daily()
    shared = await ann.at("club").press(won.button("Share"))
    assert (shared.private, shared.placement, shared.shown) == (False, Placement.NEW, None)


async def test_a_race_shows_progress_then_finishers_and_closes(person, house, outbox, house_clock):
    ann, bob, cat, dan = (person(name).at("club") for name in ("Ann", "Bob", "Cat", "Dan"))
    posted = await ann.send("/race hard")
    await house.chats.track(posted.live, "m1", "club", "")
    boards = [await racer.press(posted.button("Join")) for racer in (ann, bob, cat)]
    assert {(seen.board, seen.private, seen.shown.deal) for seen in boards} == {
        (replace(boards[0].board, cells=(None,) * 3), True, None)
    }
    await cat.send(" ".join(winning(boards[0].board).split()[:3]))
    house_clock.advance(minutes=1)
    assert "Place 1 of 3" in (await bob.win(boards[1], wasting=2)).text
    house_clock.advance(minutes=1)
    assert "Place 2 of 3" in (await ann.win(boards[0])).text

    await house.deliver_due("test")
    await house.deliver_due("test")
    [(room, message, live)] = outbox.edits
    assert (room, message) == (Room("club"), "m1")
    assert [row.split(" · ")[-1] for row in live.text.splitlines()[3:]] == ["Bob", "Ann", "Cat"]
    assert "/52 home · 3 moves · Cat" in live.text
    assert "#" not in live.text
    assert (await dan.press(posted.button("Refresh"))).text == live.text

    house_clock.now += timedelta(minutes=28)
    await house.deliver_due("test")
    final = outbox.edits[-1][2]
    assert "Bob won" in final.text
    assert "Deal #" in final.text
    assert [button.label for button in final.all_buttons] == ["🏁 Rematch"]
    assert "closed" in (await dan.press(posted.button("Join"))).text
    assert "isn't ranked" in (await cat.win(await cat.send("/restart"))).text
    house_clock.advance(hours=1)
    await house.deliver_due("test")
    assert len(outbox.edits) == 2


async def test_the_tutorials_line_counts_as_help_in_a_race_on_its_deal(ann):
    racer = ann.at("club")
    join = (await racer.send("/race 6729")).button("Join")
    await racer.press(join)
    await ann.take("/tutorial")
    assert "in another game" in (await racer.win(await racer.press(join))).text


@pytest.mark.parametrize("letters", ["SHDC", "DCSH", "SDHC"])
async def test_the_daily_under_other_suit_letters_is_still_the_daily(ann, letters):
    board = (await ann.send("/daily")).board
    swap = str.maketrans("CDHS", letters)
    columns = (" ".join(card.code for card in column) for column in reversed(board.columns))
    await ann.send("/import " + "\n".join(f": {column.translate(swap)}" for column in columns))
    await ann.take("/solve")
    assert "in another game" in (await ann.win_daily()).text


def layout(board):
    return "\n".join(": " + " ".join(card.code for card in column) for column in board.columns)


@pytest.mark.parametrize("form", [lambda number: f"#{number}", lambda number: layout(deal(number))])
@pytest.mark.parametrize("challenge", ["daily", "race"])
async def test_help_on_many_other_deals_does_not_erase_the_mark(
    house, person, ann, monkeypatch, form, challenge
):
    monkeypatch.setattr("bot.games.play.assistance.NUMBERS_KEPT", 3)
    monkeypatch.setattr("bot.games.play.assistance.LAYOUTS_KEPT", 3)
    number, member = await todays_number(house, person), ann.at("club")
    invitation = await member.send("/race 617" if challenge == "race" else "/daily")
    for other in (617 if challenge == "race" else number, *range(40_000, 40_008)):
        await ann.send(f"/import {form(other)}")
        await ann.send("/hint")
    entered = await member.press(invitation.all_buttons[0])
    assert "in another game" in (await member.win(entered)).text


async def test_a_group_has_five_open_races_at_most(ann, house_clock):
    for _ in range(5):
        assert (await ann.at("club").send("/race 1")).ok
        house_clock.advance(minutes=1)
    refused = await ann.at("club").send("/race 1")
    assert (refused.ok, "again in 25 min" in refused.text) == (False, True)
    assert (await ann.at("other").send("/race 1")).ok
    house_clock.advance(minutes=25)
    assert (await ann.at("club").send("/race 1")).ok


async def test_a_race_expires_only_while_nobody_has_joined(house, ann, redis_store):
    async def lifetimes():
        found = [item async for item in redis_store.dump() if hasattr(item, "key")]
        return {bool(i.lifetime) for i in found if i.key.startswith(("challenge:", "race-message"))}

    posted = await ann.at("club").send("/race 1")
    await house.chats.track(posted.live, "m1", "club", "")
    assert await lifetimes() == {True}
    await ann.at("club").press(posted.button("Join"))
    assert await lifetimes() == {False}


async def test_a_result_shared_in_the_group_itself_is_shared_once(ann):
    share = (await ann.at("club").win_daily()).button("Share")
    assert (await ann.at("club").press(share)).ok
    assert "already" in (await ann.at("club").press(share)).text


async def test_a_practice_win_cannot_be_shared_as_a_result(ann):
    await ann.win(await ann.send("/daily yesterday"))
    assert "out of date" in (await ann.at("club").press("share____")).text


async def test_an_invitation_does_not_let_another_platforms_player_into_the_group(house, ann):
    play = (await ann.at("club").send("/daily")).button("Play")
    outsider = replace(ann.request(text=f"/start {play.id}"), platform="other")
    assert (await house.handle(outsider)).shown.deal is None
    assert "No group" in (await house.handle(replace(outsider, text="/leave"))).text


async def test_a_race_is_refreshed_only_in_its_own_group(ann):
    refresh = (await ann.at("club").send("/race 1")).button("Refresh")
    assert "out of date" in (await ann.at("other").press(refresh)).text


async def test_a_link_cannot_open_tomorrows_daily(house, ann, house_clock):
    posted = await ann.at("club").send("/race 1")
    join = posted.button("Join")
    await ann.send("/daily")
    house_clock.advance(minutes=2)
    await house.deliver_due("test")
    assert await house._services.store.get(["challenge:d20261202"]) != [None]
    refused = await ann.send(f"/start {join.id.replace(posted.live, 'd20261202')}")
    assert (refused.ok, refused.shown) == (False, None)


async def test_the_first_win_stands_after_its_game_was_damaged(ann, redis_store):
    first = await ann.win_daily(wasting=2)
    await redis_store.commit(Change(put={"game:test:Ann:d20261201": b"{"}))
    assert (await ann.win_daily()).moves == first.moves - 2
    assert f"{first.moves} moves" in (await ann.send("/top")).text


async def test_a_warning_in_another_game_never_costs_a_racer_their_rank(ann):
    racer = ann.at("club")
    await ann.send("/settings warn on")
    join = (await racer.send("/race 1")).button("Join")
    await racer.press(join)
    await ann.send("/new 1")
    assert "no longer" not in (await ann.send(LOSING)).text
    assert "All your own work" in (await racer.win(await racer.press(join))).text
