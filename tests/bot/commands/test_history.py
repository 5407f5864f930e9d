"""Dealing destroys nothing."""

import json
from dataclasses import replace

import pytest

from bot.games.modes.seating import Seating
from bot.messages import Placement
from bot.store.base import Change
from core.deals import deal
from tests.bot.commands.test_daily import todays_number
from tests.bot.commands.test_page import on_page
from tests.bot.store.contents import contents
from tests.bot.talk import LOSING

PAGE_AT = "https://cards.example.org"


async def play(player, *numbers):
    for number in numbers:
        await player.send(f"/new {number}")
        seen = await player.send("1a")
    return seen


async def listed(player):
    """The buttons of every game in their history, the latest first."""
    seen, buttons = await player.send("/history"), []
    while True:
        buttons += [button for button in seen.all_buttons if button.id.startswith("take_")]
        if not seen.offers("Older"):
            return buttons
        seen = await player.press(seen.button("Older"))
        assert seen.placement is Placement.REPLACE


async def labels(player):
    return [button.label for button in await listed(player)]


async def test_bring_back_skips_the_deals_that_were_never_played(ann):
    played = await play(ann, 617)
    for number in (1, 2, 3):
        dealt = await ann.send(f"/new {number}")
    for _ in range(2):
        back = await ann.press(dealt.button("Bring back"))
        assert (back.board, back.placement) == (played.board, Placement.REPLACE)
    assert await labels(ann) == ["▶️ Deal #617"]


async def test_it_lists_every_kind_by_deal_result_and_date(house, person, ann, house_clock):
    won = await ann.win(await ann.send("/new 617"))
    house_clock.advance(days=1)
    for text in ("/new 618 hard", "1a", "/tutorial", "2h", "/import 5 1a 2b", "/daily", "1a"):
        await ann.send(text)
    seen = await ann.send("/history")
    assert seen.private
    assert seen.text.splitlines()[1:] == [
        "▶️ Daily 2 Dec 2026 · at move 1 · 2 Dec 2026",
        "▶️ Deal #5 · at move 2 · 2 Dec 2026",
        "▶️ Deal #618 · hard · at move 1 · 2 Dec 2026",
        "▶️ Tutorial · Deal #6729 · at move 1 · 2 Dec 2026",
        f"✅ Deal #617 · won in {won.moves} · 1 Dec 2026",
    ]
    number = await todays_number(house, person)
    assert str(number) not in f"{seen.text} {seen.all_buttons}"
    house_clock.advance(days=1)
    assert f"Deal #{number}" in (await ann.send("/history")).text


async def test_with_no_game_it_offers_one(ann):
    await ann.send("/new 1")
    assert (await ann.press((await ann.send("/history")).button("Play"))).shown.deal == 1


@pytest.mark.parametrize("is_won", [False, True])
async def test_a_game_that_is_taken_up_can_be_played_replayed_reviewed_and_exported(ann, is_won):
    first = await ann.send("/new 1")
    first = await (ann.win(first) if is_won else ann.send(LOSING))
    await play(ann, 2, 3)
    taken = await ann.press((await listed(ann))[-1])
    assert (taken.board, taken.placement) == (first.board, Placement.NEW)
    assert (await ann.press(taken.button("Replay"))).picture.filename == "replay.gif"
    assert "Deal #1" in (await ann.press(taken.button("Review"))).text
    assert "#1" in (await ann.press(taken.button("Export"))).export
    assert (await ann.send("/undo")).moves == first.moves - 1
    assert [label.partition("#")[2] for label in await labels(ann)] == ["1", "3", "2"]


async def test_an_old_board_offers_its_game_back(ann):
    old = await play(ann, 1)
    await play(ann, 2, 3)
    refused = await ann.press(old.pile(2))
    assert (refused.ok, "/history" in refused.text) == (False, True)
    await ann.press(refused.button("Take it up"))
    assert (await ann.press(old.pile(2))).moves == 2


