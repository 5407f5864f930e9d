"""The tiles that say how a daily, or any other game, ended."""

from enum import Enum, auto

from renderers.charts.panel import CORAL, FAINT, MINT, draw_cross
from renderers.drawing.palette import GOLD, PAPER, RAIL, SKY
from renderers.drawing.shapes import Point, around, placed, star
from renderers.drawing.sketch import Sketch

#: A tile with the gap around it.
MARK_SIZE = 39


class DayMark(Enum):
    #: Won at par or better.
    PAR = auto()
    WON = auto()
    ASSISTED = auto()
    LATE = auto()
    UNFINISHED = auto()


def draw_mark(sketch: Sketch, centre: Point, mark: DayMark | None) -> None:
    """Each mark has a sign of its own, so that colour isn't needed."""
    tile = around(centre, MARK_SIZE / 2 - 2.5)
    match mark:
        case DayMark.PAR:
            sketch.box(tile, 6, GOLD)
            sketch.shape(star((centre[0], centre[1] + 1), 14), RAIL)
        case DayMark.WON:
            sketch.box(tile, 6, MINT)
            sketch.line(placed([(-9, 0), (-3, 7), (10, -8)], centre), RAIL, 4.5)
        case DayMark.ASSISTED:
            sketch.box(tile, 6, SKY)
            sketch.words(centre, "?", 27, RAIL)
        case DayMark.LATE:
            sketch.box(tile, 6, FAINT)
            sketch.disc(centre, 13, outline=PAPER, width=3)
            sketch.line(placed([(0, -8), (0, 1), (6, 4)], centre), PAPER, 3)
        case DayMark.UNFINISHED:
            sketch.box(tile, 6, FAINT)
            draw_cross(sketch, centre, 8, CORAL)
        case None:
            sketch.box(tile, 6, FAINT)
