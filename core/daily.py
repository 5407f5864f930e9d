"""Which deal belongs to which day."""

import hmac
from datetime import date

from core.deals import CLASSIC_DEALS, NORMAL_CELLS
from core.unwinnable import UNWINNABLE

FIRST_DAY = date(2020, 1, 1)


def daily_deal(secret: bytes, day: date) -> int:
    """The winnable deals in an order that only `secret` gives: 87 years without a repeat."""
    deals = [number for number in CLASSIC_DEALS if number not in UNWINNABLE[NORMAL_CELLS]]
    deals.sort(key=lambda number: hmac.digest(secret, b"%d" % number, "sha256"))
    return deals[(day - FIRST_DAY).days % len(deals)]
