"""Time passing for a running bot, with dailies that need no solver."""

import asyncio
import json
from datetime import timedelta

from bot.records.jobs import Kind, live_queue
from bot.records.players import Player
from bot.store.base import Change
from bot.store.transaction import Transaction
from tests.bot.adapters.at_the_page import AtThePage
from tests.processes import SECONDS

DEAL = 12642
LINE = (
    "23 42 4a 5b 5c 52 53 b2 62 56 45x1 43 42 25 8b 87 35 83 8d 72 24x3 38x2 63 6a 68 a6 1a 12 81 "
    "8h 28x2 2a 27 32x3 3b 7h 7d 14"
)
RULES = "How to play"
JOINED = "now sees your name"
OUTSIDE = "for those who are in it"


class Days:
    def __init__(self, bots, bot):
        self._bots, self.bot = bots, bot

    async def deal(self, ahead=0):
        """Store today's daily, as the day before would have."""
        day = self._bots.now.date() + timedelta(days=ahead)
        challenge = {
            "id": f"d{day:%Y%m%d}",
            "start": {"deal": DEAL, "cells": 4, "autoplay": True},
            "par": 38,
            "proven": False,
            "opens": f"{day}T00:00:00Z",
            "closes": f"{day + timedelta(days=1)}T00:00:00Z",
            "secret": True,
        }
        record = {"v": 2, "challenge": challenge, "line": LINE}
        await self.put({f"challenge:{challenge['id']}": record})

    async def put(self, records):
        values = {key: json.dumps(record).encode() for key, record in records.items()}
        await self.bot.store.commit(Change(put=values))

    async def later(self, **time):
        # A list of requests that are owed an answer would seem to be a dead process's.
        async with asyncio.timeout(SECONDS):
            while await self._is_owing():  # noqa: ASYNC110
                await asyncio.sleep(0.005)
        self._bots.now += timedelta(**time)
        await self.deal()
        await self.bot.app.deliver_due("telegram")

    async def _is_owing(self):
        jobs = await self.bot.store.top(live_queue("telegram"), 100)
        return any(job.member.startswith(Kind.UNANSWERED) for job in jobs)

    async def win(self, person):
        """Today's daily, in the direct chat."""
        await person.say("/daily")
        won = await person.say(f"/move {LINE}")
        assert "You won!" in won.text
        return won

    async def ranked_in(self, chat, *people):
        """Each wins the daily and deals in the group."""
        for person in people:
            await self.win(person)
            await person.say("/new 1", chat)

    async def groups_of(self, person):
        [player] = await Transaction(self.bot.store).peek(Player, f"player:telegram:{person.id}")
        return player.groups if player else []

    async def page(self, person, message):
        """Open the touch table from a group's message, by way of the direct chat."""
        offer = await person.follow(message, "Touch table")
        [link] = offer.marked("text_link")
        return await AtThePage.by_link(self.bot.app, link)


async def ranked(reader, chat, period="all", **details):
    """Which of the usual names the group's rankings show."""
    return names_in(await reader.say(f"/top {period}", chat, **details))


def names_in(message):
    return [name for name in ("Ann", "Bob", "Cy") if name in message.text]


async def sent(person, chat, **details):
    """Wait until all that was on its way to a chat has arrived, and the bot has noted it."""
    last = person.send("/rules", chat, **details)["message"]["message_id"]
    answers = person.telegram.until(
        lambda: [m for m in chat.from_bot if m.id > last and m.text.startswith(RULES)]
    )
    del chat.messages[(await answers)[0].id]
