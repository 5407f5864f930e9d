"""The way that a hint's thread takes: under the columns and up between them, never over a rank."""

from collections.abc import Iterable
from itertools import pairwise
from math import dist

from core.moves import COLUMNS
from renderers.drawing.shapes import Box, Point, around, curve
from renderers.image import layout
from renderers.image.layout import CARD_WIDTH, COLUMN_PITCH, COLUMN_ROW, FOOTER, INDEX_DEPTH, Spot

#: How far below a card's top the thread is tied, in a column and in the top row.
_KNOT_DEPTH, _TOP_KNOT_DEPTH = 94, 80
_SAG = 54
#: Between the top row and the column labels.
_ABOVE_COLUMNS = COLUMN_ROW - 42
#: The least room between the thread's middle and an index.
_CLEARANCE = 8
#: How far along its two legs a bend may reach, the widest first.
_BENDS = (600, 300, 220, 160, 110, 70, 45, 30)


def route(start: Spot, end: Spot, spots: Iterable[Spot], height: int) -> list[Point]:
    """Points along a smooth curve from one card or slot to another."""
    spots = list(spots)
    corners = _corners(_knot(start), _knot(end), [*map(_knot, spots)], height)
    # Neighbouring bends meet halfway along the leg that they share.
    joins = [corners[0], *(_towards(a, b, 0.5) for a, b in pairwise(corners[1:-1])), corners[-1]]
    keep_off = _indexes_and_labels(spots)
    path = [corners[0]]
    for corner, (before, after) in zip(corners[1:-1], pairwise(joins), strict=True):
        path += _widest_bend(before, corner, after, keep_off)
    return [*path, corners[-1]]


def _knot(spot: Spot) -> Point:
    is_on_top = spot.y < COLUMN_ROW
    return spot.x + CARD_WIDTH / 2, spot.y + (_TOP_KNOT_DEPTH if is_on_top else _KNOT_DEPTH)


def _corners(start: Point, end: Point, knots: list[Point], height: int) -> list[Point]:
    """A way in straight legs, which is clear of every index."""
    if start[1] < COLUMN_ROW < end[1]:
        return _corners(end, start, knots, height)[::-1]
    if start[1] < COLUMN_ROW:
        return [start, ((start[0] + end[0]) / 2, start[1] + _SAG * 2 / 3), end]

    def under_to(x: float) -> list[Point]:
        left, right = sorted((start[0], x))
        passed = [knot[1] for knot in knots if left <= knot[0] <= right]
        floor = min(max(start[1], end[1], *passed) + _SAG, height - FOOTER - _CLEARANCE)
        return [start, (start[0], floor), (x, floor)]

    if end[1] > COLUMN_ROW:
        return [*under_to(end[0]), end]
    gutters = [_knot(layout.slot(column))[0] + COLUMN_PITCH / 2 for column in COLUMNS[:-1]]
    return min(([*under_to(x), (x, _ABOVE_COLUMNS), end] for x in gutters), key=_effort)


def _effort(corners: list[Point]) -> float:
    """The length of a way. The leg along the top row counts thrice: it crosses cards, not felt."""
    return sum(dist(*leg) for leg in pairwise(corners)) + 2 * dist(*corners[-2:])


def _widest_bend(before: Point, corner: Point, after: Point, keep_off: list[Box]) -> list[Point]:
    legs = dist(before, corner), dist(corner, after)
    for reach in _BENDS:
        first = _towards(corner, before, min(reach / legs[0], 1))
        last = _towards(corner, after, min(reach / legs[1], 1))
        handles = _towards(first, corner, 0.6), _towards(last, corner, 0.6)
        bend = curve([first, *handles, last], int(dist(first, last) / 14) + 6)
        if not _crosses(bend, keep_off):
            break
    return bend


def _towards(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _indexes_and_labels(spots: list[Spot]) -> list[Box]:
    """One box for all the indexes of each pile, and one for each column's label."""
    lowest = {(spot.x, min(spot.y, COLUMN_ROW)): spot.y for spot in sorted(spots)}
    # A card's own margin is part of the clearance at its sides, which leaves the gutters open.
    piles: list[Box] = [
        (x - 2, top - _CLEARANCE, x + CARD_WIDTH + 1, y + INDEX_DEPTH + _CLEARANCE)
        for (x, top), y in lowest.items()
    ]
    return piles + [around(layout.label_centre(column), 10 + _CLEARANCE) for column in COLUMNS]


def _crosses(bend: list[Point], boxes: list[Box]) -> bool:
    xs, ys = zip(*bend, strict=True)
    leftmost, rightmost, highest = min(xs), max(xs), min(ys)
    return any(
        left <= x < right and top <= y < bottom
        for left, top, right, bottom in boxes
        if left <= rightmost and leftmost < right and highest < bottom
        for x, y in bend
    )
