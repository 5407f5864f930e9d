"""The store on Redis, which any number of processes can share."""

from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import suppress
from hashlib import sha1
from importlib.resources import files

from redis.exceptions import NoScriptError

from bot.store.base import Change, Entry, Standing, StoreAway, StoredScore, StoredValue
from bot.store.redis_dump import RANKINGS, VALUES, channel_of, count, dump
from bot.store.redis_link import Dropped, Link, Refused, deadline_from_now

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

_SAFE = {
    "appendonly": "yes",
    "appendfsync": "always",
    "no-appendfsync-on-rewrite": "no",
    "maxmemory-policy": "noeviction",
}


class RedisStore:
    def __init__(self, url: str) -> None:
        self._link = Link(url)

    async def get(self, keys: Sequence[str]) -> list[bytes | None]:
        if not keys:
            return []
        [values] = await self._link.ask(("MGET", *(VALUES + key for key in keys)))
        return list(values)

    async def commit(self, change: Change) -> bool:
        deadline = deadline_from_now()
        try:
            return await self._commit_once(change, deadline)
        except Dropped:
            # Most likely the connection had gone stale, but the write may have got through. So a
            # second try can prove success, while its conflict may be with our own first try.
            with suppress(StoreAway):
                if await self._commit_once(change, deadline):
                    return True
            raise

    async def _commit_once(self, change: Change, deadline: float) -> bool:
        steps = list(_steps(change))
        arguments = (
            len(steps),
            *(key for key, *_ in steps),
            *(argument for step in steps for argument in step[1:]),
            channel_of(self._link),
        )
        send = self._link.send
        try:
            [made] = await send([("EVALSHA", _COMMIT_SHA, *arguments)], deadline, writes=True)
        except Refused as refusal:
            if not isinstance(refusal.__cause__, NoScriptError):
                raise
            [made] = await send([("EVAL", _COMMIT, *arguments)], deadline, writes=True)
        return bool(made)

    async def top(self, ranking: str, count: int) -> list[Entry]:
        if count <= 0:
            return []
        [flat] = await self._link.ask(("EVAL", _TOP, 1, RANKINGS + ranking, count))
        pairs = zip(flat[::2], flat[1::2], strict=True) if flat else ()
        return [Entry(member.decode(), int(float(score))) for member, score in pairs]

    async def standing(self, ranking: str, member: str) -> Standing | None:
        [found] = await self._link.ask(("EVAL", _STANDING, 1, RANKINGS + ranking, member))
        return Standing(rank=found[0] + 1, score=int(float(found[1]))) if found else None

    async def size(self, ranking: str) -> int:
        [size] = await self._link.ask(("EVAL", _SIZE, 1, RANKINGS + ranking))
        return int(size or 0)

    def dump(self) -> AsyncGenerator[StoredValue | StoredScore, None]:
        return dump(self._link)

    async def count(self) -> int:
        return await count(self._link)

    async def risks(self) -> list[str]:
        try:
            answers = await self._link.ask(*(("CONFIG", "GET", name) for name in _SAFE))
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
        await self._link.close()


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
