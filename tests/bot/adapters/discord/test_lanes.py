"""The shared delivery policy, for replies that wait behind a board that is still being drawn."""

import threading
from dataclasses import replace
from unittest.mock import AsyncMock

import pytest

from bot.messages import Placement, Reply, Shown
from tests.bot.adapters.discord.scripts import BOARD, GO, PICTURE, script, texts

pytestmark = pytest.mark.usefixtures("ann_is_stored")
WIN = replace(BOARD, text="won", shown=Shown(None, 1, 0, "won"))


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """So that a slow machine defers nothing, which would fix the order of the messages early."""
    monkeypatch.setattr("bot.adapters.discord.responder.DEFER_AFTER", 2.9)


def board(text, **changes):
    return replace(BOARD, text=text, **changes)


async def burst(world, act, first, *waiting):
    """One action for each reply. The first isn't drawn until all the others wait behind it."""
    all_handled = threading.Event()

    def draw():
        assert all_handled.wait(30)
        return b"drawn"

    replies = [replace(first, picture=replace(PICTURE, draw=draw)), *waiting]

    async def handle(request):
        if len(replies) == 1:
            all_handled.set()
        return replies.pop(0)

    world.app.script = handle
    async with world.all_at_once():
        for _ in range(1 + len(waiting)):
            await act()


async def test_an_overtaken_win_stays_beside_the_newest_board(world, ann, bob):
    await burst(world, lambda: ann.start("/board"), BOARD, board("2"), WIN, board("4"), board("5"))
    assert texts(bob) == ["won", "5"]
    script(world, board("6"))
    await ann.slash("/board")
    assert texts(ann) == ["won", "6"]


async def test_a_win_overtaken_by_a_tap_on_its_board_gets_a_message_of_its_own(world, ann):
    script(world, BOARD)
    message = await ann.slash("/board")
    edits = [replace(each, placement=Placement.REPLACE) for each in (BOARD, WIN, board("next"))]
    await burst(world, lambda: ann.start_tap(message, "Go"), *edits)
    assert texts(ann) == ["next", "won"]


async def test_an_overtaken_refusal_is_still_said_without_its_board(world, ann):
    await burst(world, lambda: ann.start("/board"), BOARD, board("illegal", ok=False), board("3"))
    said = [(message.content, len(message.attachments)) for message in ann.sees()]
    assert said == [("illegal", 0), ("3", 1)]


async def test_a_private_board_does_not_overtake_a_public_one(world, ann, bob):
    await burst(world, lambda: ann.start("/board"), BOARD, board("2"), board("3", private=True))
    assert (texts(ann), texts(bob)) == (["2", "3"], ["2"])


async def test_boards_merge_and_a_win_stays_in_the_direct_chat(world, ann):
    ann = ann.in_direct_chat()
    await burst(world, lambda: ann.actor.send_dm("m"), BOARD, board("2"), WIN, board("4"))
    assert [text for text in texts(ann) if text != "m"] == ["board", "won", "4"]


async def test_replies_that_must_know_their_fate_never_merge(world, ann):
    shared = Reply("shared", undelivered=AsyncMock())
    await burst(world, lambda: ann.start("/board"), BOARD, shared, shared)
    assert texts(ann) == ["board", "shared", "shared"]
    shared.undelivered.assert_not_awaited()


@pytest.mark.parametrize("whose", ["Discord's", "ours"])
async def test_a_reply_is_told_that_a_fault_stopped_it(world, ann, whose):
    reply = Reply("lost", buttons=[GO[0] * 6] if whose == "ours" else (), undelivered=AsyncMock())
    script(world, reply)
    if whose != "ours":
        world.env.inject_error("POST", "/interactions/*/callback", status=400)
    await ann.slash("/board")
    reply.undelivered.assert_awaited_once()


async def test_a_reply_in_the_direct_chat_is_told_that_it_was_refused(world, ann):
    reply = Reply("lost", undelivered=AsyncMock())
    script(world, reply)
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50007)
    await ann.in_direct_chat().type("m")
    reply.undelivered.assert_awaited_once()


async def test_a_reply_that_arrives_in_words_was_delivered(world, ann):
    reply = board("board", undelivered=AsyncMock())
    script(world, reply)
    world.env.inject_error("POST", "/interactions/*/callback", status=413)
    assert (await ann.slash("/board")).content == "board\nin words"
    reply.undelivered.assert_not_awaited()
