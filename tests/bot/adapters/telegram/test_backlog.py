import asyncio
import time
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.adapters.telegram.backlog import PATIENCE, Backlog
from bot.adapters.telegram.destination import Destination
from bot.adapters.telegram.outgoing import OutgoingMessage
from bot.adapters.telegram.turns import WAITING_PER_PLAYER
from bot.markup import plain
from bot.messages import Placement, Reply, Request, Shown, Undelivered

DIRECT, GROUP = Destination(7), Destination(-7)


def note(text, user="ann", place=GROUP):
    return OutgoingMessage(place, Reply(text), Request("telegram", user, user))


def board(text, user="ann", place=GROUP, *, ok=True, status="playing", edits=None):
    reply = Reply(text, ok=ok, shown=Shown(None, 1, 0, status))
    return OutgoingMessage(place, reply, Request("telegram", user, user), edits=edits)


def table(revision, user="ann", *, game="s1", in_place=True, **details):
    outgoing = board(f"table {revision}", user, **details)
    facts = {"live": "table:g:", "version": f"{game}..{revision}", "in_place": in_place}
    return replace(outgoing, reply=replace(outgoing.reply, placement=Placement.REPLACE, **facts))


def refusal(text, user):
    return replace(note(text, user), reply=Reply(text, ok=False, asker=user))


@pytest.fixture
def wait(monkeypatch):
    """Moves the backlog's clock on."""
    clock = SimpleNamespace(ahead=0, monotonic=lambda: time.monotonic() + clock.ahead)
    monkeypatch.setattr("bot.adapters.telegram.backlog.time", clock)
    return lambda seconds: setattr(clock, "ahead", clock.ahead + seconds)


def backlog_of(*messages):
    backlog = Backlog()
    for message in messages:
        backlog.add(message)
    return backlog


def emptied(backlog):
    messages = []
    while backlog:
        messages.append(backlog.take())
    return messages


def texts(backlog):
    return [message.reply.text for message in emptied(backlog)]


def test_only_a_players_newest_board_waits_and_it_keeps_their_turn():
    backlog = backlog_of(board("a1"), board("b1", "bob"), board("a2", edits=5), board("a3"))
    assert texts(backlog) == ["a3", "b1"]


def test_in_a_direct_chat_each_message_keeps_its_own_newest_edit():
    edits = [("daily 1", 5), ("game 1", 6), ("daily 2", 5)]
    backlog = backlog_of(*(board(text, place=DIRECT, edits=message) for text, message in edits))
    assert texts(backlog) == ["game 1", "daily 2"]


def test_an_overtaken_refusal_keeps_its_words_and_loses_its_board():
    refused, newest = emptied(backlog_of(board("illegal", ok=False), board("2"), board("3")))
    assert (refused.reply.text, refused.reply.shown) == ("illegal", None)
    assert newest.reply.text == "3"


def test_an_overtaken_win_becomes_a_message_of_its_own():
    win, newest = emptied(backlog_of(board("won", status="won", edits=5), board("2"), board("3")))
    assert (win.reply.text, win.edits, newest.reply.text) == ("won", None, "3")


def test_the_same_words_wait_only_once():
    assert texts(backlog_of(note("help"), note("help"), note("help", "bob"))) == ["help", "help"]


def test_players_take_turns():
    backlog = backlog_of(note("a1"), note("a2"), note("a3"), note("b1", "bob"))
    assert backlog.take().reply.text == "a1"
    backlog.add(note("c1", "cy"))
    assert texts(backlog) == ["b1", "c1", "a2", "a3"]


def test_a_flood_pushes_out_its_own_oldest_notes_but_not_a_win_or_the_board():
    backlog = backlog_of(
        board("won", status="won"), board("next"), *(note(str(n)) for n in range(100))
    )
    left = texts(backlog)
    assert len(left) == WAITING_PER_PLAYER
    assert (left[:2], left[-1]) == (["won", "next"], "99")


def test_a_message_that_comes_back_goes_first_unless_it_was_overtaken():
    backlog = backlog_of(board("a1"), board("b1", "bob"))
    backlog.put_back(backlog.take())
    failed = backlog.take()
    assert failed.reply.text == "a1"
    backlog.add(board("a2"))
    backlog.put_back(failed)
    assert texts(backlog) == ["a2", "b1"]


def test_a_tables_replies_merge_across_players_into_the_newest_state():
    assert texts(backlog_of(table(1), table(3, "bob"), table(2, "cy"))) == ["table 3"]


def test_a_table_that_was_to_be_posted_anew_still_is():
    [newest] = emptied(backlog_of(table(1, in_place=False), table(2, "bob", edits=5), table(3)))
    assert (newest.reply.text, newest.reply.in_place, newest.edits) == ("table 3", False, None)


def test_a_tables_overtaken_win_and_refusal_are_still_said():
    waiting = table(1, ok=False), table(2, "bob", status="won"), table(0, "cy", game="s2")
    said = [(each.reply.text, each.reply.live) for each in emptied(backlog_of(*waiting))]
    assert said == [("table 2", None), ("table 0", "table:g:"), ("table 1", None)]


def test_a_table_that_comes_back_gives_way_to_a_newer_one():
    backlog = backlog_of(table(1))
    failed = backlog.take()
    backlog.add(table(2, "bob"))
    backlog.put_back(failed)
    assert texts(backlog) == ["table 2"]


@pytest.mark.parametrize("order", [1, -1])
async def test_a_jobs_edit_of_a_table_gives_way_to_a_players(order):
    edit = replace(table(1), request=None, outcome=asyncio.Future())
    assert texts(backlog_of(*[edit, table(2)][::order])) == ["table 2"]
    assert isinstance(edit.outcome.exception(), Undelivered)


def test_a_table_has_every_other_turn_among_boards():
    backlog, sent = backlog_of(board("a"), board("b", "bob")), []
    for revision in range(5):
        backlog.add(table(revision))
        sent.append(backlog.take().reply.text)
    assert sent == ["table 0", "a", "table 2", "b", "table 4"]


def test_refusals_stand_aside_for_a_table_and_then_share_a_message(wait):
    backlog, done = Backlog(), []
    for revision, user in enumerate(["ann", "bob", "ann"]):
        backlog.add(replace(refusal(f"no {revision}", user), on_done=lambda: done.append(1)))
        backlog.add(table(revision))
        assert backlog.take().reply.text == f"table {revision}"
    wait(PATIENCE)
    backlog.add(table(3))
    together, newest = emptied(backlog)
    together.on_done()
    assert (plain(together.reply.text), newest.reply.text) == ("ann: no 2\nbob: no 1", "table 3")
    assert len(done) == 3


def test_what_can_wait_goes_last_but_not_for_ever(wait):
    edit = OutgoingMessage(GROUP, Reply("daily", can_wait=True), edits=5)
    assert texts(backlog_of(edit, board("a"), table(1))) == ["table 1", "a", "daily"]
    wait(PATIENCE)
    assert texts(backlog_of(edit, board("a"), table(1))) == ["daily", "table 1", "a"]
