"""The store on Redis, which any number of processes can share."""

from collections.abc import AsyncGenerator, Iterator, Mapping, Sequence
from contextlib import suppress
from hashlib import sha1
from importlib.resources import files

from redis.exceptions import NoScriptError

from bot.settings import RedisUrl
from bot.store.base import Change, Item, Rank, Ranked, Standing, StoreAway
from bot.store.redis_connection import RedisConnections, RedisDropped, RedisRefused
from bot.store.redis_dump import dump
from bot.store.redis_guard import Guard
from bot.store.redis_keys import JOURNAL, RANKINGS, VALUES
from bot.store.redis_risks import risks
from bot.store.redis_scan import Scanner
from bot.store.redis_scrub import scrub

_COMMIT = files("bot.store").joinpath("commit.lua").read_bytes()
_COMMIT_SHA = sha1(_COMMIT, usedforsecurity=False).hexdigest()

# These read a key of another type as an empty ranking.
_IF_RANKING = "if redis.call('TYPE', KEYS[1]).ok ~= 'zset' then return false end "
_TOP = _IF_RANKING + "return redis.call('ZRANGE', KEYS[1], 0, ARGV[1] - 1, 'WITHSCORES')"
_SIZE = _IF_RANKING + "return redis.call('ZCARD', KEYS[1])"
_STANDING = (
    _IF_RANKING + "local score = redis.call('ZSCORE', KEYS[1], ARGV[1]) "
    "return score and {redis.call('ZCOUNT', KEYS[1], '-inf', '(' .. score), score}"
)
_RANK_WITH = (
    _IF_RANKING + "return {redis.call('ZCOUNT', KEYS[1], '-inf', '(' .. ARGV[2]), "
    "redis.call('ZCARD', KEYS[1]), redis.call('ZSCORE', KEYS[1], ARGV[1])}"
)

#: Written so that the replicas have something to confirm.
_CONFIRMED = "probe:replicas"


class RedisStore:
    def __init__(
        self, url: str, *, replicas: int | None = None, enforced: bool = False, waived: bool = False
    ) -> None:
        """If `enforced`, as `open_store` has it, nothing is written to a server that can lose it.

        `replicas` is FREECELL_REDIS_REPLICAS, and `waived` is FREECELL_REDIS_CHECK=off.
        """
        self._redis = RedisConnections(RedisUrl.parse(url))
        self._guard = Guard(self._redis, replicas=replicas, enforced=enforced, waived=waived)

    async def get(self, keys: Sequence[str]) -> list[bytes | None]:
        if not keys:
            return []
        [values] = await self._guard.read(("MGET", *(VALUES + key for key in keys)))
        return list(values)

    async def commit(self, change: Change) -> bool:
        try:
            return await self._commit(change)
        except StoreAway as away:
            away.unconfirmed = bool(self._guard.replicas)
            if isinstance(away, RedisRefused):
                # A full Redis can still show games, if its replicas hold them.
                with suppress(StoreAway):
                    away.unconfirmed = not await self.confirm(change.expect)
            raise

    async def confirm(self, read: Mapping[str, bytes | None]) -> bool:
        if not self._guard.replicas:
            return True
        # A replica that holds this write holds all before it. The expectations show that this is
        # still the server that was read.
        change = Change(dict(read), {_CONFIRMED: b"{}"}, {_CONFIRMED: 1}, even_if_full=True)
        try:
            return await self._commit(change)
        except StoreAway as away:
            away.maybe_written, away.unconfirmed = False, True
            raise

    async def check(self) -> None:
        await self._guard.check()

    async def _commit(self, change: Change) -> bool:
        try:
            return await self._commit_once(change)
        except RedisDropped as dropped:
            if not dropped.maybe_written:
                return await self._commit_once(change)
            # Most likely the connection had gone stale, but the write may have got through. So a
            # second try can prove success, while its conflict may be with our own first try.
            with suppress(StoreAway):
                if await self._commit_once(change):
                    return True
            raise

    async def _commit_once(self, change: Change) -> bool:
        steps = list(_steps(change))
        arguments = (
            len(steps) + 1,
            *(key for key, *_ in steps),
            JOURNAL,
            *(argument for step in steps for argument in step[1:]),
            "even if full" if change.even_if_full else "",
        )
        try:
            return await self._guard.write(("EVALSHA", _COMMIT_SHA, *arguments))
        except RedisRefused as refusal:
            if not isinstance(refusal.__cause__, NoScriptError):
                raise
            return await self._guard.write(("EVAL", _COMMIT, *arguments))

    async def top(self, ranking: str, count: int) -> list[Ranked]:
        if count <= 0:
            return []
        [flat] = await self._guard.read(("EVAL", _TOP, 1, RANKINGS + ranking, count))
        pairs = zip(flat[::2], flat[1::2], strict=True) if flat else ()
        return [Ranked(member.decode(), int(float(score))) for member, score in pairs]

    async def standing(self, ranking: str, member: str) -> Standing | None:
        [found] = await self._guard.read(("EVAL", _STANDING, 1, RANKINGS + ranking, member))
        return Standing(rank=found[0] + 1, score=int(float(found[1]))) if found else None

    async def rank_with(self, ranking: str, member: str, score: int) -> Rank:
        [found] = await self._guard.read(("EVAL", _RANK_WITH, 1, RANKINGS + ranking, member, score))
        lower, size, old = found or (0, 0, None)
        return Rank(lower + 1 - (old is not None and float(old) < score), size + (old is None))

    async def size(self, ranking: str) -> int:
        [size] = await self._guard.read(("EVAL", _SIZE, 1, RANKINGS + ranking))
        return int(size or 0)

    def dump(self) -> AsyncGenerator[Item, None]:
        return dump(self._redis)

    async def scan(self, prefix: str = "") -> AsyncGenerator[Item, None]:
        async with self._redis.pinned() as pinned:
            async for page in Scanner(pinned).pages(prefix):
                for item in page:
                    yield item

    async def count(self) -> int:
        async with self._redis.pinned() as pinned:
            return await Scanner(pinned).count()

    async def scrub(self) -> int | None:
        return await scrub(self._redis, await self._guard.facts())

    async def risks(self) -> list[str]:
        return await risks(self._redis, self._guard)

    async def close(self) -> None:
        await self._redis.close()


def _steps(change: Change) -> Iterator[tuple[str, str, str | int, bytes | int]]:
    """The change as commit.lua reads it: key, verb, detail and value."""
    if change.receipt is not None and (value := change.put[change.receipt]) is not None:
        yield VALUES + change.receipt, "receipt", "", value
    for key, value in change.expect.items():
        yield VALUES + key, "lacks" if value is None else "holds", "", value or b""
    for key, value in change.put.items():
        lifetime = change.lifetimes.get(key)
        # SET would fail on a lifetime that is over, and leave the change half made.
        if value is None or (lifetime is not None and lifetime <= 0):
            yield VALUES + key, "delete", "", b""
        else:
            yield VALUES + key, "put", lifetime or "", value
    for (ranking, member), score in change.scores.items():
        yield RANKINGS + ranking, "unscore" if score is None else "score", member, score or 0
