"""Replies made up by a test, in place of the app's."""

import asyncio

from bot.messages import Button, Picture, Reply, Shown

GO = [[Button("Go", "go")]]
PICTURE = Picture(lambda: b"drawn", "board.png", lambda: "alt text", lambda: "in words")
BOARD = Reply("board", buttons=GO, picture=PICTURE, shown=Shown(None, 1, 0, "playing"))


def script(world, *replies, late=False):
    """`late` holds each reply back until its interaction is deferred."""
    waiting = list(replies)
    deferred_before = len(world.deferrals)

    async def handle(request):
        while late and len(world.deferrals) == deferred_before:  # noqa: ASYNC110
            await asyncio.sleep(0.005)
        return waiting.pop(0)

    world.app.script = handle


def texts(person):
    return [message.content for message in person.sees()]
