"""Whether an import's time grows with its size and no faster: `python -m benchmarks.importing`."""

import sys
import timeit
from contextlib import suppress
from functools import partial

from core.errors import BadDeal
from core.importing import errors, read_game
from tests.core.importing.samples import COLUMNS

REPEATED = ("1a ", "1", "a\n", "column 1 to ", "word 1 ", ": ", "fc: -\n", "[", "5c 9s\n", "#1 ")
SMALL, LARGE = 16_000, 128_000
#: For a byte of the large text, against one of the small. Quadratic growth would give 8.
TARGET = 2


def read_repeated(piece: str, size: int) -> None:
    with suppress(errors.BadImport, BadDeal):
        read_game(f"#6729\n{COLUMNS}" + piece * (size // len(piece)))


def seconds_a_byte(piece: str, size: int) -> float:
    return min(timeit.repeat(partial(read_repeated, piece, size), number=1, repeat=3)) / size


def main() -> None:
    ratios = [seconds_a_byte(piece, LARGE) / seconds_a_byte(piece, SMALL) for piece in REPEATED]
    for piece, ratio in zip(REPEATED, ratios, strict=True):
        print(f"{piece!r:<16}{ratio:.2f}×")
    if max(ratios) > TARGET:
        sys.exit(f"A byte of a large text should cost at most {TARGET}× one of a small.")


if __name__ == "__main__":
    main()
