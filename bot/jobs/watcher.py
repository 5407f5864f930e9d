"""Tells open pages when their games change, in whichever process that happens."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from zlib import crc32

from bot.games.modes.mode import slot_of
from bot.games.saved import SavedGame
from bot.records.changes import CHANGES, member_for, score_at
from bot.records.games import game_key
from bot.records.sessions import Sessions
from bot.store.base import Store, StoreAway
from bot.store.record import Damaged, NewerFormat

POLL_SECONDS = 0.25
#: For a commit to land after its announcement was dated, and for clocks that differ.
_OVERLAP_SECONDS = 2
#: A busy site narrows that, down to this, so as to read only so many announcements again.
_LEAST_OVERLAP_SECONDS, _REREAD = 0.5, 400
#: Every game is looked at this often anyway, in case an announcement was missed.
_SWEEP_SECONDS = 60
_AT_ONCE = 100

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Watch:
    player: str
    owner: str
    game: str
    #: The `SavedGame.version` that the page has.
    version: str
    #: Called when that is out of date, or `is_content` is no longer true of the player's sessions.
    on_change: Callable[[], None]
    is_content: Callable[[Sessions], bool]
    sessions_checksum: int | None = None
    #: Of the stored game, when it was last found to be that version.
    checksum: int | None = None

    @property
    def members(self) -> set[str]:
        return {member_for(self.player), member_for(self.owner)}


class Watcher:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._watches: dict[str, set[Watch]] = {}
        self._suspects: set[Watch] = set()
        self._heard: dict[str, int] = {}
        self._overlap: float = _OVERLAP_SECONDS

    def add(self, watch: Watch) -> None:
        for member in watch.members:
            self._watches.setdefault(member, set()).add(watch)
        # Its game may have changed since it was read.
        self._suspects.add(watch)

    def remove(self, watch: Watch) -> None:
        self._suspects.discard(watch)
        for member in watch.members:
            self._watches[member].discard(watch)
            if not self._watches[member]:
                del self._watches[member]

    async def keep_polling(self) -> None:
        """Until cancelled."""
        polled = swept = time.time()
        while True:
            await asyncio.sleep(POLL_SECONDS)
            now = time.time()
            if now - swept > _SWEEP_SECONDS:
                swept = now
                self._suspects.update(*self._watches.values())
            try:
                if self._watches:
                    await self._listen(polled - self._overlap)
                polled = now
                await self._check_suspects()
            except StoreAway:
                pass
            except Exception:
                log.exception("Couldn't look for changes to open pages' games")

    async def _listen(self, since: float) -> None:
        oldest, count = score_at(since), len(self._heard) * 5 // 4 + 16
        entries = await self._store.top(CHANGES, count)
        while len(entries) == count and entries[-1].score < oldest:
            count *= 4
            entries = await self._store.top(CHANGES, count)
        heard = {member: score for member, score in entries if score < oldest}
        for member, _ in heard.items() - self._heard.items():
            self._suspects.update(self._watches.get(member, ()))
        self._heard = heard
        affordable = _REREAD * (time.time() - since) / max(len(heard), 1)
        self._overlap = min(max(affordable, _LEAST_OVERLAP_SECONDS), _OVERLAP_SECONDS)

    async def _check_suspects(self) -> None:
        suspects = list(self._suspects)
        for first in range(0, len(suspects), _AT_ONCE):
            batch = suspects[first : first + _AT_ONCE]
            values = await self._store.get([key for watch in batch for key in _keys(watch)])
            for watch, game, sessions in zip(batch, values[::2], values[1::2], strict=True):
                self._suspects.discard(watch)
                if not (_is_content(watch, sessions) and _is_current(watch, game)):
                    watch.on_change()


def _keys(watch: Watch) -> Iterable[str]:
    return game_key(watch.owner, slot_of(watch.game)), Sessions.key(watch.player)


def _is_content(watch: Watch, raw: bytes | None) -> bool:
    if raw and crc32(raw) != watch.sessions_checksum:
        with suppress(Damaged, NewerFormat):
            if watch.is_content(Sessions.decode(raw)):
                watch.sessions_checksum = crc32(raw)
    return raw is not None and crc32(raw) == watch.sessions_checksum


def _is_current(watch: Watch, raw: bytes | None) -> bool:
    if raw is None:
        return False
    if crc32(raw) != watch.checksum:
        with suppress(Damaged, NewerFormat):
            if SavedGame.decode(raw).version == watch.version:
                watch.checksum = crc32(raw)
    return crc32(raw) == watch.checksum
