"""Draw the pictures in docs/images. Run it as `python -m scripts.draw_docs_images`."""

from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from random import Random

from core.board import Board
from core.cards import KING
from core.deals import deal
from core.moves import Place, move_from
from renderers.charts.day import DayChart, Runner, render_day
from renderers.charts.result_marks import DayMark
from renderers.charts.review import ReviewChart, render_review
from renderers.charts.stats import RecentGame, StatsChart, render_stats
from renderers.image import render_png
from renderers.scene import LastMove, Scene

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "images"
TODAY = date(2026, 12, 25)


def opening() -> Scene:
    return Scene(deal(6729), "Deal 6729", "0 moves", "Move up to 5 cards", hint=move_from("2h"))


def marked() -> Scene:
    board = deal(6729)
    moves = [move_from(move) for move in ("2h", "52", "7a", "4b")]
    for move in moves:
        last = LastMove(move, board.carried(move))
        board = board.play(move, autoplay=True)
    words = "Deal 6729", f"{len(moves)} moves", f"Move up to {board.capacity()} cards"
    return Scene(board, *words, last=last, selected=Place.COLUMN_2, four_colours=True)


def selected() -> Scene:
    board, source = deal(6729).play(move_from("2h")), Place.COLUMN_5
    targets = tuple(move.target for move in board.legal_moves() if move.source is source)
    words = "Deal 6729", "1 move", f"Move up to {board.capacity()} cards"
    return Scene(board, *words, selected=source, targets=targets)


def won() -> Scene:
    result = ("41 moves · 6:12", "Par 35 · +6", "Rank 2 of 5 · Poker night")
    return Scene(Board(((),) * 8, homes=(KING,) * 4), "Daily deal", "41 moves", result=result)


def sample_runner(name: str, moves: int, home: int = 52) -> Runner:
    """Cards go home slowly at first, and in a rush at the end of a win."""
    rng, finished = Random(name), home == 52
    weights = [(move + 1) ** (2 if finished else 1) for move in range(moves)]
    sent = rng.choices(range(moves), weights, k=home - 12 * finished) if moves else []
    line = (*(sum(at < move for at in sent) for move in range(moves)), home)
    return Runner(name, f"{moves} moves" if finished else f"{home}/52", line, finished)


def sample_day() -> DayChart:
    games = [("Maya", 38), ("Budi", 41), ("Zoë", 57), ("さくら", 44, 23), ("Иван", 27, 9)]
    return DayChart(
        title="Daily deal · 25 Dec 2026",
        day=TODAY,
        runners=tuple(sample_runner(*game) for game in [*games, ("Sam", 9, 2)]),
        par=36,
        par_label="Par 36",
        x_label="Moves",
        y_label="Cards home",
        empty="Nobody has played yet",
    )


def sample_stats() -> StatsChart:
    marks = Random(3).choices([*DayMark, None], weights=(4, 12, 2, 1, 1, 3), k=90)
    legend = ("Par or better", "Won", "Assisted", "Late", "Unfinished")
    spread = {"≤ par": 14, "+1–5": 23, "+6–10": 16, "+11–20": 8, "+21–40": 3, "> +40": 1}
    figures = {"78%": "won", "104": "games", "3": "wins in a row", "12": "longest run"}
    return StatsChart(
        title="Your record",
        figures=tuple(figures.items()),
        recent_title="Recent games",
        recent=(
            RecentGame("#6729", "35 moves · par 35", DayMark.PAR),
            RecentGame("#617 · hard", "48 moves · par 36", DayMark.WON),
            RecentGame("#164", "52 moves · par 31", DayMark.ASSISTED),
            RecentGame("#1941", "not won", DayMark.UNFINISHED),
        ),
        calendar_title="Your dailies",
        today=TODAY,
        days={TODAY - timedelta(ago): mark for ago, mark in enumerate(marks) if mark},
        weekdays=tuple(f"{date(2024, 1, day):%a}" for day in range(1, 8)),
        months=tuple(f"{date(2024, month, 1):%b}" for month in range(1, 13)),
        legend=dict(zip(DayMark, legend, strict=True)),
        spread_title="Wins, by moves over par",
        spread=tuple(spread.items()),
    )


def sample_review() -> ReviewChart:
    costs, losing = {7: 6, 16: 9, 24: 5}, 33
    to_go = tuple(
        (move, 36 - move + sum(costs[at] for at in costs if at <= move) if move < losing else None)
        for move in range(41)
    )
    return ReviewChart("Review", "Moves played", "Moves to go", "Lost", to_go, (*costs,), losing)


def main() -> None:
    pictures = {
        "board": render_png(opening()),
        "marks": render_png(marked()),
        "targets": render_png(selected()),
        "won": render_png(won()),
        "day": render_day(sample_day()),
        "day-empty": render_day(replace(sample_day(), runners=())),
        "stats": render_stats(sample_stats()),
        "review": render_review(sample_review()),
    }
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, png in pictures.items():
        (FOLDER / f"{name}.png").write_bytes(png)


if __name__ == "__main__":
    main()
