"""What the worker needs to know about a kind of job."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from bot.backoff import Backoff
from bot.games.services import Services
from bot.messages import Courier, Undelivered
from bot.records.jobs import JobId
from bot.store.transaction import Transaction, atomically


@dataclass(frozen=True, slots=True)
class Attempt:
    """One run of a job."""

    services: Services
    couriers: Mapping[str, Courier]
    id: JobId
    details: Mapping[str, Any]

    @property
    def courier(self) -> Courier:
        if self.id.platform not in self.couriers:
            raise Undelivered("the platform isn't connected")
        return self.couriers[self.id.platform]

    @asynccontextmanager
    async def if_undelivered(
        self, unmark: Callable[["Attempt", Transaction], Awaitable[None]]
    ) -> AsyncIterator[None]:
        """For sending a message that is marked as sent beforehand, so that it never goes twice.

        The mark is taken back when the platform certainly didn't take the message. Where that
        can't be known it stands: people forgive a missing message sooner than a doubled one.
        """
        try:
            yield
        except Undelivered:
            await atomically(self.services.store, partial(unmark, self))
            raise


async def _drop(attempt: Attempt, tx: Transaction, chat_gone: bool) -> datetime | None:
    return None


@dataclass(frozen=True, slots=True)
class Handler:
    """Both functions return when the job is next due, or None if it is done."""

    #: Raises `Undelivered` to be tried again, or `ChatGone` to give up at once.
    run: Callable[[Attempt], Awaitable[datetime | None]]
    attempts: int
    backoff: Backoff = Backoff.doubling(5, 300)  # noqa: RUF009 - it is frozen
    give_up: Callable[[Attempt, Transaction, bool], Awaitable[datetime | None]] = _drop
    #: The least time from one run to the next.
    rest: timedelta | None = None
    #: False where a second run would send a second message. It is then tried again only if the
    #: first certainly didn't arrive.
    repeatable: bool = True
    #: It makes room, so a store that is full is to let it run.
    frees: bool = False
