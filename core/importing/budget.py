"""Bounds the work of reading one text, which its size alone does not.

A byte may be a blank, a line of its own or half a move that is replayed six times. So each kind
of work has a price, and a text is refused when it has used up the budget. Work is counted and not
timed, so that a text gets the same answer on every machine. `benchmarks.importing` checks the
prices, which are about microseconds.
"""

from functools import partial

from core.importing import errors
from core.notation.tokens import Meter

MAX_BYTES = 256 * 1024

#: Under three times what the export of the longest game takes.
_TOTAL = 750_000

#: A line or a part of one, on its way through the reader.
LINE = 8
#: One question about a text that hasn't been seen before.
QUESTION = 5
#: A token of a move, found or paired.
TOKEN = 4
#: A token of what may be a remark, found and weighed.
REMARK_TOKEN = 7
#: A line that may belong to a layout, before its cards.
LAYOUT_LINE = 10
#: A card or a gap in a layout's line, priced for the memory that it keeps.
SLOT = 12
#: A JSON list, object or item.
JSON_VALUE = 6
#: A move that is replayed, and the extras: for an end named by its card, and for a long run.
MOVE, SEARCH, LONG_RUN = 10, 4, 10


class Budget:
    def __init__(self) -> None:
        self._left = _TOTAL

    def spend(self, price: int) -> None:
        """Raises `TooBig` when nothing is left."""
        self._left -= price
        if self._left < 0:
            raise errors.TooBig(MAX_BYTES)

    def meter(self, price: int) -> Meter:
        return partial(self.spend, price)
