"""Who sees a reply, where and when. The app's replies are scripted, to reach every case."""

import asyncio
import threading
from dataclasses import replace
from unittest.mock import AsyncMock

import discord
import pytest

from bot.adapters.discord import responder
from bot.adapters.discord.responder import DEFER_AFTER
from bot.messages import Button, Document, Placement, Reply
from tests.bot.adapters.discord.scripts import BOARD, GO, PICTURE, script, texts
from tests.bot.adapters.discord.world import USER_INSTALL, answer, buttons, labels

CALLBACK = "/interactions/*/callback"


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """So that a slow machine defers nothing."""
    monkeypatch.setattr(responder, "DEFER_AFTER", 2.9)


@pytest.fixture
def impatient(monkeypatch, patient):
    monkeypatch.setattr(responder, "DEFER_AFTER", 0.01)


async def test_a_quick_reply_is_the_first_response(world, ann):
    script(world, BOARD)
    message = await ann.slash("/board")
    (picture,) = message.attachments
    assert (await picture.read(), picture.description) == (b"drawn", "alt text")
    assert not world.deferrals


async def test_a_slow_command_is_deferred_without_waiting(world, ann, monkeypatch):
    monkeypatch.setattr(responder, "DEFER_AFTER", 3600)
    script(world, BOARD, late=True)
    assert (await ann.slash("/hint")).content == "board"


async def test_a_reply_later_than_the_deadline_still_arrives(world, ann, monkeypatch):
    monkeypatch.setattr(responder, "DEFER_AFTER", DEFER_AFTER)
    saved = asyncio.Event()

    async def slow_store(request):
        await world.env.external_wait(saved.wait(), reason="the store")
        return BOARD

    world.app.script = slow_store
    world.app.is_private = AsyncMock(return_value=False)
    asked = await ann.start("/board")
    await world.env.advance_time(10)
    saved.set()
    await world.env.settle()
    assert answer(asked).content == "board"


@pytest.mark.parametrize("guess", [True, False])
@pytest.mark.parametrize("private", [True, False])
async def test_a_deferred_reply_has_its_own_audience_whatever_the_guess(
    world, ann, bob, impatient, guess, private
):
    world.app.is_private = AsyncMock(return_value=guess)
    script(world, replace(BOARD, private=private), late=True)
    await ann.slash("/board")
    assert bool(world.deferrals[0].json.get("data", {}).get("flags")) == guess
    assert texts(ann) == ["board"]
    assert texts(bob) == ([] if private else ["board"])


@pytest.mark.parametrize("late", [True, False])
@pytest.mark.parametrize(
    ("tapped_private", "private", "placement", "ann_sees", "bob_sees"),
    [
        (False, False, Placement.REPLACE, ["new"], ["new"]),
        (True, True, Placement.REPLACE, ["new"], []),
        (False, True, Placement.REPLACE, ["old", "new"], ["old"]),
        (True, False, Placement.REPLACE, ["old", "new"], ["new"]),
        (False, True, Placement.NEW, ["old", "new"], ["old"]),
        (True, False, Placement.NEW, ["old", "new"], ["new"]),
        (False, False, Placement.NOTE, ["old", "new"], ["old"]),
    ],
)
async def test_the_reply_to_a_tap_has_its_own_audience(
    world, ann, bob, monkeypatch, late, tapped_private, private, placement, ann_sees, bob_sees
):
    script(world, Reply("old", buttons=GO, private=tapped_private))
    old = await ann.slash("/board")
    if late:
        monkeypatch.setattr(responder, "DEFER_AFTER", 0.01)
    script(world, Reply("new", private=private, placement=placement), late=late)
    await ann.tap(old, "Go")
    assert (texts(ann), texts(bob)) == (ann_sees, bob_sees)


async def test_a_secret_is_withheld_if_a_public_deferral_cannot_be_closed(
    world, ann, bob, impatient
):
    world.app.is_private = AsyncMock(return_value=False)
    world.env.inject_error("PATCH", "/webhooks/*/@original", status=500, times=None)
    script(world, Reply("secret", private=True), late=True)
    await ann.slash("/board")
    assert "secret" not in texts(bob)


async def test_nothing_is_ephemeral_in_a_direct_chat(world, ann):
    script(world, replace(BOARD, private=True))
    message = await ann.in_direct_chat().slash("/board")
    assert message.attachments
    assert not message.flags.ephemeral


async def test_an_edit_drops_the_picture_and_buttons_that_the_reply_lacks(world, ann):
    script(world, BOARD, Reply("bare", placement=Placement.REPLACE))
    edited = await ann.tap(await ann.slash("/board"), "Go")
    assert (edited.attachments, edited.components) == ([], [])


async def test_silence_is_still_acknowledged(world, ann, impatient):
    script(world, BOARD, None, None)
    await ann.tap(await ann.slash("/board"), "Go")
    await ann.slash("/board")
    assert texts(ann) == ["board"]


async def test_waiting_boards_merge_into_the_newest_and_are_drawn_off_the_loop(world, ann):
    script(world, BOARD)
    board = await ann.slash("/board")
    all_handled, drawn = threading.Event(), []

    def draw(number):
        assert all_handled.wait(30)
        drawn.append(number)
        return b"drawn"

    async def handle(request):
        number = len(world.app.requests) - 1
        if number == 5:
            all_handled.set()
        picture = replace(PICTURE, draw=lambda: draw(number))
        return replace(BOARD, text=f"move {number}", picture=picture, placement=Placement.REPLACE)

    world.app.script = handle
    async with world.all_at_once():
        taps = [await ann.start_tap(board, "Go") for _ in range(5)]
    assert all(tap.acknowledged for tap in taps)
    assert texts(ann) == ["move 5"]
    assert drawn == [1, 5]


