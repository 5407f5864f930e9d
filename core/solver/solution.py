"""What a search answers."""

from dataclasses import dataclass, field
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


@dataclass(frozen=True, slots=True)
class Shortest:
    verdict: Verdict
    #: The best line found, as in a `Solution`.
    moves: tuple[Move, ...] = ()
    #: Whether a complete search showed that no line is shorter.
    proven: bool = False
    #: The positions that the proof looked at: a measure of work that is the same on every machine.
    effort: int = field(default=0, compare=False)
