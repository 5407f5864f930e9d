"""What the costliest texts take to read or to refuse: `python -m benchmarks.importing [COUNT]`.

Each is held against the export of the longest game, in CPU and in memory. Beside the known hard
cases it tries COUNT texts of random fragments, repeated up to the size limit.
"""

import sys
import time
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from random import Random

from benchmarks.targets import Target, ratio, report
from bot.locales.words import vocabulary
from core.errors import FreeCellError
from core.game import Start
from core.importing import MAX_BYTES, read_game
from tests.core.importing.large import filled, hard_cases, longest_games, with_notes
from tests.core.importing.samples import BANNER, COLUMNS

MOST = 3
USUAL_COUNT, SHOWN = 40, 5

FRAGMENTS = (
    *" \t\n,;:.-=>#/[](){}'\"`*_%1258adhfrtx0¤é♠½…⑽ﷺ\u0301\u200b",
    *("\n", "\n", " ", " ", "¤", "¤\n", ". ", "1a", "ab ba ", "5d ", "9♦ ", "10c ", "ks ", "as "),
    *("to ", "cell ", "cell a ", "column 1 ", "home ", "move ", "move: ", "the ", "park ", "word "),
    *("fc: ", "homes: ", "h-k c-k d-k s-k", "hard", "cells=2", "deal 7 ", "#1 ", "// ", "1. "),
    *("on ", "the 4 ", "red ", "first ", "from ", "pile: ", "(note) ", "😎", "в", "{2}"),
    *("jan 1 ", "http://", "undo ", "=" * 20, "\x1b[", "Move a card from stack 0 to freecell 0"),
)
BEFORE = ("", "", "#6729 ", "#6729\n", "#6729\n1. 1a\n", "617 ", COLUMNS, f"#1\n{BANNER}\n", "[")
AFTER = ("", "", "\n#6729\n1a", "\n1a ab", f"\n{COLUMNS}", " x")
#: A smaller text may cost more, by being read to its end.
SIZES = (MAX_BYTES, MAX_BYTES, MAX_BYTES // 2, MAX_BYTES // 4, MAX_BYTES // 8)


def generated(count: int, rng: Random) -> Iterator[tuple[str, bytes]]:
    for _ in range(count):
        piece = "".join(rng.choices(FRAGMENTS, k=rng.choice((1, 2, 2, 3, 4, 6))))
        before, after, size = rng.choice(BEFORE), rng.choice(AFTER), rng.choice(SIZES)
        name = f"{before[:12]!r} + {piece!a} to {size // 1024} kB + {after[:8]!r}"
        yield name, filled(piece, before, after, size).encode()


def read(data: bytes) -> None:
    with suppress(FreeCellError):
        read_game(data, start=Start(6729), vocabulary=vocabulary())


def seconds(work: Callable[[], None]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def peak_bytes(work: Callable[[], None]) -> int:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main() -> None:
    count = int(sys.argv[1]) if sys.argv[1:] else USUAL_COUNT
    real = {name: text.encode() for name, text in longest_games().items()}
    longest = partial(read, real.pop("export"))
    real["100 kB of notes"] = with_notes(100_000).encode()
    known = real | hard_cases()
    texts = {
        name: partial(read, data) for name, data in (*known.items(), *generated(count, Random(1)))
    }
    read(with_notes(1000).encode())  # Compiles the patterns.

    targets = []
    first_look = {name: seconds(work) for name, work in texts.items()}
    for name in ["249 kB of U+FDFA", *sorted(texts, key=first_look.__getitem__)[-2 * SHOWN :]]:
        # In turns, so that a busy neighbour slows both alike.
        rounds = [(seconds(texts[name]), seconds(longest)) for _ in range(5)]
        targets.append(ratio(f"CPU, {name}", *map(min, zip(*rounds, strict=True)), MOST))

    control, peaks = peak_bytes(longest), {name: peak_bytes(work) for name, work in texts.items()}
    for name in ["249 kB of U+FDFA", *sorted(texts, key=peaks.__getitem__)[-SHOWN:]]:
        sizes = f"{peaks[name] / 1e6:.1f} MB against {control / 1e6:.1f} MB"
        targets.append(Target(f"Memory, {name} ({sizes})", peaks[name] / control, MOST))
    print(f"The costliest of {len(texts)} texts, against the longest game's export:")
    sys.exit(0 if report(targets) else 1)


if __name__ == "__main__":
    main()