async def test_the_pages_menu_and_a_reviews_play_on_lose_nothing(ann):
    await ann.send("/new 1")
    lost, page = await ann.send(LOSING), await on_page(ann)
    await ann.send("/new 2")
    for _ in range(2):
        await page.press(f"from____{lost.shown.game}-3")
    for size in ("Easy", "Hard"):
        await page.press("new____", text=size)
    history = await page.press((await page.press("menu____")).button("History"))
    games = history.block("entries")["entries"]
    assert [game["title"] for game in games] == ["Deal #1"] * 2
    assert (await page.press(games[1]["id"])).board == lost.board


async def test_a_private_game_is_taken_up_only_in_private(ann, bob):
    await ann.send("/daily")
    daily = await ann.send("1a")
    aloud = ann.at("club", discreet=False)
    [button] = await listed(aloud)
    assert button.private
    assert (await aloud.press(button)).shown is None
    assert (await bob.send(f"/start {button.id}")).shown is None
    assert (await ann.send(f"/start {button.id}")).board == daily.board


async def test_the_latest_100_are_kept_and_a_daily_for_good_and_forget_finds_them_all(
    ann, redis_store, house_clock
):
    await ann.send("/daily")
    daily = await ann.send("1a")
    await play(ann, *range(1, 106))
    assert [label.partition("#")[2].split()[0] for label in await labels(ann)] == [
        str(number) for number in range(105, 5, -1)
    ]
    assert (await ann.press((await listed(ann))[-1])).board.columns[1] == deal(6).columns[1]
    assert len(await listed(ann)) == 100
    stored = [key for key in await contents(redis_store) if "game:test:Ann" in str(key)]
    assert len(stored) == 101
    assert len(json.loads((await ann.send("/settings data")).export)["games"]) == 101
    house_clock.advance(days=1)
    assert (await ann.send("/daily yesterday")).board == daily.board
    await ann.press((await ann.send("/forget")).button("delete"))
    assert not [key for key in await contents(redis_store) if "Ann" in str(key)]


async def test_a_move_reads_and_writes_as_much_with_many_games_as_with_one(
    ann, redis_store, monkeypatch
):
    get, commit, traffic = redis_store.get, redis_store.commit, []

    async def counted_get(keys):
        values = await get(keys)
        traffic.extend(len(value or b"") for value in values)
        return values

    def counted_commit(change):
        traffic.extend(len(value or b"") for value in change.put.values())
        return commit(change)

    monkeypatch.setattr(redis_store, "get", counted_get)
    monkeypatch.setattr(redis_store, "commit", counted_commit)
    costs = []
    for numbers in ([3, 1], [*range(2, 30), 3, 1]):
        await play(ann, *numbers)
        traffic.clear()
        await ann.send("2b")
        costs.append(list(traffic))
    assert costs[0] == costs[1]


async def test_a_puzzle_that_is_long_in_play_is_kept_when_the_next_is_posed(ann, monkeypatch):
    monkeypatch.setattr(Seating, "KEPT", 3)
    posed = await ann.send("/puzzle 1")
    await ann.send(str(next(posed.board.legal_moves())))
    await play(ann, 1, 2, 3, 4)
    await ann.send("/puzzle 2")
    assert "Puzzle #1" in (await labels(ann))[0]


async def test_a_damaged_list_loses_no_game_to_forget(ann, redis_store):
    await play(ann, 1, 2, 3)
    await redis_store.commit(Change(put={"kept:test:Ann": b"{"}))
    await ann.send("/history")
    await ann.press((await ann.send("/forget")).button("delete"))
    assert not [key for key in await contents(redis_store) if "Ann" in str(key)]


async def test_forget_takes_a_player_off_the_tables_that_are_put_aside(ann, bob, redis_store):
    ann, bob = ann.at("club"), bob.at("club")
    for number in (1, 2, 3):
        await ann.send(f"/together {number}")
        await bob.press((await ann.send("1a")).pile(2))
    await replace(bob, room=None).press((await bob.send("/forget")).button("delete"))
    assert "Bob" not in str(await contents(redis_store))
    assert (await ann.send("/together back")).moves == 2
