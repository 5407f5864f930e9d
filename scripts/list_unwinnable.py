"""Rewrite a list in core/unwinnable.py from the solver's verdicts.

python -m scripts.list_unwinnable --cells 3
"""

import argparse
import sys
import textwrap
from collections.abc import Iterable
from pathlib import Path

from core import unwinnable
from core.deals import HARD_CELLS, LISTED_UP_TO
from core.solver import Verdict, solve_deals

HEADING = '''\
"""The deals that can't be won, by number of cells. scripts/list_unwinnable.py writes this file."""

# fmt: off
UNWINNABLE: dict[int, frozenset[int]] = {
'''


def lost_deals(numbers: range, cells: int) -> list[int]:
    lost = []
    for start in range(0, len(numbers), 1000):
        batch = numbers[start : start + 1000]
        for number, solution in zip(batch, solve_deals(batch, cells=cells), strict=True):
            if solution.verdict is Verdict.UNKNOWN:
                sys.exit(f"No verdict on deal {number} with {cells} cells, so nothing was written.")
            if solution.verdict is Verdict.UNWINNABLE:
                lost.append(number)
        print(f"{cells} cells: {len(lost)} lost up to deal {batch[-1]}", end="\r", file=sys.stderr)
    print(file=sys.stderr)
    return lost


def entry(cells: int, numbers: Iterable[int]) -> str:
    listed = textwrap.fill(" ".join(f"{number}," for number in sorted(numbers)), 92)
    return f"    {cells}: frozenset({{\n{textwrap.indent(listed, ' ' * 8)}\n    }}),\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="Rewrite a list of deals that can't be won.")
    parser.add_argument("--cells", type=int, choices=LISTED_UP_TO, default=HARD_CELLS)
    cells = parser.parse_args().cells
    lists = unwinnable.UNWINNABLE | {cells: lost_deals(range(1, LISTED_UP_TO[cells] + 1), cells)}
    text = HEADING + "".join(entry(*item) for item in lists.items()) + "}\n"
    Path(unwinnable.__file__).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
