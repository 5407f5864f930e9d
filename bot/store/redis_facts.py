"""What a Redis server says about itself, and whether it can keep what it is given."""

import time
from dataclasses import dataclass, field
from typing import Any

from bot.store.redis_connection import CLUSTER, RedisCall

EVICTION = "maxmemory-policy"
DURABLE = {
    "appendonly": "yes",
    "appendfsync": "always",
    "no-appendfsync-on-rewrite": "no",
    EVICTION: "noeviction",
}


@dataclass(frozen=True)
class Facts:
    #: Those of `DURABLE` that it shows.
    settings: dict[str, str]
    #: From INFO and HELLO. Either may be denied.
    info: dict[str, str]
    read_at: float = field(default_factory=time.monotonic)

    @property
    def is_replica(self) -> bool:
        return self.info.get("role") in ("slave", "replica")

    @property
    def evicts(self) -> bool:
        return EVICTION in self._wrong

    @property
    def is_rewriting(self) -> bool:
        return "1" in map(self.info.get, ("aof_rewrite_in_progress", "aof_rewrite_scheduled"))

    @property
    def replicas(self) -> int | None:
        """How many are online, if it says."""
        if "connected_slaves" not in self.info:
            return None
        lines = (self.info.get(f"slave{n}", "") for n in range(int(self.info["connected_slaves"])))
        return sum("state=online" in line for line in lines)

    def fault(self, *, waived: bool) -> str | None:
        """Why the bot won't play here, and what mends it. `waived` is FREECELL_REDIS_CHECK=off."""
        if self.info.get("mode") == "cluster":
            return CLUSTER
        if self.info.get("mode") == "sentinel":
            return "it is a Sentinel; write REDIS_URL as redis+sentinel://host:port/NAME"
        if self.is_replica:
            return "it is a replica; point REDIS_URL at the primary, or at its Sentinels"
        if self.evicts:
            return _mend({EVICTION: self._wrong[EVICTION]} if waived else self._wrong)
        if waived or not (weakness := self.weakness):
            return None
        return f"{weakness}, or accept the risk with FREECELL_REDIS_CHECK=off"

    @property
    def weakness(self) -> str | None:
        """Settings that are wrong or hidden, and what mends them."""
        if self._wrong:
            return _mend(self._wrong)
        if hidden := {name: DURABLE[name] for name in DURABLE if name not in self.settings}:
            return f"it hides whether it has {_listed(hidden)}; let the bot's user run CONFIG GET"
        return None

    @property
    def _wrong(self) -> dict[str, str]:
        return {name: value for name, value in self.settings.items() if value != DURABLE[name]}


async def read_facts(call: RedisCall) -> Facts:
    hello, report, *answers = await call.ask_if_allowed(
        ("HELLO", 2), ("INFO",), *(("CONFIG", "GET", name) for name in DURABLE)
    )
    lines = (line.partition(":") for line in (report or b"").decode(errors="replace").splitlines())
    info = _pairs(hello) | {name: value for name, _, value in lines}
    settings = {}
    if "aof_enabled" in info:
        settings["appendonly"] = "yes" if info["aof_enabled"] == "1" else "no"
    if "maxmemory_policy" in info:
        settings[EVICTION] = info["maxmemory_policy"]
    for answer in answers:
        settings |= _pairs(answer)
    return Facts({name: settings[name] for name in DURABLE if name in settings}, info)


def _pairs(flat: list[Any] | None) -> dict[str, str]:
    pairs = zip(flat[::2], flat[1::2], strict=True) if flat else ()
    return {name.decode(): value.decode() for name, value in pairs if isinstance(value, bytes)}


def _mend(wrong: dict[str, str]) -> str:
    # Not by a restart: a Redis that starts with a new `appendonly yes` ignores its snapshot.
    wanted = " ".join(f"{name} {DURABLE[name]}" for name in wrong)
    return (
        f"it has {_listed(wrong)}, so it can lose saved moves; "
        f"run `CONFIG SET {wanted}` and put the same in its configuration"
    )


def _listed(settings: dict[str, str]) -> str:
    return " and ".join(f"`{name} {value}`" for name, value in settings.items())
