"""Hints and reviews: how much they explain, how much they prove, and how long they take.

Run it as `python -m benchmarks.coach [FILE ...]`, where each file is a won game to measure as well.
Times are CPU time. It exits with 1 on a missed target.
"""

import sys
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path
from random import Random
from statistics import mean
from time import process_time

from benchmarks.people import STRONG, WEAK, Person, by_hand
from benchmarks.solver import timed
from benchmarks.targets import Target, ratio, report
from core import advice, solver
from core.deals import deal
from core.game import Game, Start
from core.importing import read_game
from core.reasons import reason
from core.review import Review, quick_review, review

DEALS = range(1001, 1201)
GAMES = 12
#: The lengths of game for which the first answer is timed.
LONG = range(62, 81)


def hints(autoplay: bool) -> Target:
    kinds: Counter[str | None] = Counter()
    for number in DEALS[:40]:
        board = deal(number)
        line = advice.winning_line(board, autoplay=autoplay).moves
        for index, move in enumerate(line):
            why = reason(board, line[index:], autoplay=autoplay)
            kinds[why.kind.value if why else None] += 1
            board = board.play(move, autoplay=autoplay)
    print(f"hints, autoplay {autoplay}: {dict(kinds.most_common())}")
    return Target(f"hints with no reason, autoplay {autoplay}", kinds[None] / kinds.total(), 0.05)


def wins(person: Person, lengths: range = range(1000)) -> list[Game]:
    games = (person.play(Start(number), Random(number)) for number in DEALS)
    return list(islice((g for g in games if g.board.is_won and g.cursor in lengths), GAMES))


def afresh(judge: Callable[[Game], Review], game: Game) -> tuple[Review, float]:
    """As in a worker process, which hasn't seen the deal."""
    advice.par_line.cache_clear()
    began = process_time()
    return judge(game), process_time() - began


def reviews(name: str, games: Sequence[Game], exact: int | None) -> list[Target]:
    found, seconds = zip(*(afresh(review, game) for game in games), strict=True)
    costs = [cost for each in found for cost in each.costs]
    causes = Counter(c.cause and c.cause.kind.value for c in costs for _ in range(c.cost))
    alone = sum(cost.cost for cost in costs if cost.first == cost.last) / causes.total()
    proven = mean(
        0 if each.exact_from is None else game.cursor - each.exact_from
        for game, each in zip(games, found, strict=True)
    )
    print(
        f"{name}: {len(games)} games of {mean(game.cursor for game in games):.1f} moves, "
        f"best {mean(each.best for each in found):.1f}, exact for the last {proven:.1f}, "
        f"{alone:.0%} of lost moves pinned to one move, {mean(seconds):.1f} s "
        f"(worst {max(seconds):.1f})\n  {dict(causes.most_common())}",
        flush=True,
    )
    targets = [Target(f"{name}: lost moves with no cause", causes[None] / causes.total(), 0.3)]
    if exact:
        targets.append(
            Target(f"{name}: exact last moves short of {exact}", max(exact - proven, 0), 0)
        )
    return targets


def first_answer(games: list[Game]) -> Target:
    # In turns, so that both meet the same load on the machine.
    times = [
        (
            afresh(quick_review, game)[1],
            timed(lambda b: advice.winning_line(b, autoplay=True), game.start.board),
        )
        for game in games * 3
    ]
    ours, hint = map(mean, zip(*times, strict=True))
    length = mean(game.cursor for game in games)
    return ratio(f"first answer for {length:.0f} moves, against a hint", ours, hint, 3)


def main() -> None:
    solver.warm_up()
    strong, weak = wins(STRONG), wins(WEAK)
    targets = [hints(True), hints(False), first_answer(wins(WEAK, LONG))]
    targets += reviews("strong", strong, 40) + reviews("weak", weak, 30)
    targets += reviews("weak, no autoplay", [by_hand(game, Random(1)) for game in weak], None)
    if given := [read_game(Path(name).read_bytes()).game for name in sys.argv[1:]]:
        targets += reviews("given", given, 40)
    sys.exit(not report(targets))


if __name__ == "__main__":
    main()
