"""What the worker needs to know about a kind of job."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Any, TypeVar

from bot.backoff import Backoff
from bot.games.actor import Actor
from bot.games.services import Services
from bot.jobs.pictures import Painter
from bot.messages import Courier, Reply, Room, Undelivered
from bot.records.jobs import JobId
from bot.records.players import Player
from bot.store.transaction import Transaction, atomically

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Attempt:
    """One run of a job."""

    services: Services
    couriers: Mapping[str, Courier]
    painter: Painter
    id: JobId
    details: Mapping[str, Any]
    #: When it began or, for a `Post` that may have been sent already, when that was made.
    now: datetime

    @property
    def courier(self) -> Courier:
        if self.id.platform not in self.couriers:
            raise Undelivered("the platform isn't connected")
        return self.couriers[self.id.platform]

    async def actor(self, tx: Transaction, player: str | None = None) -> Actor | None:
        """By default, the user who is the job's subject. None for one who has been forgotten."""
        player = player or f"{self.id.platform}:{self.id.subject}"
        is_known = await tx.load(Player, Player.key(player))
        return await Actor.load(self.services, tx, player) if is_known else None


def in_one_commit(
    work: Callable[[Attempt, Transaction], Awaitable[T]],
) -> Callable[[Attempt], Awaitable[T]]:
    return lambda attempt: atomically(attempt.services.store, partial(work, attempt))


@dataclass(frozen=True, slots=True)
class Post:
    """A message that must not go twice. The worker sends it: see `bot.jobs.wire`."""

    #: A group's room, or a user's id for their direct chat.
    to: Room | str
    reply: Reply
    #: Is given the message's id, which is empty in a direct chat, in the commit that ends the job.
    on_arrival: Callable[[str, Transaction], Awaitable[None]] | None = None


async def _done(attempt: Attempt, tx: Transaction, _: bool) -> datetime | None:
    return None


@dataclass(frozen=True, slots=True)
class Handler:
    """Each function returns when the job is next due, or None if it is done."""

    #: It may be cut short and run again, so a new message is returned as a `Post`, not sent.
    #: Raises `ChatGone` to give up at once, or anything else to be tried again.
    run: Callable[[Attempt], Awaitable[Post | datetime | None]]
    attempts: int
    backoff: Backoff = Backoff.doubling(5, 300)  # noqa: RUF009 - it is frozen
    #: Its `Post` isn't to be sent again. The flag says whether it is known to have arrived.
    sent: Callable[[Attempt, Transaction, bool], Awaitable[datetime | None]] = _done
    #: The flag says whether the chat is gone.
    give_up: Callable[[Attempt, Transaction, bool], Awaitable[datetime | None]] = _done
    #: The least time from one run to the next.
    rest: timedelta | None = None
    #: A player who waits for it hears of a failure, and decides whether to try again.
    asker_retries: bool = False
    #: It makes room, so a store that is full is to let it run.
    frees: bool = False
