"""Runs the jobs that are due, each in a task of its own, so that a slow chat delays no other."""

import asyncio
import itertools
import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from typing import TypeVar

from bot import metrics
from bot.games.services import Services
from bot.jobs import (
    board_updates,
    chores,
    daily_post,
    daily_updates,
    queue,
    race_updates,
    reminders,
    shares,
    table_updates,
    unanswered,
    upgrade,
)
from bot.jobs.handler import Attempt, Handler
from bot.jobs.queue import Claim
from bot.messages import ChatGone, Courier, Undelivered
from bot.records.jobs import CHORES, JobId, Kind, live_queue, look_again, posts_queue
from bot.store.base import StoreAway
from bot.store.record import NewerFormat
from bot.store.transaction import Transaction, atomically

T = TypeVar("T")

HANDLERS: dict[Kind, Handler] = {
    Kind.DAILY_POST: daily_post.HANDLER,
    Kind.RACE_UPDATE: race_updates.HANDLER,
    Kind.RACE_RESULT: race_updates.RESULT,
    Kind.PROGRESS: daily_updates.REPORT,
    Kind.DAILY_UPDATE: daily_updates.HANDLER,
    Kind.TABLE_UPDATE: table_updates.HANDLER,
    Kind.BOARD_UPDATE: board_updates.HANDLER,
    Kind.REMINDER: reminders.HANDLER,
    Kind.SHARE: shares.HANDLER,
    Kind.UNANSWERED: unanswered.HANDLER,
    Kind.APOLOGY: unanswered.APOLOGY,
    Kind.NEXT_DAILY: chores.NEXT_DAILY,
    Kind.ERASE: chores.ERASE,
}

POLL_SECONDS = 1.0
#: The queues that aren't live are looked at only every so many polls, unless they are busy.
_POLLS_APART = 5
#: From each queue. Telegram takes 30 broadcasts a second, and a post must not wait long once it
#: is claimed, since a kill then loses it.
_STARTS_PER_POLL = 25
_MOST_RUNNING = 1000
RENEW_SECONDS = queue.LEASE.total_seconds() / 3
_SECONDS_TO_FINISH = 2
_LONGEST_REST = max(handler.rest or timedelta() for handler in HANDLERS.values())

log = logging.getLogger(__name__)


