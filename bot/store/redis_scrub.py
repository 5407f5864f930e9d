"""Has Redis rewrite its append-only file, which keeps deleted values until then."""

import asyncio
import math
from contextlib import suppress

from redis.exceptions import NoPermissionError, ResponseError

from bot.store.base import StoreAway
from bot.store.redis_connection import RedisCall, RedisConnections, RedisRefused
from bot.store.redis_facts import Facts, read_facts
from bot.store.redis_keys import JOURNAL, REWRITTEN

#: A rewrite copies the whole store, so all processes together ask for one at most this often.
SECONDS_APART = 600
_WHILE_REWRITING = 5

# Gives 0 to the one who may ask, and the milliseconds left to the others. The removal comes first
# because a full Redis then allows the rest.
_TAKE_TURN = """
redis.call('ZREM', KEYS[1], '')
if redis.call('SET', KEYS[2], '', 'NX', 'EX', ARGV[1]) then return 0 end
return math.max(redis.call('PTTL', KEYS[2]), 1)
"""


async def scrub(redis: RedisConnections, facts: Facts) -> int | None:
    """Only a rewrite that this call asks for is sure to begin after the caller's deletion."""
    if not has_log(facts):
        return None
    if facts.is_rewriting:
        return _WHILE_REWRITING
    async with redis.call(writes=True) as call:
        [left] = await call.ask(("EVAL", _TAKE_TURN, 2, JOURNAL, REWRITTEN, SECONDS_APART))
    if left:
        return math.ceil(int(left) / 1000)
    try:
        async with redis.call(writes=True) as call:
            await call.ask(("BGREWRITEAOF",))
    except RedisRefused as refusal:
        if _is_denial(refusal.__cause__):
            wait = None
        elif "in progress" in str(refusal):
            wait = _WHILE_REWRITING
        else:
            raise
        async with redis.call(writes=True) as call:
            await call.ask(("DEL", REWRITTEN))
        return wait
    await asyncio.gather(*map(_rewrite_replica, await redis.replicas()))
    return None


def has_log(facts: Facts) -> bool:
    """Asked for a rewrite, a Redis without an append-only file would make one."""
    return facts.settings.get("appendonly") != "no"


async def may_rewrite(call: RedisCall) -> bool | None:
    """None if that can't be told. Redis checks a command as it queues it, so nothing is run."""
    if await call.ask_if_allowed(("MULTI",)) == [None]:
        return None
    try:
        await call.ask(("BGREWRITEAOF",))
        allowed = True
    except ResponseError as error:
        allowed = not _is_denial(error)  # A full Redis queues nothing, but says so last.
    await call.ask(("DISCARD",))
    return allowed


def _is_denial(error: BaseException | None) -> bool:
    return isinstance(error, NoPermissionError) or "unknown command" in str(error)


async def _rewrite_replica(replica: RedisConnections) -> None:
    """Each has a file of its own. One that is away or busy is left to its next rewrite."""
    try:
        with suppress(StoreAway):
            async with replica.call(writes=True) as call:
                if has_log(await read_facts(call)):
                    await call.ask(("BGREWRITEAOF",))
    finally:
        await replica.close()
