"""The lines of the day chart: cards home against moves, each ending in a numbered badge."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, pairwise, product
from math import ceil, dist
from statistics import median_low

from core.cards import DECK
from renderers.charts.panel import CORAL, GROUND, MARGIN, MINT, WIDTH, tick_step
from renderers.drawing.lettering import fit, font
from renderers.drawing.palette import CHALK, GOLD, PAPER, RAIL, SAGE, SKY, Colour, mix
from renderers.drawing.shapes import Point, placed
from renderers.drawing.sketch import Sketch

#: Where the plot ends, with its labels.
PLOT_BOTTOM = 516
LINE_COLOURS = (
    GOLD,
    SKY,
    CORAL,
    MINT,
    (200, 160, 252),
    PAPER,
    (252, 156, 212),
    (196, 176, 132),
)

_LEFT, _TOP, _RIGHT, _BOTTOM = 76, 178, WIDTH - 46, 444
_LABEL_ROW = 116
_BADGE, _PEN = 17, 6
#: A game this many times the usual length is an outlier, whose end is squeezed into the tail.
_OUTLIER, _TAIL = 3, 110
_SHORTEST_AXIS = 20


@dataclass(frozen=True, slots=True)
class _Scale:
    #: The moves that are drawn to scale.
    span: int
    longest: int

    @property
    def knee(self) -> float:
        """Where the moves that are drawn to scale end."""
        return _RIGHT - _TAIL if self.longest > self.span else _RIGHT

    def at(self, move: int, cards: int) -> Point:
        y = _BOTTOM - (_BOTTOM - _TOP) * cards / len(DECK)
        if move <= self.span:
            return _LEFT + (self.knee - _LEFT) * move / self.span, y
        return self.knee + _TAIL * (move - self.span) / (self.longest - self.span), y


def draw_plot(
    sketch: Sketch,
    lines: Sequence[tuple[int, ...]],
    par: int | None,
    par_label: str,
    x_label: str,
    y_label: str,
) -> None:
    scale = _scale([len(line) - 1 for line in lines], par or 0)
    _draw_axes(sketch, scale, x_label)
    y_label, size = fit(y_label, 24, 300)
    sketch.words((MARGIN, _LABEL_ROW), y_label, size, CHALK, "lm")
    if par is not None:
        _draw_par(sketch, scale.at(par, 0)[0], par_label, MARGIN + font(size).getlength(y_label))
    paths = [_path(line, scale) for line in lines]
    # The first runner's line lies on top.
    for path in reversed(dict.fromkeys(paths)):
        colours = [LINE_COLOURS[index] for index, other in enumerate(paths) if other == path]
        _draw_path(sketch, path, colours)
    _draw_badges(sketch, [path[-1] for path in paths])


def draw_badge(sketch: Sketch, centre: Point, index: int) -> None:
    """Its number ties a line to a name without the help of colour."""
    sketch.disc(centre, _BADGE + 2, LINE_COLOURS[index], RAIL, 2)
    sketch.words(centre, str(index + 1), 26, RAIL)


def _scale(lengths: list[int], par: int) -> _Scale:
    usual = max(median_low(lengths), par, _SHORTEST_AXIS)
    span = max([usual, *(length for length in lengths if length <= _OUTLIER * usual)])
    if max(lengths) > span:
        span = max(span, 2 * usual)
    return _Scale(ceil(span * 1.05), max(lengths))


def _draw_axes(sketch: Sketch, scale: _Scale, x_label: str) -> None:
    ticks = list(range(0, scale.span + 1, tick_step(scale.span, 7)))
    if scale.longest > scale.span:
        sketch.box((scale.knee, _TOP, _RIGHT, _BOTTOM), fill=RAIL)
        ticks.append(scale.longest)
    for cards in range(0, len(DECK) + 1, len(DECK) // 4):
        _, y = scale.at(0, cards)
        is_edge = cards in (0, len(DECK))
        sketch.line([(_LEFT, y), (_RIGHT, y)], mix(GROUND, SAGE, 1 if is_edge else 0.4), 2)
        sketch.words((_LEFT - 16, y), str(cards), 22, CHALK, "rm")
    for move in ticks:
        x, _ = scale.at(move, 0)
        sketch.line([(x, _BOTTOM), (x, _BOTTOM + 8)], SAGE, 2)
        sketch.words((x, _BOTTOM + 24), str(move), 22, CHALK)
    if scale.longest > scale.span:
        for x in (scale.knee - 4, scale.knee + 4):
            sketch.line(placed([(-4, 9), (4, -9)], (x, _BOTTOM)), CHALK, 3)
    sketch.words(((_LEFT + _RIGHT) / 2, _BOTTOM + 51), x_label, 24, CHALK, room=_RIGHT - _LEFT)


def _draw_par(sketch: Sketch, x: float, label: str, free_from: float) -> None:
    for y in range(_LABEL_ROW + 18, _BOTTOM - 8, 16):
        sketch.line([(x, y), (x, y + 9)], CHALK, 3)
    label, size = fit(label, 24, 240)
    width = font(size).getlength(label) + 24
    left = min(max(x - width / 2, free_from + 12), WIDTH - 12 - width)
    if x < left + 10:
        elbow = [(x, _LABEL_ROW + 20), (left + 10, _LABEL_ROW + 20), (left + 10, _LABEL_ROW)]
        sketch.line(elbow, CHALK, 2)
    sketch.box((left, _LABEL_ROW - 16, left + width, _LABEL_ROW + 16), 10, CHALK)
    sketch.words((left + width / 2, _LABEL_ROW), label, size, RAIL)


def _path(line: tuple[int, ...], scale: _Scale) -> tuple[Point, ...]:
    """The line's corners: at most one every few pixels, however long the game."""
    last = len(line) - 1
    gains = [after - before for before, after in pairwise(line)]
    turns = (
        move for move in range(1, last) if gains[move - 1] != gains[move] or move == scale.span
    )
    points = (scale.at(move, line[move]) for move in turns)
    corners = {x // 3: (x, y) for x, y in points}
    return scale.at(0, line[0]), *corners.values(), scale.at(last, line[last])


def _draw_path(sketch: Sketch, path: Sequence[Point], colours: list[Colour]) -> None:
    """Runners with the very same line share it, in stripes."""
    sketch.line(path, GROUND, _PEN + 3)
    sketch.line(path, colours[0], _PEN)
    if len(colours) > 1:
        for stripe, colour in zip(_stripes(path), cycle(colours)):
            sketch.line(stripe, colour, _PEN)


def _stripes(path: Sequence[Point]) -> Iterator[list[Point]]:
    for start, end in pairwise(path):
        parts = max(round(dist(start, end) / 16), 1)
        way = (end[0] - start[0], end[1] - start[1])
        for part in range(parts):
            yield [placed([way], start, step / parts)[0] for step in (part, part + 1)]


def _draw_badges(sketch: Sketch, ends: list[Point]) -> None:
    centres: list[Point] = []
    for end in ends:
        centres.append(_free_place(end, centres, ends))
    for colour, end, centre in reversed(list(zip(LINE_COLOURS, ends, centres, strict=False))):
        sketch.line([end, centre], colour, 2.5)
        sketch.disc(end, 7, colour, RAIL, 1.5)
    for index, centre in enumerate(centres):
        draw_badge(sketch, centre, index)


def _free_place(end: Point, badges: list[Point], ends: list[Point]) -> Point:
    """The nearest place to just above `end` where a badge hides no other, and no line's end."""
    wanted = (end[0], end[1] - _BADGE - 8)
    places = placed(list(product(range(-16, 17), range(-8, 9))), wanted, 10)
    return next(
        (
            (x, y)
            for x, y in sorted(places, key=lambda place: (dist(place, wanted), -place[0]))
            if _LEFT + 4 <= x <= WIDTH - MARGIN
            and _TOP - _BADGE - 8 <= y <= _BOTTOM - _BADGE
            and all(dist((x, y), badge) > 2 * _BADGE + 4 for badge in badges)
            and all(dist((x, y), other) > _BADGE + 6 for other in ends)
        ),
        wanted,
    )
