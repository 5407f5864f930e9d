"""What a search answers."""

from dataclasses import dataclass
from enum import StrEnum

from core.moves import Move


class Verdict(StrEnum):
    WINNABLE = "winnable"
    #: Every position that can be reached was looked at.
    UNWINNABLE = "unwinnable"
    #: The budget was spent first.
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Solution:
    verdict: Verdict
    #: Exact moves that win; none unless the verdict is `WINNABLE`.
    moves: tuple[Move, ...] = ()
