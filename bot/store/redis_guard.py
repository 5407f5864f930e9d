"""Keeps writes from a Redis that could lose them, and waits until its replicas hold them."""

import math
import time
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from redis.asyncio.connection import AbstractConnection

from bot.store.base import StoreAway, StoreUnfit
from bot.store.redis_connection import (
    Command,
    RedisCall,
    RedisConnections,
    RedisDropped,
    RedisRefused,
)
from bot.store.redis_facts import Facts, read_facts
from bot.store.redis_keys import JOURNAL, TOUCHED
from bot.store.timeouts import StoreSilent

T = TypeVar("T")

#: A connection asks its server about itself when it opens, and then this many seconds apart.
RECHECK_SECONDS: float = 1
#: Milliseconds for the replicas to answer; and the same just after they have failed to.
_WAIT, _WARY_WAIT = 1000, 100
_WARY_SECONDS = 1
# WAIT covers only what its own connection wrote. The removal lets a full Redis take the write.
_TOUCH = "redis.call('ZREM', KEYS[1], '') return redis.call('SET', KEYS[2], '', 'EX', 1)"


class Guard:
    def __init__(
        self, redis: RedisConnections, *, replicas: int | None, enforced: bool, waived: bool
    ) -> None:
        self._redis = redis
        self._chosen = replicas
        self._enforced, self.waived = enforced, waived
        self._facts: dict[AbstractConnection, Facts] = {}
        self._has_had_replicas = redis.uses_sentinel
        self._lacks_log = False
        #: Until the replicas have answered, a trial write goes before each real one.
        self._replicas_answer = False
        self._wary_until = -math.inf

    @property
    def replicas(self) -> int:
        """How many must hold a write."""
        return int(self._has_had_replicas) if self._chosen is None else self._chosen

    async def read(self, *commands: Command) -> list[Any]:
        async def work(call: RedisCall) -> list[Any]:
            facts = await self._recent_facts(call)
            # A demoted primary would show games without their latest moves.
            if facts.is_replica and (fault := self._fault(facts)):
                raise StoreUnfit(fault)
            return await call.ask(*commands)

        return await self._repeatable(work)

    async def facts(self) -> Facts:
        return await self._repeatable(self._new_facts)

    async def check(self) -> None:
        if fault := self._fault(await self.facts()):
            raise StoreUnfit(fault)

    async def write(self, script: Command) -> bool:
        """One attempt at a script that returns 0 if it wrote nothing."""
        async with self._redis.call(writes=True) as call:
            facts = await self._recent_facts(call)
            if fault := self._fault(facts):
                raise StoreUnfit(fault)
            if shortage := self.shortage(facts):
                raise StoreAway(shortage)
            if self._redis.failing_over:
                await self._require_primary(call)
            made = await (self._replicated(call, script) if self.replicas else call.write(script))
            if made:
                # A primary that is being replaced can still have a replica that answers.
                await self._require_primary(call)
            return bool(made)

    def shortage(self, facts: Facts) -> str | None:
        if facts.replicas is None or facts.replicas >= self.replicas:
            return None
        return self._too_few(f"{facts.replicas} online")

    async def _replicated(self, call: RedisCall, script: Command) -> bool:
        if not self._replicas_answer:
            await self._try_replicas(call)
        try:
            if made := await call.write(script, ("WAIT", self.replicas, _WAIT)):
                self._require_replicas(await call.next_answer(), _WAIT)
            else:
                await call.next_answer()
        except BaseException:
            self._replicas_answer = False
            raise
        return made

    async def _try_replicas(self, call: RedisCall) -> None:
        """While they are away, this keeps a move unwritten, so its player is told that for sure."""
        wait = _WARY_WAIT if time.monotonic() < self._wary_until else _WAIT
        await call.ask(("EVAL", _TOUCH, 2, JOURNAL, TOUCHED))
        [holders] = await call.ask_if_allowed(("WAIT", self.replicas, wait))
        if holders is None:
            raise RedisRefused(
                "the bot's user may not run WAIT; allow it, or see FREECELL_REDIS_REPLICAS"
            )
        self._require_replicas(holders, wait)
        self._replicas_answer = True

    def _require_replicas(self, holders: int, waited: int) -> None:
        if holders < self.replicas:
            if waited == _WAIT:
                self._wary_until = time.monotonic() + _WARY_SECONDS
            raise StoreSilent(self._too_few(f"{holders} answering"))

    def _too_few(self, found: str) -> str:
        return (
            f"too few replicas, with {found} and {self.replicas} needed; "
            "bring one back, or lower FREECELL_REDIS_REPLICAS"
        )

    async def _require_primary(self, call: RedisCall) -> None:
        if not await self._redis.leads_to_primary(call):
            raise RedisDropped("Sentinel names another primary")
        if self._redis.failing_over:
            raise StoreAway("Sentinel is replacing the primary")

    def _fault(self, facts: Facts) -> str | None:
        if not self._enforced:
            return None
        fault = facts.fault(waived=self.waived)
        if not fault and self._lacks_log and not self.waived:
            return "it is still writing its first append-only file; wait for that to end"
        return fault

    async def _recent_facts(self, call: RedisCall) -> Facts:
        """Bad news is never reused, so the first call after the mending works."""
        facts = self._facts.get(call.connection)
        if facts and not (self._fault(facts) or self.shortage(facts)):
            if time.monotonic() - facts.read_at < RECHECK_SECONDS:
                return facts
            if not await self._redis.leads_to_primary(call):
                raise RedisDropped("Sentinel names another primary")
        return await self._new_facts(call)

    async def _new_facts(self, call: RedisCall) -> Facts:
        call.connection.register_connect_callback(self._forget)  # type: ignore[no-untyped-call]
        facts = self._facts[call.connection] = await read_facts(call)
        self._has_had_replicas |= bool(facts.replicas)
        # After `appendonly` is turned on, nothing is on disk until the first rewrite ends.
        is_off = facts.settings.get("appendonly") == "no"
        self._lacks_log = is_off or (self._lacks_log and facts.is_rewriting)
        return facts

    def _forget(self, connection: AbstractConnection) -> None:
        """It has been opened again, perhaps to another server."""
        self._facts.pop(connection, None)

    async def _repeatable(self, work: Callable[[RedisCall], Awaitable[T]]) -> T:
        try:
            async with self._redis.call() as call:
                return await work(call)
        except RedisDropped:
            async with self._redis.call() as call:
                return await work(call)
