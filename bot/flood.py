"""Rate limits: a burst at once, and then a steady pace.

Ours, because one must give the time of a request's turn on the caller's clock, and take a pause.
"""

import time
from collections import OrderedDict
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class FloodLimit:
    #: Requests that go through at once.
    burst: int = 30
    #: The rate after that.
    per_second: float = 4
    #: A `FloodGate` refuses a request that would have to wait longer, in seconds.
    longest_wait: float = 10


class Pace:
    """One sender's allowance. `second` is how long a second lasts, which tests shorten."""

    def __init__(self, limit: FloodLimit, second: float = 1) -> None:
        self._second, self._gap = second, second / limit.per_second
        self._slack = (limit.burst - 1) * self._gap
        #: When the whole burst will be back.
        self.rested_at = 0.0

    def turn(self, now: float) -> float:
        """The time from which the next may go."""
        return max(self.rested_at, now) - self._slack

    def spend(self, now: float | None = None) -> None:
        self.rested_at = max(self.rested_at, time.monotonic() if now is None else now) + self._gap

    def until_rested(self) -> float:
        return max(0.0, self.rested_at - time.monotonic())

    def delay(self) -> float:
        """Seconds until the next may go."""
        return max(0.0, self.until_rested() - self._slack)

    def pause(self, seconds: float) -> None:
        resume = time.monotonic() + seconds * self._second
        self.rested_at = max(self.rested_at, resume + self._slack)


class FloodGate:
    """Slows one player who sends too much, and nobody else."""

    def __init__(self, limit: FloodLimit) -> None:
        self._limit = limit
        self._recent: OrderedDict[str, Pace] = OrderedDict()
        self._told: set[str] = set()

    def admit(self, player: str, now: float) -> float | None:
        """The time from which this request may run, or None if it is refused."""
        while self._recent and next(iter(self._recent.values())).rested_at <= now:
            self._told.discard(self._recent.popitem(last=False)[0])
        pace = self._recent.get(player) or Pace(self._limit)
        turn = pace.turn(now)
        if turn - now > self._limit.longest_wait:
            return None
        pace.spend(now)
        self._recent[player] = pace
        self._recent.move_to_end(player)
        return turn

    def first_refusal(self, player: str) -> bool:
        """True once per flood: answering every refused message would be a flood of our own."""
        first = player not in self._told
        self._told.add(player)
        return first
