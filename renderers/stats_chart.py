"""A calendar of recent dailies, above the spread of a player's results."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from enum import Enum, auto

from renderers.layout import WIDTH
from renderers.lettering import fit
from renderers.palette import CHALK, GOLD, PAPER, RAIL, SAGE, SKY
from renderers.panel import CORAL, FAINT, MARGIN, draw_cross, encode_panel, start_panel
from renderers.shapes import Point, around, placed, star
from renderers.sketch import Sketch

#: The calendar shows this many weeks, the current one last.
WEEKS = 17

_DAY = 39
_CALENDAR_LEFT, _CALENDAR_TOP = WIDTH - MARGIN - WEEKS * _DAY, 104
_LEGEND_TOP, _SPREAD_TOP = 406, 494
_BAR = 34
_MINT = (120, 220, 148)


class DayMark(Enum):
    #: Won at par or better.
    PAR = auto()
    WON = auto()
    ASSISTED = auto()
    LATE = auto()
    UNFINISHED = auto()


@dataclass(frozen=True, slots=True)
class StatsChart:
    title: str
    today: date
    days: Mapping[date, DayMark]
    #: Seven short names, Monday first.
    weekdays: tuple[str, ...]
    #: Twelve short names.
    months: tuple[str, ...]
    legend: Mapping[DayMark, str]
    spread_title: str
    #: A label and a count for each bar.
    spread: tuple[tuple[str, int], ...]


def render_stats(chart: StatsChart) -> bytes:
    sketch = start_panel(chart.title, _SPREAD_TOP + 44 + len(chart.spread) * _BAR)
    _draw_calendar(sketch, chart)
    _draw_legend(sketch, chart.legend)
    _draw_spread(sketch, chart)
    return encode_panel(sketch)


def _draw_calendar(sketch: Sketch, chart: StatsChart) -> None:
    for row, name in enumerate(chart.weekdays):
        at = (MARGIN, _CALENDAR_TOP + (row + 0.5) * _DAY)
        sketch.words(at, name, 22, CHALK, "lm", _CALENDAR_LEFT - MARGIN - 8)
    first = chart.today - timedelta(days=chart.today.weekday(), weeks=WEEKS - 1)
    for number in range((chart.today - first).days + 1):
        day = first + timedelta(days=number)
        left = _CALENDAR_LEFT + number // 7 * _DAY
        centre = (left + _DAY / 2, _CALENDAR_TOP + (day.weekday() + 0.5) * _DAY)
        _draw_day(sketch, centre, chart.days.get(day))
        if day == chart.today:
            sketch.box(around(centre, _DAY / 2 + 1), 9, outline=PAPER, width=2.5)
        # The first column is named too, unless the next month's name is about to follow.
        if day.day == 1 or (number == 0 and day.day < 15):
            name = chart.months[day.month - 1]
            sketch.words((left + 2, _CALENDAR_TOP - 18), name, 22, CHALK, "lm", _DAY + MARGIN - 6)


def _draw_day(sketch: Sketch, centre: Point, mark: DayMark | None) -> None:
    """Each mark has a sign of its own, so that colour isn't needed."""
    tile = around(centre, _DAY / 2 - 2.5)
    match mark:
        case DayMark.PAR:
            sketch.box(tile, 6, GOLD)
            sketch.shape(star((centre[0], centre[1] + 1), 14), RAIL)
        case DayMark.WON:
            sketch.box(tile, 6, _MINT)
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


def _draw_legend(sketch: Sketch, legend: Mapping[DayMark, str]) -> None:
    pitch = (WIDTH - 2 * MARGIN) / 3
    room = pitch - _DAY - 12
    size = min((fit(words, 22, room)[1] for words in legend.values()), default=22)
    for number, mark in enumerate(mark for mark in DayMark if mark in legend):
        x, y = MARGIN + number % 3 * pitch, _LEGEND_TOP + number // 3 * _DAY
        _draw_day(sketch, (x + _DAY / 2 - 2, y), mark)
        sketch.words((x + _DAY + 4, y), legend[mark], size, CHALK, "lm", room)


def _draw_spread(sketch: Sketch, chart: StatsChart) -> None:
    sketch.words((MARGIN, _SPREAD_TOP), chart.spread_title, 26, PAPER, "lm", WIDTH - 2 * MARGIN)
    left, right = 220, WIDTH - MARGIN - 80
    most = max((count for _, count in chart.spread), default=0)
    for row, (label, count) in enumerate(chart.spread):
        y = _SPREAD_TOP + 42 + row * _BAR
        sketch.words((left - 14, y), label, 22, CHALK, "rm", left - 14 - MARGIN)
        sketch.box((left, y - 13, right, y + 13), 6, FAINT)
        if count:
            end = left + max((right - left) * count / most, 12)
            sketch.box((left, y - 13, end, y + 13), 6, _MINT)
        sketch.words((right + 12, y), str(count), 22, PAPER if count else SAGE, "lm", 80)
