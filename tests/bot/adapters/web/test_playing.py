"""Games played through the socket, on a worker that shares only the store with the chat's."""

import re

import pytest

from bot.app import App
from bot.messages import Room
from bot.records.challenges import SavedChallenge
from bot.records.changes import announce
from bot.store.redis import RedisStore
from bot.store.transaction import Transaction
from bot.views.chat.scoreboard import SOLVER
from core.deals import deal
from core.moves import move_from
from tests.bot.adapters.web.client import stored
from tests.bot.adapters.web.conftest import PUBLIC_URL
from tests.bot.store.contents import contents
from tests.bot.talk import LOSING, PLATFORM, Person, solution


@pytest.fixture
async def page(house, site, ann):
    board = await ann.send("/new 1")
    await house.chats.note_board(ann.request(), board.reply, Room("dm"), "m1")
    return await site.open(ann)


async def test_a_drop_or_a_tap_is_played_and_the_chat_sees_it(page, ann):
    assert page.state["legal"]["6S"] == ["abcd", "a"]
    assert (await page.drop("6S", "c")).state["last"] == {"cards": ["6S"], "to": "c"}
    assert (await page.drop("9C")).state["cells"] == ["9C", "", "6S", ""]
    assert (await ann.send("/board")).board == page.board


async def test_an_illegal_drop_says_why(page, ann):
    for card, to in [("6S", "2"), ("6S", "h"), ("JD", "a")]:
        answer = await page.drop(card, to)
        assert (answer.ok, answer.state) == (False, None)
        assert "♠" in answer.text or "♦" in answer.text
    assert (await ann.send("/board")).moves == 0


async def test_drops_sent_without_waiting_are_played_in_order(page):
    board, numbers = page.board, []
    for move in map(move_from, solution(1).split()):
        numbers.append(await page.send(**page.dropping(move, board)))
        board = board.play(move, autoplay=True)
    assert all([(await page.answer(number)).ok for number in numbers])
    assert page.state["status"] == "won"


async def test_a_request_sent_again_is_never_played_twice(page, web_worker):
    await page.play("1a 2b 3c")
    undo = {"t": "press", "n": 50, "id": page.state["controls"]["undo"]}
    await page.ask(**undo)
    once, again = page.board, await (await web_worker()).reopen(page)
    for client in (page, again):
        assert (await client.ask(**undo)).state["version"] == page.state["version"]
        assert client.board == once


async def test_a_refused_request_sent_again_is_not_played_when_it_would_be_legal(page):
    await page.drop("9D", "b", n=50)
    before = page.board
    await page.drop("6D", "b", n=51)
    await page.drop("6S", "a")
    assert page.board != before
    assert "6D" not in (await page.drop("6D", "b", n=51)).state["cells"]


async def test_another_player_cant_use_up_a_pages_numbers(page, site, bob):
    twin = await site.open(bob, page=page.page)
    await twin.ask(t="press", n=0, id="new____617")
    assert (await page.drop("6S", "a", n=0)).state["cells"][0] == "6S"


async def test_undo_redo_hint_and_rescue(page):
    await page.play(LOSING)
    lost = page.board
    await page.control("undo")
    assert (await page.control("redo")).ok
    assert page.board == lost
    rescued = await page.press((await page.control("hint")).button("Rescue"))
    assert rescued.ok
    assert page.board != lost
    hint = (await page.control("hint")).state["hint"]
    assert (await page.drop(hint["card"])).state["last"]["to"] == hint["to"]


async def test_a_win_can_be_replayed_and_followed_by_a_new_game(page):
    won = await page.win()
    replay = await page.press((await page.choose("History")).button("Replay"))
    assert replay.screen["blocks"][0]["steps"][-1][2] == [13] * 4
    assert (await page.press(won.button("New"))).state["status"] == "playing"


async def test_what_is_done_in_the_chat_reaches_the_page(page, ann):
    for command in ("1a", "/undo", "/new 617"):
        board = (await ann.send(command)).board
        await page.until(lambda _, board=board: page.board == board)


async def test_a_change_is_heard_among_a_crowd_of_others(page, ann, redis_store):
    for move in ("1a", "2b", "3c"):
        moved, tx = await ann.send(move), Transaction(redis_store)
        for other in range(500):
            announce(tx, f"test:{other}")
        await tx.commit()
        await page.until(lambda _, moved=moved: page.board == moved.board)


