"""Spaces out the starts of an adapter that keeps crashing."""

import time
from collections.abc import Callable
from contextlib import suppress

from pydantic import BaseModel, ValidationError

from bot.backoff import Backoff
from bot.store.base import Change, Store, StoreAway

#: Seconds from one start to the next, by the number of starts in a row. The last step repeats:
#: 720 starts a day, where Discord resets the token at 1,000; and Telegram keeps a tap for 150.
BACKOFF = Backoff((1, 1, 2, 2, 5, 15, 30, 60, 120))
#: A run of this many seconds ends the row.
STEADY = 600


class Starts(BaseModel):
    version: int = 1
    in_a_row: int = 0
    last: float = 0


class Restarts:
    """With a store, the count holds even when the whole process keeps dying."""

    def __init__(
        self,
        store: Store | None = None,
        name: str = "",
        *,
        logins: int = 1,
        clock: Callable[[], float] = time.time,
    ) -> None:
        """`logins` is how many of the day's allowance a start of the whole bot uses."""
        self._store = store
        self._key = f"starts:{name}"
        self._logins = logins
        self._clock = clock
        self._starts = Starts()

    async def delay(self) -> float:
        """Seconds to wait before the next start."""
        if self._store and not self._starts.last:
            with suppress(StoreAway, ValidationError):
                [stored] = await self._store.get([self._key])
                self._starts = Starts.model_validate_json(stored or "{}")
        step = BACKOFF.after(self._starts.in_a_row)
        if step == BACKOFF.steps[-1]:
            step *= self._logins
        return max(0, step - self._since_last())

    async def note_start(self) -> None:
        steady = self._since_last() > STEADY * self._logins
        await self._keep(
            Starts(in_a_row=1 if steady else self._starts.in_a_row + 1, last=self._clock())
        )

    async def note_clean_stop(self) -> None:
        """A restart that the operator asked for isn't a crash."""
        await self._keep(Starts(in_a_row=max(0, self._starts.in_a_row - 1), last=self._starts.last))

    def _since_last(self) -> float:
        return max(0, self._clock() - self._starts.last)

    async def _keep(self, starts: Starts) -> None:
        self._starts = starts
        if self._store:
            change = Change(put={self._key: starts.model_dump_json().encode()})
            change.lifetimes[self._key] = STEADY * self._logins
            with suppress(StoreAway):
                await self._store.commit(change)
