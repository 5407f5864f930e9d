"""A player's own data, as `/settings data` gives it."""

import asyncio
import gc
import json
import re
import time
from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest

from bot.accounts import traces
from bot.games.actor import Actor
from bot.games.saved import SavedGame
from bot.games.services import Services
from bot.messages import Page
from bot.records.challenges import SavedChallenge, challenge_key, daily_id
from bot.records.games import game_key
from bot.records.statistics import Statistics
from bot.store.base import Change, StoreAway
from bot.store.transaction import Transaction
from bot.views.settings import LARGEST_FILE
from tests.bot.adapters.at_the_page import AtThePage
from tests.bot.screens import buttons_in
from tests.bot.store.contents import contents
from tests.bot.talk import winning


async def download(person):
    return (await person.send("/settings data")).document.text


async def data_of(person):
    return json.loads(await download(person))


async def challenge(store, challenge_id):
    return await Transaction(store).load(SavedChallenge, challenge_key(challenge_id))


async def secrets_of(store, player, challenge_id):
    """Patterns for the deal's number, its cards, and any three moves in a row of its lines."""
    saved = await Transaction(store).load(SavedGame, game_key(player, challenge_id))
    start, plan = saved.game.start, saved.plan.moves if saved.plan else ()
    lines = (saved.game.moves, plan, (await challenge(store, challenge_id)).line)
    runs = [" ".join(map(str, line[i : i + 3])) for line in lines for i in range(len(line) - 2)]
    return [
        rf"\b{start.number}\b",
        r"\b[2-9TJQKA][CDHS]\b",
        *start.board.code.split("/")[:8],
        *runs,
    ]


def found(patterns, text):
    return [pattern for pattern in patterns if re.search(pattern, text)]


async def play_everything(ann, bob, clock):
    await ann.win_daily()
    await ann.press((await bob.send("/race")).button("Join"))
    clock.advance(days=1)
    await ann.win(await ann.send("/new 617"))
    for command in ("/tutorial", "/puzzle 3", "/hint", "/new 1", "1a", "/settings deck four"):
        assert (await (ann.take if command == "/hint" else ann.send)(command)).ok
    await bob.send("/together 6729")
    await bob.send("1a")
    await ann.send("/together")
    await ann.send("3b")
    await bob.send("4c")
    await ann.app.chats.swap_board(ann.request(), "m1")
    await AtThePage.by_link(ann.app, (await ann.send("/open")).link)
    await ann.send("/open")


async def test_it_has_all_that_is_theirs_and_nobody_else_and_no_credential(
    person, house_clock, redis_store
):
    ann, bob = person("Ann").at("club"), person("Roberta").at("club")
    await play_everything(ann, bob, house_clock)
    text = await download(ann)
    data = json.loads(text)

    assert (data["id"], data["player"]["name"]) == ("test:Ann", "Ann")
    assert data["settings"]["deck"] == "four"
    assert [each["title"] for each in data["memberships"]] == ["Club"]
    assert data["statistics"]["normal"]["won"] == 2
    assert [win["day"] for win in data["daily_wins"]] == ["2026-12-01"]
    assert "617/4" in data["bests"]["autoplay"]
    assert data["puzzles"]["tried"] == [3]
    assert [table["moves"] for table in data["shared_tables"]] == [{"2": "3b"}]
    assert [each["kind"] for each in data["sign_ins"]] == ["link", "session"]
    assert data["solver_help"]
    assert "m1" in data["board_messages"]["messages"].values()

    stored = await contents(redis_store)
    games = {f"game:test:Ann:{game['slot']}": game["game"] for game in data["games"]}
    assert len(games) == 6
    assert games == {
        key: json.loads(raw)["game"] for key, raw in stored.items() if "game:test:Ann" in key
    }
    assert "Roberta" not in text
    assert re.search("[0-9a-f]{32}", stored["sessions:test:Ann"].decode())
    assert not re.search("[0-9a-f]{32}", text)

    actor = await Actor.load(
        Services(redis_store, house_clock, Random()), Transaction(redis_store), "test:Ann"
    )
    known = {key for each in await traces.find(actor) for key in each.records}
    theirs = {key for key in stored if isinstance(key, str) and "Ann" in key}
    assert {key for key in theirs - known if not key.startswith("job:")} == set()


@pytest.mark.parametrize("kind", ["daily", "race"])
async def test_an_open_challenge_is_withheld_at_every_stage_until_it_closes(
    ann, kind, redis_store, house_clock
):
    ann = ann.at("club")
    board = await ann.press((await ann.send(f"/{kind}")).all_buttons[0])
    slot = board.shown.game

    async def check():
        text = await download(ann)
        assert found(await secrets_of(redis_store, "test:Ann", slot), text) == []
        assert [game["withheld"] for game in json.loads(text)["games"]] == [True]
        return json.loads(text)

    await check()
    board = await ann.send("/move " + " ".join(winning(board.board).split()[:5]))
    board = await ann.take("/hint")
    assert board.hint
    await ann.send("/settings taps ask")
    assert (await ann.press((await ann.send("/board")).pile(board.hint[0]))).shown.scene.selected
    assert len((await check())["solver_help"]) == 1
    assert (await ann.win(board)).shown.status == "won"
    won = await check()
    assert won["games"][0]["first_win"]["assisted"]
    assert won["bests"] == {"withheld": True}

    house_clock.advance(days=1)
    data, number = await data_of(ann), (await challenge(redis_store, slot)).challenge.start.number
    assert data["games"][0]["game"]["deal"] == data["statistics"]["recent"][0]["number"] == number
    assert list(data["bests"]["autoplay"]) == [f"{number}/4"]