async def test_a_change_that_wasnt_announced_arrives_in_the_end(page, ann, monkeypatch):
    monkeypatch.setattr("bot.commands.dispatch.announce", lambda *_: None)
    monkeypatch.setattr("bot.jobs.watcher._SWEEP_SECONDS", 0)
    for move in ("1a", "2b"):
        moved = await ann.send(move)
        await page.until(lambda _, moved=moved: page.board == moved.board)


async def test_the_chats_board_is_edited_on_leaving_and_not_before(
    house, page, outbox, house_clock, redis_store
):
    await page.play("1a 2b")
    house_clock.advance(minutes=1)
    await house.deliver_due(PLATFORM)
    assert outbox.edits == []
    await page.socket.close()
    await stored(redis_store, "job:board")
    house_clock.advance(seconds=3)
    await house.deliver_due(PLATFORM)
    [(room, message, seen)] = outbox.edits
    assert (room, message, seen.board) == (Room("dm"), "m1", page.board)


async def test_the_chats_board_shows_a_win_at_once_and_keeps_it(house, page, outbox, house_clock):
    won = await page.win()
    await house.deliver_due(PLATFORM)
    await page.press(won.button("New"))
    await page.win()
    house_clock.advance(minutes=1)
    await house.deliver_due(PLATFORM)
    assert [(seen.shown.status, seen.shown.deal) for *_, seen in outbox.edits] == [("won", 1)]


async def test_a_game_with_no_board_in_a_chat_leaves_no_job(site, ann, redis_store):
    await (await site.open(ann)).win()
    assert "job:board" not in repr(await contents(redis_store))


async def test_the_tutorial_is_followed_by_its_thread(page):
    assert "1/11" in (await page.press((await page.choose("New game")).button("Tutorial"))).text
    assert not (await page.drop(page.board.columns[0][-1].code, "a")).ok
    for _ in range(11):
        answer = await page.drop(page.state["hint"]["card"], page.state["hint"]["to"])
    assert "all the rules" in answer.text


async def test_settings_and_language_change_the_open_table(page, ann):
    panel = await page.choose("Settings")
    await page.press(panel.button("Four"))
    await page.until(lambda state: state["fourColours"])
    await page.press(panel.button("Ask"))
    await page.until(lambda state: state["legal"]["6S"] == ["abcd", ""])
    await page.press("settings____language-id")
    await page.until(lambda state: state["language"] == "id")
    assert page.state["title"] in (await ann.send("/board")).text


@pytest.mark.parametrize("worker", ["in the chat too", "web alone"])
async def test_the_daily_has_standings_and_is_shared(
    house, web_worker, ann, bob, outbox, house_clock, worker
):
    site = await web_worker(house if worker == "in the chat too" else None)
    await bob.at("club", "7").win_daily(wasting=2)
    post = await ann.at("club", "7").send("/daily")
    await ann.at("club", "7").press(post.page_button)
    page = await site.open(ann, start=post.page_button.id)
    won = await page.win()
    standings = (await page.control("standings")).text
    assert standings.index("Ann") < standings.index("Bob")
    share = won.button("Share")
    answer = await page.press(share)
    if answer.buttons:
        answer = await page.press(share := answer.button("Club"))
    assert "group" in answer.text
    assert not (await page.press(share)).ok
    house_clock.advance(seconds=5)
    await house.deliver_due(PLATFORM)
    assert [(room, seen.text[:3]) for room, seen in outbox.posts] == [(Room("club", "7"), "Ann")]


@pytest.mark.parametrize("kind", ["daily", "race"])
async def test_an_open_challenges_number_and_line_stay_on_the_server(site, ann, redis_store, kind):
    await ann.at("club").send(f"/{kind}")
    page = await site.open(ann)
    await page.choose(kind.title() if kind == "race" else "aily")
    key = f"challenge:{page.state['game']}"
    number = SavedChallenge.decode((await contents(redis_store))[key]).challenge.start.number
    assert deal(number) == page.board
    page.heard.clear()
    page.heard += (await site.reopen(page)).heard
    await page.play("1a")
    for name in ("undo", "redo", "menu", "standings", "hint", "undo"):
        await page.control(name)
    game = page.state["game"]
    for verb in ("export", "solve", "rescue", "review", "replay", "more", "stats", "board"):
        await page.press(f"{verb}__{game}__")
    assert not (await page.press(f"watch____20261201-{SOLVER}")).ok
    assert '"hint":{' not in "".join(page.heard)
    won = await page.win()
    assert "assisted" not in won.text
    words = re.sub(r"base64,[^\"]+", "", "".join(page.heard))
    assert not re.search(rf"(?<![0-9a-z])({number}|{number:,})(?![0-9a-z])|4{number:x}\b", words)


