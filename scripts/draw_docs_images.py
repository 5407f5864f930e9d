"""Draw the pictures in docs/images. Run it as `python -m scripts.draw_docs_images`."""

from datetime import date, timedelta
from pathlib import Path
from random import Random

from core.board import Board
from core.cards import KING
from core.deals import deal
from core.moves import Place, move_from
from renderers.charts import DayMark, ReviewChart, StatsChart, render_review, render_stats
from renderers.image import render_face_down, render_png
from renderers.scene import LastMove, Scene

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "images"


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


def won() -> Scene:
    return Scene(Board(((),) * 8, homes=(KING,) * 4), "Deal 6729", "41 moves")


def sample_stats() -> StatsChart:
    today, rng = date(2026, 12, 25), Random(3)
    marks = rng.choices([*DayMark, None], weights=(4, 12, 2, 1, 1, 3), k=90)
    legend = ("Par or better", "Won", "With help", "Late", "Unfinished")
    spread = {"Par or better": 14, "+1 to +5": 23, "+6 to +10": 16, "+11 to +20": 8, "More": 3}
    return StatsChart(
        title="Daily deals",
        today=today,
        days={today - timedelta(ago): mark for ago, mark in enumerate(marks) if mark},
        weekdays=tuple(f"{date(2024, 1, day):%a}" for day in range(1, 8)),
        months=tuple(f"{date(2024, month, 1):%b}" for month in range(1, 13)),
        legend=dict(zip(DayMark, legend, strict=True)),
        spread_title="Moves against par",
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
        "won": render_png(won()),
        "face-down": render_face_down("Daily deal · 25 Dec 2026", "Par 36"),
        "stats": render_stats(sample_stats()),
        "review": render_review(sample_review()),
    }
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, png in pictures.items():
        (FOLDER / f"{name}.png").write_bytes(png)


if __name__ == "__main__":
    main()
