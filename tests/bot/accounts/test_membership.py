"""Joining and leaving a group, and what only its members can do."""

import asyncio
from dataclasses import replace

import pytest

from bot.messages import ChatGone, Unanswered, Undelivered
from tests.bot.adapters.at_the_page import dropping
from tests.bot.commands.test_page import on_page
from tests.bot.store.contents import contents
from tests.bot.talk import PLATFORM, winning

BOB = ("club", "Bob")


def is_welcome(seen):
    return "/leave" in seen.text + seen.aside


@pytest.fixture
async def members(ann, bob, platform):
    """Ann and Bob have won today's deal, in this order, and the group has a live message."""
    platform.inside |= {("club", "Ann"), BOB}
    await ann.at("club").win_daily()
    won = await bob.at("club").win_daily(wasting=2)
    await ann.at("club").post("/daily", "m1")
    return won


@pytest.mark.parametrize("text", ["/new", "1a", "/puzzle", "/together", "/race", "/play"])
async def test_playing_in_a_group_joins_it_and_says_so_once(bob, ranked, text):
    await bob.win_daily()
    await bob.send("/new 1")
    first = await bob.at("club").send(text)
    assert (first.ok, is_welcome(first), await ranked()) == (True, True, ["Bob"])
    assert not is_welcome(await bob.at("club").send("/new"))


async def test_reading_or_being_refused_joins_nobody_and_names_nobody(bob, ranked, redis_store):
    await bob.win_daily()
    await bob.send("/new 1")
    for text in ("/help", "/top", "/rules", "/start", "/daily", "/stats", "/board", "/move 1 1"):
        assert "Bob" not in (await bob.at("club", discreet=False).send(text)).text
        seen = await bob.at("club").send(text)
        assert seen.private or "Bob" not in seen.text
    assert await ranked() == []
    assert "No group" in (await bob.send("/leave")).text


async def test_play_is_one_tap_and_the_direct_chat_says_what_the_group_sees(ann, bob, ranked):
    for post in ("/daily", "/start"):
        play = (await ann.at("club", discreet=False).send(post)).button("aily")
        assert not play.private
    daily = await bob.at("club").follow(play)
    assert "Club now sees your name" in daily.text
    await bob.win(daily)
    assert await ranked() == ["Bob"]
    assert not is_welcome(await bob.at("club").follow(play))


@pytest.mark.parametrize("answer", ["member", "outsider", "silent"])
async def test_a_link_opens_the_daily_and_joins_only_on_the_platforms_word(
    ann, bob, platform, ranked, answer
):
    platform.inside |= {BOB} if answer == "member" else set()
    platform.silence = Undelivered() if answer == "silent" else None
    post, race = await ann.at("club").send("/daily"), await ann.at("club").send("/race")
    daily = await bob.send(f"/start {post.button('Play').id}")
    assert ("Club" in daily.text, "those who are in it" in daily.text) == (
        answer == "member",
        answer != "member",
    )
    won = await bob.win(daily)
    assert ("Club" in won.text, await ranked()) == (
        answer == "member",
        ["Bob"] * (answer == "member"),
    )
    assert (await bob.send(f"/start {race.button('Join').id}")).ok is (answer == "member")


async def test_a_race_cant_be_joined_through_another_group(ann, bob):
    race = (await ann.at("club").send("/race")).button("Join").id
    mine = (await bob.at("den").send("/race")).button("Join").id
    forged = f"{race.partition('-')[0]}-{mine.partition('-')[2]}"
    assert not (await bob.at("den").press(forged)).ok


async def test_one_who_is_out_vanishes_and_comes_back_with_their_results(
    house, ann, bob, members, platform, later, ranked
):
    await later(days=1)
    await bob.win_daily()
    race = await ann.at("club").post("/race 1", "m2")
    await bob.at("club").press(race.button("Join"))
    await bob.at("club").post("/together 1", "m3")
    await ann.at("club").post("/daily", "m4")

    async def shown_in():
        await later(minutes=2)
        periods = ("today", "yesterday", "week", "month", "all")
        latest = {message: seen.text for _, message, seen in platform.edits}
        return ["Bob" in await ranked(p) for p in periods] + [
            "Bob" in latest.get(message, "Bob") for message in ("m2", "m3", "m4")
        ]

    before = (await ann.at("club").send("/top all")).text
    assert await shown_in() == [True] * 8
    await house.note_member(PLATFORM, "club", "Bob", is_in=False)
    assert await shown_in() == [False] * 8
    assert "1 player" in (await ann.at("club").send("/top all")).text
    assert "2 players" in (await ann.send("/top all")).text
    await bob.at("club").send("/new")
    assert await shown_in() == [True] * 8
    assert (await ann.at("club").send("/top all")).text == before


