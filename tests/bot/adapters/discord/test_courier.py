import asyncio
from dataclasses import replace
from datetime import timedelta
from unittest.mock import AsyncMock

import aiohttp
import pytest

from bot.adapters.discord.client import Client
from bot.messages import Button, ChatGone, Picture, Reply, Request, Room, Undelivered
from tests.bot.adapters.discord.loopback import TOKEN, until
from tests.bot.adapters.discord.world import ONE_SHARD
from tests.processes import SECONDS

PICTURE = Picture(lambda: b"drawn", "table.png", lambda: "alt text", lambda: "in words")
POST = Reply("Today", buttons=[[Button("Play", "play")]], picture=PICTURE)
#: One of the two kinds of reset after which discord.py repeats a call.
WINDOWS_RESET = 10054


def room_of(channel):
    return Room(str(channel.guild.id), str(channel.id))


async def test_a_post_can_be_edited(world):
    courier, room = world.env.bot.courier, room_of(world.channel)
    await courier.post(room, POST)
    await courier.edit(room, str(world.channel.last_message.id), replace(POST, text="Later"))
    (message,) = world.channel.history()
    assert (message.content, len(message.attachments)) == ("Later", 1)


async def test_a_forbidden_picture_is_put_in_words(world, counted):
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    with counted("forbidden"):
        await world.env.bot.courier.post(room_of(world.channel), POST)
    assert world.channel.last_message.content == "Today\nin words"


@pytest.mark.parametrize(
    ("status", "code", "kind", "outcome"),
    [
        (404, 10003, "gone", ChatGone),
        (403, 50001, "gone", ChatGone),
        (403, 50013, "forbidden", Undelivered),
        (429, 0, "rate_limited", Undelivered),
        (400, 50083, "archived", Undelivered),
        (403, 40004, "rate_limited", Undelivered),
        (400, 50035, "rejected", Undelivered),
        (502, 0, "outage", OSError),
    ],
)
async def test_a_failed_post_says_what_is_known(world, counted, status, code, kind, outcome):
    world.env.inject_error("POST", "/channels/*/messages", status=status, code=code, times=None)
    with counted(kind), pytest.raises(outcome) as raised:
        await world.env.bot.courier.post(room_of(world.channel), POST)
    assert raised.type is outcome


async def test_editing_a_deleted_message_says_that_it_is_gone(world):
    with pytest.raises(ChatGone):
        await world.env.bot.courier.edit(room_of(world.channel), "1", POST)


@pytest.fixture
async def courier(app, service):
    """Over real HTTP, where discord.py repeats a call that met a server error."""
    async with Client(app, ONE_SHARD) as client:
        await client.login(TOKEN)
        yield client.courier


async def test_a_post_that_is_repeated_after_a_server_error_arrives_once(courier, service):
    service.post_errors = [(True, 502, 0)]
    await courier.post(Room("1", "9"), POST)
    assert len(service.posts) == 1


@pytest.mark.parametrize(
    "errors",
    [
        [(True, 503, 0)],
        [(True, None, 0)],
        [(True, 502, 0), (False, 429, 0)],
        [(True, 502, 0), (False, 403, 50013)],
    ],
    ids=["outage", "cut off", "outage then rate limit", "outage then refusal"],
)
async def test_a_post_that_may_have_arrived_is_not_called_undelivered(courier, service, errors):
    service.post_errors = list(errors)
    with pytest.raises(OSError, match="may have arrived"):
        await courier.post(Room("1", "9"), POST)
    assert len(service.posts) == 1


async def test_a_refusal_after_a_reset_is_not_called_undelivered(courier, service, monkeypatch):
    start = aiohttp.ClientResponse.start

    async def reset(response, connection):
        monkeypatch.setattr(aiohttp.ClientResponse, "start", start)
        await start(response, connection)
        raise OSError(WINDOWS_RESET, "Connection reset by peer")

    monkeypatch.setattr(aiohttp.ClientResponse, "start", reset)
    service.post_errors = [(True, 200, 0), (False, 429, 0)]
    with pytest.raises(OSError, match="may have arrived"):
        await courier.post(Room("1", "9"), POST)
    assert not service.post_errors


async def test_a_post_for_which_no_connection_is_made_is_undelivered(courier, service):
    await service.server.close()
    with pytest.raises(Undelivered, match="unreachable"):
        await courier.post(Room("1", "9"), POST)


@pytest.mark.parametrize(
    "errors",
    [[(False, 429, 0)], [(True, 503, 0)], [(True, 502, 0), (False, 429, 0)]],
    ids=["refused", "unknown", "unknown then refused"],
)
async def test_a_daily_post_is_sent_again_only_if_it_certainly_did_not_arrive(
    app, clock, courier, service, compiled_solver, errors
):
    admin, room = AsyncMock(return_value=True), Room("1", "9")
    await app.handle(
        Request("discord", "7", "Ada", text="/admin daily 13:00 UTC", room=room, is_admin=admin)
    )
    service.post_errors = list(errors)
    async with app.delivering("discord", courier):
        for _ in range(3):
            clock.now += timedelta(hours=1)
            await app.deliver_due("discord")
    assert (len(service.posts), service.post_errors) == (1, [])


async def give_up_on_a_question(courier, caplog):
    asking = asyncio.create_task(courier.is_member("1", "7"))
    await until(lambda: "Global rate limit has been hit" in caplog.text)
    asking.cancel()
    await asyncio.wait([asking])


async def test_a_question_given_up_in_a_global_rate_limit_stops_no_later_call(
    courier, service, caplog
):
    service.global_limits = [0.1]
    await give_up_on_a_question(courier, caplog)
    await asyncio.wait_for(courier.post(Room("1", "9"), POST), SECONDS)
    assert len(service.posts) == 1


async def test_unanswered_questions_do_not_pile_up(courier, service, caplog, monkeypatch):
    monkeypatch.setattr("bot.adapters.discord.courier.MOST_QUESTIONS", 1)
    service.global_limits = [3600]
    await give_up_on_a_question(courier, caplog)
    with pytest.raises(Undelivered):
        await courier.is_member("1", "8")
    assert service.questions == 1
