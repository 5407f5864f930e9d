"""How a process with an open page hears that another has changed its game.

Each change moves its owner to the top of one ranking, which those processes poll. Owners share a
fixed number of members, so the ranking has a bound and names nobody. Publishing and subscribing
would need Redis, and a user with the right to channels.
"""

import time
from zlib import crc32

from bot.store.base import SCORE_LIMIT
from bot.store.transaction import Transaction

CHANGES = "changes"
_MEMBERS = 2**16


def member_for(owner: str) -> str:
    return str(crc32(owner.encode()) % _MEMBERS)


def score_at(seconds: float) -> int:
    """The latest is the lowest."""
    return SCORE_LIMIT - 1 - int(seconds * 1e6)


def announce(tx: Transaction, owner: str) -> None:
    tx.rank(CHANGES, member_for(owner), score_at(time.time()))
