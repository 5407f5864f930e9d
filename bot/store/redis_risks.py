"""What the operator should know about a Redis, whether or not the bot will play on it."""

import asyncio

from bot.store.base import StoreAway
from bot.store.redis_connection import RedisConnections
from bot.store.redis_facts import Facts, read_facts
from bot.store.redis_guard import Guard
from bot.store.redis_scrub import has_log, may_rewrite

_KEPT = "so what /forget deletes stays in Redis's append-only file until Redis rewrites it"


async def risks(redis: RedisConnections, guard: Guard) -> list[str]:
    facts = await guard.facts()
    found = [
        *_about_data(facts),
        *_about_replicas(facts, guard),
        *await _about_rewrites(redis, facts),
    ]
    others = await asyncio.gather(*(_about(each, guard) for each in await redis.replicas()))
    return found + sorted(filter(None, others))


def _about_data(facts: Facts) -> list[str]:
    lines = [f"Redis: {facts.weakness}."] if facts.weakness else []
    if facts.is_replica:
        lines.append("Redis is a replica, so it has only what has reached it from its primary.")
    if facts.info.get("evicted_keys", "0") != "0":
        lines.append("Redis has evicted keys since it started, so some games may be missing.")
    return lines


def _about_replicas(facts: Facts, guard: Guard) -> list[str]:
    if facts.is_replica:
        return []
    if shortage := guard.shortage(facts):
        return [
            f"Nobody can play: Redis has {shortage}. Run {guard.replicas + 1}, to have a spare."
        ]
    if facts.replicas and not guard.replicas:
        return ["FREECELL_REDIS_REPLICAS is 0, so a failover can lose acknowledged moves."]
    if facts.replicas and facts.replicas == guard.replicas:
        advice = "two replicas" if guard.replicas == 1 else "one more"
        return [f"Redis has no replica to spare, so play stops while one is away. Run {advice}."]
    return []


async def _about_rewrites(redis: RedisConnections, facts: Facts) -> list[str]:
    if not has_log(facts):
        return []
    async with redis.call() as call:
        allowed = await may_rewrite(call)
    if allowed is None:
        return ["The bot's user may not run MULTI, so its right to BGREWRITEAOF is unchecked."]
    if not allowed:
        return [f"The bot's user may not run BGREWRITEAOF, {_KEPT}."]
    if facts.info.get("aof_last_bgrewrite_status") == "err":
        return [f"The last BGREWRITEAOF failed, {_KEPT}."]
    return []


async def _about(replica: RedisConnections, guard: Guard) -> str | None:
    """The bot holds a replica to the same settings once it is promoted."""
    try:
        async with replica.call() as call:
            facts = await read_facts(call)
    except StoreAway as away:
        return f"The replica at {replica.address} can't be used ({away})."
    finally:
        await replica.close()
    if facts.weakness and (facts.evicts or not guard.waived):
        return f"Play stops if the replica at {replica.address} is promoted: {facts.weakness}."
    return None
