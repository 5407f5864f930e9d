"""Tune one set of the solver's weights by the cross-entropy method.

    python -m scripts.tune_solver EAGER --rounds 60

It starts from the set in core/solver/weights.py and prints a replacement. THRIFTY is tuned together
with CLOSING. Work is counted in positions and not in seconds, so the result doesn't depend on the
machine.
"""

import argparse
import sys
from dataclasses import dataclass

import numpy as np

from core.deals import CLASSIC_DEALS
from core.solver import MAX_BUDGET, runner, weights
from core.solver.jobs import UNKNOWN, WINNABLE
from core.solver.plans import Stage
from core.solver.weights import Weights

CANDIDATES = 40
ELITE = 10


@dataclass(frozen=True)
class Goal:
    """What a set of weights is for. Its loss is in moves per deal."""

    cells: int
    deals: int
    limit: int
    width: int
    #: How many positions of work are worth one move.
    positions_per_move: float
    #: The length that giving up counts as.
    failure: int

    def loss(self, candidate: list[Weights], first_deal: int) -> float:
        jobs = runner.deal_jobs(range(first_deal, first_deal + self.deals), self.cells)
        stage = Stage(candidate[0], self.limit, self.width, focused=True, closing=candidate[-1])
        runner.run(jobs, (stage,), MAX_BUDGET)
        moves = jobs["length"] * (jobs["verdict"] == WINNABLE)
        moves += self.failure * (jobs["verdict"] == UNKNOWN)
        return float(np.mean(moves + jobs["effort"] / self.positions_per_move))


GOALS = {
    "EAGER": Goal(cells=4, deals=800, limit=1200, width=0, positions_per_move=17, failure=90),
    "STUBBORN": Goal(cells=3, deals=200, limit=2000, width=0, positions_per_move=5, failure=400),
    "THRIFTY": Goal(cells=4, deals=150, limit=9000, width=32, positions_per_move=1e9, failure=44),
}


def tune(goal: Goal, start: list[Weights], rounds: int, spread: float, seed: int) -> list[Weights]:
    rng = np.random.default_rng(seed)
    mean = np.array(start, float).ravel()
    deviation = spread * (np.abs(mean) + 40)
    for number in range(1, rounds + 1):
        # New deals each round, and never those that the benchmark measures.
        first_deal = int(rng.integers(CLASSIC_DEALS.stop, 1_000_000))
        # Mirrored pairs cancel much of the noise in where the mean moves.
        offsets = rng.normal(0, deviation, (CANDIDATES // 2, len(mean)))
        offsets = np.concatenate([offsets, -offsets])
        losses = [goal.loss(_rounded(mean + offset), first_deal) for offset in offsets]
        best = offsets[np.argsort(losses)[:ELITE]]
        mean += best.mean(axis=0)
        deviation = np.sqrt(0.85 * deviation**2 + 0.15 * np.mean(best**2, axis=0))
        print(f"round {number}: median loss {np.median(losses):.2f}", file=sys.stderr)
    return _rounded(mean)


def _rounded(values: np.ndarray) -> list[Weights]:
    sets = values.reshape(-1, len(Weights._fields)).tolist()
    return [Weights(*map(round, each)) for each in sets]


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune one set of the solver's weights.")
    parser.add_argument("name", choices=GOALS)
    parser.add_argument("--rounds", type=int, default=60)
    parser.add_argument("--spread", type=float, default=0.2, help="how far to look, at first")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    names = [given.name, "CLOSING"] if GOALS[given.name].width else [given.name]
    start = [getattr(weights, name) for name in names]
    tuned = tune(GOALS[given.name], start, given.rounds, given.spread, given.seed)
    for name, each in zip(names, tuned, strict=True):
        print(name, "=", each)


if __name__ == "__main__":
    main()
