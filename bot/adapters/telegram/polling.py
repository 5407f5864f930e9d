"""Updates by long polling, which needs no public address."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any

from bot.adapters.telegram.connection import WANTED_UPDATES, Connection
from bot.adapters.telegram.faults import best_effort
from bot.adapters.telegram.inbox import Inbox, Taken

POLL_SECONDS = 25
#: The next poll tells Telegram to forget a batch, so it waits this long for the batch to be played.
PLAY_SECONDS = 0.03
CONFIRM_SECONDS = 1
#: An offset is forgotten after a day's worth of empty polls.
IDLE_POLLS = 24 * 3600 // POLL_SECONDS


async def poll(connection: Connection, inbox: Inbox) -> None:
    """Feed the inbox until cancelled."""
    offset: int | None = None
    idle_polls = 0
    batch: list[Taken] = []

    async def fetch(*, at_once: bool) -> list[dict[str, Any]]:
        updates = await connection.client.get_raw_updates(
            0 if at_once else POLL_SECONDS, offset=offset, allowed_updates=WANTED_UPDATES
        )
        for taken in batch:
            taken.confirmed.set_result(True)
        return updates

    await connection.retry(connection.client.delete_webhook)
    try:
        while True:
            await inbox.secure(batch, PLAY_SECONDS)
            await inbox.vacancy()
            # Only an answer shows that the offset arrived, and a refusal may be waiting for that.
            in_doubt = any(taken.unsaved or not taken.decided.done() for taken in batch)
            updates = await connection.retry(partial(fetch, at_once=in_doubt))
            idle_polls = 0 if updates else idle_polls + 1
            batch = [inbox.accept(update) for update in updates]
            # An offset confirms all below it, and ids start afresh after an idle week.
            if updates or idle_polls > IDLE_POLLS:
                offset = max((update["update_id"] + 1 for update in updates), default=None)
    except asyncio.CancelledError:
        if batch:
            with suppress(TimeoutError), best_effort():
                async with asyncio.timeout(CONFIRM_SECONDS):
                    await inbox.secure(batch, PLAY_SECONDS)
                    await fetch(at_once=True)
        raise
