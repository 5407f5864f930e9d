"""Finds the primary through Sentinel."""

import asyncio
import math
import time
from contextlib import suppress
from typing import Any, NamedTuple

from redis import exceptions
from redis.asyncio import Redis
from redis.asyncio.connection import parse_url
from redis.asyncio.sentinel import MasterNotFoundError, Sentinel, SentinelConnectionPool

from bot.settings import RedisUrl
from bot.store.timeouts import timeout

#: Seconds that a Sentinel may hold up a call. After that it is asked, but not waited for.
_PATIENCE = 0.3
_SOCKET_TIMEOUT = 2

Server = tuple[str, int]


class _Report(NamedTuple):
    #: Rises with each promotion.
    epoch: int
    #: False while this Sentinel is about to promote a replica in the primary's place.
    settled: bool
    primary: Server


class Sentinels(Sentinel):
    """redis-py believes the first Sentinel that answers, which may have missed a promotion.

    This asks them all, and believes the one that knows of the latest.
    """

    def __init__(self, url: RedisUrl, **pool_options: Any) -> None:
        options: dict[str, Any] = dict(parse_url(url.plain))
        del options["host"], options["port"]
        options["ssl"] = options.pop("connection_class", None) is not None
        user, password = options.get("username"), options.get("password")
        if "sentinel_password" in options:
            user, password = None, options.pop("sentinel_password")
        login = {"username": options.pop("sentinel_username", user), "password": password}
        link = {name: value for name, value in options.items() if name.startswith("ssl")}
        link |= {"protocol": 2, "socket_timeout": _SOCKET_TIMEOUT}
        link |= {"socket_connect_timeout": _SOCKET_TIMEOUT}
        super().__init__(url.sentinels, sentinel_kwargs=link)
        # Sentinels may or may not ask for the password, and one that doesn't refuses it.
        self._others = Sentinel(url.sentinels, sentinel_kwargs=link | login).sentinels
        self.pool = SentinelConnectionPool(url.name, self, **pool_options | options)  # type: ignore[no-untyped-call]
        self._name = url.name
        #: Each Sentinel's last answer, so that play goes on while they are away.
        self._answers: dict[int, _Report] = {}
        self._asking: dict[int, asyncio.Task[None]] = {}
        self._silent: set[int] = set()
        self._trouble = ""
        self._turn = asyncio.Lock()
        self._asked_at = -math.inf

    @property
    def failing_over(self) -> bool:
        """Whether, when they were last asked, one of them was replacing the primary."""
        primary = max(self._answers.values()).primary
        heard = (answer for n, answer in self._answers.items() if n not in self._silent)
        return any(answer.primary == primary and not answer.settled for answer in heard)

    async def discover_master(self, service_name: str) -> Server:
        """Callers who come together share one round of questions, begun after they came."""
        came = time.monotonic()
        async with self._turn:
            if self._asked_at <= came:
                began = time.monotonic()
                await self._ask_all()
                self._asked_at = began
        if not self._answers:
            raise MasterNotFoundError(f"no Sentinel names a primary for it: {self._trouble}")
        return max(self._answers.values()).primary

    async def replicas(self) -> list[Server]:
        with suppress(TimeoutError):
            async with timeout(_SOCKET_TIMEOUT):
                found = await self.discover_slaves(self._name)
                return [(str(host), int(port)) for host, port in found]
        return []

    async def aclose(self) -> None:
        for task in self._asking.values():
            task.cancel()
        await asyncio.gather(*self._asking.values(), return_exceptions=True)
        await asyncio.gather(*(each.aclose() for each in (*self.sentinels, *self._others)))

    async def _ask_all(self) -> None:
        for n in range(len(self.sentinels)):
            if n not in self._asking or self._asking[n].done():
                self._asking[n] = asyncio.create_task(self._ask(n))
        if awaited := [task for n, task in self._asking.items() if n not in self._silent]:
            try:
                async with timeout(_PATIENCE):
                    await asyncio.wait(awaited)
            except TimeoutError:
                self._silent |= {n for n, task in self._asking.items() if not task.done()}
        while not self._answers and (rest := [t for t in self._asking.values() if not t.done()]):
            await asyncio.wait(rest, return_when=asyncio.FIRST_COMPLETED)

    async def _ask(self, n: int) -> None:
        try:
            try:
                self._answers[n] = await _answer_of(self.sentinels[n], self._name)
            except (exceptions.AuthenticationError, exceptions.NoPermissionError):
                self.sentinels[n], self._others[n] = self._others[n], self.sentinels[n]
                self._answers[n] = await _answer_of(self.sentinels[n], self._name)
            self._silent.discard(n)
        except (exceptions.RedisError, OSError) as error:
            self._silent.add(n)
            self._trouble = str(error)


async def _answer_of(sentinel: Redis, name: str) -> _Report:
    state: Any = await sentinel.sentinel_master(name, return_responses=True)
    listed = (state["ip"], state["port"])
    if "failover_in_progress" not in state["flags"]:
        return _Report(state["config-epoch"], True, listed)
    # The Sentinel that leads a failover lists the old primary until every replica has followed.
    named: Any = await sentinel.sentinel_get_master_addr_by_name(name, return_responses=True)
    primary = (named[0].decode(), named[1])
    return _Report(state["config-epoch"], primary != listed, primary)
