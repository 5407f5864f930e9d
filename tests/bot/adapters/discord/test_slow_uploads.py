"""A first response whose picture takes longer to upload than Discord waits."""

import asyncio
from dataclasses import replace
from unittest.mock import AsyncMock

import discord
import pytest
from simcord.http.client import FakeWebhookAdapter

from bot.adapters.discord import responder
from bot.messages import Placement, Reply
from tests.bot.adapters.discord.loopback import running, until
from tests.bot.adapters.discord.scripts import BOARD, GO, script, texts


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """So that the upload always starts before the timer defers."""
    monkeypatch.setattr(responder, "DEFER_AFTER", 2.9)


@pytest.fixture(params=["too late", "answer is late", "repeated after an error"])
def fault(request):
    return request.param


@pytest.fixture
def upload(world, monkeypatch):
    """Gives a function that does an action while uploads in first responses suffer a fault."""
    send = FakeWebhookAdapter.request

    async def upload(action, fault):
        finished = asyncio.Event()

        async def slowly(adapter, route, session, **parts):
            if not (parts.get("files") and route.url.endswith("/callback")):
                return await send(adapter, route, session, **parts)
            if fault == "another process defers":
                await send(adapter, route, session, payload={"type": 6})
            elif fault != "too late":
                await send(adapter, route, session, **parts)
            if fault != "repeated after an error":
                await world.env.external_wait(finished.wait(), reason="the upload")
            return await send(adapter, route, session, **parts)

        monkeypatch.setattr(FakeWebhookAdapter, "request", slowly)
        result = await action
        await world.env.advance_time(10)
        finished.set()
        await world.env.settle()
        monkeypatch.setattr(FakeWebhookAdapter, "request", send)
        assert result.acknowledged

    return upload


@pytest.mark.parametrize("private", [False, True])
async def test_a_command_gets_exactly_one_board(world, ann, bob, upload, fault, private):
    script(world, replace(BOARD, private=private))
    await upload(ann.start("/board"), fault)
    assert (texts(ann), texts(bob)) == (["board"], [] if private else ["board"])
    assert len(ann.sees()[0].attachments) == 1


@pytest.mark.parametrize(
    ("placement", "private", "ann_sees", "bob_sees"),
    [
        (Placement.REPLACE, False, ["board"], ["board"]),
        (Placement.NEW, False, ["old", "board"], ["old", "board"]),
        (Placement.NEW, True, ["old", "board"], ["old"]),
    ],
)
async def test_a_tap_gets_exactly_one_board(
    world, ann, bob, upload, fault, placement, private, ann_sees, bob_sees
):
    script(world, Reply("old", buttons=GO), replace(BOARD, placement=placement, private=private))
    await upload(ann.start_tap(await ann.slash("/board"), "Go"), fault)
    assert (texts(ann), texts(bob)) == (ann_sees, bob_sees)
    assert len(ann.sees()[-1].attachments) == 1


async def test_a_deferral_by_another_process_is_not_taken_for_the_upload(world, ann, bob, upload):
    script(world, Reply("table", buttons=GO), replace(BOARD, private=True))
    await upload(ann.start_tap(await ann.slash("/board"), "Go"), "another process defers")
    assert (texts(ann), texts(bob)) == (["table", "board"], ["table"])


async def test_the_deferral_has_the_boards_own_audience(world, ann, upload, monkeypatch):
    monkeypatch.setattr(responder, "DEFER_AFTER", 2.0)
    monkeypatch.setattr(responder, "UPLOAD_TIMEOUT", 2.5)
    world.app.is_private = AsyncMock(return_value=False)
    script(world, replace(BOARD, private=True))
    await upload(ann.start("/board"), "too late")
    ephemeral = discord.MessageFlags(ephemeral=True).value
    assert [call.json.get("data") for call in world.deferrals] == [{"flags": ephemeral}]


@pytest.mark.usefixtures("ann_is_stored")
async def test_the_board_is_still_removed_by_the_next(world, ann, upload, fault):
    script(world, BOARD, replace(BOARD, text="next"))
    await upload(ann.start("/board"), fault)
    await ann.slash("/board")
    assert texts(ann) == ["next"]


async def test_over_real_http_the_deferral_does_not_wait_behind_the_upload(app, service):
    async def board(request):
        return BOARD

    app.script, service.stall_uploads = board, True
    async with running(app) as bot:
        await until(lambda: bot.connected)
        await service.send_command("board")
        await until(lambda: service.edits)
    deferral = discord.InteractionResponseType.deferred_channel_message.value
    assert (service.stalled, service.answers) == (1, [{"type": deferral}])
    assert [(each["content"], len(each["attachments"])) for each in service.edits] == [("board", 1)]
