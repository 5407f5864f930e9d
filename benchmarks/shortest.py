"""The search for the fewest moves: how much it proves, in what memory, and beside Freecell Solver.

Run it as `python -m benchmarks.shortest`. Times are CPU time. It exits with 1 on a missed target.
"""

import resource
import shutil
import sys
from statistics import mean, median
from time import process_time

import psutil

from benchmarks.solver import PEER, run, spread, timed
from benchmarks.targets import Target, ratio, report
from core import puzzles, solver
from core.board import Board
from core.deals import deal

DEALS = range(1001, 1041)
MEGABYTES = 256


def prove_deals() -> list[Target]:
    loaded = psutil.Process().memory_info().rss
    answers, seconds = [], []
    for number in DEALS:
        began = process_time()
        found = solver.shortest(deal(number), megabytes=MEGABYTES)
        seconds.append(process_time() - began)
        answers.append(found)
        outcome = f"{len(found.moves)} moves, {'proven' if found.proven else 'best known'}"
        print(f"#{number}: {outcome}, {found.effort:,} positions, {seconds[-1]:.1f} s", flush=True)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1024 if psutil.LINUX else 1)

    peer = run(PEER, DEALS[0], DEALS[-1], len(DEALS), "-l", "cpb")[0]
    peer = (peer - run(PEER, DEALS[0], DEALS[0], 1, "-l", "cpb")[0]) / (len(DEALS) - 1)
    print(f"-l cpb, ms a deal: {peer * 1000:.1f}")
    for name, ours in ("mean", mean(seconds)), ("median", median(seconds)), ("worst", max(seconds)):
        print(f"{name}, s a deal: {ours:.2f}, {ours / peer:.0f}× the peer's mean")
    return [
        Target("deals not proven", sum(not found.proven for found in answers), 12),
        Target("mean moves", mean(len(found.moves) for found in answers), 34.4),
        Target("largest search, MB", (peak - loaded) / 1e6, MEGABYTES),
    ]


def ending(number: int, moves: int) -> Board:
    board = deal(number)
    for move in solver.solve(board, short=True).moves[:-moves]:
        board = board.play(move, autoplay=True)
    return board


def prove_endings() -> list[Target]:
    endings = [ending(number, 12) for number in DEALS]
    ours = median(timed(solver.shortest, board) for board in endings)
    short = median(timed(lambda n: solver.solve(deal(n), short=True), n) for n in DEALS)
    return [
        Target("endings not proven", sum(not solver.shortest(b).proven for b in endings), 0),
        ratio("an ending of 12 moves, against --short on a deal", ours, short, 1),
    ]


def time_puzzles() -> None:
    """What the bot asks after a move, for every first move of some hard puzzles."""
    hard = filter(None, map(puzzles.puzzle, puzzles.numbers(puzzles.Level.HARD)[:50]))
    seconds = [
        timed(solver.line_within, each.board.play(move, autoplay=True), each.moves - 1)
        for each in hard
        for move in each.board.legal_moves()
    ]
    spread("judging a move in a hard puzzle", seconds)


def main() -> None:
    if not shutil.which(PEER):
        sys.exit(f"{PEER} isn't installed. On Debian it is in freecell-solver-bin.")
    # In a child, so that compiling doesn't count toward this process's peak memory.
    run(sys.executable, "-m", "core.solver")
    solver.warm_up()
    targets = prove_deals() + prove_endings()
    time_puzzles()
    sys.exit(not report(targets))


if __name__ == "__main__":
    main()
