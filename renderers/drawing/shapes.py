"""Curves, and the outlines of the four suits."""

from collections.abc import Sequence
from math import cos, pi, sin

from core.cards import Suit

Point = tuple[float, float]
#: Left, top, right, bottom.
Box = tuple[float, float, float, float]

# The right half of each pip from top to bottom, as chained curves in a square from -50 to 50.
# fmt: off
_HALF_PIPS: dict[Suit, tuple[Point, ...]] = {
    Suit.CLUBS: (
        (0, -50), (20, -50), (29, -29), (16, -13), (34, -22), (50, -10), (50, 8),
        (50, 34), (16, 40), (4, 16), (5, 34), (10, 44), (19, 50), (12, 50), (6, 50), (0, 50),
    ),
    Suit.DIAMONDS: (
        (0, -52), (12, -33), (26, -15), (42, 0), (26, 15), (12, 33), (0, 52),
    ),
    Suit.HEARTS: (
        (0, -25), (8, -56), (49, -54), (49, -19), (49, 6), (16, 24), (0, 50),
    ),
    Suit.SPADES: (
        (0, -52), (14, -28), (45, -14), (45, 11), (45, 35), (15, 40), (4, 20),
        (5, 35), (10, 44), (18, 50), (12, 50), (6, 50), (0, 50),
    ),
}
# fmt: on


def curve(controls: Sequence[Point], steps: int = 16) -> list[Point]:
    """Points along cubic Bézier curves: a start, then two handles and an end for each."""
    points = [controls[0]]
    for first in range(0, len(controls) - 1, 3):
        (ax, ay), (bx, by), (cx, cy), (dx, dy) = controls[first : first + 4]
        for step in range(1, steps + 1):
            t = step / steps
            a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
            points.append((a * ax + b * bx + c * cx + d * dx, a * ay + b * by + c * cy + d * dy))
    return points


def mirrored(half: Sequence[Point]) -> list[Point]:
    """A whole outline from its right half."""
    return [*half, *((-x, y) for x, y in reversed(half))]


def placed(points: Sequence[Point], centre: Point, scale: float = 1) -> list[Point]:
    return [(centre[0] + x * scale, centre[1] + y * scale) for x, y in points]


def pip(suit: Suit, centre: Point, size: float) -> list[Point]:
    return placed(mirrored(curve(_HALF_PIPS[suit])), centre, size / 100)


def star(centre: Point, radius: float, points: int = 5, waist: float = 0.45) -> list[Point]:
    corners = [(n * pi / points, waist if n % 2 else 1) for n in range(2 * points)]
    return placed([(r * sin(angle), -r * cos(angle)) for angle, r in corners], centre, radius)


def around(centre: Point, radius: float) -> Box:
    x, y = centre
    return x - radius, y - radius, x + radius, y + radius
