"""How fast Telegram lets a bot speak."""

import time
from typing import NamedTuple


class Rate(NamedTuple):
    #: Seconds between messages, in the long run.
    gap: float
    #: How many may go at once after a quiet spell.
    burst: int


DIRECT = Rate(gap=1, burst=3)
#: Never over 20 in a minute, burst included. Spending all 20 at once would leave a long silence.
GROUP = Rate(gap=3.5, burst=3)
#: Across all chats, for what nobody asked for.
BROADCAST = Rate(gap=1 / 30, burst=1)


class Pace:
    def __init__(self, rate: Rate, second: float) -> None:
        self._second = second
        self._gap = rate.gap * second
        self._slack = (rate.burst - 1) * self._gap
        self._rested_at = 0.0

    def until_rested(self) -> float:
        """Seconds until it is as good as new."""
        return max(0.0, self._rested_at - time.monotonic())

    def delay(self) -> float:
        """Seconds until the next message may go."""
        return max(0.0, self.until_rested() - self._slack)

    def spend(self) -> None:
        self._rested_at = max(self._rested_at, time.monotonic()) + self._gap

    def pause(self, seconds: float) -> None:
        resume = time.monotonic() + seconds * self._second
        self._rested_at = max(self._rested_at, resume + self._slack)
