"""The store on Redis, which any number of processes can share."""

from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import suppress
from hashlib import sha1
from importlib.resources import files

from redis.exceptions import NoScriptError

from bot.store.base import Change, Rank, Ranked, Standing, StoreAway, StoredScore, StoredValue
from bot.store.redis_connection import Connections, Dropped, Refused
from bot.store.redis_dump import JOURNAL, RANKINGS, VALUES, count, dump, scan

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

_SAFE = {
    "appendonly": "yes",
    "appendfsync": "always",
    "no-appendfsync-on-rewrite": "no",
    "maxmemory-policy": "noeviction",
}


class RedisStore:
    def __init__(self, url: str) -> None:
        self._redis = Connections(url)

    async def get(self, keys: Sequence[str]) -> list[bytes | None]:
        if not keys:
            return []
        [values] = await self._redis.ask(("MGET", *(VALUES + key for key in keys)))
        return list(values)

    async def commit(self, change: Change) -> bool:
        try:
            return await self._commit_once(change)
        except Dropped:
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
        send = self._redis.send
        try:
            [made] = await send([("EVALSHA", _COMMIT_SHA, *arguments)], writes=True)
        except Refused as refusal:
            if not isinstance(refusal.__cause__, NoScriptError):
                raise
            [made] = await send([("EVAL", _COMMIT, *arguments)], writes=True)
        return bool(made)

    async def top(self, ranking: str, count: int) -> list[Ranked]:
        if count <= 0:
            return []
        [flat] = await self._redis.ask(("EVAL", _TOP, 1, RANKINGS + ranking, count))
        pairs = zip(flat[::2], flat[1::2], strict=True) if flat else ()
        return [Ranked(member.decode(), int(float(score))) for member, score in pairs]

    async def standing(self, ranking: str, member: str) -> Standing | None:
        [found] = await self._redis.ask(("EVAL", _STANDING, 1, RANKINGS + ranking, member))
        return Standing(rank=found[0] + 1, score=int(float(found[1]))) if found else None

    async def rank_with(self, ranking: str, member: str, score: int) -> Rank:
        [found] = await self._redis.ask(("EVAL", _RANK_WITH, 1, RANKINGS + ranking, member, score))
        lower, size, old = found or (0, 0, None)
        return Rank(lower + 1 - (old is not None and float(old) < score), size + (old is None))

    async def size(self, ranking: str) -> int:
        [size] = await self._redis.ask(("EVAL", _SIZE, 1, RANKINGS + ranking))
        return int(size or 0)

    def dump(self) -> AsyncGenerator[StoredValue | StoredScore, None]:
        return dump(self._redis)

    def scan(self) -> AsyncGenerator[StoredValue | StoredScore, None]:
        return scan(self._redis)

    async def count(self) -> int:
        return await count(self._redis)

    async def risks(self) -> list[str]:
        try:
            answers = await self._redis.ask(*(("CONFIG", "GET", name) for name in _SAFE))
        except Refused:
            wanted = ", ".join(f"{name} {value}" for name, value in _SAFE.items())
            return [f"Redis doesn't show its settings. To lose no move it needs: {wanted}."]
        found = {name.decode(): value.decode() for name, value in filter(None, answers)}
        return [
            f"Redis has `{name} {value}`, so it can lose saved moves. Set `{name} {_SAFE[name]}`."
            for name, value in found.items()
            if value != _SAFE[name]
        ]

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
