"""One run of a job that has been claimed: the work under its lease, and then its outcome."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from functools import partial
from typing import Any, TypeVar

from bot import metrics
from bot.jobs import queue
from bot.jobs.handler import Attempt, Handler, Post
from bot.jobs.queue import Claim
from bot.jobs.wire import Postponed, Sending
from bot.messages import ChatGone, Undelivered
from bot.records.jobs import Ending
from bot.store.base import StoreAway
from bot.store.record import NewerFormat
from bot.store.transaction import Transaction, atomically

T = TypeVar("T")

RENEW_SECONDS = queue.LEASE.total_seconds() / 3
#: A call that has had no answer for this long is given up, so that it frees its place.
_LONGEST_CALL = 45
#: A message that may have been sent must go again while the platform remembers its nonce.
_REPEAT_WITHIN = 15
#: How long a stop waits for a message that is on the wire. Telegram's calls end within this.
LAST_SECONDS = 21
_REPORT_AGAIN_SECONDS = 0.5

log = logging.getLogger(__name__)


class Halt:
    """How far a stop has come, for one run."""

    def __init__(self) -> None:
        #: No new message is to go on the wire.
        self.is_near = False
        #: Gives the `time.monotonic` by which the run must be over.
        self.deadline: asyncio.Future[float] = asyncio.get_running_loop().create_future()

    def now(self) -> None:
        self.is_near = True
        if not self.deadline.done():
            self.deadline.set_result(time.monotonic() + LAST_SECONDS)

    @property
    def seconds_left(self) -> float:
        return self.deadline.result() - time.monotonic() if self.deadline.done() else float("inf")


class Run:
    def __init__(
        self, handler: Handler, attempt: Attempt, claim: Claim, wire: Sending, halt: Halt
    ) -> None:
        self._handler = handler
        self._attempt = attempt
        self._claim = claim
        self._wire = wire
        self._halt = halt
        self._outcome: Post | datetime | Exception | None = None
        self._message = ""

    async def complete(self, *, is_awaited: bool) -> Ending:
        """`is_awaited` if a player will hear how it went. Raises `StoreAway` or `NewerFormat`."""
        kind = self._claim.id.kind
        attempts = 1 if is_awaited and self._handler.asker_retries else self._handler.attempts
        try:
            await self._do(attempts)
            self._wire.note_outcome(self._outcome if isinstance(self._outcome, Exception) else None)
            ending = await self._report(attempts)
        finally:
            await self._wire.close()
        metrics.JOBS.labels(kind, ending).inc()
        if ending is Ending.GIVEN_UP:
            log.warning("Gave up on a %s job after %d tries", kind, self._claim.failures + 1)
        elif ending is Ending.LOST:
            log.warning("A %s message may have been lost as it was sent; it isn't repeated", kind)
        return ending

    async def _do(self, attempts: int) -> None:
        try:
            if self._claim.maybe_sent and not self._wire.can_repeat:
                raise Undelivered("it may have been sent already")
            if self._claim.failures >= attempts:
                raise OSError("its last run never reported back")
            await self._under_lease()
        except Exception as error:
            self._outcome = error
            if not isinstance(error, Undelivered):
                is_bug = not isinstance(error, OSError | StoreAway | NewerFormat)
                reason = type(error).__name__ if is_bug else error
                log.warning("A %s job failed: %s", self._claim.id.kind, reason, exc_info=is_bug)

    async def _work(self) -> None:
        outcome = await self._handler.run(self._attempt)
        if isinstance(outcome, Post):
            self._message = await self._wire.send(outcome)
        self._outcome = outcome

    async def _under_lease(self) -> None:
        """Keep renewing the lease, and stop the work before anyone else can take it.

        A call on the wire goes on all the same: its mark keeps others from sending it.
        """
        task, halt, missed = asyncio.create_task(self._work()), self._halt, 0
        try:
            while True:
                news: list[asyncio.Future[Any]] = [] if halt.deadline.done() else [halt.deadline]
                seconds = min(RENEW_SECONDS, halt.seconds_left)
                await asyncio.wait([task, *news], timeout=seconds, return_when="FIRST_COMPLETED")
                if not (task.done() or halt.deadline.done()):
                    missed = await self._renew(missed)
                if task.done():
                    return task.result()
                if (since := self._wire.since) is not None:
                    if time.monotonic() - since > _LONGEST_CALL or halt.seconds_left <= 0:
                        raise OSError("the platform didn't answer")
                elif halt.deadline.done():
                    raise Undelivered("the bot is stopping")
                elif missed > 1:
                    raise OSError("its lease was lost")
        finally:
            self._wire.call_off()
            task.cancel()

    async def _renew(self, missed: int) -> int:
        """Returns how many renewals in a row have been missed. Two cost the lease."""
        now = self._attempt.services.clock()
        try:
            return 0 if await self._store(partial(queue.renew, claim=self._claim, now=now)) else 2
        except StoreAway:
            return missed + 1

    async def _report(self, attempts: int) -> Ending:
        """Only this process knows what became of a marked message, so it outwaits an outage."""
        while True:
            try:
                return await self._store(partial(self._settle, attempts))
            except StoreAway:
                if self._wire.since is None or self._halt.seconds_left <= 0:
                    raise
            await asyncio.sleep(_REPORT_AGAIN_SECONDS)

    async def _settle(self, attempts: int, tx: Transaction) -> Ending:
        handler, claim, outcome = self._handler, self._claim, self._outcome
        if isinstance(outcome, Post) and outcome.on_arrival:
            await outcome.on_arrival(self._message, tx)
        if not await queue.held(tx, claim):
            return Ending.OVERTAKEN
        if isinstance(outcome, Exception):
            return await self._settle_failure(outcome, attempts, tx)
        if isinstance(outcome, Post):
            outcome = await handler.sent(self._attempt, tx, True)
        rest_until = self._attempt.services.clock() + handler.rest if handler.rest else None
        await queue.finish(tx, claim, outcome, rest_until)
        return Ending.DONE

    async def _settle_failure(self, error: Exception, attempts: int, tx: Transaction) -> Ending:
        handler, attempt, claim = self._handler, self._attempt, self._claim
        now, failures = attempt.services.clock(), claim.failures + 1
        is_unsure = self._wire.is_marked and not isinstance(error, Undelivered)
        maybe_sent = attempt.now if is_unsure else claim.maybe_sent
        is_gone = isinstance(error, ChatGone)
        may_go_on = not is_gone and (maybe_sent is None or self._wire.can_repeat)
        if may_go_on and self._halt.is_near:
            queue.release(tx, claim, now, claim.failures, maybe_sent)
            return Ending.HANDED_BACK
        if isinstance(error, Postponed):
            queue.release(tx, claim, error.until, claim.failures, maybe_sent)
            return Ending.RETRIED
        if may_go_on and failures < attempts:
            seconds = handler.backoff.after(failures)
            until = now + timedelta(seconds=min(seconds, _REPEAT_WITHIN) if maybe_sent else seconds)
            queue.release(tx, claim, until, failures, maybe_sent)
            return Ending.RETRIED
        if maybe_sent and not is_gone:
            await queue.finish(tx, claim, await handler.sent(attempt, tx, False))
            return Ending.LOST
        await queue.finish(tx, claim, await handler.give_up(attempt, tx, is_gone))
        return Ending.GIVEN_UP

    async def _store(self, work: Callable[[Transaction], Awaitable[T]]) -> T:
        # What is known of a marked message must not be lost to a store that has filled up.
        is_needed = self._handler.frees or self._wire.since is not None
        return await atomically(self._attempt.services.store, work, even_if_full=is_needed)
