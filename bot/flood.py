"""Slows one player who sends too much, and nobody else."""

from collections import OrderedDict
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class FloodLimit:
    #: Requests that go through at once.
    burst: int = 30
    #: The rate after that.
    per_second: float = 4
    #: A request that would have to wait longer, in seconds, is refused.
    longest_wait: float = 10


class FloodGate:
    def __init__(self, limit: FloodLimit) -> None:
        self._limit = limit
        #: When each recent player will have their whole burst back.
        self._rested: OrderedDict[str, float] = OrderedDict()
        self._told: set[str] = set()

    def admit(self, player: str, now: float) -> float | None:
        """The time from which this request may run, or None if it is refused."""
        while self._rested and next(iter(self._rested.values())) <= now:
            self._told.discard(self._rested.popitem(last=False)[0])
        rested = max(self._rested.get(player, now), now) + 1 / self._limit.per_second
        turn = rested - self._limit.burst / self._limit.per_second
        if turn - now > self._limit.longest_wait:
            return None
        self._rested[player] = rested
        self._rested.move_to_end(player)
        return turn

    def first_refusal(self, player: str) -> bool:
        """True once per flood: answering every refused message would be a flood of our own."""
        first = player not in self._told
        self._told.add(player)
        return first