async def test_two_buttons_may_share_an_id(world, ann):
    keyboard = [[Button("One", "same"), Button("Two", "same", primary=True)]]
    script(world, Reply("pick", buttons=keyboard), Reply("picked"))
    message = await ann.slash("/board")
    await ann.tap(message, "Two")
    assert world.app.requests[-1].press == "same"
    assert [button.style.name for button in buttons(message)] == ["secondary", "primary"]


async def test_text_that_is_cut_comes_whole_as_a_file(world, ann):
    script(world, Reply("*" * 2000))
    (whole,) = (await ann.slash("/board")).attachments
    assert await whole.read() == b"*" * 2000


async def test_a_document_is_attached(world, ann):
    script(world, Reply("here", document=Document("game.txt", "#617 ♠")))
    (file,) = (await ann.slash("/export")).attachments
    assert (file.filename, await file.read()) == ("game.txt", "#617 ♠".encode())


async def test_without_attach_files_a_picture_is_put_in_words_and_a_file_is_explained(world, ann):
    script(world, BOARD, Reply("here", document=Document("game.txt", "#617")))
    ann = ann.at(world.channel_without("attach_files"))
    board, export = await ann.slash("/board"), await ann.slash("/export")
    assert (board.content, board.attachments, labels(board)) == ("board\nin words", [], ["Go"])
    assert "Attach Files" in export.content


@pytest.mark.parametrize(("status", "kind"), [(403, "forbidden"), (413, "rejected")])
async def test_a_refused_picture_is_put_in_words(world, ann, counted, status, kind):
    script(world, BOARD)
    world.env.inject_error("POST", CALLBACK, status=status)
    with counted(kind):
        assert (await ann.slash("/board")).content == "board\nin words"


async def test_a_picture_that_cannot_be_drawn_is_put_in_words(world, ann):
    script(world, replace(BOARD, picture=replace(PICTURE, draw=lambda: 1 / 0)))
    assert (await ann.slash("/board")).content == "board\nin words"


@pytest.mark.parametrize(
    ("status", "kind"), [(400, "rejected"), (429, "rate_limited"), (503, "outage")]
)
async def test_a_reply_that_discord_fails_becomes_an_apology(world, ann, counted, status, kind):
    script(world, Reply("lost"))
    world.env.inject_error("POST", CALLBACK, status=status)
    with counted(kind):
        apology = await ann.slash("/board")
    assert "/board" in apology.content
    assert apology.flags.ephemeral


async def test_a_fault_of_ours_in_answering_a_tap_becomes_an_apology(world, ann):
    script(world, BOARD, Reply("too wide", buttons=[GO[0] * 6]))
    assert "/board" in (await ann.tap(await ann.slash("/board"), "Go")).content


async def test_a_reply_after_the_tokens_fifteen_minutes_is_counted_and_dropped(world, ann, counted):
    found = asyncio.Event()

    async def search(request):
        await world.env.external_wait(found.wait(), reason="the solver")
        return BOARD

    world.app.script = search
    assert (await ann.start("/hint")).acknowledged
    await world.env.advance_time(16 * 60)
    found.set()
    with counted("expired"):
        await world.env.settle()
    assert "board" not in texts(ann)


async def test_an_interaction_that_has_expired_is_counted_and_not_tried_again(world, ann, counted):
    script(world, BOARD)
    world.env.inject_error("POST", CALLBACK, status=404, code=10062)
    with counted("expired"):
        await ann.start("/board")
    assert len(world.calls("POST", "/callback")) == 1


async def test_a_secret_stays_one_after_another_process_has_deferred_in_public(
    world, ann, bob, counted
):
    async def twin_defers(request):
        asked = world.env.backend.interactions[int(request.id)]
        route = discord.http.Route("POST", f"/interactions/{asked.id}/{asked.token}/callback")
        await world.env.bot.http.request(route, json={"type": 5})
        return Reply("secret", private=True)

    world.app.script = twin_defers
    with counted("already_answered"):
        await ann.slash("/board")
    assert (texts(ann), texts(bob)) == (["secret"], [])


async def test_a_board_deleted_under_a_tap_is_sent_anew(world, ann, counted):
    script(world, BOARD)
    board = await ann.slash("/board")

    async def deleted_meanwhile(request):
        world.env.backend.delete_message(world.channel.id, board.id)
        return replace(BOARD, text="moved", placement=Placement.REPLACE)

    world.app.script = deleted_meanwhile
    with counted("gone"):
        await ann.tap(board, "Go")
    assert texts(ann) == ["moved"]


async def test_as_a_guest_the_bot_speaks_only_through_the_interaction(world, ann):
    world.payload = USER_INSTALL
    script(world, BOARD, BOARD)
    await ann.slash("/board")
    await ann.slash("/board")
    assert texts(ann) == ["board", "board"]
    assert not [call for call in world.env.http_requests if call.path.startswith("/channels")]


async def test_a_board_that_a_server_forced_to_be_ephemeral_is_edited_in_place(world, ann):
    world.payload = USER_INSTALL
    denied = discord.PermissionOverwrite(use_external_apps=False)
    ann = ann.at(world.server.create_text_channel("hush", overwrites={ann.actor: denied}))
    moved = replace(BOARD, text="moved", placement=Placement.REPLACE)
    script(world, replace(BOARD, private=True), moved)
    await ann.tap(await ann.slash("/board"), "Go")
    assert texts(ann) == ["moved"]