async def test_old_results_go_and_come_back_too_but_none_from_before_they_joined(
    bob, house_clock, later, redis_store
):
    async def in_the_group():
        names = (key for key in await contents(redis_store) if isinstance(key, tuple))
        return {n for n, _ in names if n[0] in "dwm" and not n.endswith(":everyone")}

    for day in range(15):
        if day == 3:
            await bob.at("club").join()
        await bob.win_daily()
        house_clock.advance(days=1)
    before = await in_the_group()
    assert sum(name[0] == "d" for name in before) == 13
    left = await bob.at("club").send("/leave")
    await later(seconds=1)
    assert await in_the_group() == set()
    await bob.at("club").press(left.button("Rejoin"))
    await later(seconds=1)
    assert await in_the_group() == before


async def test_leave_holds_until_they_choose_to_rejoin(ann, bob, members, ranked):
    bob_here, table = bob.at("club"), await ann.at("club").send("/together 1")
    await bob_here.send("/leave")
    assert "Bob" not in (await bob_here.send("/new 1")).text
    assert (await bob_here.send("1a")).ok
    daily = await bob_here.follow((await ann.at("club").send("/daily")).button("Play"))
    assert "You chose to leave" in daily.text
    share = members.button("Share")
    for refused in (
        await bob_here.send("/together"),
        await bob_here.send("/race"),
        await bob_here.press(share),
        await bob_here.send("1a", replies_to=table.pile(1).id),
    ):
        assert (refused.ok, refused.offers("Rejoin")) == (False, True)
    assert await ranked() == ["Ann"]
    assert not (await ann.at("club").press(refused.button("Rejoin"))).ok
    assert (await bob_here.press(refused.button("Rejoin"))).ok
    assert await ranked() == ["Ann", "Bob"]


async def test_one_can_leave_before_ever_joining(bob, ranked):
    await bob.win_daily()
    await bob.at("club").send("/leave")
    await bob.at("club").send("/new")
    assert await ranked() == []


async def test_a_direct_chat_lists_their_groups_to_leave_and_rejoin(bob, platform, ranked):
    await bob.win_daily()
    for group in ["club", *(f"den {n}" for n in range(9))]:
        await bob.at(group).send("/new")
    listed = await bob.send("/leave")
    assert (listed.offers("Leave Den 8"), listed.offers("Club")) == (True, False)
    listed = await bob.press((await bob.press(listed.button("More"))).button("Leave Club"))
    assert await ranked() == []
    platform.inside.add(BOB)
    listed = await bob.press(listed.button("Rejoin Club"))
    assert await ranked() == ["Bob"]
    listed = await bob.press(listed.button("Leave Club"))
    platform.inside.clear()
    assert not (await bob.press(listed.button("Rejoin Club"))).ok
    assert await ranked() == []


async def test_a_ban_that_nobody_announced_stops_a_share(bob, members, platform, ranked):
    choice = await bob.press(members.button("Share"))
    platform.inside.remove(BOB)
    refused = await bob.press(choice.button("Club"))
    assert (refused.ok, "those who are in it" in refused.text) == (False, True)
    assert (platform.posts, await ranked()) == ([], ["Ann"])
    assert not (await bob.press(members.button("Share"))).offers("Club")


async def test_a_ban_that_nobody_announced_ends_the_table_and_standings_on_a_page(
    ann, bob, members, platform
):
    table, page = await ann.at("club").send("/together 617"), await on_page(bob)
    assert "Ann" in (await page.press(table.page_button.id)).text
    platform.inside.remove(BOB)
    drop = dropping(table.shown, "1a")
    assert not (await page.press(drop, owner=table.live)).ok
    assert (await ann.at("club").send("/board")).moves == 0
    platform.inside.add(BOB)
    await bob.at("club").join()
    standings = f"results__{members.shown.game}__"
    assert "Ann" in (await page.press(standings)).text
    platform.inside.remove(BOB)
    assert "Ann" not in (await page.press(standings)).text


