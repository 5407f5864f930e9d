"""How often a player that took no part in choosing the easy deals wins them, and ordinary deals.

Run it as `python -m benchmarks.easy`. It exits with 1 if the target is missed.
"""

import sys
from collections.abc import Sequence
from random import Random
from statistics import median

from core.deals import CLASSIC_DEALS, deal
from core.easy import EASY_DEALS
from scripts.players import CHOOSERS, Player, dig, play

TARGET = 0.6


def trial(player: Player, numbers: Sequence[int]) -> tuple[float, float]:
    """The share of games won, one a deal, and the median length of a win."""
    rng = Random(0)  # Not the seeds that chose the deals.
    lines = [line for number in numbers if (line := play(deal(number), player, rng))]
    return len(lines) / len(numbers), median(map(len, lines))


def main() -> None:
    ordinary = Random(0).sample(CLASSIC_DEALS, len(EASY_DEALS))
    print(f"Games won, of {len(EASY_DEALS)}, and the median number of moves in a win")
    print(f"{'':<24}{'easy':>14}{'ordinary':>14}")
    won = {}
    for name, player in {"digger (held out)": dig, **CHOOSERS}.items():
        results = [trial(player, EASY_DEALS), trial(player, ordinary)]
        won[player] = results[0][0]
        print(f"{name:<24}" + "".join(f"{share:>9.1%}{moves:>5.0f}" for share, moves in results))
    if won[dig] < TARGET:
        sys.exit(f"The held-out player should win {TARGET:.0%} of the easy deals.")


if __name__ == "__main__":
    main()
