"""Which deal belongs to which day."""

import hmac
from array import array
from collections.abc import Sequence
from datetime import date
from functools import lru_cache

from core.deals import CLASSIC_DEALS, NORMAL_CELLS
from core.unwinnable import UNWINNABLE

FIRST_DAY = date(2020, 1, 1)


def daily_deal(secret: bytes, day: date) -> int:
    """The winnable deals in an order that only `secret` gives: 87 years without a repeat."""
    deals = _in_order(secret)
    return deals[(day - FIRST_DAY).days % len(deals)]


@lru_cache(maxsize=1)
def _in_order(secret: bytes) -> Sequence[int]:
    deals = [number for number in CLASSIC_DEALS if number not in UNWINNABLE[NORMAL_CELLS]]
    deals.sort(key=lambda number: hmac.digest(secret, b"%d" % number, "sha256"))
    return array("H", deals)
