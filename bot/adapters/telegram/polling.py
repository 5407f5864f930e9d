"""Updates by long polling, which needs no public address."""

import asyncio
from contextlib import suppress
from typing import Any

from bot.adapters.telegram.faults import best_effort
from bot.adapters.telegram.inbox import Inbox
from bot.adapters.telegram.link import WANTED_UPDATES, Link

POLL_SECONDS = 25
CONFIRM_SECONDS = 1
#: An offset is forgotten after a day's worth of empty polls.
IDLE_POLLS = 24 * 3600 // POLL_SECONDS


async def poll(link: Link, inbox: Inbox) -> None:
    """Feed the inbox until cancelled."""
    offset: int | None = None
    idle_polls = 0

    async def fetch(wait: int = POLL_SECONDS) -> list[dict[str, Any]]:
        return await link.client.get_raw_updates(
            wait, offset=offset, allowed_updates=WANTED_UPDATES
        )

    await link.insist(link.client.delete_webhook)
    try:
        while True:
            updates = await link.insist(fetch)
            idle_polls = 0 if updates else idle_polls + 1
            # An offset confirms all below it, and ids start afresh after an idle week.
            if updates or idle_polls > IDLE_POLLS:
                offset = None
            for update in updates:
                await inbox.vacancy()
                inbox.accept(update)
                offset = max(offset or 0, update["update_id"] + 1)
    except asyncio.CancelledError:
        if offset is not None:
            with suppress(TimeoutError), best_effort():
                await asyncio.wait_for(fetch(wait=0), CONFIRM_SECONDS)
        raise
