"""Greets a group that has just added the bot."""

from typing import NamedTuple

from bot.jobs.handler import Attempt, Handler, Post, in_one_commit
from bot.locales import translator
from bot.messages import Room
from bot.records.games import Origin
from bot.records.groups import find_group
from bot.store.transaction import Transaction
from bot.views.guide import hello


class Greeting(NamedTuple):
    #: Where the bot may speak.
    channel: str
    #: That of the group, or of whoever added the bot.
    locale: str | None


@in_one_commit
async def _greet(attempt: Attempt, tx: Transaction) -> Post | None:
    found, (channel, locale) = await find_group(tx, attempt.id.subject), Greeting(**attempt.details)
    if found is None or found[0].removed or not found[0].allows(channel, ""):
        return None
    group, address = found
    reply = hello(translator(group.language or locale), Origin(group=group.id, channel=channel))
    return Post(Room(address.chat, channel), reply)


HANDLER = Handler(_greet, attempts=3)
