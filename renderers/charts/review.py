"""The solver's moves to go after each move of a game."""

from dataclasses import dataclass
from itertools import groupby, pairwise

from renderers.charts.panel import (
    CORAL,
    FAINT,
    GROUND,
    MARGIN,
    WIDTH,
    draw_cross,
    encode_panel,
    start_panel,
    tick_step,
)
from renderers.drawing.lettering import font
from renderers.drawing.palette import CHALK, GOLD, PAPER, RAIL, RED, SAGE, mix
from renderers.drawing.shapes import Point
from renderers.drawing.sketch import Sketch

_HEIGHT = 560
_LEFT, _TOP, _RIGHT, _BOTTOM = 84, 160, WIDTH - 44, 470
_FLAG_HEIGHT = 34


@dataclass(frozen=True, slots=True)
class ReviewChart:
    title: str
    x_label: str
    y_label: str
    lost_label: str
    #: Moves played, in order, with the moves to go; None where that is lost or unknown.
    to_go: tuple[tuple[int, int | None], ...]
    #: The numbers of the moves to mark.
    costly: tuple[int, ...]
    #: The number of the move that lost the game.
    losing: int | None


@dataclass(frozen=True, slots=True)
class _Plot:
    moves: int
    highest: int
    known: list[tuple[int, int]]

    def at(self, move: float, to_go: float) -> Point:
        x = _LEFT + (_RIGHT - _LEFT) * move / self.moves
        return x, _BOTTOM - (_BOTTOM - _TOP) * to_go / self.highest

    def on_line(self, move: int) -> Point:
        """Where the line is at `move`, which sampling may have left out."""
        for (before, start), (after, end) in pairwise(self.known):
            if before <= move < after:
                return self.at(move, start + (end - start) * (move - before) / (after - before))
        nearest = min(self.known, key=lambda point: abs(point[0] - move), default=(0, 0))
        return self.at(move, nearest[1])


def render_review(chart: ReviewChart) -> bytes:
    known = [(move, to_go) for move, to_go in chart.to_go if to_go is not None]
    moves = max([1, chart.losing or 0, *chart.costly, *(move for move, _ in chart.to_go)])
    highest = max([1, *(to_go for _, to_go in known)])
    step = tick_step(highest, 5)
    plot = _Plot(moves, (highest // step + 1) * step, known)

    sketch = start_panel(chart.title, _HEIGHT)
    if chart.losing is not None:
        _draw_lost_zone(sketch, plot.at(chart.losing, 0)[0])
    for points in _stretches(chart, plot):
        sketch.shape([(points[0][0], _BOTTOM), *points, (points[-1][0], _BOTTOM)], FAINT)
    _draw_axes(sketch, chart, plot, step)
    _draw_line(sketch, chart, plot)
    _draw_marks(sketch, chart, plot)
    return encode_panel(sketch)


def _stretches(chart: ReviewChart, plot: _Plot) -> list[list[Point]]:
    """The line, in pieces that are parted by positions without an estimate."""
    pieces = groupby(chart.to_go, key=lambda point: point[1] is not None)
    return [[plot.at(x, y or 0) for x, y in points] for is_known, points in pieces if is_known]


def _draw_lost_zone(sketch: Sketch, left: float) -> None:
    sketch.box((left, _TOP, _RIGHT, _BOTTOM), 0, mix(RAIL, RED, 0.25))
    for x in range(int(left) + 8, _RIGHT, 16):
        sketch.line([(x, _TOP), (x, _BOTTOM)], mix(RAIL, RED, 0.5), 2)


def _draw_axes(sketch: Sketch, chart: ReviewChart, plot: _Plot, step: int) -> None:
    for to_go in range(0, plot.highest + 1, step):
        _, y = plot.at(0, to_go)
        sketch.line([(_LEFT, y), (_RIGHT, y)], mix(GROUND, SAGE, 0.5 if to_go else 1), 1.5)
        sketch.words((_LEFT - 14, y), str(to_go), 22, CHALK, "rm")
    for move in range(0, plot.moves + 1, tick_step(plot.moves, 8)):
        x, _ = plot.at(move, 0)
        sketch.line([(x, _BOTTOM), (x, _BOTTOM + 8)], SAGE, 2)
        sketch.words((x, _BOTTOM + 26), str(move), 22, CHALK)
    sketch.words((MARGIN, 88), chart.y_label, 24, CHALK, "lm", WIDTH - 2 * MARGIN)
    sketch.words(
        ((_LEFT + _RIGHT) / 2, _HEIGHT - 28), chart.x_label, 24, CHALK, room=_RIGHT - _LEFT
    )


def _draw_line(sketch: Sketch, chart: ReviewChart, plot: _Plot) -> None:
    for points in _stretches(chart, plot):
        sketch.line(points, PAPER, 4)
        sketch.disc(points[0], 4, PAPER)
        sketch.disc(points[-1], 4, PAPER)
    if chart.losing is not None and plot.known:
        sketch.line([plot.at(*plot.known[-1]), plot.on_line(chart.losing)], CORAL, 4)


def _draw_marks(sketch: Sketch, chart: ReviewChart, plot: _Plot) -> None:
    """A row of numbered flags above the plot, each tied to its move."""
    flags = {move: (str(move), GOLD) for move in chart.costly}
    if chart.losing is not None:
        flags[chart.losing] = (f"{chart.losing} · {chart.lost_label}", CORAL)
    moves = sorted(flags)
    widths = [min(font(24).getlength(flags[move][0]) + 24, 340) for move in moves]
    lefts = _side_by_side([plot.at(move, 0)[0] for move in moves], widths)
    top = _TOP - _FLAG_HEIGHT - 16
    for move, left, width in zip(moves, lefts, widths, strict=True):
        words, colour = flags[move]
        x, y = plot.on_line(move)
        foot = min(max(x, left + 16), left + width - 16)
        sketch.line([(foot, top + _FLAG_HEIGHT), (x, _TOP), (x, y)], colour, 2)
        sketch.box((left, top, left + width, top + _FLAG_HEIGHT), 10, colour)
        sketch.words((left + width / 2, top + _FLAG_HEIGHT / 2), words, 24, RAIL, room=width - 16)
        sketch.disc((x, y), 14 if move == chart.losing else 9, colour, RAIL, 2)
        if move == chart.losing:
            draw_cross(sketch, (x, y), 6, RAIL)


def _side_by_side(centres: list[float], widths: list[float]) -> list[float]:
    """Left edges as near to centred as they can be, with no overlap and all on the sheet."""
    lefts, free = [], float(MARGIN)
    for centre, width in zip(centres, widths, strict=True):
        lefts.append(max(centre - width / 2, free))
        free = lefts[-1] + width + 6
    limit = float(WIDTH - 12)
    for number in reversed(range(len(lefts))):
        lefts[number] = min(lefts[number], limit - widths[number])
        limit = lefts[number] - 6
    return lefts
