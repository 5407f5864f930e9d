"""Taking a job under a lease, and saying how it went. `bot.records.jobs` has what is stored."""

import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.records.jobs import Job, JobId, Lease, look_again, schedule, score_of
from bot.store.base import Store
from bot.store.transaction import Transaction

#: A job whose process dies is free again after this long.
LEASE = timedelta(seconds=30)
#: Most of a long queue isn't due, and needn't be read.
_FIRST_LOOK = 25


@dataclass(frozen=True, slots=True)
class Claim:
    id: JobId
    job: Job
    holder: str
    #: Earlier attempts in a row that failed.
    failures: int
    #: An earlier attempt's `Lease.on_the_wire`.
    maybe_sent: datetime | None
    lacks_nonce: bool


async def due(store: Store, queue: str, moment: datetime, most: int) -> list[JobId]:
    entries = await store.top(queue, min(most, _FIRST_LOOK))
    if len(entries) == _FIRST_LOOK < most and entries[-1].score <= score_of(moment):
        entries = await store.top(queue, most)
    jobs = (JobId.parse(member) for member, score in entries if score <= score_of(moment))
    return [job for job in jobs if job]


async def claim(
    tx: Transaction, job_id: JobId, now: datetime, *, early: bool = False, rested: bool = False
) -> Claim | None:
    """None unless the job is due and free. `early` skips its due time, and `rested` its rest."""
    job, lease = await _load(tx, job_id)
    if job is None:
        look_again(tx, job_id, None)
        return None
    start = now if early else job.due
    if lease and (lease.holder or lease.failures or not rested):
        start = max(start, lease.until)
    if start > now:
        look_again(tx, job_id, start)
        return None
    # A run that never reported back counts, so that a job which kills its process isn't immortal.
    failures, maybe_sent = (
        (lease.failures + bool(lease.holder), lease.on_the_wire) if lease else (0, None)
    )
    lacks_nonce = bool(lease and lease.lacks_nonce)
    taken = Claim(job_id, job, secrets.token_hex(8), failures, maybe_sent, lacks_nonce)
    lease = Lease(holder=taken.holder, until=now + LEASE, failures=failures, on_the_wire=maybe_sent)
    look_again(tx, job_id, tx.put(job_id.lease_key, lease).until)
    return taken


async def renew(tx: Transaction, claim: Claim, now: datetime) -> Lease | None:
    """None if the lease has passed to someone else."""
    if lease := await held(tx, claim):
        lease.until = now + LEASE
        look_again(tx, claim.id, lease.until)
    return lease


async def look_again_when_free(tx: Transaction, job: JobId) -> None:
    """For a job that was asked for again during its run. The end of the run brings it back."""
    if (lease := await tx.load(Lease, job.lease_key)) and lease.holder:
        look_again(tx, job, lease.until)


async def held(tx: Transaction, claim: Claim) -> Lease | None:
    """The lease, if it is still this claim's."""
    lease = await tx.load(Lease, claim.id.lease_key)
    return lease if lease and lease.holder == claim.holder else None


async def finish(
    tx: Transaction, claim: Claim, again: datetime | None, rest_until: datetime | None = None
) -> None:
    """The job is next due `again`, unless someone has scheduled it meanwhile."""
    job, _ = await _load(tx, claim.id)
    if job and job.token == claim.job.token:
        schedule(tx, claim.id, again, **job.details)
    else:
        again = job.due if job else None
    if again and rest_until:
        tx.put(claim.id.lease_key, Lease(until=rest_until))
        again = max(again, rest_until)
    else:
        tx.delete(claim.id.lease_key)
    look_again(tx, claim.id, again)


def release(
    tx: Transaction, claim: Claim, until: datetime, failures: int, maybe_sent: datetime | None
) -> None:
    """Leave the job for another attempt."""
    tx.put(claim.id.lease_key, Lease(until=until, failures=failures, on_the_wire=maybe_sent))
    look_again(tx, claim.id, until)


async def _load(tx: Transaction, job: JobId) -> tuple[Job | None, Lease | None]:
    await tx.fetch(job.key, job.lease_key)
    return await tx.load(Job, job.key), await tx.load(Lease, job.lease_key)
