"""The solver's speed, line lengths and memory, beside Freecell Solver in the same run.

Run it as `python -m benchmarks.solver`. Times are CPU time. It exits with 1 if a target is missed.
benchmarks/shortest.py measures the search for the fewest moves.
"""

import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from random import Random
from statistics import mean, median
from time import process_time

from core import advice, solver
from core.deals import CLASSIC_DEALS, deal
from core.game import Game, Start
from core.review import review
from core.solver import Verdict

PEER = "freecell-solver-range-parallel-solve"
SHORT_DEALS = range(1001, 1201)
POSITIONS = 500

# The largest proof that the product needs, with the table of positions all but full.
MEMORY_PROBE = """
import resource, psutil
from core.deals import deal
from core.solver import solve, warm_up
warm_up()
loaded = psutil.Process().memory_info().rss
solve(deal(13584, 3), short=True)
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1024 if psutil.LINUX else 1)
print(loaded, peak - loaded, psutil.Process().memory_info().rss - loaded)
"""


def run(*command: object, **settings: str) -> tuple[float, str]:
    """A command's CPU time and output."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.check_output(list(map(str, command)), text=True, env=os.environ | settings)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, output


def timed(work: Callable[..., object], *arguments: object) -> float:
    began = process_time()
    work(*arguments)
    return process_time() - began


def check(name: str, value: float, most: float) -> bool:
    print(f"{name}: {value:.2f} (at most {most}){'' if value <= most else ' MISSED'}")
    return value <= most


def spread(name: str, seconds: list[float]) -> None:
    ms = sorted(1000 * value for value in seconds)
    figures = f"median {median(ms):.0f}, 99th percentile {ms[len(ms) * 99 // 100]:.0f}"
    print(f"{name}, ms: {figures}, worst {ms[-1]:.0f} ({len(ms)} runs)")


def race(name: str, deals: range, options: list[str], preset: str) -> tuple[float, float]:
    """Our time as a multiple of the peer's, start-up aside, and our mean number of moves."""
    first, last = deals[0], deals[-1]
    ours = [sys.executable, "-m", "bot", "solve", "--json", "--jobs", "1", *options]
    our_time, output = run(*ours, f"{first}-{last}")
    our_time -= run(*ours, first)[0]
    peer_time = run(PEER, first, last, len(deals), "-l", preset)[0]
    peer_time -= run(PEER, first, first, 1, "-l", preset)[0]

    answers = [json.loads(line) for line in output.splitlines()]
    unsolved = [answer["deal"] for answer in answers if answer["verdict"] != "winnable"]
    if len(answers) != len(deals) or unsolved != [n for n in [11982] if n in deals]:
        sys.exit(f"{name}: unsolved deals {unsolved}")
    each = 1000 / len(deals)
    print(f"{name}, ms a deal: {our_time * each:.3f}; -l {preset}: {peer_time * each:.3f}")
    return our_time / peer_time, mean(len(answer["moves"]) for answer in answers if answer["moves"])


def random_games() -> Iterator[Game]:
    """Up to 40 random moves each. Every fourth is on a hard table."""
    rng = Random(1)
    for index in range(POSITIONS):
        game = Game.begin(Start(rng.choice(CLASSIC_DEALS), cells=3 if index % 4 == 0 else 4))
        for _ in range(rng.randint(1, 40)):
            if moves := list(game.board.legal_moves()):
                game = game.play(rng.choice(moves))
        yield game


def time_advice() -> None:
    verdicts: Counter[str] = Counter()
    hints, rescues = [], []
    for game in random_games():
        began = process_time()
        verdict = advice.winning_line(game.board, autoplay=True).verdict
        hints.append(process_time() - began)
        verdicts[verdict.value] += 1
        if verdict is Verdict.UNWINNABLE:
            rescues.append(timed(advice.rescue, game))
    print("positions from random play:", dict(verdicts))
    spread("hint", hints)
    spread("rescue", rescues)
    spent = timed(lambda: advice.winning_line(deal(3129, 2), autoplay=True))
    print(f"a hint that spends its whole budget, s: {spent:.1f}")


def time_reviews() -> None:
    """Games of 100 moves that stay winnable but follow no plan, so that each move is searched."""
    rng, seconds = Random(1), []
    for number in range(1, 4):
        game = Game.begin(Start(number))
        while game.cursor < 100 and not game.board.is_won:
            after = game.play(rng.choice(list(game.board.legal_moves())))
            if solver.solve(after.board, budget=20_000).verdict is Verdict.WINNABLE:
                game = after
        seconds.append(timed(review, game))
    print(f"review of 100 aimless moves, s: worst of {len(seconds)}, {max(seconds):.1f}")


def measure_start_up() -> None:
    with tempfile.TemporaryDirectory() as empty:
        for name in ("compiling", "loading from the cache"):
            seconds, _ = run(sys.executable, "-m", "core.solver", NUMBA_CACHE_DIR=empty)
            print(f"{name}, s: {seconds:.1f}")


def measure_memory() -> float:
    loaded, peak, kept = (int(n) / 1e6 for n in run(sys.executable, "-c", MEMORY_PROBE)[1].split())
    print(f"MB: a process with the solver loaded {loaded:.0f}; kept after a search {kept:.1f}")
    return peak


def main() -> None:
    if not shutil.which(PEER):
        sys.exit(f"{PEER} isn't installed. On Debian it is in freecell-solver-bin.")
    # Before this process grows: a child starts with its parent's peak memory as its own.
    run(sys.executable, "-m", "core.solver")
    met = [check("largest search, MB", measure_memory(), 150)]
    quick_time, quick_moves = race("quick", CLASSIC_DEALS, [], "lg")
    short_time, short_moves = race("short", SHORT_DEALS, ["--short"], "cpb")
    hinted = mean(len(advice.winning_line(deal(n), autoplay=True).moves) for n in SHORT_DEALS)
    met += [
        check("quick, time against the peer", quick_time, 2),
        check("quick, mean moves", quick_moves, 43.2),
        check("short, time against the peer", short_time, 3),
        check("short, mean moves", short_moves, 33.5),
        check("following hints, mean moves", hinted, 42),
    ]
    time_advice()
    time_reviews()
    measure_start_up()
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
