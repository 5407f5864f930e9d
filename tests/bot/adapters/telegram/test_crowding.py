"""More to say than Telegram's limits allow."""

import asyncio
import gc
import threading

import pytest

from bot.adapters.telegram import inbox
from bot.flood import FloodLimit, Pace
from bot.views.chat import board as board_view
from bot.views.chat import stats as stats_view
from core.deals import deal

from .bots import eventually, typed, winning_line
from .people import Person


@pytest.fixture
def jam(telegram):
    """Holds the bot's text messages at the server, and so all that waits behind them."""
    send, opened = telegram.sendMessage, asyncio.Event()

    async def held(form):
        await opened.wait()
        return send(form)

    async def start(player, chat):
        telegram.sendMessage = held
        before = telegram.calls["sendMessage"]
        player.send("/rules", chat)
        await eventually(lambda: telegram.calls["sendMessage"] > before)
        return opened.set

    return start


async def test_taps_run_ahead_of_the_picture_and_only_the_last_is_drawn(
    bot, telegram, ann, group, jam, monkeypatch
):
    drawn, render = [], board_view.render_png
    await ann.say("/settings autoplay off")
    board = await ann.say("/new 6729", group)
    monkeypatch.setattr(board_view, "render_png", lambda s: drawn.append(s) or render(s))
    release = await jam(ann, group)
    toasts = [await ann.tap(board, label) for label in ("2·A♠", "8·2♠", "5·9♦")]
    assert toasts == ["A♠ → home", "2♠ → home", "9♦ → column 2"]
    release()
    await bot.stop()
    assert (board.edits, len(drawn), "3 moves" in board.text) == (1, 1, True)


async def test_a_refusal_and_a_win_outlive_the_boards_that_overtake_them(bot, ann, bob, group, jam):
    line = await winning_line(deal(617))
    await bot.enrol(group, ann)
    release = await jam(bob, group)
    for text in ("/new 617", "/m ?", f"/m {line[0]} 11", typed(line[1:]), "/new 1"):
        ann.send(text, group)
    await ann.say("/board")
    release()
    await bot.stop()
    _, unreadable, stopped, won, newest = (message.text for message in group.from_bot)
    assert "can't read" in unreadable
    assert "stopped at" in stopped
    assert "You won!" in won
    assert "#1 " in newest


async def test_a_busy_group_stays_within_the_limits_and_everyone_gets_their_board(
    bot, telegram, group
):
    async def play(player):
        await player.say("/new 1")
        for move in ("1a", "ab", "ba", "ab"):
            shown = len(boards)
            player.send(f"/m {move}", group)
            await telegram.until(lambda: player.user in boards[shown:])  # noqa: B023

    boards = []
    telegram.on_message = lambda m: m.reply_to and boards.append(m.reply_to.sender)
    await asyncio.gather(*(play(Person(telegram, f"P{n}")) for n in range(8)))
    await bot.stop()
    assert len(boards) == 32
    assert ["4 moves" in board.text for board in group.from_bot] == [True] * 8
    assert not telegram.errors


async def test_a_flooder_takes_one_turn_in_a_group_like_everyone(bot, ann, bob, group, jam):
    release = await jam(ann, group)
    for number in range(60):
        ann.send(f"/top nonsense{number}", group)
    bob.send("/new 1", group)
    await asyncio.gather(ann.say("/new 1"), bob.say("/board"))
    release()
    await bot.stop()
    assert [message.reply_to.sender for message in group.from_bot][:2] == [ann.user, bob.user]
    assert len(group.from_bot) <= 8


@pytest.mark.usefixtures("short_flush")
async def test_a_flooder_who_is_being_slowed_holds_up_nobody(bots, telegram, ann, bob):
    await bots.start(flood=FloodLimit(burst=2, per_second=0.001, longest_wait=200_000))
    for _ in range(256):
        ann.send("/new")
    assert (await bob.say("/new 1")).kind == "photo"
    await telegram.until(lambda: any("too fast" in m.text for m in ann.direct.from_bot))
    assert len(ann.direct.from_bot) <= 3


async def test_a_slow_tap_is_answered_before_its_reply_and_a_late_note_is_sent(
    bot, telegram, ann, monkeypatch
):
    monkeypatch.setattr(inbox, "TOAST_TIMEOUT", 0.01)
    board, handle, release = await ann.say("/new 1"), bot.app.handle, asyncio.Event()

    async def slowly(request):
        await release.wait()
        return await handle(request)

    bot.app.handle = slowly
    assert await ann.tap(board, "Undo") == ""
    release.set()
    await telegram.until(lambda: "nothing to undo" in ann.direct.from_bot[-1].text)
    assert not telegram.errors


async def test_a_backlog_is_worked_off_and_idle_chats_are_forgotten(bots, telegram):
    def paced_chats():
        gc.collect()
        return sum(type(thing) is Pace for thing in gc.get_objects())

    players = [Person(telegram, f"P{n}") for n in range(128)]
    for player in players:
        player.send("/help")
    before = paced_chats()
    await bots.start()
    await telegram.until(lambda: all(player.direct.from_bot for player in players))
    # The one that remains is the pace of broadcasts.
    await eventually(lambda: paced_chats() <= before + 1)


async def test_no_board_waits_for_a_chart(bot, ann, bob, monkeypatch):
    started, may_end, render = threading.Event(), threading.Event(), stats_view.render_stats

    def held(chart):
        started.set()
        may_end.wait()
        return render(chart)

    monkeypatch.setattr(stats_view, "render_stats", held)
    await ann.say("/new 1")
    await ann.say("1a")
    chart = asyncio.create_task(ann.say("/stats"))
    try:
        await eventually(started.is_set)
        assert (await bob.say("/new 1")).kind == "photo"
    finally:
        may_end.set()
    assert (await chart).kind == "photo"