class Worker:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.couriers: dict[str, Courier] = {}
        self._running: dict[JobId, asyncio.Task[bool]] = {}

    def can_post(self, platform: str) -> bool:
        return platform in self.couriers

    async def keep_polling(self, platform: str) -> None:
        """Until cancelled."""
        upgraded, busy = False, True
        for poll in itertools.count():
            await asyncio.sleep(POLL_SECONDS)
            with suppress(StoreAway):
                upgraded = upgraded or await upgrade.adopt(self._services, platform)
                await self._start_due([live_queue(platform)])
                if busy or poll % _POLLS_APART == 0:
                    busy = await self._start_due([posts_queue(platform), CHORES])

    async def run_due(self, platform: str, only: Kind | None = None) -> None:
        """Run all that is due, once each, without waiting out any rest between runs."""
        queues, ran = [CHORES], set[JobId]()
        if self.can_post(platform):
            queues += [live_queue(platform), posts_queue(platform)]
        with suppress(StoreAway):
            if only is None:
                await upgrade.adopt(self._services, platform)
                await self._wait(self._running.values())
            while True:
                due = await self._due(queues, _LONGEST_REST, _MOST_RUNNING)
                if not (jobs := {job for job in due if only in (None, job.kind)} - ran):
                    return
                await self._wait([self._start(job, rested=True) for job in jobs])
                ran |= jobs

    async def run_now(self, job: JobId) -> bool:
        return await asyncio.shield(self._start(job, early=True))

    async def finish(self, platform: str | None = None) -> None:
        """Give a platform's jobs, or all of them, a moment to end. Leases cover the rest."""
        tasks = [task for job, task in self._running.items() if platform in (None, job.platform)]
        await self._wait(tasks, _SECONDS_TO_FINISH)
        for task in tasks:
            task.cancel()
        await self._wait(tasks)

    async def _start_due(self, queues: list[str]) -> bool:
        """True if there was any."""
        jobs = await self._due(queues, timedelta(), _STARTS_PER_POLL)
        for job in jobs[: max(_MOST_RUNNING - len(self._running), 0)]:
            if job in self._running:
                await self._store(partial(queue.look_again_when_free, job=job))
            else:
                self._start(job)
        return bool(jobs)

    async def _due(self, queues: list[str], ahead: timedelta, most: int) -> list[JobId]:
        store, moment = self._services.store, self._services.clock() + ahead
        return [job for name in queues for job in await queue.due(store, name, moment, most)]

    @staticmethod
    async def _wait(tasks: Iterable[asyncio.Task[bool]], seconds: float | None = None) -> None:
        if waiting := list(tasks):
            await asyncio.wait(waiting, timeout=seconds)

    def _start(self, job: JobId, **how: bool) -> asyncio.Task[bool]:
        if job not in self._running:
            self._running[job] = asyncio.create_task(self._claim_and_run(job, **how))
            self._running[job].add_done_callback(lambda _: self._running.pop(job))
        return self._running[job]

    async def _claim_and_run(self, job: JobId, **how: bool) -> bool:
        clock = self._services.clock
        with suppress(StoreAway):
            try:
                claim = await self._store(lambda tx: queue.claim(tx, job, clock(), **how), job)
                return claim is not None and await self._run(claim)
            except NewerFormat:
                log.error("A %s job is from a newer release; upgrade this process", job.kind)
                await self._store(partial(_leave_to_others, job, clock()))
        return False

    async def _run(self, claim: Claim) -> bool:
        handler = HANDLERS[claim.id.kind]
        attempt = Attempt(self._services, self.couriers, claim.id, claim.job.details)
        outcome: datetime | Exception | None
        try:
            if claim.abandoned and not (handler.repeatable and claim.failures < handler.attempts):
                raise OSError("its last run never reported back")
            outcome = await self._under_lease(claim, handler.run(attempt))
        except Exception as error:
            outcome = error
            if not isinstance(error, Undelivered):
                is_bug = not isinstance(error, OSError | StoreAway | NewerFormat)
                reason = type(error).__name__ if is_bug else error
                log.warning("A %s job failed: %s", claim.id.kind, reason, exc_info=is_bug)
        ending = await self._store(partial(self._report, claim, attempt, outcome), claim.id)
        metrics.JOBS.labels(claim.id.kind, ending).inc()
        if ending == "given_up":
            log.warning("Gave up on a %s job after %d tries", claim.id.kind, claim.failures + 1)
        return not isinstance(outcome, Exception)

    async def _under_lease(self, claim: Claim, work: Awaitable[T]) -> T:
        """Keep renewing the lease, and stop the work before anyone else can take it."""
        task, missed = asyncio.ensure_future(work), 0
        try:
            while not (await asyncio.wait([task], timeout=RENEW_SECONDS))[0]:
                renew = partial(queue.renew, claim=claim, now=self._services.clock())
                try:
                    missed = 0 if await self._store(renew, claim.id) else 2
                except StoreAway:
                    missed += 1
                if missed > 1:
                    raise OSError("its lease was lost")
            return task.result()
        finally:
            task.cancel()

    async def _report(
        self, claim: Claim, attempt: Attempt, outcome: datetime | Exception | None, tx: Transaction
    ) -> str:
        handler, now = HANDLERS[claim.id.kind], self._services.clock()
        if not await queue.holds(tx, claim):
            return "overtaken"
        if not isinstance(outcome, Exception):
            await queue.finish(tx, claim, outcome, now + handler.rest if handler.rest else None)
            return "done"
        failures, gone = claim.failures + 1, isinstance(outcome, ChatGone)
        safe = handler.repeatable or isinstance(outcome, Undelivered)
        if safe and not gone and failures < handler.attempts:
            queue.retry(tx, claim, now + timedelta(seconds=handler.backoff.after(failures)))
            return "retried"
        await queue.finish(tx, claim, await handler.give_up(attempt, tx, gone))
        return "given_up"

    async def _store(
        self, work: Callable[[Transaction], Awaitable[T]], job: JobId | None = None
    ) -> T:
        frees = job is not None and HANDLERS[job.kind].frees
        return await atomically(self._services.store, work, even_if_full=frees)


async def _leave_to_others(job: JobId, now: datetime, tx: Transaction) -> None:
    look_again(tx, job, now + timedelta(minutes=1))