async def test_the_review_of_an_open_daily_and_its_lesson_are_withheld(ann):
    won = await ann.win(await ann.send("/daily"), wasting=6)
    await ann.press((await ann.press(won.button("Review"))).button("Try"))
    text = await download(ann)
    assert '"causes"' in text
    assert found([r'"line"', r"\b[2-9TJQKA][CDHS]\b"], text) == []


@pytest.mark.parametrize("wins_the_daily", [False, True])
async def test_an_ordinary_game_with_the_dailys_number_is_shown_like_any_other(
    person, redis_store, house_clock, wins_the_daily
):
    await person("Cy").send("/daily")
    daily = await challenge(redis_store, daily_id(house_clock.now.date()))
    for name, number in (("Ann", daily.challenge.start.number), ("Bob", 617)):
        player = person(name)
        board = await player.send(f"/new {number}")
        await player.send("/hint")
        await player.win(board)
        await (player.win_daily() if wins_the_daily else player.send("/daily"))
        data = await data_of(player)
        assert [game.get("game", {}).get("deal") for game in data["games"]] == [None, number]
        assert "plan" not in data["games"][-1]
        assert data["statistics"]["recent"][-1]["number"] == number
        assert list(data["bests"].get("autoplay", ())) == [f"{number}/4"] * (not wins_the_daily)


@pytest.mark.parametrize("record", ["game:test:Ann:d20261201", "history:test:Ann"])
async def test_a_damaged_record_is_named_and_gives_nothing_away(ann, redis_store, record):
    await ann.win_daily()
    secrets = await secrets_of(redis_store, "test:Ann", "d20261201")
    [raw] = await redis_store.get([record])
    await redis_store.commit(Change(put={record: raw[:-1]}))
    text = await download(ann)
    assert (json.loads(text)["damaged_records"], found(secrets, text)) == ([record], [])


async def test_ten_years_of_dailies_fit_a_file_and_leave_the_loop_free(
    ann, redis_store, house_clock, request
):
    await ann.win_daily()
    today, tx = house_clock.now.date(), Transaction(redis_store)
    saved = await tx.load(SavedGame, game_key("test:Ann", daily_id(today)))
    history = await tx.load(Statistics, Statistics.key("test:Ann"))
    for day in (today - timedelta(days=n) for n in range(1, 3650)):
        history.note_daily(day, saved.win)
        tx.overwrite(game_key("test:Ann", daily_id(day)), saved)
    await tx.commit()
    house_clock.advance(days=1)

    # Processor time, with no collection of other tests' garbage, holds on a busy machine too.
    gc.disable()
    request.addfinalizer(gc.enable)
    downloading, turns = asyncio.create_task(download(ann)), []
    while not downloading.done():
        began = time.thread_time()
        await asyncio.sleep(0.001)
        turns.append(time.thread_time() - began)
    assert max(turns) < sum(turns) / 4
    assert len(json.loads(downloading.result())["games"]) == 3650
    assert len(downloading.result().encode()) < LARGEST_FILE / 2


async def test_data_too_large_for_a_file_is_left_to_the_operator(ann, monkeypatch):
    monkeypatch.setattr("bot.views.settings.LARGEST_FILE", 100)
    refused = await ann.send("/settings data")
    assert (refused.ok, refused.document, "test:Ann" in refused.text) == (False, None, True)


async def test_a_store_that_fails_midway_gives_no_partial_file(ann, redis_store, monkeypatch):
    async def get(keys):
        if "game:test:Ann:puzzle" in keys:
            raise StoreAway("gone")
        return await real_get(keys)

    real_get = redis_store.get
    monkeypatch.setattr(redis_store, "get", get)
    refused = await ann.send("/settings data")
    assert (refused.ok, refused.document, "Try again" in refused.text) == (False, None, True)


async def test_the_button_gives_whoever_presses_it_their_own_file_in_private(ann, bob):
    button = (await ann.send("/settings")).button("my data")
    for player in (ann, bob):
        seen = await player.press(button)
        assert (seen.private, seen.document.filename) == (True, "freecell-data.json")
        assert json.loads(seen.document.text)["id"] == f"test:{player.user}"
    assert (await replace(ann, locale="id").send("/pengaturan unduh data")).document


async def test_where_others_would_see_it_a_button_leads_to_the_direct_chat(ann):
    aloud = ann.at("club", discreet=False)
    button = (await aloud.send("/settings")).button("my data")
    for seen in (await aloud.send("/settings data"), await aloud.press(button)):
        assert (seen.document, seen.export, seen.all_buttons) == (None, None, [button])
    assert button.private
    assert (await ann.send(f"/start {button.id}")).document


async def test_the_touch_table_gives_it_too(house, ann):
    visit = await house.pages.by_link((await ann.send("/open")).link.partition("#link=")[2])

    async def press(button):
        return await house.handle(ann.request(press=button, page=Page(visit.session)))

    assert "data____" in dict(buttons_in((await press("settings____")).screen.blocks)).values()
    [_, taken] = (await press("data____")).screen.blocks
    assert json.loads(taken["text"])["id"] == "test:Ann"
    assert visit.session[-32:] not in taken["text"]