async def test_a_hint_in_the_daily_asks_first_and_costs_the_rank(page):
    await page.choose("aily")
    question = await page.control("hint")
    assert page.state["hint"] is None
    await page.press(next(iter(question.buttons.values())))
    assert page.state["hint"]
    assert "assisted" in (await page.win()).text.lower()


async def test_a_race_is_joined_from_the_menu_and_won(site, ann, bob):
    posted = await bob.at("club").send("/race 617")
    await ann.at("club").join()
    page = await site.open(ann)
    await page.choose("Race ")
    assert page.board == deal(617)
    await page.win()
    assert "Ann" in (await page.control("standings")).text
    assert "Ann" in (await bob.at("club").press(posted.button("Refresh"))).text


async def test_two_pages_and_a_chat_share_a_table(house, site, web_worker, ann, bob, outbox):
    ann, bob = ann.at("club", "7"), bob.at("club", "7")
    await ann.post("/together 1", "m1")
    await bob.send("/together")
    hers, his = await site.open(ann), await (await web_worker()).open(bob)
    await hers.play("1a")
    assert "Ann" in (await his.answer()).text
    await his.play("2b")
    await hers.until(lambda _: hers.board == his.board)
    await house.deliver_due(PLATFORM)
    assert outbox.edits[-1][2].board == his.board
    typed = await ann.send("3c")
    await his.until(lambda _: his.board == typed.board)


async def test_a_drop_at_a_shared_table_needs_the_card_that_was_seen(site, ann):
    await ann.at("club").send("/together 1")
    page = await site.open(ann.at("club"))
    move = next(m for m in map(move_from, solution(1).split()) if m.target.is_column)
    await page.play(solution(1).partition(str(move))[0])
    assert "quicker" in (await page.ask(**page.dropping(move) | {"onto": "AS"})).text
    assert (await page.ask(**page.dropping(move))).ok


@pytest.mark.parametrize("second", ["1a", "1b"])
async def test_two_who_drop_one_card_play_it_once(site, ann, bob, second):
    for player in (ann, bob):
        await player.at("club").send("/together 1")
    hers, his = await site.open(ann.at("club")), await site.open(bob.at("club"))
    late = his.dropping(move_from(second))
    await hers.play("1a")
    assert "quicker" in (await his.ask(**late)).text
    assert (await ann.at("club").send("/board")).moves == 1


async def test_a_partners_hint_and_a_change_of_turns_reach_the_page(site, ann, bob):
    ann, bob = ann.at("club"), bob.at("club")
    for player in (ann, bob):
        await player.send("/together 1")
    page, hinted = await site.open(bob), await ann.send("/hint")
    told = await page.answer()
    assert (told.state["hint"]["to"], "hint · Ann" in told.text) == (hinted.hint[1], True)
    await ann.send("/together turns")
    await page.until(lambda state: "in turns" in state["title"])
    await ann.send(hinted.hint)
    await page.until(lambda state: state["hint"] is None)


async def test_a_shared_win_on_the_page_offers_a_new_table(site, ann):
    await ann.at("club").send("/together 1")
    page = await site.open(ann.at("club"))
    await page.press((await page.win()).button("New table"))
    assert (await ann.at("club").send("/board")).board == page.board != deal(1)


async def test_while_the_store_is_away_the_page_is_told_to_try_again(own_redis, web_worker):
    store = RedisStore(own_redis.url)
    app = App(store, public_url=PUBLIC_URL)
    site, ann = await web_worker(app), Person(app, "Ann")
    await ann.send("/new 1")
    page = await site.open(ann)
    own_redis.kill()
    drop = page.dropping(move_from("1a")) | {"n": 1}
    await page.send(**drop)
    assert await page.refusal() == "store-away"
    assert await site.refusal(session=page.session) == "store-away"
    own_redis.start()
    page = await site.reopen(page)
    assert (await page.ask(**drop)).state["cells"][0] == "6S"
    await ann.send("2b")
    await page.until(lambda state: state["cells"][1] == "9C")
    await page.socket.close()
    await app.close()
    await store.close()
