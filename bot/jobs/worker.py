"""Runs the jobs that are due, each in a task of its own, so that a slow chat delays no other."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple

from bot.accounts.inquiries import Inquiries
from bot.games.services import Services
from bot.jobs import (
    board_updates,
    chores,
    daily_post,
    daily_updates,
    hello,
    member_checks,
    queue,
    race_updates,
    reminders,
    shares,
    table_updates,
    unanswered,
)
from bot.jobs.handler import Attempt, Handler
from bot.jobs.pictures import Painter
from bot.jobs.run import Halt, Run
from bot.jobs.wire import Places, Sending
from bot.messages import Courier
from bot.migrations import scan
from bot.records.jobs import (
    CHORES,
    SWEEPS,
    Ending,
    JobId,
    Kind,
    live_queue,
    look_again,
    members_queue,
    posts_queue,
)
from bot.store.base import StoreAway
from bot.store.record import NewerFormat
from bot.store.transaction import Transaction, atomically

HANDLERS: dict[Kind, Handler] = {
    Kind.DAILY_POST: daily_post.HANDLER,
    Kind.RACE_UPDATE: race_updates.HANDLER,
    Kind.RACE_RESULT: race_updates.RESULT,
    Kind.DUEL_RESULT: race_updates.DUEL_RESULT,
    Kind.HELLO: hello.HANDLER,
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
    Kind.SCRUB: chores.SCRUB,
    Kind.SWEEP: chores.SWEEP,
    Kind.MEMBER_CHECK: member_checks.HANDLER,
    Kind.RESTATE: chores.RESTATE,
    Kind.MERGE: chores.MERGE,
    Kind.PURGE: chores.PURGE,
}

POLL_SECONDS = 1.0
#: The queues that aren't live are looked at only every so many polls, unless they are busy.
_POLLS_APART = 5
#: From each queue. Telegram takes 30 broadcasts a second.
_STARTS_PER_POLL = 25
_MOST_RUNNING = 1000
#: No post is started while so many wait for their picture, or for a place on the wire.
_MOST_HELD_UP = 3
#: Each asks a platform four times a second at most.
_CHECKS_AT_ONCE = 2
_SECONDS_TO_FINISH = 2
_LONGEST_REST = max(handler.rest or timedelta() for handler in HANDLERS.values())

log = logging.getLogger(__name__)


class _Running(NamedTuple):
    task: asyncio.Task[Ending | None]
    halt: Halt


class Worker:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._couriers: dict[str, Courier] = {}
        self._running: dict[JobId, _Running] = {}
        self._stopping: set[str] = set()
        self._places = Places()
        self._painter = Painter()
        self.inquiries = Inquiries(self._couriers)

    def can_post(self, platform: str) -> bool:
        return platform in self._couriers

    def connect(self, platform: str, courier: Courier) -> None:
        self._couriers[platform] = courier
        self._stopping.discard(platform)

    def wind_down(self, platform: str) -> None:
        """Put no more of its messages on the wire."""
        self._stopping.add(platform)
        for running in self._of(platform):
            running.halt.is_near = True

    async def disconnect(self, platform: str) -> None:
        self.wind_down(platform)
        await self._finish(platform)
        self._couriers.pop(platform, None)

    async def close(self) -> None:
        await self._finish(None)
        await self._painter.close()

    async def keep_polling(self, platform: str) -> None:
        """Until cancelled."""
        async with asyncio.TaskGroup() as loops:
            loops.create_task(self._adopt(platform))
            loops.create_task(self._poll(platform, live_queue(platform), 1))
            for name in (posts_queue(platform), members_queue(platform), CHORES, SWEEPS):
                loops.create_task(self._poll(platform, name, _POLLS_APART))

    async def run_due(self, platform: str, only: Kind | None = None) -> None:
        """Run all that is due, once each, without waiting out any rest between runs."""
        queues, ran = [CHORES, SWEEPS, members_queue(platform)], set[JobId]()
        if self.can_post(platform):
            queues += [live_queue(platform), posts_queue(platform)]
        with suppress(StoreAway):
            if only is None:
                await scan.adopt(self._services, platform)
                await _wait(self._of(None))
            while True:
                due = await self._due(queues, _LONGEST_REST, _MOST_RUNNING)
                if not (jobs := {job for job in due if only in (None, job.kind)} - ran):
                    return
                await _wait([self._start(job, rested=True) for job in jobs])
                ran |= jobs

    def start_now(self, job: JobId) -> None:
        self._start(job, early=True)

    async def run_now(self, job: JobId) -> Ending | None:
        return await asyncio.shield(self._start(job, early=True).task)

    async def _finish(self, platform: str | None) -> None:
        """Give jobs a moment to end. The rest hand their work back, unless it is on the wire."""
        await _wait(self._of(platform), _SECONDS_TO_FINISH)
        while left := self._of(platform):
            for running in left:
                running.halt.now()
            await _wait(left)

    async def _adopt(self, platform: str) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            with suppress(StoreAway):
                return await scan.adopt(self._services, platform)

    async def _poll(self, platform: str, name: str, polls_apart: int) -> None:
        is_paced, pause = name not in (live_queue(platform), CHORES), 1
        while True:
            await asyncio.sleep(POLL_SECONDS * pause)
            jobs = []
            with suppress(StoreAway):
                jobs = await self._due([name], timedelta(), _STARTS_PER_POLL)
                for job in jobs:
                    if is_paced:
                        await self._pace(platform, name)
                    if platform in self._stopping:
                        return
                    await self._start_if_free(job)
            # A full batch that is paced has taken a poll's time already.
            is_full = is_paced and len(jobs) == _STARTS_PER_POLL
            pause = 0 if is_full else 1 if jobs else polls_apart

    async def _pace(self, platform: str, name: str) -> None:
        """These come by the thousand. One at a time, they leave the loop free for moves."""
        while name == members_queue(platform):
            await asyncio.sleep(member_checks.PAUSE_SECONDS)
            if sum(job.queue == name for job in self._running) < _CHECKS_AT_ONCE:
                return
        while True:
            await asyncio.sleep(POLL_SECONDS / _STARTS_PER_POLL)
            is_paused = self._places.outages.is_paused(platform, self._services.clock())
            if self._places.waiting[name] + self._painter.waiting < _MOST_HELD_UP and not is_paused:
                return

    async def _start_if_free(self, job: JobId) -> None:
        if job in self._running:
            await atomically(self._services.store, partial(queue.look_again_when_free, job=job))
        elif len(self._running) < _MOST_RUNNING:
            self._start(job)

    async def _due(self, queues: list[str], ahead: timedelta, most: int) -> list[JobId]:
        store, moment = self._services.store, self._services.clock() + ahead
        return [job for name in queues for job in await queue.due(store, name, moment, most)]

    def _of(self, platform: str | None) -> list[_Running]:
        return [each for job, each in self._running.items() if platform in (None, job.platform)]

    def _start(self, job: JobId, *, early: bool = False, rested: bool = False) -> _Running:
        if job not in self._running:
            halt = Halt()
            halt.is_near = job.platform in self._stopping
            task = asyncio.create_task(self._claim_and_run(job, halt, early=early, rested=rested))
            task.add_done_callback(lambda _: self._running.pop(job))
            self._running[job] = _Running(task, halt)
        return self._running[job]

    async def _claim_and_run(
        self, job: JobId, halt: Halt, *, early: bool, rested: bool
    ) -> Ending | None:
        services, handler, now = self._services, HANDLERS[job.kind], self._services.clock()
        take = partial(queue.claim, job_id=job, now=now, early=early, rested=rested)
        with suppress(StoreAway):
            try:
                if claim := await atomically(services.store, take, even_if_full=handler.frees):
                    details, now = claim.job.details, claim.maybe_sent or now
                    attempt = Attempt(services, self._couriers, self._painter, job, details, now)
                    wire = Sending(attempt, claim, self._places, lambda: halt.is_near)
                    return await Run(handler, attempt, claim, wire, halt).complete(is_awaited=early)
            except NewerFormat:
                log.error("A %s job is from a newer release; upgrade this process", job.kind)
                await atomically(services.store, partial(_leave_to_others, job, services.clock()))
        return None


async def _wait(jobs: Iterable[_Running], seconds: float | None = None) -> None:
    if tasks := [running.task for running in jobs]:
        await asyncio.wait(tasks, timeout=seconds)


async def _leave_to_others(job: JobId, now: datetime, tx: Transaction) -> None:
    look_again(tx, job, now + timedelta(minutes=1))
