"""Sends a message that must not go twice, so that a crash can lose only the few being sent.

No platform says whether a call whose answer was never heard had its effect. So the job's lease is
marked just before the call, and a job that is found with the mark isn't sent again: people forgive
a missing message sooner than a doubled one. Until then the message is only waiting, and whoever
takes the job over sends it.
"""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from datetime import datetime, timedelta
from functools import partial
from hashlib import blake2s

from bot.backoff import Backoff
from bot.jobs import queue
from bot.jobs.handler import Attempt, Post
from bot.jobs.queue import Claim
from bot.messages import DirectCourier, Undelivered, WireCourier
from bot.records.jobs import JobId
from bot.store.base import StoreAway
from bot.store.transaction import Transaction, atomically

#: The most messages that a process has marked at once, and so the most that its death can lose.
MOST_ON_THE_WIRE = 4
#: After so many calls in a row with no answer. One alone is no sign of an outage.
_PAUSES = Backoff((0, 5, 15, 30, 60, 120, 300))


class Postponed(Undelivered):
    """Its platform is failing, so the message is safer waiting."""

    def __init__(self, until: datetime) -> None:
        super().__init__("the platform is failing")
        self.until = until


class Outages:
    """Each call in an outage may lose its message, so only one is let through after each pause."""

    def __init__(self) -> None:
        self._unanswered = Counter[str]()
        self._paused: dict[str, datetime] = {}

    def is_paused(self, platform: str, now: datetime) -> bool:
        return now < self._paused.get(platform, now)

    def let_through(self, platform: str, now: datetime) -> None:
        """Raises `Postponed`."""
        if self.is_paused(platform, now):
            raise Postponed(self._paused[platform])
        self._pause(platform, now)

    def note(self, platform: str, now: datetime, *, is_answered: bool) -> None:
        self._unanswered[platform] = 0 if is_answered else self._unanswered[platform] + 1
        self._pause(platform, now)

    def _pause(self, platform: str, now: datetime) -> None:
        if seconds := _PAUSES.after(self._unanswered[platform]):
            self._paused[platform] = now + timedelta(seconds=seconds)
        else:
            self._paused.pop(platform, None)


class Places:
    """The places on the wire. No platform can fill them all, nor one queue keep another out."""

    def __init__(self) -> None:
        self._all = asyncio.Semaphore(MOST_ON_THE_WIRE)
        self._shares = defaultdict[str, asyncio.Semaphore](
            lambda: asyncio.Semaphore(MOST_ON_THE_WIRE - 1)
        )
        #: Messages that wait for a place, by queue.
        self.waiting = Counter[str]()
        self.outages = Outages()

    async def take(self, job: JobId) -> AsyncExitStack:
        """Closing the result gives the place back."""
        self.waiting[job.queue] += 1
        try:
            async with AsyncExitStack() as place:
                for limit in (self._shares[job.queue], self._shares[job.platform], self._all):
                    await place.enter_async_context(limit)
                return place.pop_all()
        finally:
            self.waiting[job.queue] -= 1


class Sending:
    """One run's `Wire`. It keeps its place until it is closed, once the outcome is stored."""

    def __init__(
        self, attempt: Attempt, claim: Claim, places: Places, is_stopping: Callable[[], bool]
    ) -> None:
        self._attempt = attempt
        self._claim = claim
        self._places = places
        self._is_stopping = is_stopping
        self._place: AsyncExitStack | None = None
        self._is_closed = False
        self.nonce = blake2s(f"{claim.id} {attempt.now}".encode(), digest_size=12).hexdigest()
        #: When it took its place, by `time.monotonic`. None while it has none.
        self.since: float | None = None
        #: Whether a call may have been made in this run.
        self.is_marked = False

    @property
    def can_repeat(self) -> bool:
        """Whether the platform would still drop a second copy."""
        attempt = self._attempt
        courier = attempt.couriers.get(attempt.id.platform)
        age = abs(attempt.services.clock() - attempt.now)
        has_nonce = isinstance(courier, WireCourier) and age < courier.nonce_life
        return has_nonce and not self._claim.lacks_nonce

    async def send(self, post: Post) -> str:
        """Returns the message's id, empty in a direct chat. Raises as `Courier.post` does."""
        courier, to = self._attempt.courier, post.to
        if isinstance(courier, WireCourier):
            if isinstance(to, str):
                await courier.tell(to, post.reply, self)
                return ""
            return await courier.post(to, post.reply, self)
        await self.begin()
        if isinstance(to, str):
            assert isinstance(courier, DirectCourier)
            await courier.tell(to, post.reply)
            return ""
        return await courier.post(to, post.reply)

    async def begin(self) -> None:
        if self.is_marked:
            return
        place = self._place or await self._places.take(self._claim.id)
        if self._is_closed or self._is_stopping():
            await place.aclose()
            raise Undelivered("the bot is stopping")
        self._place, self.since = place, time.monotonic()
        if self._claim.maybe_sent and not self.can_repeat:
            raise Undelivered("it is too late to send it again")
        if not self._claim.maybe_sent:  # One that may have been sent has nothing left to lose.
            self._places.outages.let_through(
                self._claim.id.platform, self._attempt.services.clock()
            )
        try:
            self.is_marked = await self._mark(self._attempt.now)
        except StoreAway as away:
            raise Undelivered(str(away)) from None
        if not self.is_marked:
            raise Undelivered("another worker has the job")

    async def refused(self) -> None:
        self.is_marked = False
        # If the mark can't be taken back, the message keeps its place.
        with suppress(StoreAway):
            await self._mark(self._claim.maybe_sent)
            await self._leave_place()

    def note_outcome(self, error: Exception | None) -> None:
        if self.is_marked:
            is_answered = error is None or isinstance(error, Undelivered)
            now = self._attempt.services.clock()
            self._places.outages.note(self._claim.id.platform, now, is_answered=is_answered)

    def call_off(self) -> None:
        """No call is to begin from now on, though the courier may still hold the message."""
        self._is_closed = True

    async def close(self) -> None:
        self.call_off()
        await self._leave_place()

    async def _leave_place(self) -> None:
        place, self._place, self.since = self._place, None, None
        if place:
            await place.aclose()

    async def _mark(self, made: datetime | None) -> bool:
        return await atomically(self._attempt.services.store, partial(self._write_mark, made))

    async def _write_mark(self, made: datetime | None, tx: Transaction) -> bool:
        if lease := await queue.renew(tx, self._claim, self._attempt.services.clock()):
            lease.on_the_wire = made
        return lease is not None
