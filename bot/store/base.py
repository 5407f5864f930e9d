"""The one interface to storage: opaque values under keys, rankings, and an atomic write."""

from collections.abc import AsyncGenerator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

#: Scores lie in `range(SCORE_LIMIT)`, where Redis's floats are exact.
SCORE_LIMIT = 2**53


class StoreAway(Exception):
    """The store is unreachable, too slow, locked or full. The message holds no password."""

    def __init__(self, reason: str, *, maybe_written: bool = False) -> None:
        super().__init__(reason)
        #: A write was sent and no answer came.
        self.maybe_written = maybe_written
        #: What was read before this commit may yet be lost, so nobody is to be shown it.
        self.unconfirmed = False


class StoreUnfit(StoreAway):
    """The store answers, but mustn't be played on until its operator does as the message says."""


@dataclass
class Change:
    """Writes that happen together or not at all, and only if `expect` still holds."""

    #: What each key held when it was read; None for nothing.
    expect: dict[str, bytes | None] = field(default_factory=dict)
    #: None deletes the key.
    put: dict[str, bytes | None] = field(default_factory=dict)
    #: Seconds until a key of `put` expires. The others are kept for good.
    lifetimes: dict[str, int] = field(default_factory=dict)
    #: By ranking and member; None removes the member.
    scores: dict[tuple[str, str], int | None] = field(default_factory=dict)
    #: A key of `put` whose value is unique to this change. If the store already holds that
    #: value, the change has been made: committing it again succeeds and writes nothing.
    receipt: str | None = None
    #: It makes room in the end, so a Redis that is out of memory is to take it.
    even_if_full: bool = False


class Ranked(NamedTuple):
    member: str
    score: int


class Standing(NamedTuple):
    #: One more than the number of members with a lower score, so ties share a rank.
    rank: int
    score: int


class Rank(NamedTuple):
    rank: int
    of: int


class StoredValue(NamedTuple):
    key: str
    value: bytes | None
    #: Seconds left, for a throw-away key.
    lifetime: int | None


class StoredScore(NamedTuple):
    ranking: str
    member: str
    score: int | None


Item = StoredValue | StoredScore


class Store(Protocol):
    """Every method raises `StoreAway` when it can't do its work, and never blocks the loop."""

    async def get(self, keys: Sequence[str]) -> list[bytes | None]: ...

    async def commit(self, change: Change) -> bool:
        """Make the change durable, or return False if an expectation no longer holds."""

    async def confirm(self, read: Mapping[str, bytes | None]) -> bool:
        """See that values which were read are as safe as a commit. False if they have changed.

        A store with replicas shows a write before any of them holds it.
        """

    async def check(self) -> None:
        """Raise `StoreUnfit` if the store is set up so that it could lose a commit."""

    async def top(self, ranking: str, count: int) -> list[Ranked]:
        """The lowest scores, ties in the order of their members' bytes."""

    async def standing(self, ranking: str, member: str) -> Standing | None: ...

    async def rank_with(self, ranking: str, member: str, score: int) -> Rank:
        """Where `member` would stand with this score, in place of any that it has."""

    async def size(self, ranking: str) -> int: ...

    def dump(self) -> AsyncGenerator[Item, None]:
        """Everything stored, for a backup.

        Written in order to an empty store, the items give this one as it was at one moment. If it
        changes meanwhile, a later item may replace an earlier one, or remove it with None.
        """

    def scan(self, prefix: str = "") -> AsyncGenerator[Item, None]:
        """Like `dump`, but it only reads, and may repeat an item or miss one that changes.

        With a `prefix` it gives only the values whose keys begin so, and no scores.
        """

    async def count(self) -> int:
        """Roughly how many items `dump` will give, for a progress bar."""

    async def scrub(self) -> int | None:
        """Wipe deleted values from the store's files.

        Returns None once that is done, or if the store doesn't allow it. Otherwise it returns the
        seconds after which to ask again: the work is under way, or was done too lately.
        """

    async def risks(self) -> list[str]:
        """Lines for the operator about settings under which a committed change can be lost."""

    async def close(self) -> None: ...
