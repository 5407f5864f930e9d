"""Runs each case on a bot of its own, and exits with 1 if a target is missed."""

import argparse
import asyncio
import os
import signal
import sys

from benchmarks.crowd import daily, frozen, memory, neighbours, posts, queued, veteran
from benchmarks.crowd.site import open_site
from benchmarks.targets import Target, report
from core import solver

CASES = {
    "daily": daily.measure,
    "neighbours": neighbours.measure,
    "posts": posts.measure,
    "queued": queued.measure,
    "frozen": frozen.measure,
    "veteran": veteran.measure,
    "memory": memory.measure,
}


async def run(case: str) -> list[Target]:
    print(f"{case} (load average {os.getloadavg()[0]:.1f})", flush=True)
    async with open_site() as site:
        return await CASES[case](site)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="case", help=f"{', '.join(CASES)}; default all")
    cases = parser.parse_args().cases or list(CASES)
    if unknown := [case for case in cases if case not in CASES]:
        parser.error(f"no such case: {', '.join(unknown)}")
    # The bot has a process group of its own, and would outlive an abrupt end.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    solver.warm_up()
    met = [report(asyncio.run(run(case))) for case in cases]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
