"""What is to happen after a commit. `bot.jobs` runs it.

A job has a record that says what is wanted, a lease that says who is at work on it, and an entry in
its queue, whose score is when to look at it next. Anyone may schedule a job without reading any of
them, so that racers never conflict over their race's job. Only workers write leases.
"""

import secrets
from datetime import datetime
from enum import StrEnum, auto
from typing import Any, ClassVar, NamedTuple

from pydantic import AwareDatetime, Field

from bot.store.record import Record
from bot.store.transaction import Transaction

#: The queue of the jobs that say nothing, and so can run in any process.
CHORES = "jobs:chores"
#: Apart, since every group's falls due at midnight.
SWEEPS = "jobs:sweeps"


class Kind(StrEnum):
    DAILY_POST = "post"
    RACE_UPDATE = "race"
    RACE_RESULT = "result"
    #: Tells one of a duel's two players how it ended.
    DUEL_RESULT = "duel"
    #: Greets a group that has just added the bot.
    HELLO = "hello"
    #: Takes a player's progress in a daily to each of their groups.
    PROGRESS = "progress"
    DAILY_UPDATE = "scoreboard"
    TABLE_UPDATE = "table"
    BOARD_UPDATE = "board"
    REMINDER = "reminder"
    SHARE = "share"
    #: Falls due if a process dies with requests that it took and didn't answer.
    UNANSWERED = "unanswered"
    APOLOGY = "apology"
    NEXT_DAILY = "daily"
    ERASE = "erase"
    #: Wipes what `/forget` deleted from the store's files.
    SCRUB = "scrub"
    #: Deletes a ranking that nothing shows any more.
    SWEEP = "sweep"
    #: Asks the platform whether a player is still in their groups.
    MEMBER_CHECK = "member"
    #: Takes a player's older results out of a group's rankings, or puts them back.
    RESTATE = "restate"
    #: Makes one group of two that turn out to be the same chat.
    MERGE = "merge"
    #: Deletes the groups that the bot has long been removed from.
    PURGE = "purge"


class Ending(StrEnum):
    """How a run went. Each is an `outcome` in the metrics."""

    DONE = auto()
    RETRIED = auto()
    GIVEN_UP = auto()
    #: Its message may not have arrived, and sending it again might double it.
    LOST = auto()
    #: Its process is stopping, and has left it to the next.
    HANDED_BACK = auto()
    OVERTAKEN = auto()


def live_queue(platform: str) -> str:
    return f"jobs:{platform}:live"


def posts_queue(platform: str) -> str:
    """Apart from the live one, so that the morning's thousand posts hold up no race."""
    return f"jobs:{platform}:posts"


def members_queue(platform: str) -> str:
    """Apart, since it goes no faster than the platform may be asked."""
    return f"jobs:{platform}:members"


class JobId(NamedTuple):
    kind: Kind
    #: Empty for a chore.
    platform: str
    #: What it is about, such as a group's id. There is one job of a kind for each subject.
    subject: str

    def __str__(self) -> str:
        return ":".join(self)

    @classmethod
    def parse(cls, text: str) -> "JobId | None":
        """None for a kind that only a later release knows."""
        kind, platform, subject = [*text.split(":", 2), "", ""][:3]
        return cls(Kind(kind), platform, subject) if kind in tuple(Kind) else None

    @property
    def queue(self) -> str:
        if not self.platform:
            return SWEEPS if self.kind is Kind.SWEEP else CHORES
        if self.kind is Kind.MEMBER_CHECK:
            return members_queue(self.platform)
        can_wait = self.kind in (Kind.DAILY_POST, Kind.DAILY_UPDATE, Kind.REMINDER)
        return (posts_queue if can_wait else live_queue)(self.platform)

    @property
    def key(self) -> str:
        return f"job:{self}"

    @property
    def lease_key(self) -> str:
        return f"lease:{self}"


class Job(Record):
    due: AwareDatetime
    #: New each time that it is scheduled, so a worker can tell that it was asked for again.
    token: str = Field(default_factory=lambda: secrets.token_hex(4))
    details: dict[str, Any] = Field(default_factory=dict)


class Lease(Record):
    VERSION: ClassVar[int] = 2

    #: The run that is under way. None while the job only rests, or waits for another attempt.
    holder: str | None = None
    #: No other run starts before this.
    until: AwareDatetime
    #: Attempts in a row that failed.
    failures: int = 0
    #: The job's message, as it was made at this time, may have reached the platform.
    on_the_wire: AwareDatetime | None = None
    #: That message had no nonce, so no platform would drop a second copy.
    lacks_nonce: bool | None = None

    @property
    def lifetime(self) -> int:
        return 30 * 24 * 3600 if self.holder or self.failures or self.on_the_wire else 3600


def schedule(tx: Transaction, job: JobId, due: datetime | None, **details: object) -> None:
    """Set the one time at which a job is next due. None cancels it."""
    tx.overwrite(job.key, Job(due=due, details=details) if due else None)
    look_again(tx, job, due)


async def schedule_afresh(tx: Transaction, job: JobId, due: datetime | None) -> None:
    """The same, and forget its failures: someone may have mended their cause."""
    lease = await tx.load(Lease, job.lease_key)
    if lease and not (lease.holder or lease.on_the_wire):
        tx.delete(job.lease_key)
    schedule(tx, job, due)


def look_again(tx: Transaction, job: JobId, when: datetime | None) -> None:
    tx.rank(job.queue, str(job), score_of(when) if when else None)


def score_of(moment: datetime) -> int:
    return int(moment.timestamp() * 1000)
