from dataclasses import replace

import discord
import pytest

from bot.messages import Button, ChatGone, Picture, Reply, Room, Undelivered

PICTURE = Picture(lambda: b"drawn", "table.png", lambda: "alt text", lambda: "in words")
POST = Reply("Today", buttons=[[Button("Play", "play")]], picture=PICTURE)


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
        (400, 50083, "rejected", Undelivered),
        (502, 0, "outage", discord.HTTPException),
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