async def test_the_winners_game_names_them_only_to_a_member(
    person, ann, bob, members, platform, later
):
    await later(days=1)
    link = f"/start {(await ann.at('club').send('/daily')).button('Winner').id}"
    platform.inside = {("club", "Lurker")}
    watched = await person("Lurker").send(link)
    assert (watched.picture.filename[-4:], "Ann" in watched.text) == (".gif", False)
    assert not (await bob.send(link)).ok


async def test_a_tap_on_an_old_message_brings_back_nobody_who_is_banned(
    house, ann, bob, members, platform, ranked
):
    play = (await ann.at("club").send("/daily")).button("Play")
    platform.inside.remove(BOB)
    await house.note_member(PLATFORM, "club", "Bob", is_in=False)
    await bob.at("club").press(play)
    assert await ranked() == ["Ann"]


async def test_a_move_that_was_sent_before_they_left_does_not_bring_them_back(house, bob, ranked):
    await bob.win_daily()
    await asyncio.gather(
        bob.at("club").send("/new"), house.note_member(PLATFORM, "club", "Bob", is_in=False)
    )
    assert await ranked() == []


async def test_a_move_asks_the_platform_nothing(ann, bob, members, platform, later):
    board = await bob.at("club").send("/new 1")
    await later(seconds=10)
    platform.asked.clear()
    for move in winning(board.board).split()[:5]:
        await bob.at("club").send(move)
    await bob.at("club").press((await ann.at("club").send("/together 1")).pile(1))
    await later(seconds=10)
    assert platform.asked == []


async def test_a_busy_table_asks_within_a_limit(ann, bob, members, platform):
    table, page = await ann.at("club").send("/together 617"), await on_page(bob)
    platform.asked.clear()
    started = asyncio.get_running_loop().time()
    for _ in range(40):
        assert (await page.press(f"board__{table.shown.game}__", owner=table.live)).ok
    assert 10 <= len(platform.asked) <= 11 + 3 * (asyncio.get_running_loop().time() - started)


async def test_a_platform_that_hangs_holds_up_one_request(ann, bob, members, platform, monkeypatch):
    async def hang(*asked):
        platform.asked.append(asked)
        await asyncio.Event().wait()

    table, page = await ann.at("club").send("/together 617"), await on_page(bob)
    monkeypatch.setattr("bot.accounts.inquiries.TIMEOUT_SECONDS", 0.01)
    platform.is_member, platform.asked = hang, []
    for _ in range(3):
        assert (await page.press(f"board__{table.shown.game}__", owner=table.live)).ok
    assert len(platform.asked) == 1


@pytest.mark.parametrize("prompt", ["a day passes", "they begin a daily"])
async def test_the_rest_are_checked_in_the_background(
    bob, members, platform, later, ranked, prompt
):
    await later(hours=12)
    platform.inside.remove(BOB)
    if prompt == "a day passes":
        await later(hours=24)
    else:
        await bob.send("/daily")
        await later(seconds=5)
    assert await ranked() == ["Ann"]


async def test_one_whom_the_platform_vouches_for_never_lapses(members, later, ranked):
    for _ in range(10):
        await later(days=8)
    assert await ranked() == ["Ann", "Bob"]


async def test_without_an_answer_it_lapses_and_one_who_plays_elsewhere_is_warned(
    person, ann, bob, members, platform, later, ranked
):
    cy = person("Cy")
    await cy.at("club").win_daily(wasting=4)
    platform.silence = Undelivered()
    for day in range(1, 32):
        await later(days=1)
        await bob.send("/new 1")
        if day % 20 == 0:
            await cy.at("club").send("/top")
        assert len(platform.told) == (day >= 23)
        assert await ranked() == (["Ann", "Bob", "Cy"] if day < 30 else ["Cy"])
    [(user, warning)] = platform.told
    assert (user, "in Club for weeks" in warning.text) == ("Bob", True)
    await bob.at("club").send("1a")
    assert await ranked() == ["Bob", "Cy"]


@pytest.mark.parametrize("where", ["direct chat", "another group", "nowhere"])
async def test_after_downtime_and_with_no_direct_message_the_warning_still_comes_first(
    bob, members, platform, house_clock, later, ranked, where
):
    platform.silence, platform.failure = Undelivered(), ChatGone()
    house_clock.advance(days=40)
    await bob.send("/new 1")
    await later(seconds=1)
    assert await ranked() == ["Bob"]
    if where != "nowhere":
        player = bob if where == "direct chat" else bob.at("den", discreet=False)
        told = await player.send("1a")
        assert ("for weeks" in told.text, "Club" in repr(told.reply)) == (True, player is bob)
        assert "for weeks" not in (await player.send("/undo")).text
    await later(days=3)
    assert await ranked() == []
    assert "for weeks" not in (await bob.send("/new")).text


async def test_namesakes_are_told_apart_wherever_they_are_listed_together(person, later):
    first, second, poser = (replace(person(user), name="Ann").at("club") for user in "123")
    race = await first.send("/race 1")
    await first.win_daily()
    assert (await first.send("/top")).text.count("Ann 👈") == 1
    await second.win_daily(wasting=2)
    marked = [row.split(" · ")[-1] for row in (await poser.send("/top")).text.splitlines()[1:3]]
    assert len(set(marked)) == 2
    for player, move in ((first, "1a"), (second, "2b")):
        await player.press(race.button("Join"))
        await player.send("/together 1")
        table = await player.send(move)
    listings = [table, await poser.press(race.button("Refresh")), await poser.send("/daily")]
    await later(days=1)
    await second.press((await poser.send("/daily")).button("Play"))
    for seen in [*listings, await poser.send("/daily")]:
        assert all(name in seen.text for name in marked), seen
    await replace(poser, name=marked[0]).win_daily()
    rows = (await first.send("/top all")).text.replace(" 👈", "").splitlines()[1:4]
    assert len({row.split(" · ")[-1] for row in rows}) == 3


async def test_a_hidden_name_on_the_global_ranking_marks_no_namesake(person):
    shy, bold = (replace(person(user), name="Ann") for user in "12")
    await shy.win_daily()
    await bold.press((await bold.win_daily()).button("Show my name"))
    assert "(" not in (await person("Reader").send("/top")).text


@pytest.mark.parametrize("is_announced", [True, False])
@pytest.mark.parametrize("way_back", ["a command", "the platform's news"])
async def test_a_tap_does_not_overrule_the_platforms_last_word(
    house, ann, bob, members, platform, later, ranked, is_announced, way_back
):
    play = (await ann.at("club").send("/daily")).button("Play")
    platform.inside.remove(BOB)
    await (house.note_member(PLATFORM, *BOB, is_in=False) if is_announced else later(seconds=5))
    platform.silence = Undelivered()
    assert "send /daily there" in (await bob.at("club").press(play)).text
    if way_back == "a command":
        await bob.at("club").send("/daily")
    else:
        await house.note_member(PLATFORM, *BOB, is_in=True)
    assert await ranked() == ["Ann"]
    await bob.at("club").press(play)
    assert await ranked() == ["Ann", "Bob"]


async def test_one_who_is_out_is_told_why_and_moves_in_their_own_game(bob, sanction):
    here = bob.at("club")
    await here.send("/new 1")
    await here.send("/together 617")
    left = await here.send("/leave")
    assert (await here.send("1a")).shown.deal == 1
    assert "chose to leave" in (await here.send("/top")).text
    await sanction(bob, "hidden")
    assert "hidden you" in (await here.press(left.button("Rejoin"))).text
    assert "hidden you" in (await bob.send("/top")).text


async def test_one_who_tapped_play_and_went_no_further_is_told_at_their_next_daily(ann, bob):
    play = (await ann.at("club").send("/daily")).button("Play")
    await bob.at("club", discreet=False).press(play)
    assert [is_welcome(await bob.send("/daily")) for _ in range(2)] == [True, False]


async def test_a_message_that_answers_several_names_only_members(
    house, person, ann, bob, outbox, sanction, later
):
    people = [each.at("club", discreet=False) for each in (ann, bob, person("Cy"))]
    for each in people[:2]:
        await each.send("/new 1")
    await sanction(bob, "hidden")
    assert [(await each.send("1 1")).asker for each in people] == ["Ann", "", ""]
    owed = [Unanswered(each.user, each.room, each.user, None, slow=False) for each in people]
    await house.chats.refuse_owed(PLATFORM, owed)
    await later(seconds=1)
    assert [seen.text.partition(": ")[0] for _, seen in outbox.posts] == ["Ann"]
